//! The part of a save that every later release must read. It goes by names, so that it outlasts changes to the level.
//! It is also what a retry keeps: all that has been done stays done, and the player wakes in the last safe room.

use serde::{Deserialize, Serialize};

use crate::abbey::{Abbey, State};
use crate::facts;
use crate::lights::{Flame, Out};

/// Minutes on the clock, which are about two thousand years.
const LATEST: f64 = 1e9;

#[derive(Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The safe room to wake in. Without one, it is the start.
    refuge: Option<String>,
    /// On the clock.
    minutes: f64,
    facts: Vec<String>,
    /// Of the lights: those that are out for good, and those that have been seen.
    out: Vec<String>,
    found: Vec<String>,
    stones: usize,
    /// For the grade.
    chases: u32,
}

impl Progress {
    /// In a safe room. Nothing is done in the one where a run starts, and in any other just what wakes him.
    pub(crate) fn at(abbey: &Abbey, refuge: usize) -> Self {
        let mut state = abbey.start(0);
        state.shelter.last = Some(refuge);
        if abbey.refuges.near(state.player.body.feet(), 0.0) != Some(refuge) {
            for &fact in &abbey.paladin.wakes {
                state.quest.set(fact, true);
                abbey.lights.giving(fact).for_each(|lamp| abbey.lights.set(lamp, Some(Out::ForGood), &mut state));
            }
        }
        Self::of(abbey, &state)
    }

    pub(crate) fn of(abbey: &Abbey, state: &State) -> Self {
        let lights = |wanted: fn(&Flame) -> bool| {
            abbey.scenery.lamps().zip(&state.flames).filter(|it| wanted(it.1)).map(|((_, id), _)| id.into()).collect()
        };
        Self {
            refuge: state.shelter.last.map(|last| abbey.refuges.list[last].spec.id.get_ref().clone()),
            minutes: state.clock.minutes(),
            facts: abbey.quest.names_of(&state.quest),
            out: lights(|flame| flame.out == Some(Out::ForGood)),
            found: lights(|flame| flame.found),
            stones: state.pocket.stones,
            chases: state.telling.chases,
        }
    }

    /// Brings a run that is just beginning here.
    pub(crate) fn resume(self, abbey: &Abbey, state: &mut State) -> Result<(), String> {
        if !(0.0..LATEST).contains(&self.minutes) {
            return Err("its clock shows no time that a run could reach".into());
        }
        state.quest = abbey.quest.state_of(&self.facts);
        state.clock = state.clock.at(self.minutes);
        state.scenery = abbey.scenery.start(state.clock.time(), abbey.daylight.is_dark(state.clock.time()), &[]);
        for (lamp, (_, id)) in abbey.scenery.lamps().enumerate() {
            abbey.lights.set(lamp, self.out.iter().any(|it| it == id).then_some(Out::ForGood), state);
            state.flames[lamp].found = self.found.iter().any(|it| it == id);
        }
        state.scenery = state.scenery.clone().settled();
        (state.works, state.pocket.stones) = (abbey.devices.start(&state.quest), self.stones);
        if let Some(id) = &self.refuge {
            let refuge = abbey.refuges.list.iter().position(|it| it.spec.id.get_ref() == id);
            let refuge = refuge.ok_or(format!("its level no longer has the safe room `{id}`"))?;
            state.player = abbey.player.start(abbey.refuges.list[refuge].spec.wake, &abbey.stock);
            (state.shelter.inside, state.shelter.last) = (Some(refuge), Some(refuge));
        }
        abbey.paladin.keep_away(abbey, state);
        state.telling.skip_the_introduction();
        state.telling.chases = self.chases;
        facts::tick(abbey, state);
        Ok(())
    }
}
