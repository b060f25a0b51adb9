//! What every mode shares: reading levels, the clock and the sky, scenery with its lamps and doors, and the player.
//! It never asks which mode is running.

mod animator;
mod clock;
mod daylight;
mod level;
mod mode;
mod scenery;

pub use animator::Animator;
pub use clock::Clock;
pub use daylight::Daylight;
pub use level::{Level, Name, Placement, Problem, Problems, Sound, SoundSpec};
pub use mode::{Actor, Mode, Outcome};
pub use scenery::{PartId, Passer, Room, RoomId, Scenery, SceneryState, Solid};
