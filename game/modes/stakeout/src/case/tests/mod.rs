//! Whole cases, played with a person's inputs.

mod fairness;
mod headset;
mod play;

use glam::Vec3;
use sightline_core::{Effects, Game};
use sightline_kit::{Mode, Step, Walkthrough};

use super::{Case, Inquiry};
use crate::{Stakeout, test_level};

fn load(level: &str, changes: &str, seed: u64) -> Result<Stakeout, String> {
    test_level::read(level, changes, |level| level.look().and(Stakeout::load(level, seed))).map(|(run, _)| run)
}

/// A run, and all that it has given out.
struct Play {
    run: Stakeout,
    effects: Effects,
}

impl Play {
    fn new(level: &str, seed: u64) -> Self {
        Self { run: load(level, "", seed).unwrap(), effects: Effects::default() }
    }

    fn case(&self) -> &Case {
        &self.run.case.as_ref().unwrap().0
    }

    fn inquiry(&self) -> &Inquiry {
        &self.run.case.as_ref().unwrap().1
    }

    fn place_of(&self, id: &str) -> Vec3 {
        self.run.actors().iter().find(|actor| actor.id == id).unwrap().pos
    }

    /// Follows the steps for so many seconds, but stops in the tick in which the case ends.
    fn follow(&mut self, steps: impl Into<Vec<Step>>, seconds: f32) {
        let mut player = Walkthrough::new(steps.into());
        let ending = self.inquiry().ending;
        for _ in 0..(seconds * 60.0) as u32 {
            if self.inquiry().ending == ending {
                self.run.tick(&player.input(&self.run), &mut self.effects);
                self.effects.cues.clear();
            }
        }
    }

    /// Who or what was behind each event of a kind.
    fn all(&self, kind: &str) -> Vec<&str> {
        self.effects.events.iter().filter(|event| event.kind == kind).map(|event| event.by.as_str()).collect()
    }
}
