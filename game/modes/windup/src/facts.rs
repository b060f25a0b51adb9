//! The facts that a level's prompts, objectives and walkthrough can turn on, beside those of its own zones.

use sightline_kit::{Fact, QuestState};

use crate::nursery::{Nursery, State};
use crate::rabbit::{Doing, Fate, Peril};
use crate::watcher::Mood;

/// Whether a fact is so, given whether it was.
type Test = fn(&Nursery, &State, bool) -> bool;

const FACTS: [(&str, Test); 13] = [
    ("wound", |nursery, state, _| nursery.rabbit.spring.is_wound(state.rabbit.spring)),
    ("flagging", |nursery, state, _| nursery.rabbit.spring.vigour(state.rabbit.spring) < 1.0),
    ("has-wound", |nursery, state, was| was || nursery.rabbit.spring.is_wound(state.rabbit.spring)),
    ("busy", |_, state, _| state.rabbit.doing != Doing::Walking || !state.rabbit.footing.is_grounded()),
    ("lit", |_, state, _| state.rabbit.lit),
    ("detected", |_, state, _| state.rabbit.peril() == Peril::Detected),
    ("playing-dead", |_, state, _| state.rabbit.peril() == Peril::PlayingDead),
    ("awake", |_, state, _| state.watcher.mood.has_beams()),
    ("patrolling", |_, state, _| state.watcher.mood == Mood::Patrol),
    ("distracted", |_, state, _| state.watcher.mood == Mood::Gawp),
    ("has-fooled", |_, state, was| was || state.watcher.mood == Mood::Sniff),
    ("has-pushed", |_, state, was| was || state.rabbit.is_pushing()),
    ("escaped", |_, state, _| state.rabbit.fate() == Some(Fate::Escaped)),
];

pub(crate) fn names() -> [&'static str; FACTS.len()] {
    FACTS.map(|fact| fact.0)
}

/// The quest's state, with these facts brought up to date.
pub(crate) fn noted(nursery: &Nursery, state: &State) -> QuestState {
    let mut quest = state.quest;
    for (index, (_, test)) in FACTS.iter().enumerate() {
        let fact = Fact::of_mode(index);
        quest.set(fact, test(nursery, state, quest.holds(fact)));
    }
    quest
}
