//! The modes and levels that are built in, and starting a run of one.

use std::path::Path;
use std::sync::Arc;

use anyhow::bail;
use clap::ValueEnum;
use rust_embed::Embed;
use sightline_assets::Source;
use sightline_host::Content;
use sightline_kit::{Level, Mode};
use sightline_stakeout::Stakeout;

#[derive(Embed)]
#[folder = "assets"]
#[exclude = "source/*"]
struct BuiltIn;

/// A game.
#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum ModeName {
    /// Watch the building across the street
    #[default]
    Stakeout,
}

impl ModeName {
    /// Also the name of its folder of assets.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Stakeout => "stakeout",
        }
    }

    /// Its shipped levels. The first is the one played when none is named.
    pub(crate) fn levels(self) -> &'static [&'static str] {
        match self {
            Self::Stakeout => &["street"],
        }
    }

    fn load(self, level: &mut Level, seed: u64) -> Option<Box<dyn Mode>> {
        match self {
            Self::Stakeout => Some(Box::new(Stakeout::load(level, seed)?)),
        }
    }
}

/// What to play.
#[derive(clap::Args, Default)]
pub(crate) struct Choice {
    #[arg(ignore_case = true)]
    pub mode: ModeName,
    /// A shipped level's name, or the path of a level file [default: the mode's first]
    #[arg(long)]
    level: Option<String>,
}

impl Choice {
    pub(crate) fn level(&self) -> &str {
        self.level.as_deref().unwrap_or(self.mode.levels()[0])
    }

    /// Reads the level, and begins a run of it.
    pub(crate) fn start(&self, seed: u64) -> anyhow::Result<(Box<dyn Mode>, Content)> {
        let (mode, level) = (self.mode.name(), self.level());
        let built_in = Source::embedded(|path| BuiltIn::get(path).map(|file| file.data));
        let (source, path) = if self.mode.levels().contains(&level) {
            (built_in, format!("{mode}/{level}.toml"))
        } else if Path::new(level).exists() {
            built_in.mount(mode, Path::new(level))?
        } else {
            bail!("{level}: there is no such file, and {mode}'s own levels are: {}", self.mode.levels().join(", "));
        };
        let ((look, run), library) =
            Level::read(&source, &path, mode, |level| level.look().zip(self.mode.load(level, seed)))?;
        Ok((run, Content { library: Arc::new(library), look }))
    }
}
