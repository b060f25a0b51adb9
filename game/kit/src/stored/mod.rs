//! The player's files: settings, saves, grades, photographs and recordings. docs/files.md has their formats.

mod envelope;
mod folder;
mod grades;
pub(crate) mod knobs;
mod plausible;
mod recording;
mod save;
pub(crate) mod settings;
mod storage;

pub use folder::write_atomically;
pub use grades::Grade;
pub(crate) use grades::Grades;
pub use recording::{Moment, Recorder, Recording};
pub(crate) use save::Save;
pub use storage::{Encoder, Medium, Storage};

use serde::{Deserialize, Serialize};

/// What a run is of. With its inputs, this is all that decides it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// The mode's name.
    pub mode: String,
    /// A shipped level's name, or the path of a level file.
    pub level: String,
    /// Decides everything that is left to chance.
    pub seed: u64,
}

/// Why a file cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    /// It is some other kind of file.
    #[error("it is not a Sightline {0}")]
    Foreign(&'static str),
    /// A later release wrote it.
    #[error("it is in format {0}, which needs a newer Sightline")]
    Newer(u32),
    /// Its bytes are not those that were written.
    #[error("it has been damaged or cut short")]
    Damaged,
    /// Something in it is wrong.
    #[error("{0}")]
    Wrong(String),
}
