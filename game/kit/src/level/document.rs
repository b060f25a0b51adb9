//! A level's TOML files, read into one table whose every value remembers where it was written.
//!
//! Spans count from the start of all the files laid end to end, so one number names a file and a place in it.

use std::cell::OnceCell;
use std::fmt::Display;
use std::ops::Range;

use sightline_assets::Source;
use sightline_core::fingerprint;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::Problem;

/// The most text that a level's files may hold together, in bytes.
const MAX_TEXT: usize = 8 << 20;
/// The most files that a level may be made of.
const MAX_FILES: usize = 64;
/// The largest size of any number in a level. The square of a much larger distance would overflow.
const MAX_NUMBER: f64 = 1e6;

/// Holds each file's text while the table borrows from it.
pub(super) struct Texts([OnceCell<String>; MAX_FILES]);

impl Texts {
    pub(super) fn new() -> Self {
        Self([const { OnceCell::new() }; MAX_FILES])
    }
}

struct File<'t> {
    path: String,
    text: &'t str,
    start: usize,
}

pub(super) struct Document<'t> {
    pub source: &'t Source,
    /// What has not been taken yet.
    pub table: DeTable<'t>,
    files: Vec<File<'t>>,
    texts: &'t Texts,
}

impl<'t> Document<'t> {
    /// Reads the file at `path` and all that it includes.
    pub(super) fn open(source: &'t Source, path: &str, texts: &'t Texts) -> Result<Self, Problem> {
        let mut document = Self { source, table: DeTable::new(), files: Vec::new(), texts };
        let bytes = source.read(path).map_err(|error| Problem { file: error.file, place: None, cause: error.cause })?;
        document.add(path, &bytes)?;
        Ok(document)
    }

    /// The path of the file that a value in one of these files names.
    pub(super) fn resolve(&self, span: Range<usize>, relative: &str) -> Result<String, Problem> {
        Source::resolve(&self.file_at(span.start).path, relative).map_err(|cause| self.problem(span, cause))
    }

    pub(super) fn problem(&self, span: Range<usize>, cause: impl ToString) -> Problem {
        let file = self.file_at(span.start);
        let before = &file.text[..file.text.floor_char_boundary(span.start - file.start)];
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        let place = Some((before.matches('\n').count() + 1, column));
        Problem { file: self.source.describe(&file.path), place, cause: cause.to_string() }
    }

