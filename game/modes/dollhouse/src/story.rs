//! What the player is told: speech, captions and the entries of the journal.

use serde::{Deserialize, Serialize};
use sightline_core::{Effects, TICK_SECONDS};
use sightline_kit::{Fact, Level, Name, Outcome, Quest, QuestState, Remarks};

use crate::endings::Ending;
use crate::house::{House, State};
use crate::stock::Sfx;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Section {
    /// Struck out when it is over.
    Quest,
    /// Read aloud when it is found.
    Note,
    /// Left out when it is over.
    Carried,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EntrySpec {
    kind: Section,
    text: String,
    #[serde(default)]
    after: Vec<Name>,
    /// Any of these.
    #[serde(default)]
    until: Vec<Name>,
}

pub(crate) struct Entry {
    pub section: Section,
    pub text: String,
    after: Vec<Fact>,
    until: Vec<Fact>,
}

impl Entry {
    pub(crate) fn is_over(&self, quest: &QuestState) -> bool {
        self.until.iter().any(|&fact| quest.holds(fact))
    }
}

pub(crate) struct Story {
    pub entries: Vec<Entry>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Telling {
    pub remarks: Remarks,
    /// For each entry whose time has come, whether it was written. One that was over by then is not.
    pub written: Vec<Option<bool>>,
    /// Whether there is something new in the journal, and whether it is open. The house waits while it is.
    pub unread: bool,
    pub reading: bool,
    /// Whether it lies open at the plan of the house.
    pub at_the_plan: bool,
    /// With the seconds since.
    pub ending: Option<(Ending, f32)>,
    /// The paragraphs of a win's story that have been begun, and the seconds since the last of them was.
    pub paragraphs: (usize, f32),
}

impl Telling {
    /// It opens where it was left, unless there is something new to read.
    pub(crate) fn turn_to_journal(&mut self) {
        self.at_the_plan &= !self.unread;
        (self.reading, self.unread) = (!self.reading, false);
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        (self.ending, self.remarks) = (Some((ending, 0.0)), Remarks::default());
    }

    /// Counts a tick after the end, and says whether this is one.
    pub(crate) fn linger(&mut self) -> bool {
        self.ending.as_mut().map(|ending| ending.1 += TICK_SECONDS).is_some()
    }

    pub(crate) fn outcome(&self) -> Outcome {
        match self.ending.filter(|(ending, seconds)| *seconds >= ending.seconds() && self.remarks.speech().is_none()) {
            Some((Ending::Out, _)) => Outcome::Won,
            Some((Ending::Caught(_), _)) => Outcome::Lost,
            None => Outcome::Running,
        }
    }
}

impl Story {
    pub(crate) fn load(level: &mut Level, quest: &Quest) -> Self {
        let entries = level.list("dollhouse.entry").into_iter().filter_map(|EntrySpec { kind, text, after, until }| {
            Some(Entry { section: kind, text, after: quest.facts(level, &after)?, until: quest.facts(level, &until)? })
        });
        Self { entries: entries.collect() }
    }

    /// Writes what has come to pass in the journal.
    pub(crate) fn tick(&self, house: &House, State { telling, quest, .. }: &mut State, effects: &mut Effects) {
        telling.remarks.tick();
        telling.written.resize(self.entries.len(), None);
        for (index, entry) in self.entries.iter().enumerate().filter(|(_, entry)| quest.holds_all(&entry.after)) {
            // A friend may never say a thing twice, so a note waits its turn.
            let waits = entry.section == Section::Note && telling.remarks.speech().is_some();
            if !waits && telling.written[index].is_none() && *telling.written[index].insert(!entry.is_over(quest)) {
                telling.unread = true;
                match entry.section {
                    Section::Quest => effects.cues.push(house.stock[Sfx::Page].all_around()),
                    Section::Note => telling.remarks.say(format!("“{}”", entry.text)),
                    Section::Carried => telling.remarks.caption(&format!("you have {}", entry.text)),
                }
            }
        }
    }

    /// What was so at a checkpoint is not news.
    pub(crate) fn resume(&self, State { telling, quest, .. }: &mut State) {
        telling.written =
            self.entries.iter().map(|it| quest.holds_all(&it.after).then(|| !it.is_over(quest))).collect();
    }
}
