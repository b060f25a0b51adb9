//! A player who mashes the controls, to find what careful play never would.

use glam::Vec2;
use sightline_core::{DesktopInput, Input, Rng};

/// Holds a random set of controls for a random while, again and again.
pub struct Masher {
    rng: Rng,
    held: DesktopInput,
}

impl Masher {
    /// The same seed gives the same inputs.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed, "masher"), held: DesktopInput::default() }
    }

    /// The next tick's input.
    pub fn input(&mut self) -> Input {
        let rng = &mut self.rng;
        if rng.chance(0.05) {
            let mut pair = |most: f32| Vec2::new(rng.between(-most..most), rng.between(-most..most));
            self.held = DesktopInput {
                walk: pair(1.2).clamp_length_max(1.0),
                look: pair(0.05),
                crouch: rng.chance(0.15),
                grab: rng.chance(0.4),
                using: rng.chance(0.3),
                throw: rng.chance(0.1),
                zoom: rng.chance(0.1),
                run: rng.chance(0.3),
                jump: rng.chance(0.2),
                journal: rng.chance(0.02),
            };
        }
        Input::Desktop(self.held)
    }
}