    fn file_at(&self, offset: usize) -> &File<'t> {
        &self.files[self.files.partition_point(|file| file.start <= offset) - 1]
    }

    fn add(&mut self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        let fail = |cause: String| Problem { file: self.source.describe(path), place: None, cause };
        let start = self.files.last().map_or(0, |last| last.start + last.text.len() + 1);
        if start + bytes.len() > MAX_TEXT || self.files.len() == MAX_FILES {
            return Err(fail(format!("a level may have up to {MAX_FILES} files and {} MiB of text", MAX_TEXT >> 20)));
        }
        let text = str::from_utf8(bytes).map_err(|error| fail(format!("it is not saved as UTF-8 text: {error}")))?;
        let text = self.texts.0[self.files.len()].get_or_init(|| text.into());
        self.files.push(File { path: path.into(), text, start });

        let parsed = DeTable::parse(text)
            .map_err(|error| self.problem(shifted(error.span().unwrap_or_default(), start), error.message()))?;
        let mut table = self.adopt_table(parsed.into_inner(), start)?;
        let includes = table.remove("include");
        merge(&mut self.table, table).map_err(|(span, cause)| self.problem(span, cause))?;
        includes.map_or(Ok(()), |includes| self.include(&includes))
    }

    fn include(&mut self, list: &Spanned<DeValue>) -> Result<(), Problem> {
        let wrong = "`include` is a list of files, like [\"rooms.toml\"]";
        for item in list.get_ref().as_array().ok_or_else(|| self.problem(list.span(), wrong))? {
            let relative = item.get_ref().as_str().ok_or_else(|| self.problem(item.span(), wrong))?;
            let path = self.resolve(item.span(), relative)?;
            if self.files.iter().any(|file| file.path == path) {
                return Err(self.problem(item.span(), format!("`{relative}` is already part of this level")));
            }
            let bytes = self.source.read(&path).map_err(|error| self.problem(item.span(), error))?;
            self.add(&path, &bytes)?;
        }
        Ok(())
    }

    fn adopt_table(&self, table: DeTable<'t>, start: usize) -> Result<DeTable<'t>, Problem> {
        let adopt = |(key, value): (Spanned<DeString<'t>>, _)| {
            Ok((Spanned::new(shifted(key.span(), start), key.into_inner()), self.adopt(value, start)?))
        };
        table.into_iter().map(adopt).collect()
    }

    /// Moves a value's spans along by `start`, and refuses what no level can use.
    fn adopt(&self, value: Spanned<DeValue<'t>>, start: usize) -> Result<Spanned<DeValue<'t>>, Problem> {
        let span = shifted(value.span(), start);
        let is_usable = |number: f64| number.abs() <= MAX_NUMBER;
        let too_large = |number: &dyn Display| {
            self.problem(span.clone(), format!("{number} is not a number from -{MAX_NUMBER} to {MAX_NUMBER}"))
        };
        let value = match value.into_inner() {
            DeValue::Table(table) => DeValue::Table(self.adopt_table(table, start)?),
            DeValue::Array(items) => {
                DeValue::Array(items.into_iter().map(|item| self.adopt(item, start)).collect::<Result<_, _>>()?)
            }
            DeValue::Float(float) if !float.as_str().parse().is_ok_and(is_usable) => return Err(too_large(&float)),
            DeValue::Integer(whole)
                if !i64::from_str_radix(whole.as_str(), whole.radix()).is_ok_and(|whole| is_usable(whole as f64)) =>
            {
                return Err(too_large(&whole));
            }
            DeValue::Datetime(time) => return Err(self.problem(span, format!("put {time} in quotes, like \"8:00\""))),
            plain => plain,
        };
        Ok(Spanned::new(span, value))
    }
}

/// A hash of a value and all that is in it.
pub(super) fn digest(value: &DeValue) -> u64 {
    let stir = |hash: u64, part: u64| fingerprint(&[hash.to_le_bytes(), part.to_le_bytes()].concat());
    match value {
        DeValue::Table(table) => table
            .iter()
            .flat_map(|(key, value)| [fingerprint(key.get_ref().as_bytes()), digest(value.get_ref())])
            .fold(0, stir),
        DeValue::Array(items) => items.iter().map(|item| digest(item.get_ref())).fold(1, stir),
        DeValue::String(text) => fingerprint(text.as_bytes()),
        DeValue::Integer(number) => fingerprint(number.as_str().as_bytes()),
        DeValue::Float(number) => fingerprint(number.as_str().as_bytes()),
        DeValue::Boolean(flag) => u64::from(*flag),
        DeValue::Datetime(_) => 0,
    }
}

fn shifted(span: Range<usize>, by: usize) -> Range<usize> {
    span.start + by..span.end + by
}

/// Adds an included file's table. Lists of tables are joined; for anything else, the file that included it wins.
fn merge<'t>(into: &mut DeTable<'t>, from: DeTable<'t>) -> Result<(), (Range<usize>, String)> {
    for (key, value) in from {
        let Some(existing) = into.get_mut(key.get_ref().as_ref()) else {
            into.insert(key, value);
            continue;
        };
        match (existing.get_mut(), value.into_inner()) {
            (DeValue::Table(into), DeValue::Table(from)) => merge(into, from)?,
            (DeValue::Array(into), DeValue::Array(from)) if from.iter().all(|item| item.get_ref().is_table()) => {
                from.into_iter().for_each(|item| into.push(item));
            }
            (DeValue::Table(_), _) | (_, DeValue::Table(_)) => {
                return Err((key.span(), format!("`{key}` is a table in one file of this level and not in another")));
            }
            _ => {}
        }
    }
    Ok(())
}
