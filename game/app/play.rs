//! `sightline play`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use anyhow::bail;
use sightline_catalogue::{self as catalogue, MODES, ModeName, Session};
use sightline_host::Headset;
use sightline_kit::{Opening, Shell, Storage};

use crate::logs::{Logs, Wanted};
use crate::values::{self, Drawing};
use crate::{console, home, own, session};

#[derive(clap::Args, Default)]
pub(crate) struct Arguments {
    /// Without one, a level, a seed or a recording, the menu opens
    #[arg(ignore_case = true)]
    mode: Option<ModeName>,
    /// A shipped level's name, or the path of a level file [default: street, or another mode's first]
    #[arg(long)]
    level: Option<String>,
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
    #[command(flatten)]
    logs: Wanted,
    #[command(flatten)]
    devices: Devices,
}

#[derive(clap::Args, Default)]
pub(crate) struct Devices {
    /// Quit this long after the first frame
    #[arg(long, value_name = "S", value_parser = values::seconds)]
    seconds: Option<f64>,
    /// Part of the name of the sound output to use; `sightline doctor` lists them
    #[arg(long, value_name = "NAME")]
    audio_device: Option<String>,
    #[command(flatten)]
    drawing: Drawing,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let Arguments { mode, level, seed, logs, .. } = arguments;
    if let Some(flat) = mode.map(|mode| &MODES[mode as usize]).filter(|mode| arguments.vr && mode.headset.is_none()) {
        bail!("{} is played on a flat screen: leave out --vr", flat.title);
    }
    let home = home::claim()?;
    let headset = if arguments.vr { headset_or_flat(arguments.seated)? } else { None };
    let (mut choice, opening) = if mode.is_none() && level.is_none() && seed.is_none() && logs.record.is_none() {
        (session::backdrop(), Opening::Menu)
    } else {
        (mode.unwrap_or_default().choice(level.as_deref(), seed.unwrap_or_else(session::new_seed)), Opening::Play)
    };
    let loaded = catalogue::load(&choice)?;
    tracing::info!("playing {} with seed {}", choice.level, choice.seed);
    let logs = Logs::open(logs, &choice, loaded.rules)?;
    if mode.unwrap_or_default().shipped(&choice.level).is_none() {
        // So that its save is found from any folder.
        let file = std::path::absolute(&choice.level)?;
        own::remember(&file);
        choice.level = file.to_str().map_or(choice.level, String::from);
    }
    let shell = Shell::new(logs, Storage::new(home.clone()), choice, loaded, opening);
    host(&home, &arguments.devices, headset.map(|headset| (headset, !arguments.no_mirror)), shell)
}

/// Runs the shell in a window, or in a headset with its mirror or without. The run is saved however that ends, but for a panic.
pub(crate) fn host(
    home: &Path,
    devices: &Devices,
    headset: Option<(Headset, bool)>,
    shell: Shell<Logs>,
) -> anyhow::Result<()> {
    let (mut options, mut session) = (devices.drawing.options(), Session(shell));
    (options.seconds, options.audio_device) = (devices.seconds, devices.audio_device.clone());
    let played = catch_unwind(AssertUnwindSafe(|| match headset {
        Some((headset, mirror)) => headset.play(&mut session, &options, mirror),
        None => sightline_host::play(&mut session, &options),
    }));
    let Ok(played) = played else {
        let recording = catch_unwind(AssertUnwindSafe(|| session.0.salvage()));
        return Err(home::keep_crash(home, recording.ok().flatten()));
    };
    let (logs, saved) = session.0.close();
    let logged = logs.finish();
    match (played, saved) {
        (Ok(()), Ok(())) => logged,
        (Ok(()), Err(cause)) => bail!("{cause}, so the last of this game has not been kept"),
        (Err(error), Err(cause)) => bail!("{error}\n{cause}, so the last of this game has not been kept"),
        (Err(error), Ok(())) => Err(error.into()),
    }
}

/// The headset, or `None` if there is none and the player would take a window instead.
fn headset_or_flat(seated: bool) -> anyhow::Result<Option<Headset>> {
    let error = match Headset::open(seated) {
        Ok(headset) => return Ok(Some(headset)),
        Err(error) => error,
    };
    match console::ask(&format!("{error}\nPlay flat, in a window, instead?")) {
        Some(true) => Ok(None),
        Some(false) => bail!("there is no headset to play in. `sightline doctor` checks it without starting a game."),
        None => bail!("{error}\nTo play flat, in a window, leave out --vr. `sightline doctor` checks everything else."),
    }
}
