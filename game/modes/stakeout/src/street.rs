//! One run of a level: everything on the street, ticked and shown in order.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Effects, Frame, Game, Input, Pose};
use sightline_kit::{
    Actor, Ambience, Clock, Daylight, Debrief, Level, Mode, Moment, Outcome, Passer, Plans, Player, PlayerState,
    Scenery, SceneryState, Sketch, Step,
};

use crate::birds::{self, Birds, BirdsState};
use crate::case::{Case, Inquiry, Likeness};
use crate::residents::{AreaId, Glimpse, Residents, ResidentsState};
use crate::traffic::{Traffic, TrafficState};

/// What the level fixes.
pub(crate) struct Street {
    pub daylight: Daylight,
    pub scenery: Scenery,
    pub ambience: Ambience,
    pub player: Player,
    pub residents: Residents,
    pub traffic: Traffic,
    pub birds: Birds,
}

/// What ticks change.
#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    pub clock: Clock,
    pub scenery: SceneryState,
    pub player: PlayerState,
    pub residents: ResidentsState,
    pub traffic: TrafficState,
    pub birds: BirdsState,
}

/// A run of Stakeout.
pub struct Stakeout {
    pub(crate) street: Street,
    pub(crate) state: State,
    /// A level need not have one.
    pub(crate) case: Option<(Case, Inquiry)>,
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

    /// The room that feet are in, or else the first area outdoors.
    pub(crate) fn area_of(&self, feet: Vec3) -> AreaId {
        let rooms = self.scenery.rooms();
        rooms.iter().position(|room| room.holds(feet)).unwrap_or(rooms.len().min(self.residents.areas().len() - 1))
    }

    pub(crate) fn is_asleep(&self, glimpse: &Glimpse) -> bool {
        glimpse.activity.is_some_and(|id| self.residents.activities()[id].asleep)
    }

    /// Whether someone keeps a room's lamp on.
    pub(crate) fn lights(&self, glimpse: &Glimpse, room: AreaId) -> bool {
        self.scenery.rooms()[room].holds(glimpse.base) && !self.is_asleep(glimpse)
    }

    /// Fills an empty frame with all that gives light, and what that is part of.
    pub(crate) fn present_lights(&self, state: &State, blend: f32, frame: &mut Frame) {
        self.scenery.present(&state.scenery, blend, frame);
        self.daylight.present(state.clock.time(), frame);
        self.traffic.present(&state.traffic, blend, frame);
    }
}

impl Stakeout {
    /// Reads a level, and begins a run of it.
    pub fn load(level: &mut Level, seed: u64) -> Option<Self> {
        ["stakeout", "traffic", "birds", "day"].into_iter().for_each(|key| level.lays_out(key));
        let mut street = Street::load(level)?;
        let clock = street.daylight.clock();
        let (case, residents) = if level.has("stakeout.case") {
            Case::load(level, &mut street, seed).map(|(case, residents)| (Some(case), residents))?
        } else {
            (None, street.residents.start(seed, &clock))
        };
        let (time, dark) = (clock.time(), street.daylight.is_dark(clock.time()));
        let (player, mut passers) = (street.player.start(seed), Vec::new());
        street.residents.passers(&residents, &mut passers);
        let mut state = State {
            clock,
            scenery: street.scenery.start(time, dark, &passers),
            traffic: street.traffic.start(seed, time, dark, &passers),
            birds: street.birds.start(seed, time, player.head().position),
            player,
            residents,
        };
        let inquiry = case.as_ref().map(|case| case.start(&street, &mut state));
        Some(Self { street, state, case: case.zip(inquiry), passers })
    }

    /// The id of everyone who would be in a photograph taken now, with how it would be judged. Only a case has a camera.
    pub fn appraise(&self, lens: Pose, fov: f32) -> Vec<(&str, Likeness)> {
        let Self { street, state, .. } = self;
        let likenesses = self.case.iter().flat_map(|(case, inquiry)| case.appraise(street, state, inquiry, lens, fov));
        street
            .residents
            .cast()
            .iter()
            .zip(likenesses)
            .filter_map(|(resident, likeness)| Some((resident.id.as_str(), likeness?)))
            .collect()
    }
}

impl Game for Stakeout {
    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        let (pace, earlier) = (self.pace(), effects.cues.len());
        let Self { street, state, case, passers } = self;
        state.clock.tick();
        let time = state.clock.time();
        let dark = street.daylight.is_dark(time);

