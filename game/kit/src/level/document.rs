//! A level's TOML files, read into one table whose every value remembers where it was written.
//!
//! Spans count from the start of all the files laid end to end, so one number names a file and a place in it.

use std::cell::OnceCell;
use std::ops::Range;
use std::path::PathBuf;

use sightline_assets::{AssetError, Library, Source};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::export::{Credits, Export};
use super::problem::{MAX_PROBLEMS, Problem};
use super::reader::number;
use super::spelling::{nearest, remedy};

/// The most text that a level's files may hold together, in bytes.
const MAX_TEXT: usize = 2 << 20;
/// The most files that a level may be made of.
const MAX_FILES: usize = 64;
/// The most entries in one list or table, and the most of those that may be one inside another.
const MAX_ENTRIES: usize = 4096;
const MAX_DEPTH: usize = 48;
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
    /// For text that was made from an export, and so is not what the file holds.
    credits: Option<Credits>,
}

pub(super) struct Document<'t> {
    pub source: &'t Source,
    /// What has not been taken yet.
    pub table: DeTable<'t>,
    /// The models of the exports that it includes.
    pub exports: Library,
    files: Vec<File<'t>>,
    texts: &'t Texts,
    /// Those of opening it.
    problems: Vec<Problem>,
}

impl<'t> Document<'t> {
    /// Reads the file at `path` and all that it includes, as far as they can be read.
    pub(super) fn open(source: &'t Source, path: &str, texts: &'t Texts) -> (Self, Vec<Problem>) {
        let (table, exports, files, problems) = Default::default();
        let mut document = Self { source, table, exports, files, texts, problems };
        let bytes = source.read_up_to(path, MAX_TEXT as u64).map_err(|it| Problem::of_file(it.file, it.cause));
        let stopped = bytes.and_then(|bytes| document.add(path, &bytes, None)).err();
        let problems = document.problems.drain(..).chain(stopped).collect();
        (document, problems)
    }

    /// The path of the file that a value in one of these files names.
    pub(super) fn resolve(&self, span: Range<usize>, relative: &str) -> Result<String, Problem> {
        Source::resolve(&self.file_at(span.start).path, relative).map_err(|cause| self.problem(span, cause))
    }

    pub(super) fn problem(&self, span: Range<usize>, cause: impl ToString) -> Problem {
        let file = self.file_at(span.start);
        if let Some(credits) = &file.credits {
            let cause = credits.blame(span.start - file.start, cause.to_string());
            return Problem::of_file(self.source.describe(&file.path), cause);
        }
        let place = Some(line_and_column(&file.text[..file.text.floor_char_boundary(span.start - file.start)]));
        Problem { place, ..Problem::of_file(self.source.describe(&file.path), cause) }
    }

    /// The problem of a file at `path` that could not be used, with the one that may have been meant.
    pub(super) fn unusable(&self, span: Range<usize>, path: &str, error: &AssetError) -> Problem {
        let (name, others) = (path.rsplit('/').next().unwrap_or(path), self.source.neighbours_of_missing(path));
        let is_alike = |other: &&str| other.rsplit('.').next() == name.rsplit('.').next();
        let others = others.iter().map(String::as_str).filter(is_alike);
        let others = others.filter(|other| !self.files.iter().any(|file| file.path.rsplit('/').next() == Some(other)));
        let advice = nearest(name, others).map(|meant| format!(": did you mean `{meant}`?"));
        self.problem(span, format!("{error}{}", advice.unwrap_or_default()))
    }

    /// The file that a span is in, if it is on disk; its text; and the span's bytes in that.
    pub(super) fn locate(&self, span: Range<usize>) -> (Option<PathBuf>, &str, Range<usize>) {
        let file = self.file_at(span.start);
        (
            self.source.locate(&file.path).filter(|_| file.credits.is_none()),
            file.text,
            span.start - file.start..span.end - file.start,
        )
    }

    /// Where a letter of a string is, if the string begins on the line after its quotes.
    pub(super) fn letter_of(&self, string: Range<usize>, row: usize, column: usize) -> Option<Range<usize>> {
        let file = self.file_at(string.start);
        let written = file.text.get(string.start - file.start..string.end - file.start)?;
        let mut starts = written.match_indices('\n').map(|it| it.0 + 1).peekable();
        starts.peek().filter(|&&first| written[..first].trim_end().len() == "'''".len())?;
        let start = starts.nth(row)?;
        let at = string.start + start + written[start..].char_indices().nth(column)?.0;
        Some(at..at)
    }

