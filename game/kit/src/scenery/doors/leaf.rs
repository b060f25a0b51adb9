//! One door: where its leaf is, and what that meets.

use glam::{Quat, Vec3, Vec3Swizzles};
use serde::Deserialize;
use sightline_core::{Aabb, Parts};

use super::Swing;
use crate::tuning::{positive, signed_up_to};
use crate::{Level, Name, PartId, Passer, Scenery};

/// Half a body's width, and the least height that means another storey, in metres.
const BODY: f32 = 0.3;
const STOREY: f32 = 1.5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DoorSpec {
    /// Its leaf, whose origin is on its hinge.
    pub part: Name,
    /// Degrees about +Y.
    #[serde(deserialize_with = "signed_up_to::<_, 180>")]
    swing: f32,
    /// Whether it swings away from whoever opens it.
    #[serde(default)]
    both_ways: bool,
    /// Whether a player must work it.
    #[serde(default)]
    by_hand: bool,
    #[serde(default)]
    starts_open: bool,
    /// Whether it opens only by being smashed.
    #[serde(default)]
    stuck: bool,
    /// The fact that unlocks it.
    pub key: Option<Name>,
    /// For which a player is told that it is locked.
    #[serde(default = "usual_locked_seconds", deserialize_with = "positive")]
    locked_seconds: f32,
}

fn usual_locked_seconds() -> f32 {
    2.0
}

#[derive(Debug)]
pub(super) struct Door {
    pub part: PartId,
    pub hinge: Vec3,
    /// From the hinge to the far edge of the shut leaf, level.
    pub leaf: Vec3,
    /// The heights of the floor under it, and of its top.
    pub floor: f32,
    pub top: f32,
    /// Radians.
    pub swing: f32,
    /// Whether it swings away from whoever opens it, from either side.
    pub both_ways: bool,
    /// Whether it stops a player, who has to work it.
    pub by_hand: bool,
    pub starts_open: bool,
    /// Whether it is wedged until it is smashed.
    pub stuck: bool,
    pub key: Option<usize>,
    /// For which a player is told that it is locked.
    pub locked_seconds: f32,
}

impl Door {
    pub(super) fn load(
        level: &mut Level,
        scenery: &Scenery,
        spec: &DoorSpec,
        part: PartId,
        key: Option<usize>,
    ) -> Option<Self> {
        let (thing, hinge) = (scenery.parts[part.0].thing, scenery.origin(part));
        let Parts::Only([Some(root), ..]) = thing.parts else { unreachable!("a part is one node") };
        let model = level.library().model(thing.model);
        let bounds = Aabb::around(model.triangles(root).flatten().map(|p| thing.world_from_model.transform_point3(p)));
        let leaf = 2.0 * (bounds.centre() - hinge).with_y(0.0);
        let cause = format!("door `{}` needs a mesh whose origin is on its hinge", spec.part);
        level.require(!bounds.is_empty() && leaf.length() > 0.01, spec.part.span(), cause)?;
        let (&DoorSpec { both_ways, by_hand, starts_open, stuck, locked_seconds, .. }, swing) =
            (spec, spec.swing.to_radians());
        let (floor, top) = (bounds.min.y, bounds.max.y);
        Some(Self { part, hinge, leaf, floor, top, swing, both_ways, by_hand, starts_open, stuck, key, locked_seconds })
    }

    /// Radians by which it has turned when it is so far open.
    pub(super) fn angle(&self, open: f32, reversed: bool) -> f32 {
        self.swing * open * (2.0 - open) * if reversed { -1.0 } else { 1.0 }
    }

    pub(super) fn leaf_at(&self, swing: &Swing) -> Vec3 {
        if swing.now == 0.0 {
            self.leaf
        } else {
            Quat::from_rotation_y(self.angle(swing.now, swing.reversed)) * self.leaf
        }
    }

    /// The ends, on the floor, of a leaf that reaches so far from the hinge.
    pub(super) fn foot(&self, leaf: Vec3) -> [Vec3; 2] {
        [self.hinge, self.hinge + leaf].map(|end| end.with_y(self.floor))
    }

    /// Where its sounds come from: half way up, and just clear of the frame.
    pub(super) fn latch(&self, swing: &Swing) -> Vec3 {
        (self.hinge + self.leaf_at(swing) * 0.8).with_y(self.floor.midpoint(self.top))
    }

    /// The unit vector from the doorway towards the side that the leaf swings into.
    fn swept_side(&self, reversed: bool) -> Vec3 {
        Vec3::Y.cross(self.leaf.normalize()) * self.angle(1.0, reversed).signum()
    }

    /// Chooses the way that it will open, if it is shut and has a choice.
    pub(super) fn swing_away_from(&self, feet: Vec3, swing: &mut Swing) {
        if swing.now == 0.0 {
            swing.reversed = self.both_ways && (feet - self.hinge).dot(self.swept_side(false)) > 0.0;
        }
    }

    /// The metres along a ray, within `range`, to a leaf that reaches so far from the hinge.
    pub(super) fn meets(&self, leaf: Vec3, from: Vec3, way: Vec3, range: f32) -> Option<f32> {
        let (to_hinge, across) = ((self.hinge - from).xz(), way.xz().perp_dot(leaf.xz()));
        let (distance, share) = (to_hinge.perp_dot(leaf.xz()) / across, to_hinge.perp_dot(way.xz()) / across);
        let between = (self.floor..self.top).contains(&(from.y + way.y * distance));
        ((0.0..range).contains(&distance) && (0.0..=1.0).contains(&share) && between).then_some(distance)
    }

    /// What is left of a move, if it would take a body nearer to such a leaf than its radius.
    pub(super) fn stop(&self, leaf: Vec3, feet: Vec3, by: Vec3, radius: f32) -> Option<Vec3> {
        let share = ((feet - self.hinge).dot(leaf) / leaf.length_squared()).clamp(0.0, 1.0);
        let (away, gap) = (feet - self.hinge - leaf * share).with_y(0.0).normalize_and_length();
        let too_deep = -by.dot(away) - (gap - radius).max(0.0);
        (gap > 0.0 && too_deep > 0.0 && (self.floor - STOREY..self.floor + STOREY).contains(&feet.y))
            .then(|| by + away * too_deep)
    }

    pub(super) fn is_near(&self, feet: Vec3) -> bool {
        let from_middle = (feet - self.hinge - self.leaf / 2.0).with_y(0.0);
        (feet.y - self.floor).abs() <= STOREY && from_middle.length_squared() <= 6.25 * self.leaf.length_squared()
    }

    /// Whether their path leads through it.
    pub(super) fn is_crossed_by(&self, person: &Passer) -> bool {
        self.is_near(person.feet) && {
            let [here, there] = [person.feet, person.ahead].map(|at| (at - self.hinge).dot(self.swept_side(false)));
            let crossing = person.feet.lerp(person.ahead, here / (here - there)) - self.hinge - self.leaf / 2.0;
            here * there < 0.0 && crossing.with_y(0.0).length() < 1.2 * self.leaf.length()
        }
    }

    /// Whether they are going through it and can, or it is open and would hit them if it shut.
    pub(super) fn is_wanted_by(&self, person: &Passer, swing: &Swing) -> bool {
        let from_hinge = (person.feet - self.hinge).with_y(0.0);
        let in_the_way = || {
            from_hinge.dot(self.swept_side(swing.reversed)) > -BODY / 2.0
                && from_hinge.length() < self.leaf.length() + BODY
        };
        self.is_crossed_by(person) && person.keys.open(self, swing)
            || swing.now > 0.0 && self.is_near(person.feet) && in_the_way()
    }
}
