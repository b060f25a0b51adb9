//! The folder of the player's files, which one game at a time may use, and the logs that are kept in it.

use std::backtrace::Backtrace;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, anyhow, bail};
use directories::ProjectDirs;
use sightline_kit::write_atomically;
use tracing_subscriber::fmt::writer::OptionalWriter;

const LATEST: &str = "logs/latest.log";

/// The log of the game that is being played.
static LOG: OnceLock<File> = OnceLock::new();

/// `None` if the system knows of no home folder.
pub(crate) fn home() -> Option<PathBuf> {
    let chosen = std::env::var_os("SIGHTLINE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(ProjectDirs::from("", "", "Sightline")?.data_dir().to_owned()))
}

pub(crate) fn log() -> OptionalWriter<&'static File> {
    LOG.get().into()
}

/// Takes the folder for a game, until the program ends. One that cannot be written to needs no guarding.
pub(crate) fn claim() -> anyhow::Result<PathBuf> {
    let home = home().context("there is no home folder: set SIGHTLINE_HOME to a folder of yours")?;
    let open = |name| File::options().create(true).write(true).truncate(false).open(home.join(name));
    if let Ok(lock) = fs::create_dir_all(home.join("logs")).and_then(|()| open("logs/lock")) {
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(
                "Sightline is already running, and two would save over each other in {}. \
                 Quit the other, or set SIGHTLINE_HOME to another folder",
                home.display()
            );
        }
        // The system lets go of it when the program ends, however that is.
        std::mem::forget(lock);
        _ = fs::rename(home.join(LATEST), home.join("logs/previous.log"));
        _ = File::create(home.join(LATEST)).map(|file| LOG.set(file));
    }
    tracing::info!("Sightline {} on {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}\n{}", Backtrace::force_capture())));
    Ok(home)
}

/// Keeps the log of a game that has panicked, with its run's recording, and says where.
pub(crate) fn keep_crash(home: &Path, recording: Option<Vec<u8>>) -> anyhow::Error {
    let log = (1..).map(|n| home.join(format!("logs/crash-{n}.log"))).find(|file| !file.exists());
    let log = log.expect("there is always one more");
    let files = [(log.clone(), fs::read(home.join(LATEST)).ok()), (log.with_extension("recording"), recording)];
    let kept = files.into_iter().filter_map(|(file, bytes)| {
        let failure = write_atomically(&file, &bytes?).err().map(|error| format!(" (it cannot be written: {error})"));
        Some(format!("\n    {}{}", file.display(), failure.unwrap_or_default()))
    });
    let kept = String::from_iter(kept);
    let plea = if kept.is_empty() { "" } else { " These say what happened, and would help us to mend it:" };
    anyhow!("the game has met a fault of its own, and must stop. Your last save is safe.{plea}{kept}")
}
