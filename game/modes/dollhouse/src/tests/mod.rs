//! The shipped rules, in a bare house of two rooms.
//!
//! ```text
//!  z = 0  +----------------------------+---------+
//!         | bed                        |         |     The hall runs from x = 0 to 20, and the closet from there to 27.
//!         |                           door       |     A screen stands at x = 10, from z = 0 to 2.
//!  z = 8  +--------- wardrobe ---------+---------+
//! ```

#[path = "../../../../kit/testing/boxes.rs"]
mod boxes;
mod doors;
#[path = "../../../../kit/testing/files.rs"]
mod files;
mod fittings;
mod friends;
mod hunter;
mod journal;
mod shipped;
mod tools;

use std::path::Path;

use glam::Vec3;
use serde_json::json;
use sightline_core::{Effects, Frame, Game, Input, Notice, TICKS_PER_SECOND};
use sightline_kit::{Mode, Outcome, Placement, Walkthrough};

use crate::Dollhouse;
use files::ROOT;

const BOXES: [(&str, [f32; 3], [f32; 3]); 11] = [
    ("collision-floor", [-1.0, -1.0, -1.0], [28.0, 0.0, 9.0]),
    ("collision-north", [-1.0, 0.0, -1.0], [28.0, 3.0, 0.0]),
    ("collision-south", [-1.0, 0.0, 8.0], [28.0, 3.0, 9.0]),
    ("collision-west", [-1.0, 0.0, 0.0], [0.0, 3.0, 8.0]),
    ("collision-east", [27.0, 0.0, 0.0], [28.0, 3.0, 8.0]),
    ("collision-jamb", [19.9, 0.0, 0.0], [20.1, 3.0, 3.35]),
    ("collision-other-jamb", [19.9, 0.0, 4.65], [20.1, 3.0, 8.0]),
    ("collision-screen", [9.9, 0.0, 0.0], [10.1, 3.0, 2.0]),
    ("door", [20.0, 0.0, 3.35], [20.001, 2.5, 4.65]),
    ("bed", [12.0, 0.0, 0.01], [12.1, 0.1, 0.1]),
    ("wardrobe", [12.0, 0.0, 7.9], [12.1, 0.1, 7.99]),
];

const LEVEL: &str = "include = ['rules.toml']
facts = ['decoy', 'marbles', 'doorstop', 'torch', 'brass-key', 'asked', 'done', 'never']
prop = [{ model = 'bare.gltf' }]
hideout = [
    { part = 'bed', name = 'the bed', reach = 1.7, view = { at = [12, 0.3, 0.1], facing = 180 } },
    { part = 'wardrobe', name = 'the wardrobe', reach = 1.7, view = { at = [12, 1.4, 7.9] } },
]
zone = [{ id = 'out', between = [[26, -1, 0], [27, 1, 1]] }]
objective = [{ text = 'Leave', until = 'out' }]
day = { start = '0:00', seconds = 9, sun_up = ['6:00', '7:00'], dark = ['7:00', '6:00'], rise = [1, 0, 0], noon = [0, 1, 0], \
        shadows = { min = [0, 0, 0], max = [1, 1, 1] } }
sky = [{ at = '0:00', zenith = '#000000', horizon = '#000000', clouds = '#000000', ambient_above = '#000000', \
         ambient_below = '#000000', light = '#000000', lux = 0, fog = 0 }]
dollhouse.start = { at = [26, 0, 7] }
dollhouse.beat = { spline = [[2, 0, 4], [2, 0, 4], [2, 0, 4], [6, 0, 4], [6, 0, 4], [6, 0, 4]], lair = [1, 0, 1] }
dollhouse.ending = [{ id = 'together', left = 1, headline = 'Both', story = '' }, { id = 'alone', headline = 'One', story = '' }]
";
const DOOR: &str = "door = [{ part = 'door', swing = 95, both_ways = true, by_hand = true }]\n";

