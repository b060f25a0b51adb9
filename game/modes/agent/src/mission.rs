//! One run of a level: everything in it, ticked in order.

use glam::Vec3;
use sightline_ai::Target;
use sightline_core::{DesktopInput, Effects, Frame, Game, Input, Pose};
use sightline_kit::{
    Actor, Debrief, Level, Mode, Moment, Outcome, OverheadState, Passer, Quest, QuestState, Sketch, Step, foothold,
    rejoin,
};

use crate::facts::Rule;
use crate::score::{Ending, Score};
use crate::site::{EYES, Site, State};
use crate::stock::Sfx;
use crate::{ducks, present, spy};

/// All that eyes could make of the spy at one tick. Only perception is given it.
#[derive(Clone, Copy)]
pub(crate) struct Showing {
    pub target: Target,
    /// The hideout that he is in the act of climbing into.
    pub entering: Option<usize>,
}

/// A run of Agent.
pub struct Agent {
    pub(crate) site: Site,
    pub(crate) state: State,
    /// Worked out afresh in each tick, and kept only for its memory.
    passers: Vec<Passer>,
}

impl Agent {
    /// Reads a level, and begins a run of it.
    pub fn load(level: &mut Level) -> Option<Self> {
        let site = Site::load(level)?;
        Some(Self { state: site.start(), site, passers: Vec::new() })
    }

    fn play(&mut self, input: DesktopInput, effects: &mut Effects) {
        let Self { site, state, passers } = self;
        spy::tick(site, state, input, effects);
        site.ducks.tick(site, state, effects);
        site.lighting.tick(site, state, effects);
        passers.clear();
        passers.extend(state.squad.passers().chain([state.spy.passer(site.quest.keys(&state.quest))]));
        site.scenery.tick(&mut state.scenery, site.daylight.clock().time(), true, passers, effects);

        let showing = state.spy.showing(site.lighting.lux(&state.switches, state.spy.feet()));
        site.cameras.tick(site, state, showing, effects);
        let arrest = site.guards.tick(site, state, showing, effects);

        let alarm = state.squad.is_alarmed() || state.lookouts.iter().any(|lookout| lookout.is_alarmed());
        state.score.tick(alarm && !state.quest.holds(Rule::Alarm.fact()));
        let armed = ducks::carried(state) > 0;
        for (rule, holds) in [(Rule::Alarm, alarm), (Rule::Hidden, state.spy.is_hidden()), (Rule::Armed, armed)] {
            state.quest.set(rule.fact(), holds);
        }
        site.quest.tick(&mut state.quest, state.spy.feet(), effects);
        if let Some(ending) = arrest.or(site.quest.is_done(&state.quest).then_some(Ending::Away)) {
            let won = ending == Ending::Away;
            effects.cues.push(site.stock[if won { Sfx::Won } else { Sfx::Caught }].all_around());
            state.score.end(ending);
            state.spy.end(won, &site.stock);
        }
    }
}

impl Game for Agent {
    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        let (input, earlier) = (input.flat(), effects.cues.len());
        self.state.ticks += 1;
        if self.state.score.linger() {
            self.state.spy.mark_time();
            self.state.squad.mark_time(&self.site.stock);
            self.site.rocket.iter().for_each(|rocket| rocket.tick(&self.state.score, effects));
        } else {
            self.play(input, effects);
        }
        let Self { site, state, .. } = self;
        site.view.tick(&mut state.view, site.frame(state.spy.feet()), input.look, state.spy.is_moving());
        state.ripples.retain(|&(_, made)| state.ticks - made < present::RIPPLE_TICKS);
        for cue in &mut effects.cues[earlier..] {
            site.around(&state.scenery).muffle(cue, state.spy.feet() + EYES, site.muffling);
        }
    }

    fn present(&self, blend: f32, _: &Input, frame: &mut Frame) {
        present::present(&self.site, &self.state, blend, frame);
    }
}

impl Mode for Agent {
    fn outcome(&self) -> Outcome {
        self.state.score.outcome(&self.site)
    }

    fn debrief(&self) -> Option<Debrief> {
        self.state.score.debrief(&self.site)
    }

    fn findings(&self) -> Vec<(&'static str, serde_json::Value)> {
        vec![("alarms", self.state.score.alarms.into())]
    }

    fn head(&self) -> Pose {
        self.site.view.pose(&self.state.view, 1.0)
    }

    fn body(&self) -> Vec3 {
        self.state.spy.feet()
    }

    fn quest(&self) -> Option<(&Quest, &QuestState)> {
        Some((&self.site.quest, &self.state.quest))
    }

    fn walkthrough(&self) -> Vec<Step> {
        self.site.steps.clone()
    }

    fn actors(&self) -> Vec<Actor> {
        let Self { site, state, .. } = self;
        let others = site.guards.actors(&state.squad).chain(site.cameras.actors(site, state));
        std::iter::once(state.spy.actor()).chain(others).collect()
    }

    fn snapshot(&self) -> Vec<u8> {
        postcard::to_stdvec(&self.state).expect("the state is plain data")
    }

    fn restore(&mut self, snapshot: &[u8]) -> Result<(), postcard::Error> {
        postcard::from_bytes(snapshot).map(|state| self.state = state)
    }

    fn resume(&mut self, progress: &str) -> Result<(), String> {
        let (quest, place) = self.site.quest.resume(progress)?;
        self.state.quest = quest;
        if let Some(place) = place {
            self.state.spy = spy::SpyState::new(place.at, &self.site.stock);
            self.state.view = OverheadState::new(self.site.frame(place.at));
            self.state.score.resumed = true;
        }
        Ok(())
    }

    fn carry_over(&mut self, earlier: &dyn Mode) -> Result<(), String> {
        let then: State = rejoin(self, earlier)?;
        let Self { site, state, .. } = self;
        site.quest.carry_over(&mut state.quest, earlier);
        if let Some(feet) = foothold(earlier.body(), |feet, reach| Some(site.mesh.nearest(feet, reach)?.point())) {
            (state.spy, state.view) = (spy::SpyState::new(feet, &site.stock), then.view);
        }
        state.score = Score { resumed: true, ending: None, ..then.score };
        Ok(())
    }

    fn inspect(&self, sketch: &mut Sketch) {
        let Self { site, state, .. } = self;
        sketch.navmesh(&site.mesh);
        state.ripples.iter().for_each(|(noise, _)| sketch.noise(noise));
        for gaze in present::gazes(site, state, 1.0) {
            sketch.cone(gaze.eye, gaze.eyes.field.to_radians() / 2.0, gaze.eyes.range);
        }
        site.guards.inspect(&state.squad, sketch);
    }

    fn reenact(&self, moment: &Moment, frame: &mut Frame) {
        present::reenact(&self.site, &self.state, moment, frame);
    }
}
