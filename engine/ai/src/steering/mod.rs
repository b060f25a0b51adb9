//! Flight among solid things, on a fixed number of rays a tick.
//!
//! A [`Flier`] turns from what its [`Rays`] have found, and a [`Funnel`] takes it over for the last few metres to a
//! resting place. Both keep to air that is known to be empty, so fewer rays mean slower flight and never a collision.

mod flier;
mod funnel;
mod rays;

pub use flier::{Agility, Flier};
pub use funnel::{Funnel, Swoop};
pub use rays::Rays;
