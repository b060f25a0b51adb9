//! From keys and the mouse to a game's input. Keys are bound by where they are, whatever is printed on them.

use glam::Vec2;
use sightline_core::{DesktopInput, Input};
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

/// Radians of turn for each count of the mouse.
const SENSITIVITY: f32 = 0.0022;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Forward,
    Left,
    Back,
    Right,
    Crouch,
    Grab,
    Use,
    Throw,
}

/// Each button, what it does, and what a US keyboard has printed on it.
const BINDINGS: [(Button, Action, char); 15] = [
    (Button::Key(KeyCode::KeyW), Action::Forward, 'W'),
    (Button::Key(KeyCode::KeyA), Action::Left, 'A'),
    (Button::Key(KeyCode::KeyS), Action::Back, 'S'),
    (Button::Key(KeyCode::KeyD), Action::Right, 'D'),
    (Button::Key(KeyCode::KeyC), Action::Crouch, 'C'),
    (Button::Key(KeyCode::KeyE), Action::Grab, 'E'),
    (Button::Key(KeyCode::KeyF), Action::Throw, 'F'),
    (Button::Key(KeyCode::ArrowUp), Action::Forward, ' '),
    (Button::Key(KeyCode::ArrowLeft), Action::Left, ' '),
    (Button::Key(KeyCode::ArrowDown), Action::Back, ' '),
    (Button::Key(KeyCode::ArrowRight), Action::Right, ' '),
    (Button::Key(KeyCode::ControlLeft), Action::Crouch, ' '),
    (Button::Mouse(MouseButton::Left), Action::Grab, ' '),
    (Button::Mouse(MouseButton::Right), Action::Use, ' '),
    (Button::Mouse(MouseButton::Middle), Action::Throw, ' '),
];

pub(super) struct Controls {
    held: [bool; BINDINGS.len()],
    /// Pressed since the last tick, even if let go again.
    tapped: [bool; BINDINGS.len()],
    letters: [char; BINDINGS.len()],
    look: Vec2,
}

impl Controls {
    pub(super) fn new() -> Self {
        Self { held: [false; _], tapped: [false; _], letters: BINDINGS.map(|(_, _, letter)| letter), look: Vec2::ZERO }
    }

    pub(super) fn set(&mut self, button: Button, down: bool) {
        if let Some(index) = position(button) {
            self.held[index] = down;
            self.tapped[index] |= down;
        }
    }

    /// Notes the letter that a key has on this keyboard. A window system only tells once the key is pressed.
    pub(super) fn learn(&mut self, key: KeyCode, letter: char) {
        if let Some(index) = position(Button::Key(key)).filter(|_| letter.is_alphanumeric()) {
            self.letters[index] = letter.to_uppercase().next().unwrap_or(letter);
        }
    }

    /// The letter to show for a bound key.
    pub(super) fn letter(&self, key: KeyCode) -> char {
        position(Button::Key(key)).map_or('?', |index| self.letters[index])
    }

    pub(super) fn move_mouse(&mut self, right: f64, down: f64) {
        self.look += Vec2::new(right as f32, -down as f32) * SENSITIVITY;
    }

    /// Lets go of everything, since releases are not reported to a window that has lost the focus.
    pub(super) fn release(&mut self) {
        *self = Self { letters: self.letters, ..Self::new() };
    }

    /// What the next tick would get.
    pub(super) fn peek(&self) -> Input {
        let is = |action| (0..BINDINGS.len()).any(|i| BINDINGS[i].1 == action && (self.held[i] || self.tapped[i]));
        let axis = |less, more| f32::from(is(more)) - f32::from(is(less));
        Input::Desktop(DesktopInput {
            walk: Vec2::new(axis(Action::Left, Action::Right), axis(Action::Back, Action::Forward)).normalize_or_zero(),
            look: self.look,
            crouch: is(Action::Crouch),
            grab: is(Action::Grab),
            using: is(Action::Use),
            throw: is(Action::Throw),
        })
    }

    /// One tick's input.
    pub(super) fn take(&mut self) -> Input {
        let input = self.peek();
        (self.tapped, self.look) = ([false; _], Vec2::ZERO);
        input
    }
}

fn position(button: Button) -> Option<usize> {
    BINDINGS.iter().position(|(bound, ..)| *bound == button)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tick(controls: &mut Controls) -> DesktopInput {
        let Input::Desktop(input) = controls.take() else { panic!("not a desktop's input") };
        input
    }

    #[test]
    fn a_click_or_a_turn_between_ticks_reaches_exactly_one() {
        let mut controls = Controls::new();
        controls.set(Button::Mouse(MouseButton::Left), true);
        controls.set(Button::Mouse(MouseButton::Left), false);
        controls.move_mouse(100.0, 0.0);
        assert_eq!(
            tick(&mut controls),
            DesktopInput { grab: true, look: Vec2::X * 100.0 * SENSITIVITY, ..Default::default() }
        );
        assert_eq!(tick(&mut controls), DesktopInput::default());
    }

    #[test]
    fn the_key_where_w_is_walks_forwards_and_is_shown_by_its_own_letter() {
        let mut controls = Controls::new();
        controls.learn(KeyCode::KeyW, 'z');
        controls.set(Button::Key(KeyCode::KeyW), true);
        assert_eq!((tick(&mut controls).walk, controls.letter(KeyCode::KeyW)), (Vec2::Y, 'Z'));
        controls.release();
        assert_eq!((tick(&mut controls).walk, controls.letter(KeyCode::KeyW)), (Vec2::ZERO, 'Z'));
    }
}
