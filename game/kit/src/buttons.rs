//! Telling a press from a button that is held down.

use serde::{Deserialize, Serialize};
use sightline_core::DesktopInput;

/// The last tick's input.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Buttons(DesktopInput);

impl Default for Buttons {
    /// The press that chose the level from a menu may still be down.
    fn default() -> Self {
        Self(DesktopInput { grab: true, jump: true, ..DesktopInput::default() })
    }
}

impl Buttons {
    /// Takes a tick's input, and returns the buttons that have just gone down.
    pub fn tick(&mut self, input: DesktopInput) -> DesktopInput {
        input.pressed_since(std::mem::replace(&mut self.0, input))
    }

    /// All that are down.
    pub fn held(&self) -> DesktopInput {
        self.0
    }
}
