//! Rays, sweeps, bodies and the character mover. The only user of rapier3d, of which nothing shows from outside.

mod solids;
mod triangle;

pub use solids::{Hit, Solids};
