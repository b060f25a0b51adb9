//! A camera that follows someone from behind, and never enters a wall.
//!
//! It is a ball that is rolled out afresh for every picture: from inside its subject to a pivot, and from there
//! backwards. So it is clear of everything at any blend between ticks, and however the mouse has moved since the last.

use glam::{Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{Pose, TICK_SECONDS, turn_towards};

use crate::tuning::{positive, positive_up_to, signed_up_to, up_to};

/// How a level's chase camera is set.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chase {
    /// Metres above the subject's middle of the point that it turns about.
    #[serde(deserialize_with = "up_to::<_, 100>")]
    above: f32,
    /// Metres behind that point, given room.
    #[serde(deserialize_with = "positive")]
    behind: f32,
    /// Metres that it keeps from every surface. No more than the subject's own radius.
    #[serde(deserialize_with = "positive")]
    clearance: f32,
    /// Degrees upwards at which it begins.
    #[serde(deserialize_with = "signed_up_to::<_, 80>")]
    pitch: f32,
    /// Degrees that it can look up or down.
    #[serde(deserialize_with = "up_to::<_, 89>")]
    steepest: f32,
    /// Seconds in which it makes up two thirds of a rise or a fall, and of the way back out from a wall.
    #[serde(deserialize_with = "positive")]
    lag: f32,
    /// Degrees from the top of the picture to its bottom.
    #[serde(deserialize_with = "positive_up_to::<_, 150>")]
    fov: f32,
}

/// Where a chase camera has got to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChaseState {
    /// Radians.
    yaw: f32,
    pitch: f32,
    /// The pivot's height in the world and the arm's length, at the last two ticks.
    eased: [Vec2; 2],
}

impl ChaseState {
    /// Radians about +Y: the way that is forwards for the player's controls.
    pub fn yaw(&self) -> f32 {
        self.yaw
    }
}

/// Metres that a ball can go: from a point, with a radius, along a unit direction, up to a range.
pub trait Leeway: Fn(Vec3, f32, Vec3, f32) -> f32 {}
impl<F: Fn(Vec3, f32, Vec3, f32) -> f32> Leeway for F {}

impl Chase {
    /// Behind a subject whose middle is at `middle`, and who faces `yaw`.
    pub fn start(&self, middle: Vec3, yaw: f32) -> ChaseState {
        ChaseState { yaw, pitch: self.pitch.to_radians(), eased: [Vec2::new(middle.y + self.above, self.behind); 2] }
    }

    /// Turns by the input's `look`, and follows the subject.
    pub fn tick(&self, state: &mut ChaseState, middle: Vec3, look: Vec2, leeway: impl Leeway) {
        (state.yaw, state.pitch) = self.turned(state, look);
        let wanted = Vec2::new(middle.y + self.above, self.behind);
        let eased = wanted.lerp(state.eased[1], libm::expf(-TICK_SECONDS / self.lag));
        let (_, arm) = self.rolled_out(middle, eased, (state.yaw, state.pitch), leeway);
        state.eased = [state.eased[1], eased.with_y(arm)];
    }

    /// Where it is, `blend` of the way between the last two ticks, with a `look` that no tick has had yet.
    pub fn pose(&self, state: &ChaseState, middle: Vec3, blend: f32, look: Vec2, leeway: impl Leeway) -> Pose {
        self.rolled_out(middle, state.eased[0].lerp(state.eased[1], blend), self.turned(state, look), leeway).0
    }

    /// Its vertical field of view, in radians.
    pub fn fov(&self) -> f32 {
        self.fov.to_radians()
    }

    fn turned(&self, state: &ChaseState, look: Vec2) -> (f32, f32) {
        let steepest = self.steepest.to_radians();
        (turn_towards(0.0, state.yaw - look.x, f32::INFINITY), (state.pitch + look.y).clamp(-steepest, steepest))
    }

    /// Its pose, and the length of arm that there was room for.
    fn rolled_out(&self, middle: Vec3, eased: Vec2, (yaw, pitch): (f32, f32), leeway: impl Leeway) -> (Pose, f32) {
        let rotation = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(pitch);
        let (rise, back) = (eased.x - middle.y, rotation * Vec3::Z);
        let upwards = Vec3::Y * rise.signum();
        let pivot = middle + upwards * leeway(middle, self.clearance, upwards, rise.abs());
        let arm = leeway(pivot, self.clearance, back, eased.y);
        (Pose { position: pivot + back * arm, rotation }, arm)
    }
}

#[cfg(test)]
mod tests {
    use sightline_core::{Aabb, Rng};
    use sightline_physics::Solids;

    use super::*;

    const CHASE: Chase =
        Chase { above: 0.6, behind: 3.0, clearance: 0.2, pitch: 0.0, steepest: 70.0, lag: 0.2, fov: 60.0 };

    fn leeway(solids: &Solids) -> impl Leeway {
        |from, radius, way, range| solids.sweep(from, radius, way, range).map_or(range, |hit| hit.distance)
    }

    #[test]
    fn in_a_thicket_of_boxes_it_enters_none() {
        let mut rng = Rng::new(1, "thicket");
        let mut scatter = |size: f32| Vec3::from_array(std::array::from_fn(|_| rng.between(-size..size)));
        let boxes: Vec<_> = (0..60).map(|_| scatter(6.0)).collect();
        let boxes: Vec<_> = boxes.into_iter().map(|corner| Aabb::around([corner, corner + scatter(3.0)])).collect();
        let solids = Solids::new(boxes.iter().copied().flat_map(Solids::box_triangles));
        let gap = |point: Vec3| boxes.iter().map(|b| point.distance(point.clamp(b.min, b.max))).fold(9.0, f32::min);
        let mut middle = Vec3::splat(10.0);
        let (mut state, mut squeezed) = (CHASE.start(middle, 0.0), 0);
        for _ in 0..4000 {
            middle = solids.slide(middle, 0.25, middle.move_towards(scatter(6.0), 0.4));
            CHASE.tick(&mut state, middle, scatter(0.5).truncate(), leeway(&solids));
            let eye =
                CHASE.pose(&state, middle, scatter(1.0).x.abs(), scatter(1.0).truncate(), leeway(&solids)).position;
            assert!(gap(eye) > 0.198, "{eye}");
            squeezed += usize::from(gap(eye) < 0.202);
        }
        assert!(squeezed > 200, "{squeezed}");
    }

    #[test]
    fn it_comes_in_at_once_and_goes_back_out_gently() {
        let wall = Solids::new(Solids::box_triangles(Aabb { min: Vec3::new(-9.0, -9.0, 1.0), max: Vec3::splat(9.0) }));
        let mut state = CHASE.start(Vec3::ZERO, 0.0);
        let mut arm_after = |ticks: u32, solids: &Solids| {
            (0..ticks).for_each(|_| CHASE.tick(&mut state, Vec3::ZERO, Vec2::ZERO, leeway(solids)));
            CHASE.pose(&state, Vec3::ZERO, 1.0, Vec2::ZERO, leeway(solids)).position.z
        };
        assert!((arm_after(1, &wall) - 0.8).abs() < 1e-4);
        assert!((0.9..1.1).contains(&arm_after(1, &Solids::default())));
        assert!((arm_after(120, &Solids::default()) - 3.0).abs() < 1e-3);
    }
}
