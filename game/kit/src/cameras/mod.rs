//! Cameras that follow a body from outside.

mod chase;
mod overhead;

pub use chase::{Chase, ChaseState, Leeway};
pub use overhead::{Overhead, OverheadState};
