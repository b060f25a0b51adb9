//! One run of a level: everything on the street, ticked and shown in order.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Effects, Frame, Game, Input};
use sightline_kit::{
    Actor, Ambience, Clock, Daylight, Level, Mode, Outcome, Passer, Player, PlayerState, Scenery, SceneryState,
};

use crate::birds::{self, Birds, BirdsState};
use crate::residents::{Residents, ResidentsState};
use crate::traffic::{Traffic, TrafficState};

/// What the level fixes.
struct Street {
    daylight: Daylight,
    scenery: Scenery,
    ambience: Ambience,
    player: Player,
    residents: Residents,
    traffic: Traffic,
    birds: Birds,
}

/// What ticks change.
#[derive(Serialize, Deserialize)]
struct State {
    clock: Clock,
    scenery: SceneryState,
    player: PlayerState,
    residents: ResidentsState,
    traffic: TrafficState,
    birds: BirdsState,
}

/// A run of Stakeout.
pub struct Stakeout {
    street: Street,
    state: State,
    /// Worked out afresh in each tick, and kept only for its memory.
    passers: Vec<Passer>,
}

impl Street {
    fn load(level: &mut Level) -> Option<Self> {
        let (daylight, ambience) = (Daylight::load(level), Ambience::load(level));
        let scenery = Scenery::load(level)?;
        // All are tried before any failure counts, so that every problem is told.
        let player = Player::load(level, &scenery);
        let residents = daylight.as_ref().and_then(|daylight| Residents::load(level, &scenery, &daylight.clock()));
        let traffic = Traffic::load(level, &scenery);
        let birds = Birds::load(level, &scenery);
        Some(Self {
            daylight: daylight?,
            ambience: ambience?,
            player: player?,
            residents: residents?,
            traffic: traffic?,
            birds: birds?,
            scenery,
        })
    }
}

impl Stakeout {
    /// Reads a level, and begins a run of it.
    pub fn load(level: &mut Level, seed: u64) -> Option<Self> {
        let street = Street::load(level)?;
        let clock = street.daylight.clock();
        let (time, dark) = (clock.time(), street.daylight.is_dark(clock.time()));
        let player = street.player.start(seed);
        let (residents, mut passers) = (street.residents.start(seed, &clock), Vec::new());
        street.residents.passers(&residents, &mut passers);
        let state = State {
            clock,
            scenery: street.scenery.start(time, dark, &passers),
            traffic: street.traffic.start(seed, time, dark, &passers),
            birds: street.birds.start(seed, time, player.head().position),
            player,
            residents,
        };
        Some(Self { street, state, passers })
    }
}

impl Game for Stakeout {
    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        let Self { street, state, passers } = self;
        state.clock.tick();
        let time = state.clock.time();
        let dark = street.daylight.is_dark(time);

        street.player.tick(&mut state.player, input, effects);
        street.residents.tick(&mut state.residents, &state.clock, street.traffic.may_cross(&state.traffic), effects);
        street.residents.passers(&state.residents, passers);
        street.scenery.tick(&mut state.scenery, time, dark, passers, effects);
        street.traffic.tick(&mut state.traffic, time, dark, passers, effects);
        let eye: Vec3 = state.player.head().position;
        let around =
            birds::Surroundings { time, eye, thrown: state.player.commotion(), noises: state.traffic.noises() };
        street.birds.tick(&mut state.birds, &around, effects);
    }

    fn present(&self, blend: f32, latest: &Input, frame: &mut Frame) {
        let Self { street, state, .. } = self;
        street.scenery.present(&state.scenery, blend, frame);
        street.daylight.present(state.clock.time(), frame);
        street.ambience.present(state.clock.time(), frame);
        street.residents.present(&state.residents, blend, frame);
        street.traffic.present(&state.traffic, blend, frame);
        street.birds.present(&state.birds, blend, frame);
        street.player.present(&state.player, blend, latest, frame);
    }
}

impl Mode for Stakeout {
    fn outcome(&self) -> Outcome {
        Outcome::Running
    }

    fn actors(&self) -> Vec<Actor> {
        let (Self { street, state, .. }, mut actors) = (self, Vec::new());
        street.player.actors(&state.player, &mut actors);
        street.residents.actors(&state.residents, &mut actors);
        street.traffic.actors(&state.traffic, &mut actors);
        street.birds.actors(&state.birds, &mut actors);
        actors
    }

    fn snapshot(&self) -> Vec<u8> {
        postcard::to_stdvec(&self.state).expect("the state is plain data")
    }

    fn restore(&mut self, snapshot: &[u8]) -> Result<(), postcard::Error> {
        self.state = postcard::from_bytes(snapshot)?;
        Ok(())
    }
}
