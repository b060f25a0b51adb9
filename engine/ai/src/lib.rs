//! Behaviour trees, schedules, splines and steering.

mod place_index;
mod spline;
mod steering;

pub use place_index::PlaceIndex;
pub use spline::{Spline, SplineError};
pub use steering::{Agility, Flier, Funnel, Rays, Swoop};
