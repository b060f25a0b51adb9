//! Reading a level. Each system takes its own section, and whatever is wrong is gathered to be told all at once.
//!
//! Every method that returns `None` has recorded why, so loading code goes on with `?` or `filter_map`.

mod document;
#[cfg(test)]
pub(crate) mod tests;
mod values;

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

use serde::de::DeserializeOwned;
use sightline_assets::{Library, Source};
use sightline_core::{Aabb, ClipId, Look, ModelId, NodeId, Picture};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use document::{Document, Texts};
pub use values::{Placement, Sound, SoundSpec};

/// The version of the level format that this build reads.
const FORMAT: u32 = 1;

/// A name or a path, with the place where it was written.
pub type Name = Spanned<String>;

/// One thing wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    file: String,
    /// Line and column, from 1.
    place: Option<(usize, usize)>,
    cause: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Some((line, column)) => write!(f, "{}:{line}:{column}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

/// Everything found wrong with a level, a line to each.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Problems(Vec<Problem>);

/// A level in the course of being read.
pub struct Level<'t> {
    document: Document<'t>,
    library: Library,
    problems: Vec<Problem>,
    warnings: Vec<Problem>,
    /// The names of tables that sections have been taken from.
    opened: Vec<String>,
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
        let document = Document::open(source, path, &texts).map_err(|problem| Problems(vec![problem]))?;
        let mut level = Level {
            document,
            library: Library::default(),
            problems: Vec::new(),
            warnings: Vec::new(),
            opened: Vec::new(),
        };
        // Loading that stops early leaves keys that are not at fault.
        let Some(loaded) = level.check_heading(mode).and_then(|()| load(&mut level)) else {
            return Err(Problems(level.problems));
        };
        level.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
        let left = std::mem::take(&mut level.document.table);
        level.report_unknown(left);
        if level.problems.is_empty() { Ok((loaded, level.library)) } else { Err(Problems(level.problems)) }
    }

    /// Drops every key that has not been taken, for a reader that wants only some of a level.
    pub fn ignore_the_rest(&mut self) {
        self.document.table.clear();
    }

    /// Takes the value at a dotted `key`, such as `day` or `windmill.sails`, which the level must have.
    pub fn section<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        match self.take(key) {
            Some(value) => self.convert(value),
            None => {
                let cause = format!("the level has no `{key}`");
                self.problems.push(Problem { place: None, ..self.document.problem(0..0, cause) });
                None
            }
        }
    }

    /// Whether the level has a value at a dotted `key` that nobody has taken yet.
    pub fn has(&self, key: &str) -> bool {
        let mut steps = key.split('.');
        let first = steps.next().and_then(|step| self.document.table.get(step));
        steps.fold(first, |value, step| value?.get_ref().get(step)).is_some()
    }

    /// Takes the list of tables at a dotted `key`, which may be missing. Entries that cannot be read are left out.
    pub fn list<T: DeserializeOwned>(&mut self, key: &str) -> Vec<T> {
        let Some(value) = self.take(key) else { return Vec::new() };
        let span = value.span();
        match value.into_inner() {
            DeValue::Array(items) => items.into_iter().filter_map(|item| self.convert(item)).collect(),
            _ => self.report(span, format!("`{key}` is a list: begin each entry with [[{key}]]")).unwrap_or_default(),
        }
    }

    /// Takes the level's `[look]`.
    pub fn look(&mut self) -> Option<Look> {
        let look: Spanned<Look> = self.section("look")?;
        let cause = format!("a palette has from 2 to {} colours", Look::MAX_COLOURS);
        self.require((2..=Look::MAX_COLOURS).contains(&look.get_ref().palette.len()), look.span(), cause)?;
        self.require((0.0..=1.0).contains(&look.get_ref().shoulder), look.span(), "`shoulder` runs from 0 to 1")?;
        Some(look.into_inner())
    }

    /// Records a problem at a place in the level. Always `None`, for the caller to return.
    pub fn report<T>(&mut self, span: Range<usize>, cause: impl ToString) -> Option<T> {
        self.problems.push(self.document.problem(span, cause));
        None
    }

    /// Notes something that is probably a slip, but that the level can be played with. It goes to the log.
    pub fn warn(&mut self, span: Range<usize>, cause: impl ToString) {
        self.warnings.push(self.document.problem(span, cause));
    }

    /// The warnings so far.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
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
        let (mut seen, problems) = (BTreeSet::new(), self.problems.len());
        for id in ids {
            if id.get_ref().trim().is_empty() {
                self.report::<()>(id.span(), format!("{kind} needs a name here"));
            } else if !seen.insert(id.get_ref()) {
                self.report::<()>(id.span(), format!("there is already {kind} `{id}`"));
            }
        }
        (self.problems.len() == problems).then_some(())
    }

    /// The position of `name` among the `known` names of some `kind` of thing, such as "room".
    pub fn find<'a>(&mut self, kind: &str, name: &Name, known: impl IntoIterator<Item = &'a str>) -> Option<usize> {
        const LISTED: usize = 24;
        let known: Vec<&str> = known.into_iter().collect();
        known.iter().position(|candidate| candidate == name.get_ref()).or_else(|| {
            let more = if known.len() > LISTED { ", …" } else { "" };
            let listed = if known.is_empty() { "none".into() } else { known[..known.len().min(LISTED)].join(", ") };
            self.report(name.span(), format!("there is no {kind} `{name}` (there are: {listed}{more})"))
        })
    }

    /// The model in the file that `path` names.
    pub fn model(&mut self, path: &Name) -> Option<ModelId> {
        let resolved = self.path(path)?;
        let loaded = self.library.load_model(self.document.source, &resolved);
        loaded.map_or_else(|error| self.report(path.span(), error), Some)
    }

    /// The picture in the file that `path` names.
    pub fn picture(&mut self, path: &Name) -> Option<Picture> {
        let resolved = self.path(path)?;
        let loaded = self.library.load_picture(self.document.source, &resolved);
        loaded.map_or_else(|error| self.report(path.span(), error), Some)
    }

    /// A hash of all that has not been taken yet. Comments and layout are not part of it.
    pub fn fingerprint(&self) -> u64 {
        document::digest(&DeValue::Table(self.document.table.clone()))
    }

    /// The node called `name` in a model.
    pub fn node(&mut self, model: ModelId, name: &Name) -> Option<NodeId> {
        let found = self.library.model(model).node(name.get_ref());
        found.or_else(|| self.report(name.span(), format!("the model has no node `{name}`")))
    }

    /// The clip called `name` in a model.
    pub fn clip(&mut self, model: ModelId, name: &Name) -> Option<ClipId> {
        let found = self.library.model(model).clip(name.get_ref());
        found.or_else(|| self.report(name.span(), format!("the model has no clip `{name}`")))
    }

    /// The models and sounds read so far.
    pub fn library(&self) -> &Library {
        &self.library
    }

    fn check_heading(&mut self, mode: &str) -> Option<()> {
        let format: Spanned<u32> = self.section("format")?;
        let cause = format!("this is level format {format}, and this Sightline reads format {FORMAT}");
        self.require(*format.get_ref() == FORMAT, format.span(), cause)?;
        let name: Name = self.section("mode")?;
        let cause = format!("this is a level for `{name}`, not for `{mode}`");
        self.require(name.get_ref().eq_ignore_ascii_case(mode), name.span(), cause)
    }

    /// Removes the value at a dotted key.
    fn take(&mut self, key: &str) -> Option<Spanned<DeValue<'t>>> {
        let mut steps = key.split('.');
        let last = steps.next_back()?;
        let mut table = &mut self.document.table;
        for step in steps {
            self.opened.push(step.into());
            let DeValue::Table(inner) = table.get_mut(step)?.get_mut() else { return None };
            table = inner;
        }
        table.remove(last)
    }

    fn path(&mut self, path: &Name) -> Option<String> {
        self.document.resolve(path.span(), path.get_ref()).map_err(|problem| self.problems.push(problem)).ok()
    }

    fn convert<T: DeserializeOwned>(&mut self, value: Spanned<DeValue>) -> Option<T> {
        let span = value.span();
        T::deserialize(ValueDeserializer::from(value))
            .map_or_else(|error| self.report(error.span().unwrap_or(span), error.message()), Some)
    }

    fn report_unknown(&mut self, table: DeTable) {
        for (key, value) in table {
            match value.into_inner() {
                DeValue::Table(inner) if self.opened.iter().any(|opened| opened == key.get_ref()) => {
                    self.report_unknown(inner);
                }
                _ => _ = self.report::<()>(key.span(), format!("nothing uses `{key}` here: is it misspelt?")),
            }
        }
    }
}
