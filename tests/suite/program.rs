//! Runs the real binary, with a home of its own and no display.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// A scratch folder in which the program is run.
pub(crate) struct Program(tempfile::TempDir);

/// How a run ended.
#[derive(Debug)]
pub(crate) struct Ended {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Program {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    /// `words` are parted by spaces.
    pub(crate) fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sightline"));
        command.args(words.split_whitespace()).current_dir(self.0.path()).env("SIGHTLINE_HOME", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub(crate) fn run(&self, words: &str) -> Ended {
        Ended::of(&mut self.command(words))
    }

    /// The whole lines of a trace, which may still be growing.
    pub(crate) fn trace(&self, name: &str) -> Vec<Value> {
        let text = std::fs::read_to_string(self.path(name)).unwrap_or_default();
        text.split_inclusive('\n')
            .filter(|line| line.ends_with('\n'))
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

impl Ended {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), out, err }
    }

    /// The one line of JSON that a successful run printed.
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert_eq!((self.code, self.out.lines().count()), (Some(0), 1), "{self:?}");
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    pub(crate) fn assert_failed(&self, code: i32, told: &[&str]) {
        assert!(self.code == Some(code) && self.out.is_empty() && !self.err.contains("panicked"), "{self:?}");
        assert!(told.iter().all(|part| self.err.contains(part)), "{told:?} in {}", self.err);
    }
}

/// The actors of one kind in a line of a trace.
pub(crate) fn actors<'a>(line: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    line["actors"].as_array().unwrap().iter().filter(move |actor| actor["kind"] == kind)
}

pub(crate) fn position(actor: &Value) -> glam::Vec3 {
    serde_json::from_value(actor["pos"].clone()).unwrap()
}
