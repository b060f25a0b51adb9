//! One run: everything in the abbey, ticked in order.

use glam::Vec3;
use sightline_core::{DesktopInput, Effects, Frame, Game, Input, Pose};
use sightline_kit::{Actor, Debrief, Level, Mode, Moment, Outcome, Quest, QuestState, Sketch, Step, foothold, rejoin};
use sightline_nav::Lattice;

use crate::abbey::{Abbey, State};
use crate::facts::{self, Rule};
use crate::lights::Snuffed;
use crate::progress::Progress;
use crate::stock::Sfx;
use crate::story::{Act, Why};
use crate::{guide, present};

/// A run of Vampire.
pub struct Vampire {
    pub(crate) abbey: Abbey,
    pub(crate) state: State,
}

impl Vampire {
    /// Reads a level, and begins a run of it.
    pub fn load(level: &mut Level, seed: u64) -> Option<Self> {
        let abbey = Abbey::load(level)?;
        Some(Self { state: abbey.start(seed), abbey })
    }

    /// The exposure that a point would come to, as the lights stand now.
    pub fn danger(&self, at: Vec3) -> f32 {
        self.abbey.player.skin.glare(&self.abbey, &self.state, &[at]).danger
    }

    fn play(&mut self, inputs: [DesktopInput; 2], effects: &mut Effects) {
        let Self { abbey, state } = self;
        state.ticks += 1;
        state.clock.tick();
        let inputs = if state.shelter.drowsiness().is_some() { Default::default() } else { inputs };
        let snuffed = abbey.player.tick(abbey, state, inputs, effects);
        snuffed.into_iter().for_each(|event| tell_of(event, abbey, state, effects));
        abbey.stones.tick(abbey, state, effects);
        abbey.refuges.tick(abbey, state, effects);
        abbey.paladin.tick(abbey, state, effects);
        abbey.devices.tick(abbey, state, effects);
        abbey.lights.tick(abbey, state, effects);

        let (time, him) = (state.clock.time(), abbey.paladin.passer(&state.paladin));
        abbey.scenery.tick(&mut state.scenery, time, abbey.daylight.is_dark(time), &[him], effects);
        abbey.quest.tick(&mut state.quest, state.player.body.feet(), effects);
        facts::tick(abbey, state);
        abbey.story.tick(abbey, state);
        if state.telling.act == Act::Play {
            judge(abbey, state, effects);
        }
    }
}

/// Everyone who listens for a light going out: his ears, the player's, the words on the screen, and the objectives.
fn tell_of(event: Snuffed, abbey: &Abbey, state: &mut State, effects: &mut Effects) {
    let holy = abbey.lights.group(event.lamp).holy;
    state.noises.push(event.noise);
    effects.cues.push(abbey.stock[if holy { Sfx::HolyOut } else { Sfx::FlameOut }].at(event.noise.at));
    effects.event("snuff", "player");
    abbey.story.hear_of(event, abbey, state);
    state.quest.set(Rule::HasSnuffed.fact(), true);
}

fn judge(abbey: &Abbey, state: &mut State, effects: &mut Effects) {
    let player = &state.player;
    if abbey.lights.tally(&state.flames)[1] == 0 {
        state.telling.begin(Act::Dark);
    } else if player.flesh.health == 0.0 {
        state.telling.begin(Act::Death(if player.reeling == 0.0 {
            Why::Sword
        } else {
            Why::Light(player.flesh.culprit)
        }));
        effects.cues.push(abbey.stock[Sfx::Death].all_around());
    }
}

impl Game for Vampire {
    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        let (Self { abbey, state }, input, earlier) = (&mut *self, input.flat(), effects.cues.len());
        let pressed = state.player.buttons.tick(input);
        let (act, dismissed) = (state.telling.act, pressed.grab || pressed.jump);
        abbey.story.advance(abbey, &mut state.telling, dismissed, effects);
        match act {
            Act::Play | Act::Map if pressed.journal || act == Act::Map && dismissed => {
                state.telling.act = if act == Act::Map { Act::Play } else { Act::Map };
                state.quest.set(Rule::HasMapped.fact(), true);
                effects.cues.push(abbey.stock[Sfx::Map].all_around());
            }
            _ if act.is_live() => self.play([input, pressed], effects),
            _ => {}
        }
        let (around, ears) = (self.abbey.around(&self.state.scenery), self.head().position);
        effects.cues[earlier..].iter_mut().for_each(|cue| around.muffle(cue, ears, self.abbey.muffling));
    }

    fn present(&self, blend: f32, latest: &Input, frame: &mut Frame) {
        present::present(&self.abbey, &self.state, blend, latest.flat().look, frame);
    }
}

