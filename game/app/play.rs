//! `sightline play`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use crate::catalogue::Choice;
use crate::trace::{Trace, Traced};
use crate::values::{self, Drawing};

#[derive(clap::Args, Default)]
pub(crate) struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// Decides everything that is left to chance [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Quit this long after the first frame
    #[arg(long, value_name = "S", value_parser = values::seconds)]
    seconds: Option<f64>,
    /// Write where everyone is, ten times a second, as JSON Lines
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Part of the name of the sound output to use; `sightline doctor` lists them
    #[arg(long, value_name = "NAME")]
    audio_device: Option<String>,
    #[command(flatten)]
    drawing: Drawing,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    // Short, so that it is easy to pass on.
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut options = arguments.drawing.options();
    (options.seconds, options.audio_device) = (arguments.seconds, arguments.audio_device.clone());

    let (run, content) = arguments.choice.start(seed)?;
    tracing::info!("playing {} with seed {seed}", arguments.choice.level());
    let mut game = Traced { run, trace: arguments.trace.as_deref().map(Trace::create).transpose()? };
    sightline_host::play(&mut game, &content, &options)?;
    game.trace.map_or(Ok(()), Trace::finish)
}
