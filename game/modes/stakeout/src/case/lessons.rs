//! A tutorial's lessons, each of which waits until the player has done something.

use serde::Deserialize;
use sightline_kit::{Level, Name};

use super::handler::{LineId, Lines};
use super::{Case, Inquiry, Record, Turn};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonSpec {
    #[serde(default)]
    say: Vec<Name>,
    advice: String,
    in_headset: String,
    /// The deed that ends it.
    until: Name,
}

/// Advice that stays until the player has done something.
pub(super) struct Lesson {
    pub say: Vec<LineId>,
    /// At a flat screen, and in a headset.
    pub advice: [String; 2],
    pub until: String,
}

/// What a player can be seen to do, as traces and lessons name it.
const DEEDS: [&str; 14] = [
    "answer",
    "lamp",
    "blind",
    "radio",
    "doze",
    "recognise",
    "read",
    "pin",
    "consult",
    "photograph",
    "send",
    "mark",
    "suspect",
    "accuse",
];

impl Lesson {
    pub(super) fn load_all(level: &mut Level, lines: &Lines) -> Vec<Self> {
        let specs: Vec<LessonSpec> = level.list("stakeout.lesson");
        let load = |LessonSpec { say, advice, in_headset, until }| {
            let until = Name::new(until.span(), until.get_ref().to_lowercase());
            level.find("deed", &until, DEEDS);
            Self { say: lines.find(level, &say), advice: [advice, in_headset], until: until.into_inner() }
        };
        specs.into_iter().map(load).collect()
    }
}

impl Case {
    /// The first lesson whose deed is not done, and its index.
    pub(super) fn lesson(&self, record: &Record) -> Option<(usize, &Lesson)> {
        self.file.lessons.iter().enumerate().find(|(_, lesson)| !record.deeds.contains(&lesson.until))
    }

    pub(super) fn is_in_a_lesson(&self, line: LineId) -> bool {
        self.file.lessons.iter().any(|lesson| lesson.say.contains(&line))
    }
}

impl Turn<'_> {
    /// The handler waits until nothing is being said or read, and so skips what the player has done meanwhile.
    pub(super) fn teach(&mut self) {
        let Inquiry { record, telephone, taught, .. } = &mut *self.inquiry;
        let Some((index, lesson)) = self.case.lesson(record) else { return };
        if *taught != Some(index) && telephone.is_quiet() && !self.case.desk.is_read(self.street, self.state) {
            *taught = Some(index);
            lesson.say.iter().for_each(|&line| telephone.say(line));
        }
    }
}
