//! The modes and levels that are built in, and starting a run of one.

mod listings;
mod session;

use std::path::Path;

use clap::ValueEnum;
use rust_embed::Embed;
use sightline_agent::Agent;
use sightline_assets::{AssetError, Source, Watch};
use sightline_core::fingerprint;
use sightline_dollhouse::Dollhouse;
use sightline_kit::{Choice, Heading, Level, Loaded, Mode, Problem, Problems};
use sightline_stakeout::Stakeout;
use sightline_vampire::Vampire;
use sightline_windup::Windup;

pub use listings::MODES;
pub use session::Session;

#[derive(Embed)]
#[folder = "../../assets"]
#[exclude = "source/*"]
struct BuiltIn;

/// A game.
#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ModeName {
    /// Catch a spy from your window
    #[default]
    Stakeout,
    /// Get a clockwork rabbit out of a watched bedroom
    Windup,
    /// Get out of a dollhouse, with or without your friends
    Dollhouse,
    /// Put out the holy lights of an abbey
    Vampire,
    /// Steal the secrets and leave
    Agent,
}

impl ModeName {
    /// The one that is so called, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::from_str(name, true).ok()
    }

    /// A run of `level`, or of the one that is played when none is named.
    pub fn choice(self, level: Option<&str>, seed: u64) -> Choice {
        let usual = match self {
            Self::Stakeout => "street",
            _ => MODES[self as usize].levels[0][0],
        };
        // Saves and grades are filed under this, so a shipped level has one spelling.
        let level = level.map_or(usual, |level| self.shipped(level).unwrap_or(level));
        Choice { mode: MODES[self as usize].name.into(), level: level.into(), seed }
    }

    /// The names of its shipped levels.
    pub fn levels(self) -> Vec<&'static str> {
        MODES[self as usize].levels.iter().map(|level| level[0]).collect()
    }

    /// The one of those that is meant, in any letter case.
    pub fn shipped(self, level: &str) -> Option<&'static str> {
        self.levels().into_iter().find(|name| name.eq_ignore_ascii_case(level))
    }

    /// The files that a shipped level or a level file may read, and its path among them.
    pub fn open(self, level: &str) -> Result<(Source, String), Problem> {
        let name = MODES[self as usize].name;
        match self.shipped(level) {
            Some(shipped) => Ok((built_in(), format!("{name}/{shipped}.toml"))),
            None if Path::new(level).exists() => mount(&built_in(), name, Path::new(level)),
            None => {
                let cause = format!("there is no such file, and {name}'s own levels are: {}", self.levels().join(", "));
                Err(Problem::of_file(level, cause))
            }
        }
    }

    /// Begins a run of a level that is being read.
    pub fn load(self, level: &mut Level, seed: u64) -> Option<Box<dyn Mode>> {
        match self {
            Self::Stakeout => Some(Box::new(Stakeout::load(level, seed)?)),
            Self::Windup => Some(Box::new(Windup::load(level)?)),
            Self::Dollhouse => Some(Box::new(Dollhouse::load(level, seed)?)),
            Self::Vampire => Some(Box::new(Vampire::load(level, seed)?)),
            Self::Agent => Some(Box::new(Agent::load(level)?)),
        }
    }
}

/// The files of `assets`.
pub fn built_in() -> Source {
    Source::embedded(|path| BuiltIn::get(path).map(|file| file.data))
}

fn mount(source: &Source, mode: &str, file: &Path) -> Result<(Source, String), Problem> {
    let (source, path) =
        source.mount(mode, file).map_err(|AssetError { file, cause }| Problem::of_file(file, cause))?;
    Ok((source.sealed(), path))
}

/// The mode that a level file is for. It may leave that to a built-in file that it includes, if only one mode's will do.
pub fn identify(file: &Path) -> Result<(ModeName, Heading), Problems> {
    let (alone, path) = mount(&Source::default(), "level", file)?;
    let own = Heading::read(&alone, &path);
    let names = Vec::from_iter(MODES.iter().map(|mode| mode.name)).join(", ");
    let unclear = |what: &str| own.place.with_cause(format!("{what}: set `mode` to one of {names}"));
    if let Some(name) = &own.mode {
        let mode = ModeName::named(name).ok_or_else(|| unclear(&format!("there is no mode `{name}`")))?;
        return Ok((mode, own));
    }
    let mut fitting = Vec::new();
    for &mode in ModeName::value_variants().iter().filter(|_| alone.paths().len() > 1) {
        let (source, path) = mount(&built_in(), MODES[mode as usize].name, file)?;
        let heading = Heading::read(&source, &path);
        if heading.mode.as_deref() == Some(MODES[mode as usize].name) {
            fitting.push((mode, heading));
        }
    }
    let fewest = fitting.iter().map(|it| it.1.problems.0.len()).min();
    fitting.retain(|it| Some(it.1.problems.0.len()) == fewest);
    match fitting.len() {
        1 => Ok(fitting.remove(0)),
        0 if !own.problems.0.is_empty() => Err(own.problems),
        _ => Err(unclear("it does not say which game it is for").into()),
    }
}

/// Reads a level, and begins a run of it.
pub fn load(choice: &Choice) -> Result<Loaded, Problems> {
    attempt(choice).0.map_err(|mut problems| {
        let is_named = problems.to_string().contains(&choice.level);
        problems
            .0
            .extend((!is_named).then(|| Problem::of_file(&choice.level, "it uses that, and so cannot be played")));
        problems
    })
}

/// The same, with the files on disk that it asked for.
pub fn attempt(Choice { mode: name, level, seed }: &Choice) -> (Result<Loaded, Problems>, Watch) {
    let mode = ModeName::from_str(name, false);
    let mode = mode.map_err(|_| Problem::of_file(level, format!("this Sightline has no mode `{name}`")));
    let (mode, (source, path)) = match mode.and_then(|mode| Ok((mode, mode.open(level)?))) {
        Ok(opened) => opened,
        Err(problem) => return (Err(problem.into()), Watch::default()),
    };
    let read =
        |level: &mut Level| Some((level.fingerprint(), level.look().zip(mode.load(level, *seed))?, level.draft()));
    let loaded = Level::read(&source, &path, name, read).map(|((text, (look, mode), draft), library)| {
        // The first state stands for the models and for much of the code, which the text and the version do not cover.
        let rules =
            fingerprint(&[env!("CARGO_PKG_VERSION").as_bytes(), &text.to_le_bytes(), &mode.snapshot()].concat());
        Loaded { mode, library, look, rules, draft }
    });
    (loaded, source.watch())
}
