//! Reading a level. Each system takes its own section, and whatever is wrong is gathered to be told all at once.
//!
//! Every method that returns `None`, but for [`Level::optional`], has recorded why,
//! so loading code goes on with `?` or `filter_map`.

mod attempts;
mod document;
mod draft;
mod export;
mod fault;
mod hashes;
mod heading;
mod leftovers;
mod number;
mod outline;
mod placeholders;
mod places;
mod problem;
mod reader;
mod scrutiny;
mod shape;
mod spelling;
mod stock;
#[cfg(test)]
pub(crate) mod tests;
mod values;

use std::collections::BTreeSet;
use std::ops::Range;

use serde::de::DeserializeOwned;
use sightline_assets::{Library, Source};
use sightline_core::{Aabb, Look};
use toml::Spanned;
use toml::de::DeValue;

pub use attempts::{all, optional};
use document::{Document, Texts};
pub(crate) use document::{line_and_column, syntax_error};
pub use draft::Draft;
use draft::Ingredients;
pub(crate) use fault::Fault;
use fault::Value;
pub use heading::Heading;
pub(crate) use number::Number;
pub use outline::Outline;
use outline::Section;
pub use places::foothold;
use problem::MAX_PROBLEMS;
pub use problem::{Problem, Problems};
pub(crate) use reader::read_strictly;
pub use scrutiny::Scrutiny;
use shape::Probe;
pub use shape::{Record, Shape};
pub(crate) use spelling::advice;
pub use values::{Placement, Sound, SoundSpec};

/// A name or a path, with the place where it was written.
pub type Name = Spanned<String>;

/// A level in the course of being read.
pub struct Level<'t> {
    document: Document<'t>,
    library: Library,
    problems: Vec<Problem>,
    outline: Outline,
    /// The ids of entries that could not be read. Whatever names one is not at fault.
    lost: BTreeSet<String>,
    scrutinised: bool,
    scrutiny: Scrutiny,
    /// What a [`Draft`] is made of: a hash of all but the tuning, the tuning, and the keys that lay the level out.
    skeleton: u64,
    numbers: Vec<Number>,
    layout_keys: Vec<&'static str>,
    scene: Ingredients,
}

impl<'t> Level<'t> {
    /// Opens the level at `path`, which must be one for `mode`, and has `load` make what it will of it.
    /// Any key that `load` does not take is a problem.
    pub fn read<T>(
        source: &Source,
        path: &str,
        mode: &str,
        load: impl FnOnce(&mut Level) -> Option<T>,
    ) -> Result<(T, Library), Problems> {
        let texts = Texts::new();
        let (document, problems) = Document::open(source, path, &texts);
        if !problems.is_empty() {
            return Err(Problems::new(problems));
        }
        let mut level = Level::new(document);
        level.check_placeholders();
        // Loading that stops early leaves keys that are not at fault.
        let Some(loaded) = level.check_heading(mode).and_then(|()| load(&mut level)) else {
            return Err(Problems::new(level.problems));
        };
        level.warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
        level.report_unknown();
        if level.problems.is_empty() { Ok((loaded, level.library)) } else { Err(Problems::new(level.problems)) }
    }

    fn new(mut document: Document<'t>) -> Self {
        Self {
            skeleton: hashes::skeleton(&document.table),
            library: std::mem::take(&mut document.exports),
            document,
            problems: Vec::new(),
            outline: Outline::default(),
            lost: BTreeSet::new(),
            scrutinised: false,
            scrutiny: Scrutiny::default(),
            numbers: Vec::new(),
            layout_keys: Vec::new(),
            scene: Ingredients::default(),
        }
    }

    /// Drops every key that has not been taken, for a reader that wants only some of a level.
    pub fn ignore_the_rest(&mut self) {
        self.document.table.clear();
    }