    fn file_at(&self, offset: usize) -> &File<'t> {
        &self.files[self.files.partition_point(|file| file.start <= offset) - 1]
    }

    fn add(&mut self, path: &str, bytes: &[u8], credits: Option<Credits>) -> Result<(), Problem> {
        let fail = |cause: String| Problem::of_file(self.source.describe(path), cause);
        let start = self.files.last().map_or(0, |last| last.start + last.text.len() + 1);
        if start + bytes.len() > MAX_TEXT || self.files.len() == MAX_FILES {
            return Err(fail(format!("a level may have up to {MAX_FILES} files and {} MiB of text", MAX_TEXT >> 20)));
        }
        let text = str::from_utf8(bytes).map_err(|error| Problem {
            place: Some(line_and_column(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]))),
            ..fail("it is not saved as UTF-8 text: choose that encoding in your editor, and save it again".into())
        })?;
        let text = self.texts.0[self.files.len()].get_or_init(|| text.into());
        self.files.push(File { path: path.into(), text, start, credits });

        let parsed = DeTable::parse(text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            self.problem(shifted(span.clone(), start), syntax_error(text, span.start, error.message()))
        })?;
        let mut table = self.adopt_table(parsed.into_inner(), start, 0);
        let includes = table.remove("include");
        merge(&mut self.table, table).map_err(|(span, cause)| self.problem(span, cause))?;
        let Some(includes) = includes else { return Ok(()) };
        let items = includes.get_ref().as_array().map_or(std::slice::from_ref(&includes), |items| items);
        for item in items.iter().take(MAX_FILES) {
            let problem = self.include(item).err();
            self.problems.extend(problem);
        }
        Ok(())
    }

    fn include(&mut self, item: &Spanned<DeValue>) -> Result<(), Problem> {
        let wrong = "`include` is a list of files, like [\"rooms.toml\"]";
        let relative = item.get_ref().as_str().ok_or_else(|| self.problem(item.span(), wrong))?;
        let path = self.resolve(item.span(), relative)?;
        if self.files.iter().any(|file| file.path == path) {
            let cause = format!("`{relative}` is already part of this level: include it only once");
            return Err(self.problem(item.span(), cause));
        }
        if Export::is_named(&path) {
            return self.include_export(&path);
        }
        let bytes = self.source.read_up_to(&path, MAX_TEXT as u64);
        self.add(&path, &bytes.map_err(|error| self.unusable(item.span(), &path, &error))?, None)
    }

    fn include_export(&mut self, path: &str) -> Result<(), Problem> {
        match Export::read(self.source, path, &self.files[0].path, MAX_TEXT) {
            Ok(Export { text, credits, model }) => {
                self.exports.add_model(path, model);
                self.add(path, text.as_bytes(), Some(credits))?;
            }
            Err(problems) => self.problems.extend(problems),
        }
        Ok(())
    }

    fn adopt_table(&mut self, table: DeTable<'t>, start: usize, depth: usize) -> DeTable<'t> {
        let adopt = |(key, value): (Spanned<DeString<'t>>, _)| {
            Some((Spanned::new(shifted(key.span(), start), key.into_inner()), self.adopt(value, start, depth + 1)?))
        };
        table.into_iter().filter_map(adopt).collect()
    }

    /// Moves a value's spans along by `start`, and refuses what no level can use.
    fn adopt(&mut self, value: Spanned<DeValue<'t>>, start: usize, depth: usize) -> Option<Spanned<DeValue<'t>>> {
        let span = shifted(value.span(), start);
        let too_long = || format!("a list or a table may have up to {MAX_ENTRIES} entries");
        let too_large = |number: String| format!("{number} is not a number from -{MAX_NUMBER} to {MAX_NUMBER}");
        let is_usable = number(value.get_ref()).is_some_and(|number| number.abs() <= MAX_NUMBER);
        let adopted = match value.into_inner() {
            _ if depth > MAX_DEPTH => Err(format!("lists and tables may be up to {MAX_DEPTH} deep")),
            DeValue::Table(table) if table.len() > MAX_ENTRIES => Err(too_long()),
            DeValue::Array(items) if items.len() > MAX_ENTRIES => Err(too_long()),
            DeValue::Table(table) => Ok(DeValue::Table(self.adopt_table(table, start, depth))),
            DeValue::Array(items) => {
                Ok(DeValue::Array(items.into_iter().filter_map(|item| self.adopt(item, start, depth + 1)).collect()))
            }
            DeValue::Float(float) if !is_usable => Err(too_large(float.to_string())),
            DeValue::Integer(whole) if !is_usable => Err(too_large(whole.to_string())),
            DeValue::String(text) if text.contains("\r\n") => Ok(DeValue::String(text.replace("\r\n", "\n").into())),
            // TOML takes `20:30` with no quotes for a time of its own.
            DeValue::Datetime(time) => Ok(DeValue::String(time.to_string().into())),
            plain => Ok(plain),
        };
        match adopted {
            Ok(value) => return Some(Spanned::new(span, value)),
            Err(cause) if self.problems.len() <= MAX_PROBLEMS => self.problems.push(self.problem(span, cause)),
            Err(_) => {}
        }
        None
    }
}

/// Of what follows some text, counted from 1.
pub(crate) fn line_and_column(before: &str) -> (usize, usize) {
    let line = before.rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{feff}');
    (before.matches('\n').count() + 1, line.chars().count() + 1)
}

/// What the parser said of a byte of the text, with a remedy if there is a usual one.
pub(crate) fn syntax_error(text: &str, at: usize, message: &str) -> String {
    let start = text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |end| end + 1);
    let remedy = text[start..].lines().next().and_then(|line| remedy(line, at - start));
    remedy.map_or(message.into(), |remedy| format!("{message}: {remedy}"))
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
                if into.len() > MAX_ENTRIES {
                    return Err((key.span(), format!("`{key}` may have up to {MAX_ENTRIES} entries")));
                }
            }
            (DeValue::Table(_), _) | (_, DeValue::Table(_)) => {
                return Err((key.span(), format!("`{key}` is a table in one file of this level and not in another")));
            }
            _ => {}
        }
    }
    Ok(())
}