        match case {
            Some((case, inquiry)) => case.tick(street, state, inquiry, input, effects),
            None => _ = street.player.tick(&mut state.player, input, &[], effects),
        }
        street.residents.tick(&mut state.residents, &state.clock, street.traffic.may_cross(&state.traffic), effects);
        street.residents.passers(&state.residents, passers);
        street.scenery.tick(&mut state.scenery, time, dark, passers, effects);
        street.traffic.tick(&mut state.traffic, time, dark, passers, effects);
        let eye: Vec3 = state.player.head().position;
        let around =
            birds::Surroundings { time, eye, thrown: state.player.commotion(), noises: state.traffic.noises() };
        street.birds.tick(&mut state.birds, &around, effects);

        // While time hurries, only one tick in so many is heard, so that the street is no noisier for it.
        if self.pace() > 1 && !self.state.clock.ticks().is_multiple_of(pace.into()) {
            effects.cues.truncate(earlier);
        }
    }

    fn present(&self, blend: f32, latest: &Input, frame: &mut Frame) {
        let Self { street, state, .. } = self;
        street.present_lights(state, blend, frame);
        street.ambience.present(state.clock.time(), frame);
        street.residents.present(&state.residents, blend, frame);
        street.birds.present(&state.birds, blend, frame);
        match &self.case {
            Some((case, inquiry)) => case.present(street, state, inquiry, (blend, latest), frame),
            None => street.player.present(&state.player, (blend, latest), &[], |_| Default::default(), frame),
        }
    }
}

impl Mode for Stakeout {
    fn outcome(&self) -> Outcome {
        self.case.as_ref().map_or(Outcome::Running, |(_, inquiry)| inquiry.outcome())
    }

    fn debrief(&self) -> Option<Debrief> {
        self.case.as_ref().and_then(|(case, inquiry)| case.story(&self.street, inquiry))
    }

    fn findings(&self) -> Vec<(&'static str, serde_json::Value)> {
        self.case.iter().map(|(case, _)| ("spy", self.street.residents.cast()[case.spy()].id.as_str().into())).collect()
    }

    fn pace(&self) -> u32 {
        self.case.as_ref().map_or(1, |(_, inquiry)| inquiry.pace())
    }

    fn head(&self) -> Pose {
        self.state.player.head()
    }

    fn stage(&self) -> Pose {
        self.street.player.stage()
    }

    fn walkthrough(&self) -> Vec<Step> {
        self.case.as_ref().map_or(Vec::new(), |(case, _)| case.walkthrough(&self.street, &self.state))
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
        postcard::to_stdvec(&(&self.state, self.case.as_ref().map(|(_, inquiry)| inquiry)))
            .expect("the state is plain data")
    }

    fn restore(&mut self, snapshot: &[u8]) -> Result<(), postcard::Error> {
        let inquiry: Option<Inquiry>;
        (self.state, inquiry) = postcard::from_bytes(snapshot)?;
        self.case.iter_mut().zip(inquiry).for_each(|(case, inquiry)| case.1 = inquiry);
        Ok(())
    }

    fn progress(&self) -> Option<String> {
        self.case.as_ref().map(|(case, inquiry)| case.progress(&self.street, &self.state, inquiry))
    }

    fn resume(&mut self, progress: &str) -> Result<(), String> {
        let (case, inquiry) = self.case.as_mut().ok_or("its level no longer has a case")?;
        case.resume(&self.street, &mut self.state, inquiry, progress)
    }

    fn carry_over(&mut self, earlier: &dyn Mode) -> Result<(), String> {
        let (then, _): (State, Option<Inquiry>) =
            postcard::from_bytes(&earlier.snapshot()).map_err(|error| error.to_string())?;
        let Self { street, state, case, .. } = self;
        street.player.carry_over(&mut state.player, then.player);
        if case.is_none() {
            // As long after the start as it was, so that a new `day.start` shows.
            let minutes = state.clock.minutes() + then.clock.seconds() * f64::from(state.clock.minutes_per_second());
            state.clock = state.clock.at(minutes);
            street.residents.skip_to(&mut state.residents, minutes);
            return Ok(());
        }
        self.resume(&earlier.progress().ok_or("it had no case")?)
    }

    fn photographs(&self) -> Vec<u32> {
        self.case.as_ref().map_or(Vec::new(), |(_, inquiry)| inquiry.photographs())
    }

    fn inspect(&self, sketch: &mut Sketch) {
        self.street.residents.inspect(&self.state.residents, sketch);
    }

    fn plans(&self) -> Option<Plans<'_>> {
        Some(self.street.residents.plans(&self.state.residents, self.state.clock.minutes()))
    }

    fn reenact(&self, moment: &Moment, frame: &mut Frame) {
        crate::reenact::reenact(&self.street, moment, frame);
    }
}
