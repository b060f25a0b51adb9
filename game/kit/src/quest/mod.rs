//! What a player has to do in a level, and how far they have got: keys, checkpoints, objectives and prompts.
//!
//! All of it is [`Fact`]s. Entering a zone or picking something up makes one so for good, and a mode may set its own at
//! any time. A door's key, an objective's end and a prompt's cue each name one.

mod checkpoints;
mod facts;
mod load;
mod survey;
#[cfg(test)]
mod tests;

use std::ops::Range;

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{Aabb, Effects, Frame, Notice, Pose, Words};

use crate::{Keys, PartId, Placement, Sound};
pub use facts::Fact;
use facts::Facts;
pub use survey::Errand;

#[derive(Debug)]
struct Zone {
    fact: Fact,
    bounds: Aabb,
    after: Facts,
    checkpoint: Option<Placement>,
    sound: Option<Sound>,
}

#[derive(Debug)]
struct Pickup {
    fact: Fact,
    part: PartId,
    at: Vec3,
    reach: f32,
    /// It is not there until these are so.
    after: Facts,
    sound: Option<Sound>,
}

#[derive(Debug)]
struct Objective {
    text: String,
    until: Fact,
}

#[derive(Debug)]
struct Prompt {
    text: String,
    bounds: Option<Aabb>,
    after: Facts,
    until: Option<Fact>,
}

/// What a level asks, which no tick changes.
#[derive(Debug, Default)]
pub struct Quest {
    /// Of each fact, and where it is written. The first few are the mode's `own`.
    names: Vec<String>,
    declared: Vec<Range<usize>>,
    own: usize,
    zones: Vec<Zone>,
    pickups: Vec<Pickup>,
    objectives: Vec<Objective>,
    prompts: Vec<Prompt>,
    /// For each of the scenery's keys.
    keys: Vec<Fact>,
}

/// What is so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct QuestState {
    facts: Facts,
    /// The zone of the last checkpoint, and what was so as it was reached.
    checkpoint: Option<(usize, Facts)>,
}

impl QuestState {
    /// Whether a fact is so.
    pub fn holds(&self, fact: Fact) -> bool {
        self.facts.has(fact)
    }

    /// Whether all of them are.
    pub fn holds_all(&self, facts: &[Fact]) -> bool {
        facts.iter().all(|&fact| self.holds(fact))
    }

    /// Makes a fact so, or not.
    pub fn set(&mut self, fact: Fact, holds: bool) {
        self.facts.set(fact, holds);
    }
}

impl Quest {
    /// Takes note of where the player's feet are.
    pub fn tick(&self, state: &mut QuestState, feet: Vec3, effects: &mut Effects) {
        for pickup in self.pickups.iter().filter(|pickup| pickup.at.distance(feet) < pickup.reach) {
            if !state.holds(pickup.fact) && state.facts.has_all(pickup.after) {
                state.set(pickup.fact, true);
                effects.cues.extend(pickup.sound.map(|sound| sound.all_around()));
                effects.event("pickup", "player");
            }
        }
        for (index, zone) in self.zones.iter().enumerate() {
            if !state.holds(zone.fact) && zone.bounds.contains(feet) && state.facts.has_all(zone.after) {
                state.set(zone.fact, true);
                effects.cues.extend(zone.sound.map(|sound| sound.all_around()));
                if zone.checkpoint.is_some() {
                    state.checkpoint = Some((index, state.facts));
                    effects.event("checkpoint", "player");
                }
            }
        }
    }

    /// The first objective that has not been met.
    pub fn objective(&self, state: &QuestState) -> Option<&str> {
        self.objectives.iter().find(|it| !state.holds(it.until)).map(|it| it.text.as_str())
    }

    /// Whether there are objectives, and the last has been met.
    pub fn is_done(&self, state: &QuestState) -> bool {
        self.objectives.last().is_some_and(|it| state.holds(it.until))
    }

    /// The names of the facts that are so.
    pub fn so(&self, state: &QuestState) -> impl Iterator<Item = &str> {
        self.names.iter().zip(0..).filter(|it| state.holds(Fact(it.1))).map(|it| it.0.as_str())
    }

    /// Those that the player has.
    pub fn keys(&self, state: &QuestState) -> Keys {
        Keys::those(self.keys.iter().map(|&key| state.holds(key)))
    }

    /// Turns what is there to be picked up, hides what has been, and gives the first prompt whose time and place it is.
    /// The scenery must be in the frame.
    pub fn present(&self, state: &QuestState, feet: Vec3, seconds: f32, frame: &mut Frame) {
        for Pickup { fact, part, at, reach, after, .. } in &self.pickups {
            let (thing, bob) = (part.thing(frame), Vec3::Y * reach.min(0.7) * 0.15 * (1.0 + (3.0 * seconds).sin()));
            let turn = Pose::upright(at + bob, 1.5 * seconds).affine() * Affine3A::from_translation(-at);
            (thing.world_from_model, thing.moving) = (turn * thing.world_from_model, true);
            if state.holds(*fact) || !state.facts.has_all(*after) {
                part.hide(frame);
            }
        }
        let due = self.prompts.iter().find(|prompt| {
            prompt.bounds.is_none_or(|bounds| bounds.contains(feet))
                && state.facts.has_all(prompt.after)
                && prompt.until.is_none_or(|until| !state.holds(until))
        });
        frame.notices.extend(due.map(|prompt| (Notice::Advice, Words::from(&prompt.text))));
    }
}