impl Mode for Vampire {
    fn outcome(&self) -> Outcome {
        self.abbey.story.outcome(&self.state.telling)
    }

    fn debrief(&self) -> Option<Debrief> {
        self.abbey.story.debrief(&self.abbey, &self.state.telling)
    }

    fn findings(&self) -> Vec<(&'static str, serde_json::Value)> {
        let Self { abbey, state } = self;
        let why = self.debrief().filter(|_| self.outcome() == Outcome::Lost).map(|it| ("why", it.headline.into()));
        let standing = [
            ("holy", abbey.lights.tally(&state.flames)[0].into()),
            ("health", (f64::from((state.player.flesh.health * 100.0).round()) / 100.0).into()),
            ("clock", state.clock.time().to_string().into()),
            ("facts", abbey.quest.names_of(&state.quest).into()),
        ];
        standing.into_iter().chain(why).collect()
    }

    fn head(&self) -> Pose {
        self.state.player.body.head()
    }

    fn body(&self) -> Vec3 {
        self.state.player.body.feet()
    }

    fn quest(&self) -> Option<(&Quest, &QuestState)> {
        Some((&self.abbey.quest, &self.state.quest))
    }

    fn walkthrough(&self) -> Vec<Step> {
        self.abbey.steps.clone()
    }

    fn way(&self, places: &[Vec3]) -> Vec<Step> {
        guide::way(&self.abbey, &self.state, places)
    }

    fn actors(&self) -> Vec<Actor> {
        vec![self.state.player.actor(), self.state.paladin.actor()]
    }

    fn snapshot(&self) -> Vec<u8> {
        postcard::to_stdvec(&self.state).expect("the state is plain data")
    }

    fn restore(&mut self, snapshot: &[u8]) -> Result<(), postcard::Error> {
        postcard::from_bytes(snapshot).map(|state| self.state = state)
    }

    fn checkpoint(&self) -> Option<String> {
        serde_json::to_string(&Progress::of(&self.abbey, &self.state)).ok()
    }

    fn checkpoints(&self) -> Vec<(String, String)> {
        let ids = self.abbey.refuges.list.iter().map(|refuge| refuge.spec.id.get_ref().clone());
        ids.zip((0..).map_while(|refuge| serde_json::to_string(&Progress::at(&self.abbey, refuge)).ok())).collect()
    }

    fn resume(&mut self, progress: &str) -> Result<(), String> {
        let progress: Progress = serde_json::from_str(progress).map_err(|error| error.to_string())?;
        progress.resume(&self.abbey, &mut self.state)
    }

    fn carry_over(&mut self, earlier: &dyn Mode) -> Result<(), String> {
        let then: State = rejoin(self, earlier)?;
        let Self { abbey, state } = self;
        let floor = |feet: Vec3, reach| {
            let nearest = abbey.floors.points().min_by_key(|at| at.distance(feet).to_bits())?;
            // The points are a lattice's, so open floor goes on for half of its spacing round each.
            (nearest.distance(feet) < reach).then(|| nearest.move_towards(feet, Lattice::SPACING / 2.0))
        };
        if let Some(feet) = foothold(earlier.body(), floor) {
            state.player.body = abbey.player.legs.put_back(&then.player.body, feet);
        }
        state.telling.skip_the_introduction();
        abbey.paladin.keep_away(abbey, state);
        Ok(())
    }

    fn inspect(&self, sketch: &mut Sketch) {
        sketch.navmesh(&self.abbey.mesh);
        self.state.last_noise.iter().for_each(|noise| sketch.noise(noise));
        self.abbey.paladin.inspect(&self.state.paladin, sketch);
    }

    fn reenact(&self, moment: &Moment, frame: &mut Frame) {
        present::reenact(&self.abbey, &self.state, moment, frame);
    }
}