    /// Takes the value at a dotted `key`, such as `day` or `windmill.sails`, which the level must have.
    pub fn section<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        if !self.has(key) {
            self.problems.push(self.missing(key));
        }
        self.optional(key)
    }

    /// The same, for one that the level may leave out. This alone gives `None` with nothing wrong.
    pub fn optional<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.outline.0.insert(key.into(), Section::Single(Probe::of::<T>()));
        let value = self.take(key)?;
        let made = self.convert(&value)?;
        self.note_numbers(key, &value, Probe::of::<T>());
        Some(made)
    }

    /// Whether the level has a value at a dotted `key` that nobody has taken yet.
    pub fn has(&mut self, key: &str) -> bool {
        self.outline.0.entry(key.into()).or_insert(Section::Possible);
        let mut steps = key.split('.');
        let first = steps.next().and_then(|step| self.document.table.get(step));
        steps.fold(first, |value, step| value?.get_ref().get(step)).is_some()
    }

    /// Takes the list of tables at a dotted `key`, which may be missing. Entries that cannot be read are left out.
    pub fn list<T: DeserializeOwned>(&mut self, key: &str) -> Vec<T> {
        self.outline.0.insert(key.into(), Section::List(Probe::of::<T>()));
        self.take_entries(key).iter().filter_map(|entry| self.convert(entry)).collect()
    }

    /// Takes the level's `[look]`.
    pub fn look(&mut self) -> Option<Look> {
        let look: Spanned<Look> = self.section("look")?;
        let cause = format!("a palette has from 2 to {} colours", Look::MAX_COLOURS);
        self.require((2..=Look::MAX_COLOURS).contains(&look.get_ref().palette.len()), look.span(), cause)?;
        self.require((0.0..=1.0).contains(&look.get_ref().shoulder), look.span(), "`shoulder` runs from 0 to 1")?;
        Some(self.scene.look.insert(look.into_inner()).clone())
    }

    /// Records a problem at a place in the level. Always `None`, for the caller to return.
    pub fn report<T>(&mut self, span: Range<usize>, cause: impl ToString) -> Option<T> {
        if !self.has_had_enough() {
            self.problems.push(self.document.problem(span, cause));
        }
        None
    }

    /// The place of one letter in a string of several lines. Both count from 0.
    pub(crate) fn letter_of(&self, text: &Spanned<String>, row: usize, column: usize) -> Range<usize> {
        self.document.letter_of(text.span(), row, column).unwrap_or(text.span())
    }

    /// Notes something that is probably a slip, but that the level can be played with. It goes to the log.
    pub fn warn(&mut self, span: Range<usize>, cause: impl ToString) {
        self.scrutiny.warnings.push(self.document.problem(span, cause));
    }

    /// The warnings so far.
    pub fn warnings(&self) -> &[Problem] {
        &self.scrutiny.warnings
    }

    /// Records a problem unless the condition `holds`.
    pub fn require(&mut self, holds: bool, span: Range<usize>, cause: impl ToString) -> Option<()> {
        if holds { Some(()) } else { self.report(span, cause) }
    }

    /// The box, if it has some size along every axis.
    pub fn bounds(&mut self, bounds: &Spanned<Aabb>) -> Option<Aabb> {
        let Aabb { min, max } = *bounds.get_ref();
        self.require(min.cmplt(max).all(), bounds.span(), "this needs `min` below `max` on every axis")?;
        Some(Aabb { min, max })
    }

    /// Records a problem for each of the `ids` that is blank or repeated. `kind` is what they name, such as "a room".
    pub fn unique<'a>(&mut self, kind: &str, ids: impl IntoIterator<Item = &'a Name>) -> Option<()> {
        let (mut seen, mut sound) = (BTreeSet::new(), Some(()));
        for id in ids {
            if id.get_ref().trim().is_empty() {
                sound = self.report(id.span(), format!("{kind} needs a name here"));
            } else if !seen.insert(id.get_ref()) {
                sound = self.report(id.span(), format!("there is already {kind} `{id}`: give this one another name"));
            }
        }
        sound
    }

    /// The position of `name` among the `known` names of some `kind` of thing, such as "room".
    pub fn find<'a>(&mut self, kind: &str, name: &Name, known: impl IntoIterator<Item = &'a str>) -> Option<usize> {
        let known: Vec<&str> = known.into_iter().collect();
        let found = known.iter().position(|candidate| candidate == name.get_ref());
        if found.is_some() || self.lost.contains(name.get_ref()) || self.has_had_enough() {
            return found;
        }
        self.report(name.span(), format!("there is no {kind} `{name}`{}", spelling::advice(name.get_ref(), &known)))
    }

    /// A hash of all that has not been taken yet. Comments and layout are not part of it.
    pub fn fingerprint(&self) -> u64 {
        hashes::digest(&DeValue::Table(self.document.table.clone()))
    }

    fn has_had_enough(&self) -> bool {
        self.problems.len() > MAX_PROBLEMS
    }

    fn missing(&self, key: &str) -> Problem {
        let cause = format!("the level has no `{key}`: add it, or include a file that has it");
        Problem { place: None, lack: Some(key.into()), ..self.document.problem(0..0, cause) }
    }

    /// Removes the value at a dotted key.
    fn take(&mut self, key: &str) -> Option<Value<'t>> {
        let mut steps = key.split('.');
        let last = steps.next_back()?;
        let mut table = &mut self.document.table;
        for step in steps {
            let DeValue::Table(inner) = table.get_mut(step)?.get_mut() else { return None };
            table = inner;
        }
        table.remove(last)
    }

    fn take_entries(&mut self, key: &str) -> Vec<Value<'t>> {
        let Some(value) = self.take(key) else { return Vec::new() };
        let span = value.span();
        match value.into_inner() {
            DeValue::Array(items) => items.into_iter().collect(),
            _ => self.report(span, format!("`{key}` is a list: begin each entry with [[{key}]]")).unwrap_or_default(),
        }
    }

    fn path(&mut self, path: &Name) -> Option<String> {
        self.document.resolve(path.span(), path.get_ref()).map_err(|problem| self.problems.push(problem)).ok()
    }

    fn convert<T: DeserializeOwned>(&mut self, value: &Value) -> Option<T> {
        let (made, faults) = if self.has_had_enough() { (None, Vec::new()) } else { reader::read(value) };
        self.report_faults(faults);
        let id = value.get_ref().get("id").and_then(|id| id.get_ref().as_str());
        self.lost.extend(id.filter(|_| made.is_none()).map(String::from));
        made
    }

    fn report_faults(&mut self, faults: Vec<Fault>) {
        faults.into_iter().for_each(|fault| _ = self.report::<()>(fault.span(), fault));
    }
}
