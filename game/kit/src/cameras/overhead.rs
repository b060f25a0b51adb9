//! A camera that looks down on a body from a fixed direction, and never turns.

use glam::{Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{Camera, Pose, TICK_SECONDS};

use crate::tuning::{positive, positive_up_to, up_to};

/// A level's numbers for it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overhead {
    /// Metres from what it looks at.
    #[serde(deserialize_with = "positive")]
    distance: f32,
    /// Degrees below level. It looks towards -Z.
    #[serde(deserialize_with = "positive_up_to::<_, 89>")]
    pitch: f32,
    /// Degrees from the top of the view to its bottom.
    #[serde(deserialize_with = "positive_up_to::<_, 120>")]
    fov: f32,
    /// Seconds in which it makes up most of the way to the body.
    #[serde(deserialize_with = "positive")]
    lag: f32,
    /// The most metres that looking about moves the view from the body.
    #[serde(deserialize_with = "up_to::<_, 1000>")]
    scouting: f32,
}

/// Where it is looking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OverheadState {
    /// At the last two ticks.
    focus: [Vec3; 2],
    /// Metres to the right and ahead that the player has pushed the view.
    scouted: Vec2,
}

impl OverheadState {
    /// On a body.
    pub fn new(body: Vec3) -> Self {
        Self { focus: [body; 2], scouted: Vec2::ZERO }
    }
}

impl Overhead {
    /// Follows a body for a tick. `look` is the player's turn, which pushes the view aside until they move on.
    pub fn tick(&self, state: &mut OverheadState, body: Vec3, look: Vec2, moving: bool) {
        let kept = libm::expf(-TICK_SECONDS / self.lag);
        let scouted = state.scouted * if moving { kept.sqrt() } else { 1.0 } + look * self.scouting;
        state.scouted = scouted.clamp_length_max(self.scouting);
        let wanted = body + Vec3::new(state.scouted.x, 0.0, -state.scouted.y);
        state.focus = [state.focus[1], wanted.lerp(state.focus[1], kept)];
    }

    /// Where it is, `blend` of the way between the last two ticks.
    pub fn pose(&self, state: &OverheadState, blend: f32) -> Pose {
        let rotation = Quat::from_rotation_x(-self.pitch.to_radians());
        Pose { position: state.focus[0].lerp(state.focus[1], blend) + rotation * Vec3::Z * self.distance, rotation }
    }

    /// The view from a pose of its own, heard from `ears`, with right on the screen to the right of them.
    pub fn camera(&self, head: Pose, ears: Vec3) -> Camera {
        Camera { head, ears: Some(Pose::upright(ears, 0.0)), fov: self.fov.to_radians(), ..Camera::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_settles_on_the_body_and_scouts_only_so_far_until_the_body_moves() {
        let camera = Overhead { distance: 20.0, pitch: 60.0, fov: 30.0, lag: 0.2, scouting: 5.0 };
        let (mut state, body) = (OverheadState::new(Vec3::ZERO), Vec3::new(3.0, 0.0, 4.0));
        for (look, moving, aside) in [(Vec2::ZERO, false, 0.0), (Vec2::X, false, 5.0), (Vec2::ZERO, true, 0.0)] {
            (0..300).for_each(|_| camera.tick(&mut state, body, look, moving));
            assert!(camera.pose(&state, 1.0).point(Vec3::NEG_Z * 20.0).abs_diff_eq(body + Vec3::X * aside, 0.01));
        }
    }
}
