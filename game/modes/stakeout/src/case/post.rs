//! What comes at set times: clues, letters, calls and the dossiers, and the alarm clock's ring.

use serde::Deserialize;
use sightline_core::TimeOfDay;
use sightline_kit::{Level, Name};

use super::calendar::When;
use super::desk::{Leaf, PER_DOSSIER};
use super::handler::{LineId, Lines};
use super::notebook::Hour;
use super::{Case, Record, Turn};

/// Minutes on the clock: after the start that the dossiers come, and before the deadline that the handler frets.
const DOSSIERS_AFTER: f64 = 150.0;
const LATE: f64 = 180.0;
/// Minutes before an hour that a clue names at which the alarm clock rings.
pub(super) const ALARM_BEFORE: f64 = 10.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MessageSpec {
    when: When,
    /// The ids of lines.
    #[serde(default)]
    say: Vec<Name>,
    /// Its title and its text.
    letter: Option<[String; 2]>,
}

/// Something that comes at a set time: a call, a letter with its title and its text, or both.
pub(super) struct Message {
    pub at: f64,
    pub say: Vec<LineId>,
    pub letter: Option<[String; 2]>,
}

impl Message {
    /// In the order in which they come.
    pub(super) fn load_all(level: &mut Level, lines: &Lines) -> Vec<Self> {
        let specs: Vec<MessageSpec> = level.list("stakeout.message");
        let load =
            |MessageSpec { when, say, letter }| Self { at: when.minutes(), say: lines.find(level, &say), letter };
        let mut messages: Vec<_> = specs.into_iter().map(load).collect();
        messages.sort_by(|a, b| a.at.total_cmp(&b.at));
        messages
    }
}

impl Case {
    /// The number of the first clue to have come that says to watch in the hour that has this time in it.
    pub(super) fn clue_naming(&self, minutes: f64, record: &Record) -> Option<usize> {
        let hour = (minutes / 60.0) as Hour;
        self.plot.clues[..record.clues].iter().position(|clue| clue.names(hour)).map(|index| index + 1)
    }
}

impl Turn<'_> {
    /// Whether the clock has passed this time in this tick.
    fn strikes(&self, minutes: f64) -> bool {
        self.state.clock.at(minutes).ticks() == self.state.clock.ticks()
    }

    /// Prints and rings for whatever has fallen due, and wakes the player for that and for the hours that a clue names.
    pub(super) fn deliver(&mut self) {
        let (Case { plot, file, .. }, now) = (self.case, self.state.clock.minutes());
        let Record { clues, messages, .. } = self.inquiry.record;
        if plot.clues.get(clues).is_some_and(|clue| clue.arrives <= now) {
            self.inquiry.record.clues += 1;
            self.print(Leaf::Clue(clues));
        }
        if let Some(message) = file.messages.get(messages).filter(|message| message.at <= now) {
            self.inquiry.record.messages += 1;
            self.inquiry.telephone.call(&message.say);
            self.inquiry.dozing = false;
            message.letter.iter().for_each(|_| self.print(Leaf::Letter(messages)));
        }
        if self.strikes(file.begins + DOSSIERS_AFTER) {
            (0..self.street.residents.cast().len().div_ceil(PER_DOSSIER))
                .for_each(|page| self.print(Leaf::Dossier(page)));
        }
        let next_hour = ((now / 60.0).floor() + 1.0) * 60.0;
        let due = self.inquiry.dozing && self.strikes(next_hour - ALARM_BEFORE);
        if let Some(clue) = self.case.clue_naming(next_hour, &self.inquiry.record).filter(|_| due) {
            self.inquiry.dozing = false;
            self.effects.cues.push(self.case.desk.sounds.alarm.at(self.case.desk.places.clock.position));
            let hour = TimeOfDay::from_minutes(next_hour);
            self.caption(format!("The alarm clock: watch the street from {hour}, for clue {clue}"));
        }
        if self.strikes(file.deadline - LATE) {
            self.inquiry.dozing = false;
            self.say("late");
        }
    }
}
