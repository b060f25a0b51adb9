//! The voice on the telephone. A call rings until it is picked up; an answer to a fax comes straight from the loudspeaker.

use std::collections::VecDeque;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Effects, Frame, Notice, TICK_SECONDS, Words};
use sightline_kit::tuning::positive;
use sightline_kit::{Level, Name, Sound, SoundSpec};

/// Seconds between two lines.
const BREATH: f32 = 0.4;
/// The share of their volume that loops keep while a line is spoken. They come back in the breath after the last.
const UNDER_SPEECH: f32 = 0.35;
/// For which a call rings before it is left as a message.
const RING_SECONDS: f32 = 24.0;

/// An index into [`Lines`].
pub(super) type LineId = usize;

/// The lines that every case needs, by their ids.
const STOCK: [&str; 26] = [
    "filed",
    "filed-too",
    "had-it",
    "empty",
    "small",
    "hidden",
    "dark",
    "ordinary",
    "not-wanted",
    "no-name",
    "too-many",
    "no-accomplice",
    "no-picture",
    "hint-wait",
    "hint-watch",
    "hint-closer",
    "hint-solved",
    "hint-picture",
    "hint-send",
    "curtains",
    "last-warning",
    "late",
    "won",
    "wrong",
    "deadline",
    "blown",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LineSpec {
    id: Name,
    text: String,
    #[serde(deserialize_with = "positive")]
    seconds: f32,
    sound: Option<SoundSpec>,
}

struct Line {
    id: String,
    text: String,
    seconds: f32,
    sound: Option<Sound>,
}

/// A level's `[[stakeout.line]]`.
pub(super) struct Lines(Vec<Line>);

impl Lines {
    pub(super) fn load(level: &mut Level) -> Option<Self> {
        let specs: Vec<LineSpec> = level.list("stakeout.line");
        level.unique("a line", specs.iter().map(|spec| &spec.id));
        let line = |spec: LineSpec| Line {
            sound: spec.sound.and_then(|it| level.sound(&it)),
            id: spec.id.into_inner(),
            text: spec.text,
            seconds: spec.seconds,
        };
        let lines = Self(specs.into_iter().map(line).collect());
        let missing: Vec<_> = STOCK.into_iter().filter(|id| lines.0.iter().all(|line| line.id != *id)).collect();
        level.require(
            missing.is_empty(),
            0..0,
            format!("a case needs the handler's lines `{}`: include voice.toml", missing.join("`, `")),
        )?;
        Some(lines)
    }

    pub(super) fn find(&self, level: &mut Level, ids: &[Name]) -> Vec<LineId> {
        ids.iter().filter_map(|id| level.find("line", id, self.0.iter().map(|line| line.id.as_str()))).collect()
    }

    pub(super) fn stock(&self, id: &str) -> LineId {
        self.0.iter().position(|line| line.id == id).expect("every stock line was found on loading")
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Telephone {
    /// What will be said once it is picked up, and what will be said next.
    waiting: Vec<LineId>,
    next: VecDeque<LineId>,
    /// With the seconds that are left of it.
    speaking: Option<(LineId, f32)>,
    ringing: f32,
}

impl Telephone {
    pub(super) fn call(&mut self, lines: &[LineId]) {
        self.waiting.extend(lines);
        self.ringing = if self.waiting.is_empty() { 0.0 } else { RING_SECONDS };
    }

    /// Has a line said as soon as the last is over.
    pub(super) fn say(&mut self, line: LineId) {
        if !self.next.contains(&line) {
            self.next.push_back(line);
        }
    }

    /// Has a line said now, in place of everything else.
    pub(super) fn interrupt(&mut self, line: LineId) {
        *self = Self { next: [line].into(), ..Self::default() };
    }

    pub(super) fn pick_up(&mut self) {
        self.next.extend(self.waiting.drain(..));
        self.ringing = 0.0;
    }

    pub(super) fn has_a_call(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn is_ringing(&self) -> bool {
        self.ringing > 0.0
    }

    pub(super) fn is_quiet(&self) -> bool {
        self.speaking.is_none() && self.next.is_empty()
    }

    /// The voice comes from `mouth`.
    pub(super) fn tick(&mut self, lines: &Lines, mouth: Vec3, effects: &mut Effects) {
        self.ringing = (self.ringing - TICK_SECONDS).max(0.0);
        self.speaking = self.speaking.map(|(line, left)| (line, left - TICK_SECONDS)).filter(|(_, left)| *left > 0.0);
        if let Some(line) = self.next.pop_front_if(|_| self.speaking.is_none()) {
            self.speaking = Some((line, lines.0[line].seconds + BREATH));
            effects.speech.extend(lines.0[line].sound.map(|sound| sound.at(mouth)));
            effects.event("say", &lines.0[line].id);
        }
    }

    /// Call it once the frame has all its emitters. A line is written out if it is `shown`.
    pub(super) fn present(&self, lines: &Lines, shown: impl Fn(LineId) -> bool, frame: &mut Frame) {
        let left = self.speaking.map_or(0.0, |(_, left)| if self.next.is_empty() { left.min(BREATH) } else { BREATH });
        frame.emitters.iter_mut().for_each(|it| it.cue.volume *= 1.0 - (1.0 - UNDER_SPEECH) * left / BREATH);
        let spoken = self.speaking.map(|(line, _)| line).filter(|&line| shown(line));
        frame.notices.extend(spoken.map(|line| (Notice::Speech, Words::from(&lines.0[line].text))));
        frame.notices.extend(self.is_ringing().then(|| (Notice::Caption, "The telephone is ringing".into())));
    }
}
