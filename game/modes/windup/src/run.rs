//! One run of a level, ticked in order.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};
use sightline_ai::Noise;
use sightline_core::{DesktopInput, Effects, Frame, Game, Input, Pose, TimeOfDay};
use sightline_kit::{Actor, Ambience, Chase, ChaseState, Daylight, Debrief, Grade, Level, Mode, Moment, rejoin};
use sightline_kit::{
    Muffling, Outcome, Placement, Quest, QuestState, Scenery, SceneryState, Sketch, Step, Surroundings,
};
use sightline_physics::Solids;

use crate::facts;
use crate::rabbit::{Controls, Fate, Rabbit, RabbitState};
use crate::racket::Racket;
use crate::room::Room;
use crate::toys::{Toys, ToysState};
use crate::watcher::{Senses, Watcher, WatcherState};

/// What the player is told.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Words {
    /// While they are in the light: alive, and playing dead.
    pub warning: String,
    pub lying: String,
    /// For each fate, a headline and a story.
    burnt: [String; 2],
    ran_down: [String; 2],
    fell: [String; 2],
    escaped: [String; 2],
}

/// What the level fixes.
pub(crate) struct Nursery {
    pub daylight: Daylight,
    /// The clock stands still, and so do the lamps.
    pub time: TimeOfDay,
    pub lamps: SceneryState,
    pub scenery: Scenery,
    pub ambience: Ambience,
    pub quest: Quest,
    pub camera: Chase,
    pub rabbit: Rabbit,
    pub toys: Toys,
    pub watcher: Watcher,
    pub words: Words,
    solids: Solids,
    pub cover: Solids,
    muffling: Muffling,
    walkthrough: Vec<Step>,
}

/// What ticks change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    pub quest: QuestState,
    pub camera: ChaseState,
    pub rabbit: RabbitState,
    pub toys: ToysState,
    pub watcher: WatcherState,
    /// The last tick's.
    input: DesktopInput,
    pub noises: Vec<Noise>,
}

/// A run of Windup.
pub struct Windup {
    pub(crate) nursery: Nursery,
    pub(crate) state: State,
}

impl Nursery {
    fn load(level: &mut Level) -> Option<Self> {
        let (daylight, ambience, scenery) = (Daylight::load(level), Ambience::load(level), Scenery::load(level)?);
        let quest = Quest::load(level, &scenery, &facts::names())?;
        // All are tried before any failure counts, so that every problem is told.
        let (rabbit, watcher, toys) = (Rabbit::load(level), Watcher::load(level), Toys::load(level, &quest));
        let (camera, muffling) = (level.section("windup.camera"), level.section("windup.muffling"));
        let (words, walkthrough) = (level.section("windup.words"), Step::load(level, &scenery, &quest));
        let (daylight, toys) = (daylight?, toys?);
        quest.survey(level, &scenery, None, vec![toys.balloon.errand()]);
        let time = daylight.clock().time();
        Some(Self {
            lamps: scenery.start(time, daylight.is_dark(time), &[]),
            solids: Solids::new(scenery.triangles().chain(toys.solids())),
            cover: Solids::new(scenery.opaque_triangles(level.library()).chain(toys.cover())),
            ambience: ambience?,
            camera: camera?,
            rabbit: rabbit?,
            watcher: watcher?,
            words: words?,
            muffling: muffling?,
            daylight,
            time,
            scenery,
            quest,
            toys,
            walkthrough,
        })
    }

    pub(crate) fn room<'a>(&'a self, state: &'a ToysState) -> Room<'a> {
        let surroundings = Surroundings { solids: &self.solids, scenery: &self.scenery, state: &self.lamps };
        Room { surroundings, cover: &self.cover, muffling: self.muffling, toys: &self.toys, state }
    }

    /// At a checkpoint, or else at the beginning.
    pub(crate) fn start(&self, quest: QuestState, checkpoint: Option<Placement>) -> State {
        let (rabbit, place) = (self.rabbit.start(checkpoint), checkpoint.unwrap_or(self.rabbit.tuning.start));
        State {
            camera: self.camera.start(self.rabbit.middle(place.at), place.facing.to_radians()),
            toys: self.toys.start(&quest),
            watcher: self.watcher.start(place.at),
            input: DesktopInput::default(),
            noises: Vec::new(),
            rabbit,
            quest,
        }
    }
}

impl Windup {
    /// Reads a level, and begins a run of it. Nothing in one is left to chance, so it needs no seed.
    pub fn load(level: &mut Level) -> Option<Self> {
        let nursery = Nursery::load(level)?;
        Some(Self { state: nursery.start(QuestState::default(), None), nursery })
    }

    /// Whether a living toy whose heart was at `point` would be detected now.
    pub fn detects(&self, point: Vec3) -> bool {
        self.nursery.watcher.lights(&self.state.watcher, point, self.nursery.room(&self.state.toys))
    }
}

