//! From keys and the mouse to a game's input. Keys are bound by where they are, whatever is printed on them.

use glam::Vec2;
use sightline_core::{Action, DesktopInput, Input, Preferences};

/// Radians of turn for each count of the mouse.
const SENSITIVITY: f32 = 0.0022;

/// Buttons go by the names that [`Preferences::buttons`] gives them.
#[derive(Default)]
pub(super) struct Controls {
    held: Vec<String>,
    /// Pressed since the last tick, even if let go again.
    tapped: Vec<String>,
    /// Counts of the mouse since then: to the right, and away.
    moved: Vec2,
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
        self.moved += Vec2::new(right as f32, -down as f32);
    }

    /// What the next tick would get.
    pub(super) fn peek(&self, preferences: &Preferences) -> Input {
        let is = |action| {
            let mut bound = preferences.buttons.get(&action).into_iter().flatten();
            bound.any(|button| self.held.contains(button) || self.tapped.contains(button))
        };
        let axis = |less, more| f32::from(is(more)) - f32::from(is(less));
        let senses = Vec2::new(1.0, if preferences.invert { -1.0 } else { 1.0 });
        Input::Desktop(DesktopInput {
            walk: Vec2::new(axis(Action::Left, Action::Right), axis(Action::Back, Action::Forward)).normalize_or_zero(),
            look: self.moved * senses * SENSITIVITY * preferences.sensitivity,
            crouch: is(Action::Crouch),
            grab: is(Action::Grab),
            using: is(Action::Use),
            throw: is(Action::Throw),
            zoom: is(Action::Zoom),
        })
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
        let Input::Desktop(input) = controls.take(preferences) else { panic!("not a desktop's input") };
        input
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
}
