//! Scenarios in the shipped bedroom, played with a player's inputs from wherever the rabbit is put down.

mod fairness;
#[path = "../../../../kit/testing/files.rs"]
mod files;
mod guide;
mod light;
mod runs;
mod spring;
mod toys;
mod watcher;

use glam::{Vec2, Vec3};
use sightline_core::{DesktopInput, Effects, Game, Input, TICKS_PER_SECOND};
use sightline_kit::{Level, Mode, Placement, QuestState};

use crate::Windup;
use crate::watcher::Mood;

/// Between the rails, where the eyes rest for the first 8 s.
const STARED_AT: Vec3 = Vec3::new(3.0, 0.06, -2.0);
/// On the rug: within earshot, and far from the first waypoint.
const ON_THE_RUG: Vec3 = Vec3::new(-10.0, 0.0, 23.5);
/// With 6 m of bare floor to the east, while the watcher sleeps.
const UNDER_THE_BED: Vec3 = Vec3::new(-28.0, 0.0, 13.0);
/// Degrees.
const EAST: f32 = -90.0;
const WEST: f32 = 90.0;

const IDLE: DesktopInput = DesktopInput {
    walk: Vec2::ZERO,
    look: Vec2::ZERO,
    crouch: false,
    grab: false,
    using: false,
    throw: false,
    zoom: false,
    run: false,
    jump: false,
    journal: false,
};
const WALK: DesktopInput = DesktopInput { walk: Vec2::Y, ..IDLE };
const RUN: DesktopInput = DesktopInput { run: true, ..WALK };
const JUMP: DesktopInput = DesktopInput { jump: true, ..WALK };
const WIND: DesktopInput = DesktopInput { using: true, ..IDLE };
const FLOP: DesktopInput = DesktopInput { crouch: true, ..IDLE };
const GRAB: DesktopInput = DesktopInput { grab: true, ..IDLE };
const SECOND: u32 = TICKS_PER_SECOND;

/// A designer's level that includes the bedroom, and then says `changes`.
fn changed(changes: &str) -> Result<Windup, String> {
    let text = format!("include = ['bedroom.toml']\n{changes}");
    let load = |level: &mut Level| level.look().and(Windup::load(level));
    files::read_written("windup", &[("changed.toml", text.into())], load).map(|(run, _)| run)
}

fn bedroom() -> Windup {
    changed("").unwrap()
}

impl Windup {
    /// Begins again, as at a checkpoint there, with every button up.
    fn put(&mut self, at: Vec3, facing: f32) -> &mut Self {
        self.state = self.nursery.start(QuestState::default(), Some(Placement { at, facing }));
        self.state.buttons.tick(IDLE);
        self
    }

    fn hold(&mut self, input: DesktopInput, ticks: u32) -> Effects {
        let mut effects = Effects::default();
        (0..ticks).for_each(|_| self.tick(&Input::Desktop(input), &mut effects));
        effects
    }

    /// The moods that the watcher goes through meanwhile.
    fn moods(&mut self, input: DesktopInput, ticks: u32) -> Vec<Mood> {
        let mut moods: Vec<_> = (0..ticks).map(|_| (self.hold(input, 1), self.state.watcher.mood).1).collect();
        moods.dedup();
        moods
    }

    /// Where an actor of the trace is.
    fn place_of(&self, id: &str) -> Vec3 {
        self.actors().iter().find(|actor| actor.id == id).unwrap().pos
    }

    fn doing(&self) -> String {
        self.actors().swap_remove(0).state
    }
}

fn count(effects: &Effects, kind: &str) -> usize {
    effects.events.iter().filter(|event| event.kind == kind).count()
}
