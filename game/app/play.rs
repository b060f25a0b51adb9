//! `sightline play`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use anyhow::bail;
use sightline_host::Headset;

use crate::catalogue::Choice;
use crate::trace::{Trace, Traced};
use crate::values::{self, Drawing};

#[derive(clap::Args, Default)]
pub(crate) struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// Play in a headset, through OpenXR
    #[arg(long)]
    vr: bool,
    /// In a headset, sit in a chair and see from a standing height
    #[arg(long, requires = "vr")]
    seated: bool,
    /// In a headset, open no window on the desktop
    #[arg(long)]
    no_mirror: bool,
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

    let headset = if arguments.vr { headset_or_flat(arguments.seated)? } else { None };
    let (run, content) = arguments.choice.start(seed)?;
    tracing::info!("playing {} with seed {seed}", arguments.choice.level());
    let mut game = Traced { run, trace: arguments.trace.as_deref().map(Trace::create).transpose()? };
    match headset {
        Some(headset) => headset.play(&mut game, &content, &options, !arguments.no_mirror)?,
        None => sightline_host::play(&mut game, &content, &options)?,
    }
    game.trace.map_or(Ok(()), Trace::finish)
}

/// The headset, or `None` if there is none and the player would take a window instead. A script is not asked.
fn headset_or_flat(seated: bool) -> anyhow::Result<Option<Headset>> {
    let error = match Headset::open(seated) {
        Ok(headset) => return Ok(Some(headset)),
        Err(error) => error,
    };
    if !(io::stdin().is_terminal() && io::stderr().is_terminal()) {
        bail!("{error}\nTo play flat, in a window, leave out --vr. `sightline doctor` checks everything else.");
    }
    eprint!("sightline: {error}\nPlay flat, in a window, instead? [Y/n] ");
    if !agrees(io::stdin().lock()) {
        bail!("there is no headset to play in. `sightline doctor` checks it without starting a game.");
    }
    Ok(None)
}

/// Whether the next line is a yes. An empty one is; the end of the input is not.
fn agrees(input: impl BufRead) -> bool {
    matches!(input.lines().next(), Some(Ok(line)) if matches!(&*line.trim().to_lowercase(), "" | "y" | "yes"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_yes_or_a_bare_return_agrees() {
        assert!(["\n", "y\n", " YES\r\n"].iter().all(|answer| agrees(answer.as_bytes())));
        assert!(!["", "n\n", "yikes\n"].iter().any(|answer| agrees(answer.as_bytes())));
    }
}
