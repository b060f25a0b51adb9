//! One run of a level, ticked in order.

use glam::{Quat, Vec3};
use sightline_core::{Effects, Frame, Game, Input, Pose};
use sightline_kit::{Actor, Debrief, Grade, Level, Mode, Moment, Outcome, Quest, QuestState, Sketch, Step, rejoin};

use crate::facts;
use crate::nursery::{Nursery, State};
use crate::rabbit::{Controls, Fate};
use crate::racket::Racket;
use crate::watcher::Senses;

/// A run of Windup.
pub struct Windup {
    pub(crate) nursery: Nursery,
    pub(crate) state: State,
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
        let pressed = state.buttons.tick(held);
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
        let [headline, story] = self.nursery.words.of(fate).clone();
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