/// `more` is a level that includes the bare house, and has a door unless it brings its own.
fn load(more: &str, seed: u64) -> Dollhouse {
    let text = format!("include = ['bare.toml']\n{}{more}", if more.contains("door = [") { "" } else { DOOR });
    let [model, corners] = boxes::model(BOXES);
    let files = [("test.toml", text.into()), ("bare.toml", LEVEL.into()), model, corners];
    // The bare house is never drawn, and has no look.
    let read = files::read_written("dollhouse", &files, |level| Dollhouse::load(level, seed));
    read.unwrap_or_else(|problems| panic!("{problems}")).0
}

fn read(file: &Path, seed: u64) -> Dollhouse {
    let read = files::read_file("dollhouse", file, |level| level.look().and(Dollhouse::load(level, seed)));
    read.unwrap_or_else(|problems| panic!("{problems}")).0
}

struct Play {
    run: Dollhouse,
    player: Walkthrough,
    effects: Effects,
    /// Each state that the soldier has been in, in order.
    states: Vec<String>,
}

impl Play {
    /// The soldier starts at (2, 4), facing along +X.
    fn new(more: &str, seed: u64) -> Self {
        Self::of(load(more, seed))
    }

    fn of(run: Dollhouse) -> Self {
        Self { player: Walkthrough::new(run.walkthrough()), run, effects: Effects::default(), states: Vec::new() }
    }

    /// Sets a scene. No rule does this.
    fn put(&mut self, x: f32, z: f32, facing: f32) -> &mut Self {
        self.run.state.rabbit.body = self.run.house.rabbit.legs.start(Placement { at: Vec3::new(x, 0.0, z), facing });
        self
    }

    /// Sets a scene, by making facts so.
    fn give(&mut self, facts: &[&str]) -> &mut Self {
        let progress = json!({ "checkpoint": null, "facts": facts }).to_string();
        self.run.state.quest = self.run.house.quest.resume(&progress).unwrap().0;
        self
    }

    fn ticks(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.run.outcome() == Outcome::Running {
                self.run.tick(&self.player.input(&self.run), &mut self.effects);
                self.states.extend(self.doing("soldier"));
                self.states.dedup();
            }
        }
        self
    }

    fn seconds(&mut self, seconds: u32) -> &mut Self {
        self.ticks(seconds * TICKS_PER_SECOND)
    }

    /// Goes on until someone is in a state, and returns the ticks that it took.
    #[track_caller]
    fn until(&mut self, who: &str, state: &str) -> u32 {
        let ticks = (1..6000).find(|_| self.ticks(1).doing(who).is_some_and(|it| it == state));
        ticks.unwrap_or_else(|| panic!("{who} never came to {state}: {}", self.story()))
    }

    fn doing(&self, who: &str) -> Option<String> {
        self.run.actors().into_iter().find(|actor| actor.id == who).map(|actor| actor.state)
    }

    fn at(&self, who: &str) -> Vec3 {
        self.run.actors().iter().find(|actor| actor.id == who).unwrap().pos
    }

    fn story(&self) -> String {
        self.states.join(" ")
    }

    fn count(&self, kind: &str) -> usize {
        self.effects.events.iter().filter(|event| event.kind == kind).count()
    }

    fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        self.run.present(1.0, &Input::default(), &mut frame);
        frame
    }

    /// What is written on the journal's open page.
    fn page(&self) -> Vec<String> {
        self.frame().sheets.iter().flat_map(|sheet| sheet.1.lines().map(|line| line.1.to_owned())).collect()
    }

    /// The sound that is written out, if any is.
    fn caption(&self) -> Option<String> {
        self.frame().notices.iter().find(|it| it.0 == Notice::Caption).map(|it| it.1.to_string())
    }

    fn headline(&self) -> String {
        self.run.debrief().unwrap_or_default().headline
    }
}

/// He does not stir from where he starts, so that distances are what a test makes them.
const ROOTED: &str = "dollhouse.hunter.march.speed = 0.001\ndollhouse.hunter.run.speed = 0.001\n";
const ASLEEP: &str = "dollhouse.beat.wakes = ['never']\n";
const ALWAYS_DART: &str = "dollhouse.hunter.dart_chance = 1\n";
const ALWAYS_DASH: &str = "dollhouse.hunter.dart_chance = 0\n";
