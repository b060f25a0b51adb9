//! What stops a body, a camera, a beam and a sound, with the carts where they are now.

use glam::Vec3;
use sightline_core::Cue;
use sightline_kit::{Leeway, Muffling, Surroundings};
use sightline_physics::{Footing, Mover, Solids};

use crate::toys::{Cart, Toys, ToysState};

/// Borrowed for a moment.
#[derive(Clone, Copy)]
pub(crate) struct Room<'a> {
    pub surroundings: Surroundings<'a>,
    /// Every drawn triangle that stays put. Light is stopped by these, and not by the rougher shapes that stop bodies.
    pub cover: &'a Solids,
    pub muffling: Muffling,
    pub toys: &'a Toys,
    pub state: &'a ToysState,
}

impl Room<'_> {
    /// Whether light gets from one point to another.
    pub(crate) fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.cover.is_clear(from, to) && self.carts().all(|(cart, along)| cart.is_clear(along, from, to))
    }

    /// The share of a sound's reach that is left between two points.
    pub(crate) fn carry(&self, from: Vec3, to: Vec3) -> f32 {
        self.surroundings.carry(from, to, self.muffling)
    }

    /// Cuts a sound down for the player's `ears`, as it would be for the watcher's.
    pub(crate) fn muffle(&self, cue: &mut Cue, ears: Vec3) {
        self.surroundings.muffle(cue, ears, self.muffling);
    }

    /// How far a camera can go.
    pub(crate) fn leeway(&self) -> impl Leeway {
        |from, radius, way, range| {
            let range = self.surroundings.solids.sweep(from, radius, way, range).map_or(range, |hit| hit.distance);
            self.carts().fold(range, |range, (cart, along)| cart.leeway(along, from, radius, way, range))
        }
    }

    /// Moves a body for a tick, sliding it round carts as well as walls.
    pub(crate) fn walk(&self, mover: &Mover, footing: &mut Footing, motion: Vec3) {
        /// Metres that a wall may press a body into a cart, before the two together count as a gap too narrow to enter.
        const SQUEEZE: f32 = 0.01;
        let outside = |feet| self.carts().fold(feet, |feet, (cart, along)| cart.outside(along, feet, mover.radius));
        let before = *footing;
        mover.walk(self.surroundings.solids, footing, outside(before.feet + motion) - before.feet);
        if outside(footing.feet).distance(footing.feet) > outside(before.feet).distance(before.feet).max(SQUEEZE) {
            *footing = before;
            mover.walk(self.surroundings.solids, footing, Vec3::ZERO);
        }
    }

    fn carts(&self) -> impl Iterator<Item = (&Cart, f32)> {
        self.toys.carts.iter().zip(self.state.carts.iter().map(|along| along[1]))
    }
}
