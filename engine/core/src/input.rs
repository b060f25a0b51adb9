//! Everything that a player can do in one tick. A run is its level, its seed and these.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::Pose;

/// One tick of a player's doing. Buttons are given as held or not, and a press lasts for at least one tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// From a keyboard and mouse.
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

/// A keyboard and mouse, after bindings.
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
