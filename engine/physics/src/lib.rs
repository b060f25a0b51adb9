//! Rays, sweeps, bodies and the character mover. The only user of rapier3d, of which nothing shows from outside.

mod bodies;
mod mover;
mod solids;
mod triangle;

pub use bodies::{Bodies, Body, Impact, Shape};
pub use mover::{Footing, Mover};
pub use solids::{Hit, Solids};
