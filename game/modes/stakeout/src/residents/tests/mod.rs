//! The residents of the shipped street, and of levels that change it.

mod company;
mod days;
mod loading;
mod watch;

use sightline_ai::PersonId;
use sightline_core::{Effects, TICKS_PER_SECOND};
use sightline_kit::{Actor, Clock};

use super::{Residents, ResidentsState};
use crate::test_level::TestLevel;

fn load(changes: &str) -> Result<TestLevel<Residents>, String> {
    TestLevel::load_with_daylight(changes, |level, scenery, daylight| {
        Residents::load(level, scenery, &daylight.clock())
    })
}

/// The residents by themselves, with nothing else ticking.
struct Run<'a> {
    residents: &'a Residents,
    state: ResidentsState,
    clock: Clock,
    effects: Effects,
}

impl<'a> Run<'a> {
    fn new(level: &'a TestLevel<Residents>, seed: u64) -> Self {
        let (residents, clock) = (&level.system, level.daylight.clock());
        Self { residents, state: residents.start(seed, &clock), clock, effects: Effects::default() }
    }

    /// With a signal that says to walk for 3 seconds in every 17: the street's own at its slowest.
    fn tick(&mut self) {
        self.tick_with_signal(self.clock.ticks() / u64::from(TICKS_PER_SECOND) % 17 < 3);
    }

    fn tick_with_signal(&mut self, may_cross: bool) {
        self.clock.tick();
        self.residents.tick(&mut self.state, &self.clock, may_cross, &mut self.effects);
    }

    fn person(&self, id: &str) -> PersonId {
        self.residents.cast.iter().position(|resident| resident.id == id).unwrap()
    }

    fn actors(&self) -> Vec<Actor> {
        let mut actors = Vec::new();
        self.residents.actors(&self.state, &mut actors);
        actors
    }

    /// What a trace would say that someone is doing.
    fn doing(&self, id: &str) -> String {
        self.actors().into_iter().find(|actor| actor.id == id).map_or("away".into(), |actor| actor.state)
    }

    /// Ticks until `done`, and fails if that takes more than so many seconds.
    fn until(&mut self, seconds: u32, done: impl Fn(&Self) -> bool) {
        for _ in 0..seconds * TICKS_PER_SECOND {
            if done(self) {
                return;
            }
            self.tick();
        }
        panic!("it had not happened by {}: {:?}", self.clock.time(), self.actors());
    }
}
