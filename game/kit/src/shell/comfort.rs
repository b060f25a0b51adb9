//! Where a headset's real room lies on the stage. A game gets poses that have been moved already, and so does a recording.
//!
//! Aiming is by the head: controllers differ too much in which way their grips point.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use glam::{Vec2, Vec3};
use sightline_core::{Colour, Frame, HeadsetInput, Patch, Pose, Preferences, Sheet, TICK_SECONDS};

/// Levels are laid out for this much floor. A deeper room keeps the same front edge, and has the rest behind.
const LEAST_AREA: Vec2 = Vec2::new(2.0, 1.5);
/// Seconds for which a use button is held before letting it go moves the player. A shorter press works a handle.
const HOLD_SECONDS: f32 = 0.35;
/// Metres from the stage's middle, across and backwards, within which a jump may end, and how far forwards.
const JUMPS: (Vec3, Vec3) = (Vec3::new(-1.2, 0.0, -0.5), Vec3::new(1.2, 0.0, 1.5));

#[derive(Default)]
pub(super) struct Comfort {
    /// What jumps and turns have added up to.
    moved: Pose,
    /// Seconds for which each empty hand's use button has been down.
    held: [f32; 2],
}

impl Comfort {
    /// The real room's pose on the stage, and its size there. One that is narrow is turned to lie along the window.
    fn room(&self, input: &HeadsetInput, preferences: &Preferences) -> (Pose, Vec2) {
        let area = if input.play_area.min_element() > 0.0 { input.play_area } else { preferences.play_area };
        let turned = area.x < LEAST_AREA.x && area.y > area.x;
        let (area, yaw) = if turned { (Vec2::new(area.y, area.x), FRAC_PI_2) } else { (area, 0.0) };
        let back = ((area.y - LEAST_AREA.y) / 2.0).min(JUMPS.1.z);
        (self.moved * Pose::upright(Vec3::new(0.0, preferences.height, back), yaw), area)
    }

    /// An input as the game is to have it.
    pub(super) fn place(&self, input: &HeadsetInput, preferences: &Preferences) -> HeadsetInput {
        let (room, play_area) = self.room(input, preferences);
        let mut placed = HeadsetInput { head: input.head.map(|head| room * head), play_area, ..*input };
        for hand in &mut placed.hands {
            hand.grip = hand.grip.map(|grip| room * grip);
            (hand.velocity, hand.spin) = (room.rotation * hand.velocity, room.rotation * hand.spin);
        }
        placed
    }

    /// Jumps or turns as a held button is let go. Takes an input that has been placed.
    pub(super) fn tick(&mut self, input: &HeadsetInput, preferences: &Preferences) {
        for ((hand, held), turn) in input.hands.iter().zip(&mut self.held).zip([FRAC_PI_4, -FRAC_PI_4]) {
            let seconds = std::mem::replace(held, if hand.using && !hand.grab { *held + TICK_SECONDS } else { 0.0 });
            let Some(head) = input.head.filter(|_| seconds >= HOLD_SECONDS && !hand.using) else { continue };
            let feet = head.position.with_y(0.0);
            match landing(head).filter(|_| preferences.teleport) {
                Some(landing) => self.moved.position += landing - feet,
                None if preferences.snap_turn => {
                    self.moved = Pose::upright(feet, turn) * Pose::upright(-feet, 0.0) * self.moved;
                }
                None => {}
            }
        }
    }

    /// Marks where a jump would end, and puts the real room under the eyes.
    pub(super) fn present(&self, input: &HeadsetInput, preferences: &Preferences, frame: &mut Frame) {
        let stage = frame.camera.world_from_stage;
        let aiming = preferences.teleport && self.held.iter().any(|&seconds| seconds >= HOLD_SECONDS);
        if let Some(landing) = self.place(input, preferences).head.and_then(landing).filter(|_| aiming) {
            let pose = stage * Pose::looking_at(landing, landing - Vec3::Y);
            let overlay = frame.sheets.add(Sheet { pose, size: Vec2::splat(0.3), light: 1.0, in_front: true });
            overlay
                .patches
                .extend([[0.0, 0.45, 1.0, 0.55], [0.45, 0.0, 0.55, 1.0]].map(|bar| Patch::plain(bar, Colour::PAPER)));
        }
        frame.camera.world_from_stage = stage * self.room(input, preferences).0;
    }
}

/// Where on the floor a head is looking, if it is looking well down.
fn landing(head: Pose) -> Option<Vec3> {
    let way = head.forward();
    (way.y < -0.45).then(|| (head.position - way * head.position.y / way.y).clamp(JUMPS.0, JUMPS.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standing(looking_at: Vec3, play_area: Vec2) -> HeadsetInput {
        HeadsetInput {
            head: Some(Pose::looking_at(Vec3::new(0.2, 1.6, 0.0), looking_at)),
            play_area,
            ..Default::default()
        }
    }

    #[test]
    fn every_room_has_its_front_edge_in_the_same_place_and_its_long_side_across() {
        for (area, front) in [
            (Vec2::ZERO, Vec3::NEG_Z * 0.75),
            (Vec2::splat(3.0), Vec3::NEG_Z * 1.5),
            (Vec2::new(1.5, 2.0), Vec3::X * 0.75),
        ] {
            let input = HeadsetInput { head: Some(Pose::upright(front, 0.0)), play_area: area, ..Default::default() };
            let placed = Comfort::default().place(&input, &Preferences::default());
            assert!(
                placed.head.unwrap().position.abs_diff_eq(Vec3::NEG_Z * 0.75, 1e-5) && placed.play_area.x >= 2.0,
                "{area}"
            );
        }
    }

    #[test]
    fn a_held_button_jumps_to_the_floor_in_view_or_turns_on_the_spot_and_only_if_asked() {
        let after = |looking_at: Vec3, wanted: bool| {
            let preferences = Preferences { teleport: wanted, snap_turn: wanted, ..Default::default() };
            let (mut comfort, mut input) = (Comfort::default(), standing(looking_at, Vec2::ZERO));
            for tick in 0..40 {
                input.hands[0].using = tick < 30;
                comfort.tick(&comfort.place(&input, &preferences), &preferences);
            }
            comfort.place(&input, &preferences).head.unwrap()
        };
        let (floor, ahead) = (Vec3::new(-0.7, 0.0, 0.6), Vec3::new(0.2, 1.6, -1.0));
        assert!(after(floor, true).position.abs_diff_eq(floor.with_y(1.6), 1e-4));
        assert!(after(ahead, true).point(Vec3::NEG_Z * 2_f32.sqrt()).abs_diff_eq(ahead - Vec3::X, 1e-4));
        assert_eq!(after(floor, false), standing(floor, Vec2::ZERO).head.unwrap());
    }
}
