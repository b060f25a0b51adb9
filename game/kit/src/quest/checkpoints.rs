//! A quest's progress as it is stored: by names, so that it outlasts changes to the level and the game.

use serde::{Deserialize, Serialize};

use super::facts::Facts;
use super::{Fact, Quest, QuestState};
use crate::{Mode, Placement};

#[derive(Serialize, Deserialize)]
struct Progress {
    checkpoint: Option<String>,
    facts: Vec<String>,
}

impl Quest {
    /// A copy of the names that are [`so`](Self::so), for a mode that keeps its own checkpoints.
    pub fn names_of(&self, state: &QuestState) -> Vec<String> {
        self.so(state).map(String::from).collect()
    }

    /// With those facts so, as far as the level still has them.
    pub fn state_of(&self, names: &[String]) -> QuestState {
        QuestState { facts: names.iter().filter_map(|name| self.named(name)).collect(), checkpoint: None }
    }

    /// Makes so just what is so in a run of an earlier text of the level.
    pub fn carry_over(&self, state: &mut QuestState, earlier: &dyn Mode) {
        state.facts = earlier.facts().into_iter().filter_map(|name| self.named(name)).collect();
    }

    fn named(&self, name: &str) -> Option<Fact> {
        self.names.iter().position(|known| known == name).map(Fact)
    }

    /// The last checkpoint, or the beginning, in a form that every later release will read.
    pub fn checkpoint(&self, state: &QuestState) -> String {
        let facts = state.checkpoint.unwrap_or_default().1;
        let progress = Progress {
            checkpoint: state.checkpoint.map(|(zone, _)| self.names[self.zones[zone].fact.0].clone()),
            facts: self.names_of(&QuestState { facts, checkpoint: None }),
        };
        serde_json::to_string(&progress).expect("names are plain data")
    }

    /// The name of each checkpoint, and its form for a player who has come by all those that are listed before it.
    pub fn checkpoints(&self) -> impl Iterator<Item = (String, String)> {
        let mut facts = Facts::default();
        self.zones.iter().enumerate().filter(|(_, zone)| zone.checkpoint.is_some()).map(move |(index, zone)| {
            facts = facts.with(zone.after);
            facts.set(zone.fact, true);
            (self.names[zone.fact.0].clone(), self.checkpoint(&QuestState { facts, checkpoint: Some((index, facts)) }))
        })
    }

    /// What was so at a [`checkpoint`](Self::checkpoint), and where the player stands there unless it is the beginning.
    pub fn resume(&self, checkpoint: &str) -> Result<(QuestState, Option<Placement>), String> {
        let progress: Progress = serde_json::from_str(checkpoint).map_err(|error| error.to_string())?;
        let QuestState { facts, .. } = self.state_of(&progress.facts);
        let Some(name) = progress.checkpoint else { return Ok((QuestState { facts, checkpoint: None }, None)) };
        let zone = self.zones.iter().position(|zone| Some(zone.fact) == self.named(&name) && zone.checkpoint.is_some());
        let zone = zone.ok_or(format!("its level no longer has the checkpoint `{name}`"))?;
        Ok((QuestState { facts, checkpoint: Some((zone, facts)) }, self.zones[zone].checkpoint))
    }
}
