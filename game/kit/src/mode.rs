//! What the program asks of a mode, beyond what a host does.

use glam::Vec3;
use serde::Serialize;
use sightline_core::Game;

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It has not ended.
    Running,
    /// The player has won.
    Won,
    /// The player has lost.
    Lost,
}

/// Someone or something on stage, as a trace records it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Actor {
    /// The same for as long as it stays on stage. One that is respawned gets a new id.
    pub id: String,
    /// Such as `player`, `resident`, `car` or `bird`.
    pub kind: &'static str,
    /// Where it is, in metres.
    pub pos: Vec3,
    /// Its activity or behaviour.
    pub state: String,
}

/// One run of one level.
pub trait Mode: Game {
    /// Whether it has ended, and how.
    fn outcome(&self) -> Outcome;

    /// Everyone who is on stage.
    fn actors(&self) -> Vec<Actor>;

    /// Everything that ticks have changed. Two runs with the same bytes go on alike.
    fn snapshot(&self) -> Vec<u8>;

    /// Goes back to a snapshot that this build took of the same level.
    fn restore(&mut self, snapshot: &[u8]) -> Result<(), postcard::Error>;
}
