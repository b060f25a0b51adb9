//! What every mode shares: reading levels, the clock and the sky, scenery with its lamps and doors, and the player.
//! It never asks which mode is running.

mod ambience;
mod animator;
mod clock;
mod daylight;
mod level;
mod masher;
mod mode;
mod player;
mod scenery;
mod showcase;
pub mod tuning;

pub use ambience::Ambience;
pub use animator::Animator;
pub use clock::Clock;
pub use daylight::Daylight;
pub use level::{Level, Name, Placement, Problem, Problems, Sound, SoundSpec};
pub use masher::Masher;
pub use mode::{Actor, Mode, Outcome};
pub use player::{Held, Player, PlayerState};
pub use scenery::{PartId, Passer, Room, RoomId, Scenery, SceneryState, Solid};
pub use showcase::Showcase;
