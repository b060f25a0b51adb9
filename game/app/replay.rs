//! `sightline replay`.

use std::path::PathBuf;

use anyhow::Context;
use sightline_assets::Source;
use sightline_catalogue as catalogue;
use sightline_kit::{Opening, Recording, Shell, Storage};

use crate::logs::Logs;
use crate::play::Devices;
use crate::stopwatch::Stopwatch;
use crate::{home, play};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Made by `--record`
    file: PathBuf,
    /// Run it again unseen, print `sim`'s line, and fail at the first tick that differs
    #[arg(long)]
    verify: bool,
    /// Go straight to its debrief, to see what each enemy saw, heard and believed
    #[arg(long, conflicts_with = "verify")]
    debrief: bool,
    #[command(flatten)]
    devices: Devices,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (source, path) = Source::default().mount("recording", &arguments.file)?;
    let named = || arguments.file.display().to_string();
    let recording = Recording::from_bytes(&source.read(&path)?).with_context(named)?;
    let mut loaded =
        catalogue::load(&recording.choice).with_context(|| format!("{} cannot be shown without its level", named()))?;
    if arguments.verify {
        let mut stopwatch = Stopwatch::default();
        recording
            .verify(&mut *loaded.mode, loaded.rules, |run, input, effects| stopwatch.tick(run, input, effects))
            .with_context(named)?;
        return stopwatch.report(&recording.choice, &*loaded.mode);
    }
    let (choice, inputs) = (recording.choice.clone(), recording.inputs(loaded.rules));
    let opening = if arguments.debrief {
        Opening::Debrief(inputs.with_context(|| format!("{} has no debrief", named()))?)
    } else {
        if inputs.is_err() {
            tracing::info!("it was made under other rules, so its track is shown");
        }
        Opening::Watch(Box::new(recording))
    };
    let home = home::claim()?;
    let shell = Shell::new(Logs::default(), Storage::new(home.clone()), choice, loaded, opening);
    play::host(&home, &arguments.devices, None, shell)
}
