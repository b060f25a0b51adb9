//! What every mode shares: reading levels, the clock and the sky, scenery with its lamps and doors, the player,
//! cameras, quests, menus, saves and recordings. It never asks which mode is running.

mod ambience;
mod animator;
mod buttons;
mod cameras;
mod chart;
mod clock;
mod controls;
mod cutscene;
mod daylight;
mod debrief;
mod easing;
mod exposure;
mod level;
mod masher;
mod mode;
mod named;
mod pace;
mod paper;
mod plans;
mod player;
mod quest;
mod remarks;
mod scenery;
mod shell;
mod showcase;
mod sketch;
mod socket;
mod stored;
mod trace;
pub mod tuning;
mod viewer;
mod walkthrough;

pub use ambience::Ambience;
pub use animator::Animator;
pub use buttons::Buttons;
pub use cameras::{Chase, ChaseState, FirstPerson, Leeway, Overhead, OverheadState, Stride, Strider};
pub use chart::{Chart, Pin};
pub use clock::Clock;
pub use cutscene::Cutscene;
pub use daylight::Daylight;
pub use debrief::{Character, Chronicle, Fate, Framing, Hindsight, Secret, Sensed, Truth, Witness, noise_words};
pub use easing::{ease, glide};
pub use exposure::{Dose, Sensitivity};
pub use level::{Draft, Heading, Level, Name, Outline, Placement, Problem, Problems, Record, Scrutiny, Shape};
pub use level::{Sound, SoundSpec, all, foothold, optional};
pub use masher::Masher;
pub use mode::{Actor, Debrief, Mode, Outcome, rejoin};
pub use pace::Pace;
pub use plans::{Booking, Plans};
pub use player::{Handle, Held, LooseId, Needs, Player, PlayerState, Touch};
pub use quest::{Errand, Fact, Quest, QuestState};
pub use remarks::{Remarks, side_of};
pub use scenery::{
    DoorId, Hideout, Keys, LampId, Locked, Muffling, PartId, Passer, Room, RoomId, Scenery, SceneryState, Shade,
    Shadows, Solid, Splinters, Spot, Surroundings, Wreck,
};
pub use shell::{Catalogue, Hud, Listing, Loaded, Opening, OwnLevel, Progress, Scene, Shell};
pub use showcase::Showcase;
pub use sketch::Sketch;
pub use socket::Socket;
pub use stored::{Choice, Encoder, Grade, Medium, Moment, Recorder, Recording, Storage, Unusable, write_atomically};
pub use trace::Trace;
pub use viewer::{Lighting, Orbit, Viewer};
pub use walkthrough::{Routine, Sign, Step, Walkthrough};
