//! Small levels, typed out and played with a person's inputs.

mod aids;
#[path = "../../../../kit/testing/files.rs"]
mod files;
mod hearing;
mod honesty;
mod house;
mod levels;
mod sight;

use glam::Vec3;
use sightline_core::{Effects, Frame, Game, Input, TICKS_PER_SECOND};
use sightline_kit::{Level, Mode, Outcome, Walkthrough};

use crate::Agent;
use crate::spy::SpyState;

/// A level that is this text, beside the shipped ones.
fn load(text: &str) -> Result<Agent, String> {
    let load = |level: &mut Level| level.look().and(Agent::load(level));
    files::read_written("agent", &[("test.toml", text.into())], load).map(|(run, _)| run)
}

/// A level by day. The spy starts at `s` and takes the `steps`. `more` goes in the table `[agent]`.
fn level(map: &str, steps: &str, more: &str) -> String {
    format!(
        "include = ['day.toml']\nwalkthrough = [{steps}]\nplan.map = '''{map}'''\n\
         [agent]\nstart = 's'\nbrief = {{ par = 10, secret = 'None.' }}\n{more}"
    )
}

/// A guard who stands at `g` and looks along +X, or along -X.
const FACING_EAST: &str = "guard = [{ id = 'g', route = [{ at = 'g', facing = 270 }] }]";
const FACING_WEST: &str = "guard = [{ id = 'g', route = [{ at = 'g', facing = 90 }] }]";

struct Play {
    run: Agent,
    player: Walkthrough,
    effects: Effects,
    /// Each state that the actor `g` has been in, in order.
    states: Vec<String>,
}

impl Play {
    fn new(text: &str) -> Self {
        let run = load(text).unwrap();
        Self { player: Walkthrough::new(run.walkthrough()), run, effects: Effects::default(), states: Vec::new() }
    }

    /// Sets a scene. No rule does this.
    fn put_spy(&mut self, at: Vec3) {
        self.run.state.spy = SpyState::new(at, &self.run.site.stock);
    }

    fn tick(&mut self, input: Input) {
        self.run.tick(&input, &mut self.effects);
        self.states.extend(self.run.actors().into_iter().find(|actor| actor.id == "g").map(|actor| actor.state));
        self.states.dedup();
    }

    fn ticks(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.run.outcome() == Outcome::Running {
                let input = self.player.input(&self.run);
                self.tick(input);
            }
        }
        self
    }

    fn seconds(&mut self, seconds: u32) -> &mut Self {
        self.ticks(seconds * TICKS_PER_SECOND)
    }

    fn story(&self) -> String {
        self.states.join(" ")
    }

    fn guard(&self) -> Vec3 {
        self.run.actors().iter().find(|actor| actor.id == "g").unwrap().pos
    }

    fn headline(&self) -> String {
        self.run.debrief().unwrap_or_default().headline
    }
}

fn frame(play: &Play) -> Frame {
    let mut frame = Frame::default();
    play.run.present(1.0, &Input::default(), &mut frame);
    frame
}
