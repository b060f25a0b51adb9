//! One run: everything in the house, ticked in order.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{DesktopInput, Effects, Frame, Game, Input, Pose};
use sightline_kit::{
    Actor, Debrief, Level, Mode, Moment, Outcome, Passer, Quest, QuestState, Sketch, Step, foothold, rejoin,
};

use crate::endings::Ending;
use crate::house::{House, State};
use crate::hunter::{Catch, Prey};
use crate::stock::Sfx;
use crate::{facts, present, rabbit};

/// The part of a save that every later release must read. He keeps what he has learnt and broken over a retry.
#[derive(Default, Serialize, Deserialize)]
struct Progress {
    quest: String,
    lessons: BTreeMap<String, u32>,
    broken: Vec<String>,
    #[serde(default)]
    unlocked: Vec<String>,
}

/// A run of Dollhouse.
pub struct Dollhouse {
    pub(crate) house: House,
    pub(crate) state: State,
    /// Worked out afresh in each tick, and kept only for their memory.
    passers: Vec<Passer>,
    prey: Vec<Prey>,
}

impl Dollhouse {
    /// Reads a level, and begins a run of it.
    pub fn load(level: &mut Level, seed: u64) -> Option<Self> {
        let house = House::load(level)?;
        Some(Self { state: house.start(seed), house, passers: Vec::new(), prey: Vec::new() })
    }

    /// Brings everything that follows from the facts into line with them.
    fn catch_up(&mut self) {
        let Self { house, state, .. } = self;
        house.friends.resume(house, state);
        house.fittings.cut_the_lights(state);
        house.story.resume(state);
    }

    fn play(&mut self, input: DesktopInput, pressed: DesktopInput, effects: &mut Effects) {
        let Self { house, state, passers, prey } = self;
        state.ticks += 1;
        rabbit::tick(house, state, input, pressed, effects);
        house.tools.tick(house, state, effects);
        house.friends.tick(house, state, effects);

        prey.clear();
        prey.extend(std::iter::once(state.rabbit.prey()).chain(state.company.prey()));
        let catch = house.hunter.tick(house, state, prey, effects);

        passers.clear();
        passers.extend(state.company.passers().chain(state.hunter.passer()));
        house.scenery.tick(&mut state.scenery, house.daylight.clock().time(), true, passers, effects);
        state.wrecks.iter_mut().for_each(|wreck| wreck.tick());
        facts::tick(house, state);
        house.quest.tick(&mut state.quest, state.rabbit.body.feet(), effects);
        house.story.tick(house, state, effects);

        match catch {
            Some(Catch::Friend(friend)) => house.friends.lose(friend, house, state, effects),
            Some(Catch::Rabbit(why)) => state.telling.end(Ending::Caught(why)),
            None if house.quest.is_done(&state.quest) => {
                effects.cues.push(house.stock[Sfx::Won].all_around());
                state.telling.end(Ending::Out);
            }
            None => {}
        }
    }
}

impl Game for Dollhouse {
    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        let (input, earlier) = (input.flat(), effects.cues.len());
        let pressed = self.state.rabbit.buttons.tick(input);
        if self.state.telling.linger() {
            self.house.endings.narrate(&mut self.state, pressed.grab || pressed.jump);
            return self.state.hunter.mark_time(self.state.rabbit.body.feet());
        }
        if pressed.journal || self.state.telling.reading && (pressed.grab || pressed.jump) {
            effects.cues.push(self.house.stock[Sfx::Page].all_around());
            self.state.telling.turn_to_journal();
        } else if !self.state.telling.reading {
            self.play(input, pressed, effects);
        } else if pressed.zoom {
            effects.cues.push(self.house.stock[Sfx::Page].all_around());
            self.state.telling.at_the_plan ^= true;
        }
        let (Self { house, state, .. }, ears) = (&*self, self.head().position);
        effects.cues[earlier..]
            .iter_mut()
            .for_each(|cue| house.around(&state.scenery).muffle(cue, ears, house.muffling));
    }

    fn present(&self, blend: f32, latest: &Input, frame: &mut Frame) {
        present::present(&self.house, &self.state, blend, latest.flat().look, frame);
    }
}

