//! What the program gives the shell: its games, and a way to load them.

use std::sync::mpsc::Receiver;

use sightline_assets::{Library, Source, Watch};
use sightline_core::{Event, Input, Look};

use super::{OwnLevel, Progress};
use crate::{Choice, Draft, Mode};

/// A mode, as the menus offer it.
pub struct Listing {
    /// On the command line, and of its folder of assets, which has its `poster.jpg`.
    pub name: &'static str,
    /// In menus.
    pub title: &'static str,
    /// A sentence or two.
    pub blurb: &'static str,
    /// The name, title and blurb of each of its levels.
    pub levels: &'static [[&'static str; 3]],
    /// What its buttons do, with their names in braces as in a notice. The first line is shown as a run begins.
    /// In a run, the page of keys offers just those that are named here.
    pub controls: &'static str,
    /// What the controllers do, if it can be played in a headset.
    pub headset: Option<&'static str>,
    /// Whether anything in it is left to chance, so that a seed is worth offering.
    pub seeded: bool,
}

/// A run that is about to begin.
pub struct Loaded {
    /// The run.
    pub mode: Box<dyn Mode>,
    /// What its frames refer to.
    pub library: Library,
    /// Its inks.
    pub look: Look,
    /// Differs between two releases, or two texts of a level, in which the same inputs might go differently.
    pub rules: u64,
    /// The files that it came from.
    pub draft: Draft,
}

/// What the program has to offer, and knows of the machine.
pub trait Catalogue {
    /// Never empty.
    fn modes(&self) -> &'static [Listing];
    /// The built-in files.
    fn source(&self) -> Source;
    /// What goes on behind the main menu.
    fn backdrop(&self) -> Choice;
    /// Reads a level, or says what is wrong with it.
    fn load(&self, choice: &Choice) -> Result<Loaded, String>;
    /// Reads a level again, and gives the files that it asked for whether or not it could be used.
    fn reload(&self, choice: &Choice) -> (Result<Loaded, String>, Watch) {
        (self.load(choice), Watch::default())
    }
    /// The levels that are not shipped ones.
    fn own_levels(&self) -> Vec<OwnLevel> {
        Vec::new()
    }
    /// One that nobody chose.
    fn new_seed(&self) -> u64;
    /// Their names.
    fn sound_outputs(&self) -> Vec<String> {
        Vec::new()
    }
    /// What starts the renderer's benchmark, if there is one. It goes on until it is over or nobody listens.
    fn benchmark(&self) -> Option<Box<dyn FnOnce() -> Receiver<Progress> + '_>> {
        None
    }
    /// Is told of every tick of every run.
    fn ticked(&mut self, run: &dyn Mode, input: &Input, events: &[Event]);
    /// Is told as a run is left.
    fn left(&mut self, _run: &dyn Mode) {}
}
