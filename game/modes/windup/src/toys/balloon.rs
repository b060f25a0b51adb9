//! The way out: a balloon, which is untied, and carries the rabbit off.

use glam::Vec3;
use serde::Deserialize;
use sightline_core::{ModelId, Pose, Thing};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Errand, Level, Name, ease};

use super::{Handling, Shape};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Spec {
    node: Name,
    /// The end of its string, and where that has drifted to when the run ends.
    at: Vec3,
    away: Vec3,
    /// Where the camera goes to watch.
    seen_from: Vec3,
    /// The share of the balloon's drift that the camera then goes with it.
    #[serde(default, deserialize_with = "up_to::<_, 1>")]
    followed: f32,
    #[serde(deserialize_with = "positive")]
    seconds: f32,
    handling: Handling,
}

#[derive(Debug)]
pub(crate) struct Balloon {
    spec: Spec,
    shape: Shape,
}

impl Balloon {
    pub(super) fn load(level: &mut Level, model: ModelId) -> Option<Self> {
        let spec: Spec = level.section("windup.balloon")?;
        Some(Self { shape: Shape::load(level, model, &spec.node)?, spec })
    }

    pub(crate) fn errand(&self) -> Errand {
        let place = Some((self.spec.at, self.spec.handling.reach));
        Errand { place, vital: true, ..Errand::new(&self.spec.node, []) }
    }

    pub(super) fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.shape.placed(Pose::upright(self.spec.at, 0.0))
    }

    pub(super) fn handling(&self) -> (Vec3, &Handling) {
        (self.spec.at, &self.spec.handling)
    }

    /// Seconds from its being untied to the end of the run.
    pub(crate) fn flight_seconds(&self) -> f32 {
        self.spec.seconds
    }

    /// The end of its string, so many seconds after it was untied. It goes out of the window before it goes up.
    pub(crate) fn string(&self, seconds: f32) -> Vec3 {
        let share = seconds / self.spec.seconds;
        self.spec.at + (self.spec.away - self.spec.at) * share * share * Vec3::new(1.0, share, 1.0)
    }

    /// The camera, which leaves the pose that it `had` and watches the balloon go.
    pub(crate) fn view(&self, had: Pose, seconds: f32) -> Pose {
        let eye = self.spec.seen_from + (self.string(seconds) - self.spec.at) * self.spec.followed;
        let watching = Pose::looking_at(eye, self.string(seconds) + self.shape.bounds.centre() / 2.0);
        had.lerp(&watching, ease(3.0 * seconds / self.spec.seconds))
    }

    /// Tied, or so many seconds into its flight.
    pub(crate) fn thing(&self, flown: Option<f32>) -> Thing {
        self.shape.thing(Pose::upright(self.string(flown.unwrap_or(0.0)), 0.0).affine(), flown.is_some())
    }
}
