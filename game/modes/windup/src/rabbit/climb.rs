//! Something that hangs down a face, and is climbed by walking into it: straight up, and then in over the edge.

use glam::Vec3;
use serde::Deserialize;
use sightline_kit::Level;
use toml::Spanned;

/// The cosine of the widest angle to the face at which walking into it takes hold.
const SQUARELY: f32 = 0.5;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Climb {
    /// Where the feet are before it, and after.
    foot: Vec3,
    top: Vec3,
}

impl Climb {
    pub(super) fn load(level: &mut Level) -> Vec<Self> {
        let climbs: Vec<Spanned<Self>> = level.list("windup.climb");
        for climb in &climbs {
            let usable = climb.get_ref().height() > 0.0 && climb.get_ref().inwards() != Vec3::ZERO;
            level.require(usable, climb.span(), "a climb's `top` is above its `foot`, and to one side");
        }
        climbs.into_iter().map(Spanned::into_inner).collect()
    }

    /// The level unit vector into the face.
    pub(super) fn inwards(&self) -> Vec3 {
        (self.top - self.foot).with_y(0.0).normalize_or_zero()
    }

    /// Metres from end to end.
    pub(super) fn length(&self) -> f32 {
        self.height() + (self.top - self.foot).with_y(0.0).length()
    }

    /// Where the feet are, so many metres along.
    pub(super) fn feet(&self, along: f32) -> Vec3 {
        self.foot + Vec3::Y * along.min(self.height()) + self.inwards() * (along - self.height()).max(0.0)
    }

    /// How far along it a body takes hold that is within `reach` of it and wants to go along `wish`.
    pub(super) fn hold(&self, feet: Vec3, wish: Vec3, reach: f32) -> Option<f32> {
        let along = (feet.y - self.foot.y).max(0.0);
        let near = along < self.height() - reach && self.feet(along).distance(feet) < reach;
        (near && wish.dot(self.inwards()) > SQUARELY).then_some(along)
    }

    fn height(&self) -> f32 {
        self.top.y - self.foot.y
    }
}
