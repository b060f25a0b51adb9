//! Cameras that follow a body from outside.

mod overhead;

pub use overhead::{Overhead, OverheadState};