impl Game for Windup {
    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        let Self { nursery, state } = self;
        let Nursery { rabbit, toys, watcher, .. } = &*nursery;
        let (held, first_cue) = (input.flat(), effects.cues.len());
        let pressed = held.pressed_since(std::mem::replace(&mut state.input, held));
        let wish = Quat::from_rotation_y(state.camera.yaw()) * Vec3::new(held.walk.x, 0.0, -held.walk.y);
        state.noises.clear();
        let mut racket = Racket { effects, noises: &mut state.noises };

        let controls = Controls { held, pressed, wish: wish.clamp_length_max(1.0) };
        let deeds = rabbit.tick(&mut state.rabbit, controls, nursery.room(&state.toys), &mut racket);
        toys.tick(&mut state.toys, deeds, &mut racket);
        watcher.turn(&mut state.watcher);

        let (room, heart) = (nursery.room(&state.toys), rabbit.heart(&state.rabbit));
        let lit = watcher.lights(&state.watcher, heart, room).then_some((heart, state.rabbit.guise()));
        rabbit.bask(&mut state.rabbit, lit.is_some(), &mut racket);
        let senses = Senses { lit, noises: &state.noises, area: watcher.hint(deeds.feet) };
        watcher.think(&mut state.watcher, senses, room, effects);

        nursery.camera.tick(&mut state.camera, rabbit.middle(deeds.feet), held.look, room.leeway());
        effects.cues[first_cue..].iter_mut().for_each(|cue| room.muffle(cue, heart));
        state.quest = facts::noted(nursery, state);
        if state.rabbit.fate().is_none() {
            nursery.quest.tick(&mut state.quest, deeds.feet, effects);
        }
    }

    fn present(&self, blend: f32, latest: &Input, frame: &mut Frame) {
        self.nursery.present(&self.state, blend, latest.flat().look, frame);
    }
}

impl Mode for Windup {
    fn outcome(&self) -> Outcome {
        let (Self { nursery, state }, seconds) = (self, self.state.rabbit.seconds(1.0));
        match state.rabbit.fate() {
            Some(Fate::Escaped) if seconds >= nursery.toys.balloon.flight_seconds() => Outcome::Won,
            None | Some(Fate::Escaped) => Outcome::Running,
            Some(_) if seconds >= nursery.rabbit.tuning.dying_seconds => Outcome::Lost,
            Some(_) => Outcome::Running,
        }
    }

    fn debrief(&self) -> Option<Debrief> {
        let fate = self.state.rabbit.fate().filter(|_| self.outcome() != Outcome::Running)?;
        let Words { burnt, ran_down, fell, escaped, .. } = &self.nursery.words;
        let [headline, story] = [burnt, ran_down, fell, escaped][fate as usize].clone();
        let grade = (fate == Fate::Escaped).then(|| Grade { mark: headline.clone(), merit: 0 });
        Some(Debrief { headline, story, next: None, grade })
    }

    fn head(&self) -> Pose {
        self.nursery.view(&self.state, 1.0, Default::default())
    }

    fn body(&self) -> Vec3 {
        self.state.rabbit.footing.feet
    }

    fn quest(&self) -> Option<(&Quest, &QuestState)> {
        Some((&self.nursery.quest, &self.state.quest))
    }

    fn walkthrough(&self) -> Vec<Step> {
        self.nursery.walkthrough.clone()
    }

    fn actors(&self) -> Vec<Actor> {
        let Self { nursery, state } = self;
        let player = Actor::player(self.body(), nursery.rabbit.describe(&state.rabbit));
        [player]
            .into_iter()
            .chain(nursery.watcher.actors(&state.watcher))
            .chain(nursery.toys.actors(&state.toys))
            .collect()
    }

    fn snapshot(&self) -> Vec<u8> {
        postcard::to_stdvec(&self.state).expect("the state is plain data")
    }

    fn restore(&mut self, snapshot: &[u8]) -> Result<(), postcard::Error> {
        postcard::from_bytes(snapshot).map(|state| self.state = state)
    }

    fn resume(&mut self, progress: &str) -> Result<(), String> {
        let (quest, checkpoint) = self.nursery.quest.resume(progress)?;
        self.state = self.nursery.start(quest, checkpoint);
        self.state.quest = facts::noted(&self.nursery, &self.state);
        Ok(())
    }

    fn carry_over(&mut self, earlier: &dyn Mode) -> Result<(), String> {
        let then: State = rejoin(self, earlier)?;
        let Self { nursery, state } = self;
        nursery.quest.carry_over(&mut state.quest, earlier);
        if let Some(place) = nursery.rabbit.foothold(&then.rabbit, &nursery.solids) {
            *state = State { camera: then.camera, ..nursery.start(state.quest, Some(place)) };
        }
        state.quest = facts::noted(nursery, state);
        Ok(())
    }

    fn inspect(&self, sketch: &mut Sketch) {
        self.nursery.watcher.inspect(&self.state.watcher, sketch);
        self.state.noises.iter().for_each(|noise| sketch.noise(noise));
    }

    fn reenact(&self, moment: &Moment, frame: &mut Frame) {
        self.nursery.reenact(moment, frame);
    }
}
