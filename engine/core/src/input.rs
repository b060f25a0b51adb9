//! Everything that a player can do in one tick. A run is its level, its seed and these.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Action, Pose};

/// One tick of a player's doing. Buttons are given as held or not, and a press lasts for at least one tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// From a keyboard and mouse, or a gamepad.
    Desktop(DesktopInput),
    /// From a headset and its controllers.
    Headset(HeadsetInput),
}

impl Default for Input {
    /// Nothing touched.
    fn default() -> Self {
        Self::Desktop(DesktopInput::default())
    }
}

impl Input {
    /// What a game that is only played flat takes from it.
    pub fn flat(&self) -> DesktopInput {
        if let Self::Desktop(input) = self { *input } else { DesktopInput::default() }
    }
}

/// A keyboard and mouse, or a gamepad, after bindings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DesktopInput {
    /// X is to the right and Y forwards. No longer than 1.
    pub walk: Vec2,
    /// The turn since the last tick, in radians: X to the right and Y upwards.
    pub look: Vec2,
    /// Keep low.
    pub crouch: bool,
    /// Pick up or put down.
    pub grab: bool,
    /// Use what is held.
    pub using: bool,
    /// Throw what is held.
    pub throw: bool,
    /// Change the magnification of what is held.
    pub zoom: bool,
    /// Go fast.
    pub run: bool,
    /// Leave the ground.
    pub jump: bool,
    /// Open or shut the journal.
    pub journal: bool,
}

impl DesktopInput {
    /// The field that an action holds down, if it is one of the buttons.
    pub fn button(&mut self, action: Action) -> Option<&mut bool> {
        match action {
            Action::Crouch => Some(&mut self.crouch),
            Action::Grab => Some(&mut self.grab),
            Action::Use => Some(&mut self.using),
            Action::Throw => Some(&mut self.throw),
            Action::Zoom => Some(&mut self.zoom),
            Action::Run => Some(&mut self.run),
            Action::Jump => Some(&mut self.jump),
            Action::Journal => Some(&mut self.journal),
            Action::Forward | Action::Left | Action::Back | Action::Right | Action::Retry => None,
        }
    }

    /// The same, with only those buttons down that were not down `before`.
    pub fn pressed_since(mut self, mut before: Self) -> Self {
        for action in Action::ALL {
            self.button(action).zip(before.button(action)).into_iter().for_each(|(now, was)| *now &= !*was);
        }
        self
    }
}

/// A head and two hands on the stage, whose origin is on the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeadsetInput {
    /// Between the eyes, or `None` while it is not tracked.
    pub head: Option<Pose>,
    /// Indexed by [`Side`].
    pub hands: [Hand; 2],
    /// The menu button of either controller.
    pub menu: bool,
    /// Metres of real floor, across the stage and from its front to its back. Zero if they are not known.
    pub play_area: Vec2,
}

/// One controller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    /// OpenXR's grip pose: in the closed fist, with -Z running out of the thumb end of it and +X to the right of an
    /// upright fist. `None` while it is not tracked, when the buttons mean nothing either.
    pub grip: Option<Pose>,
    /// Metres a second, along the stage's axes.
    pub velocity: Vec3,
    /// Radians a second, about the stage's axes.
    pub spin: Vec3,
    /// Hold on to what is in reach.
    pub grab: bool,
    /// Use what is held.
    pub using: bool,
}

/// Which hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// Index 0.
    Left,
    /// Index 1.
    Right,
}

impl Side {
    /// Left, then right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}