impl Mode for Dollhouse {
    fn outcome(&self) -> Outcome {
        self.state.telling.outcome()
    }

    fn debrief(&self) -> Option<Debrief> {
        self.house.endings.debrief(&self.house, &self.state)
    }

    fn findings(&self) -> Vec<(&'static str, serde_json::Value)> {
        let ending = self.house.endings.finale(&self.state).filter(|_| self.outcome() == Outcome::Won);
        Vec::from_iter(ending.map(|ending| ("ending", ending.id.as_str().into())))
    }

    fn head(&self) -> Pose {
        self.state.rabbit.head(&self.house)
    }

    fn body(&self) -> Vec3 {
        self.state.rabbit.body.feet()
    }

    fn quest(&self) -> Option<(&Quest, &QuestState)> {
        Some((&self.house.quest, &self.state.quest))
    }

    fn walkthrough(&self) -> Vec<Step> {
        self.house.steps.clone()
    }

    fn actors(&self) -> Vec<Actor> {
        let Self { house, state, .. } = self;
        [state.rabbit.actor(), house.hunter.actor(&state.hunter)]
            .into_iter()
            .chain(house.friends.actors(&state.company))
            .collect()
    }

    fn snapshot(&self) -> Vec<u8> {
        postcard::to_stdvec(&self.state).expect("the state is plain data")
    }

    fn restore(&mut self, snapshot: &[u8]) -> Result<(), postcard::Error> {
        postcard::from_bytes(snapshot).map(|state| self.state = state)
    }

    fn checkpoint(&self) -> Option<String> {
        let Self { house, state, .. } = self;
        let progress = Progress {
            quest: house.quest.checkpoint(&state.quest),
            lessons: state.hunter.mind.lessons.clone(),
            broken: house.scenery.broken_doors(&state.scenery).map(String::from).collect(),
            unlocked: house.scenery.unlocked_doors(&state.scenery).map(String::from).collect(),
        };
        serde_json::to_string(&progress).ok()
    }

    fn checkpoints(&self) -> Vec<(String, String)> {
        let whole = |quest| serde_json::to_string(&Progress { quest, ..Progress::default() }).ok();
        self.house.quest.checkpoints().filter_map(|(name, quest)| Some((name, whole(quest)?))).collect()
    }

    fn resume(&mut self, progress: &str) -> Result<(), String> {
        let Self { house, state, .. } = self;
        let Progress { quest, lessons, broken, unlocked } =
            serde_json::from_str(progress).map_err(|error| error.to_string())?;
        let place;
        ((state.quest, place), state.hunter.mind.lessons) = (house.quest.resume(&quest)?, lessons);
        broken.iter().filter_map(|name| house.scenery.door(name)).for_each(|door| state.scenery.smash(door));
        for door in unlocked.iter().filter_map(|name| house.scenery.door(name)) {
            house.scenery.unlock(&mut state.scenery, door, house.quest.keys(&state.quest));
        }
        if let Some(place) = place {
            state.rabbit = house.rabbit.start(place);
            state.pockets.choose_the_torch();
            house.hunter.keep_away(house, state, place.at);
        }
        self.catch_up();
        Ok(())
    }

    fn carry_over(&mut self, earlier: &dyn Mode) -> Result<(), String> {
        let then: State = rejoin(self, earlier)?;
        let Self { house, state, .. } = self;
        house.quest.carry_over(&mut state.quest, earlier);
        if let Some(feet) = foothold(earlier.body(), |feet, reach| Some(house.mesh.nearest(feet, reach)?.point())) {
            state.rabbit.body = house.rabbit.legs.put_back(&then.rabbit.body, feet);
        }
        self.catch_up();
        Ok(())
    }

    fn inspect(&self, sketch: &mut Sketch) {
        let Self { house, state, .. } = self;
        sketch.navmesh(&house.mesh);
        state.last_noise.iter().for_each(|noise| sketch.noise(noise));
        house.hunter.inspect(&state.hunter, sketch);
        house.friends.inspect(&state.company, sketch);
    }

    fn reenact(&self, moment: &Moment, frame: &mut Frame) {
        present::reenact(&self.house, &self.state, moment, frame);
    }
}
