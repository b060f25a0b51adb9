//! Ways of following a body on a flat screen.

mod chase;
mod first_person;
mod overhead;

pub use chase::{Chase, ChaseState, Leeway};
pub use first_person::{FirstPerson, Stride, Strider};
pub use overhead::{Overhead, OverheadState};
