//! From keys, the mouse and a gamepad to a game's input. Keys are bound by where they are, whatever is printed on them.

use glam::Vec2;
use sightline_core::{Action, DesktopInput, Input, Preferences};

use super::gamepad::Sticks;

/// Radians of turn for each count of the mouse.
const SENSITIVITY: f32 = 0.0022;
/// Radians a second, across and up, with a stick pushed all the way.
const STICK_TURN: Vec2 = Vec2::new(3.0, 2.0);

/// Buttons go by the names that [`Preferences::buttons`] gives them.
#[derive(Default)]
pub(super) struct Controls {
    held: Vec<String>,
    /// Pressed since the last tick, even if let go again.
    tapped: Vec<String>,
    /// Radians of turn since then, to the right and upwards, before the settings.
    moved: Vec2,
    /// How the stick that walks is held.
    leaning: Vec2,
}

impl Controls {
    pub(super) fn set(&mut self, button: &str, down: bool) {
        self.held.retain(|held| held != button);
        if down {
            self.held.push(button.into());
            self.tapped.push(button.into());
        }
    }

    pub(super) fn move_mouse(&mut self, right: f64, down: f64) {
        self.moved += Vec2::new(right as f32, -down as f32) * SENSITIVITY;
    }

    /// The sticks have been held so for `seconds`. A slight push turns very slowly, for aiming.
    pub(super) fn hold_sticks(&mut self, Sticks { left, right }: Sticks, seconds: f32) {
        self.leaning = left;
        self.moved += right * right.length() * STICK_TURN * seconds;
    }

    /// What the next tick would get.
    pub(super) fn peek(&self, preferences: &Preferences) -> Input {
        let is = |action| {
            let mut bound = preferences.buttons.get(&action).into_iter().flatten();
            bound.any(|button| self.held.contains(button) || self.tapped.contains(button))
        };
        let axis = |less, more| f32::from(is(more)) - f32::from(is(less));
        let senses = Vec2::new(1.0, if preferences.invert { -1.0 } else { 1.0 });
        let keys = Vec2::new(axis(Action::Left, Action::Right), axis(Action::Back, Action::Forward));
        let mut input = DesktopInput {
            walk: keys.normalize_or(self.leaning),
            look: self.moved * senses * preferences.sensitivity,
            ..Default::default()
        };
        for action in Action::ALL {
            input.button(action).into_iter().for_each(|down| *down = is(action));
        }
        Input::Desktop(input)
    }

    /// One tick's input.
    pub(super) fn take(&mut self, preferences: &Preferences) -> Input {
        let input = self.peek(preferences);
        self.tapped.clear();
        self.moved = Vec2::ZERO;
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tick(controls: &mut Controls, preferences: &Preferences) -> DesktopInput {
        controls.take(preferences).flat()
    }

    #[test]
    fn a_click_or_a_turn_between_ticks_reaches_exactly_one() {
        let (mut controls, preferences) = Default::default();
        Controls::set(&mut controls, "MouseLeft", true);
        controls.set("MouseLeft", false);
        controls.move_mouse(100.0, 0.0);
        let expected = DesktopInput { grab: true, look: Vec2::X * 100.0 * SENSITIVITY, ..Default::default() };
        assert_eq!(tick(&mut controls, &preferences), expected);
        assert_eq!(tick(&mut controls, &preferences), DesktopInput::default());
    }

    #[test]
    fn the_settings_rebind_and_turn_the_mouse_over() {
        let (mut controls, mut preferences) = (Controls::default(), Preferences::default());
        controls.set("KeyW", true);
        assert_eq!(tick(&mut controls, &preferences).walk, Vec2::Y);
        preferences.buttons = [(Action::Right, vec!["KeyW".into()])].into();
        (preferences.invert, preferences.sensitivity) = (true, 2.0);
        controls.move_mouse(0.0, 1.0);
        let input = tick(&mut controls, &preferences);
        assert_eq!((input.walk, input.look), (Vec2::X, Vec2::Y * 2.0 * SENSITIVITY));
    }

    #[test]
    fn sticks_walk_at_any_pace_and_turn_the_same_at_any_frame_rate() {
        let sticks = Sticks { left: Vec2::Y * 0.4, right: Vec2::X * 0.5 };
        for frames in [1, 8] {
            let (mut controls, preferences) = (Controls::default(), Preferences::default());
            (0..frames).for_each(|_| controls.hold_sticks(sticks, 1.0 / frames as f32));
            controls.set("PadA", true);
            let expected = DesktopInput { walk: sticks.left, look: Vec2::X * 0.75, jump: true, ..Default::default() };
            assert_eq!(tick(&mut controls, &preferences), expected);
        }
    }
}
