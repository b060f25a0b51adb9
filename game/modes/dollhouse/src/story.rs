//! What the player is told: speech, the entries of the journal, and how it all ends.

use serde::{Deserialize, Serialize};
use sightline_core::{Effects, TICK_SECONDS};
use sightline_kit::{Debrief, Fact, Grade, Level, Name, Outcome, Quest, QuestState, Remarks};

use crate::house::{House, State};
use crate::parting::{Cameo, CameoSpec, Parting};
use crate::stock::{Sfx, Stock};

/// Seconds from a win until its story begins.
const PAUSE: f32 = 2.0;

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FinaleSpec {
    id: String,
    /// The least friends who must be left.
    #[serde(default)]
    left: usize,
    /// Facts that must all be so. The first ending that fits is told.
    #[serde(default)]
    after: Vec<Name>,
    /// Where he is, in the look back.
    soldier: Option<CameoSpec>,
    headline: String,
    story: String,
}

/// One way for a win to end.
pub(crate) struct Finale {
    pub id: String,
    /// The fewest friends that it needs.
    left: usize,
    after: Vec<Fact>,
    pub soldier: Option<Cameo>,
    headline: String,
    story: String,
}

pub(crate) struct Story {
    pub entries: Vec<Entry>,
    /// The first that fits is told.
    finales: Vec<Finale>,
    pub parting: Option<Parting>,
}

/// How he came to catch the rabbit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Why {
    RunDown,
    Marked,
    SeenHiding(usize),
    Found(usize),
    AtWork,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Out,
    Caught(Why),
}

impl Ending {
    /// From it to the debrief, at least.
    pub(crate) fn seconds(self) -> f32 {
        if self == Self::Out { 4.5 } else { 2.0 }
    }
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
    /// The paragraphs of a win's story that have been begun.
    paragraphs: usize,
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
    pub(crate) fn load(level: &mut Level, quest: &Quest, stock: &Stock) -> Option<Self> {
        let entries = level.list("dollhouse.entry").into_iter().filter_map(|EntrySpec { kind, text, after, until }| {
            Some(Entry { section: kind, text, after: quest.facts(level, &after)?, until: quest.facts(level, &until)? })
        });
        let entries = entries.collect();
        let specs: toml::Spanned<Vec<FinaleSpec>> = level.section("dollhouse.ending")?;
        let always = specs.get_ref().last().is_some_and(|last| last.left == 0 && last.after.is_empty());
        level.require(always, specs.span(), "the last ending must fit any win, with no `left` and no `after`")?;
        let finales = specs.into_inner().into_iter().map(|FinaleSpec { id, left, after, soldier, headline, story }| {
            let soldier = soldier.and_then(|spec| Cameo::load(level, &spec, stock));
            Some(Finale { id, left, after: quest.facts(level, &after)?, soldier, headline, story })
        });
        let finales = finales.collect::<Option<_>>()?;
        let parting = level.has("dollhouse.parting").then(|| level.section("dollhouse.parting")).flatten();
        Some(Self { entries, finales, parting })
    }

    /// Writes what has come to pass in the journal.
    pub(crate) fn tick(&self, house: &House, State { telling, quest, .. }: &mut State, effects: &mut Effects) {
        telling.remarks.tick();
        telling.written.resize(self.entries.len(), None);
        for (index, entry) in self.entries.iter().enumerate().filter(|(_, entry)| quest.holds_all(&entry.after)) {
            if telling.written[index].is_none() && *telling.written[index].insert(!entry.is_over(quest)) {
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

    /// The one that leaving now would bring.
    pub(crate) fn ending(&self, state: &State) -> Option<&Finale> {
        self.finales.iter().find(|it| state.company.left() >= it.left && state.quest.holds_all(&it.after))
    }

    /// Tells that one over the look back, a paragraph at a time, for as long as each takes to read or until a `press`.
    pub(crate) fn narrate(&self, state: &mut State, press: bool) {
        let (Some((Ending::Out, PAUSE..)), Some(_), Some(finale)) =
            (state.telling.ending, &self.parting, self.ending(state))
        else {
            return;
        };
        let Telling { remarks, paragraphs, .. } = &mut state.telling;
        remarks.tick();
        if press || remarks.speech().is_none() {
            *remarks = Remarks::default();
            if let Some(paragraph) = finale.story.split("\n\n").nth(*paragraphs) {
                remarks.say(paragraph.into());
                *paragraphs += 1;
            }
        }
    }

    pub(crate) fn debrief(&self, house: &House, state: &State) -> Option<Debrief> {
        let place = |hideout: usize| &house.hideouts[hideout].name;
        let (headline, story) = match state.telling.ending?.0 {
            Ending::Out => {
                let (Finale { headline, story, .. }, left) = (self.ending(state)?, state.company.left());
                let grade = Some(Grade { mark: format!("{left} saved"), merit: left as i64 });
                return Some(Debrief { headline: headline.clone(), story: story.clone(), next: None, grade });
            }
            Ending::Caught(Why::RunDown) => (
                "He ran you down".into(),
                "You are faster than he is only while your breath lasts. Spend it getting out of his sight, shut a door on him, \
                 and then creep away or hide.",
            ),
            Ending::Caught(Why::AtWork) => (
                "He caught you at work".into(),
                "Work makes a noise, and he comes to see. Do a little at a time. When you hear his boots, leave off and hide: \
                 it will be as you left it.",
            ),
            Ending::Caught(Why::Marked) => (
                "His dart gave you away".into(),
                "While a dart is in you he knows just where you are, hidden or not. Keep running until it drops off.\n\n\
                 A dart turns slowly. Get behind something, or step aside at the last moment.",
            ),
            Ending::Caught(Why::SeenHiding(hideout)) => (
                format!("He saw you get into {}", place(hideout)),
                "Get out of his sight first, and then hide.\n\nHe will remember that you like such places.",
            ),
            Ending::Caught(Why::Found(hideout)) => (
                format!("He looked in {}", place(hideout)),
                "He searches near where he lost you, and always pauses first. That is your moment to bolt, or to shine the \
                 torch in his face.\n\nHe will remember that you like such places.",
            ),
        };
        Some(Debrief { headline, story: story.into(), ..Debrief::default() })
    }
}
