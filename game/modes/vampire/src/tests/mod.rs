//! The shipped rules, in a bare abbey.
//!
//! ```text
//!  z = 0  +--------+------------------------------+--------+
//!         | yard   |                   []          refuge  |     The hall runs from x = 0 to 30, with a pillar at (20, 2).
//!         |        | him >                        +--------+     The yard is walled off, and is open to the sky but for
//!         | porch  |                             door      |     its porch. The holy light is there, and reaches nothing.
//!  z = 10 +--------+------------------------------+--------+
//! ```

#[path = "../../../../kit/testing/boxes.rs"]
mod boxes;
mod devices;
#[path = "../../../../kit/testing/files.rs"]
mod files;
mod honesty;
mod light;
mod moods;
mod power;
mod refuges;
mod senses;
mod shipped;
mod states;
mod sword;

use std::path::Path;

use glam::Vec3;
use sightline_ai::{Noise, NoiseKind};
use sightline_assets::Library;
use sightline_core::{Action, Effects, Frame, Game, Input, TICKS_PER_SECOND as SECOND};
use sightline_kit::{Mode, Outcome, Placement, Step, Walkthrough};

use crate::Vampire;
use crate::abbey::EARS;
use crate::stock::Sfx;

/// Each is both solid and drawn.
const WALLS: [([f32; 3], [f32; 3]); 11] = [
    ([-9.0, -1.0, -1.0], [37.0, 0.0, 11.0]),
    ([-9.0, 0.0, -1.0], [37.0, 8.0, 0.0]),
    ([-9.0, 0.0, 10.0], [37.0, 8.0, 11.0]),
    ([-9.0, 0.0, 0.0], [-8.0, 8.0, 10.0]),
    ([-1.0, 0.0, 0.0], [0.0, 8.0, 10.0]),
    ([36.0, 0.0, 0.0], [37.0, 8.0, 10.0]),
    ([29.9, 0.0, 0.0], [30.1, 8.0, 1.5]),
    ([29.9, 0.0, 3.5], [30.1, 8.0, 7.0]),
    ([29.9, 0.0, 8.3], [30.1, 8.0, 10.0]),
    ([30.1, 0.0, 4.9], [36.0, 8.0, 5.1]),
    ([19.5, 0.0, 1.5], [20.5, 8.0, 2.5]),
];
const PARTS: [(&str, [f32; 3], [f32; 3]); 3] = [
    ("roof", [-1.0, 8.0, -1.0], [37.0, 9.0, 11.0]),
    ("porch", [-9.0, 3.0, 7.0], [-1.0, 3.2, 11.0]),
    ("door", [30.0, 0.0, 7.0], [30.001, 8.0, 8.3]),
];

/// The numbers that the tests reckon with are given again here, so that tuning the game does not move them.
const LEVEL: &str = "include = ['rules.toml']
facts = ['woken', 'allowed']
prop = [{ model = 'bare.gltf' }]
door = [{ part = 'door', swing = 95, both_ways = true, by_hand = true }]
light = [{ id = 'holy', at = [-7, 1.6, 1], colour = '#ffffff', candela = 1, range = 0.1, when = 'always' }]
day = { start = '12:00', seconds = 86400, sun_up = ['6:00', '18:00'], dark = ['18:00', '6:00'], rise = [1, 0, 0], \
        noon = [0, 1, 0], shadows = { min = [0, 0, 0], max = [1, 1, 1] } }
sky = [{ at = '0:00', zenith = '#000000', horizon = '#000000', clouds = '#000000', ambient_above = '#ffffff', \
         ambient_below = '#ffffff', light = '#ffffff', lux = 100, fog = 0 }]
[vampire]
start = { at = [33, 0, 8] }
post = { at = [2, 0, 5], facing = 270, wakes = ['woken'] }
ending = { headline = 'Dark', story = '' }
light = [{ lights = ['holy'], kind = 'holy' }]
wakings = [{ at = '9:00', name = 'morning' }, { at = '21:00', name = 'nightfall' }]
refuge = [{ id = 'cell', name = 'The Cell', between = [[29.9, -1, 0], [36, 3, 4.9]], wake = { at = [33, 0, 2.5] }, \
            outside = [28, 0, 2.5], coffin = [33, 0.6, 1] }]
wing = [
    { id = 'west', between = [[-9, -1, 0], [15, 8, 10]], patrol = [[12, 0, 5], [6, 0, 5]] },
    { id = 'east', between = [[15, -1, 0], [36, 8, 10]], patrol = [[26, 0, 5], [18, 0, 5]] },
]
player.power = { range = 7, cooldown = 2.5, closes = 0.4 }
player.footfalls = [0.5, 4, 12]
player.skin = { light = { rise = 0.5, fall = 1 }, sun = 1.5, bearable = 0.3, harm = 0.25, moon_heals = 0.04, refuge_heals = 0.125 }
[vampire.paladin]
eyes = { range = 18, field = 120 }
ears = { step = 1, door = 1.5, snuff = 2.5, clatter = 3, alarm = 6 }
startles = { step = 0.2, door = 0.3, snuff = 0.45, clatter = 0.35, alarm = 2 }
threshold = 0.7
temper = { rise_seconds = 1.1, fall_seconds = 16 }
searches = [2, 7]
stuck = 5
lantern = { candela = 1000, range = 9, danger = 0.45 }
blow = { rate = 1.2, lands = 0.9, harm = 0.34 }
director = { stirs = 0.3, restless = 35, hint_after = 40, hint_every = 20, lets_up = 90, longest = 40, lull = 25 }
";
/// He stays where he starts, so that distances are what a test makes them.
const ROOTED: &str = "vampire.paladin.stuck = 999\nvampire.paladin.patrol.speed = 0.001
vampire.paladin.investigate.speed = 0.001\nvampire.paladin.chase.speed = 0.001\n";
const NO_LANTERN: &str = "vampire.paladin.lantern.candela = 0\n";
/// Behind the shut door.
const CLOSET: [f32; 2] = [33.0, 8.0];
const CELL: [f32; 2] = [33.0, 2.5];
/// Where he cannot come, and the sun does not.
const PORCH: [f32; 2] = [-4.0, 8.5];

/// `more` is a level that includes the bare abbey.
fn load(more: &str, seed: u64) -> Result<(Vampire, Library), String> {
    let walls = WALLS.iter().flat_map(|&(min, max)| ["wall", "collision"].map(|name| (name, min, max)));
    let (text, [model, corners]) = (format!("include = ['bare.toml']\n{more}"), boxes::model(walls.chain(PARTS)));
    let files = [("test.toml", text.into()), ("bare.toml", LEVEL.into()), model, corners];
    // The bare abbey is never drawn, and has no look.
    files::read_written("vampire", &files, |level| Vampire::load(level, seed))
}

fn read(file: &Path, seed: u64) -> Result<(Vampire, Library), String> {
    files::read_file("vampire", file, |level| level.look().and(Vampire::load(level, seed)))
}

/// A light that is bright as far as 6 m, with those keys in its `[[vampire.light]]`.
fn lamp(id: &str, at: [f32; 3], keys: &str) -> String {
    format!(
        "[[light]]\nid = '{id}'\nat = {at:?}\ncolour = '#ffffff'\ncandela = 3000\nrange = 9\nwhen = 'always'\n\
         [[vampire.light]]\nlights = ['{id}']\n{keys}\n"
    )
}

fn floor([x, z]: [f32; 2]) -> Vec3 {
    Vec3::new(x, 0.0, z)
}

struct Play {
    run: Vampire,
    library: Library,
    player: Walkthrough,
    effects: Effects,
    /// Each state that he has been in, in order.
    states: Vec<String>,
}

impl Play {
    /// He is at prayer at (2, 5), facing along +X, and the player is in the closet.
    fn new(more: &str) -> Self {
        let mut play = Self::of(load(more, 0));
        play.ticks(1);
        play
    }

    /// The same, as he sets out on his round.
    fn awake(more: &str) -> Self {
        let mut play = Self::new(more);
        play.wake();
        play
    }

    fn of(loaded: Result<(Vampire, Library), String>) -> Self {
        let (run, library) = loaded.unwrap_or_else(|problems| panic!("{problems}"));
        let player = Walkthrough::new(run.walkthrough());
        Self { run, library, player, effects: Effects::default(), states: Vec::new() }
    }

    fn wake(&mut self) -> &mut Self {
        self.give("woken").until("patrol");
        self.states = vec!["patrol".into()];
        self
    }

    /// Sets a scene, as do the next two. No rule does this.
    fn put(&mut self, at: [f32; 2]) -> &mut Self {
        self.run.state.player.body = self.run.abbey.player.legs.start(Placement { at: floor(at), facing: 0.0 });
        self
    }

    fn give(&mut self, fact: &str) -> &mut Self {
        let mut names = self.run.abbey.quest.names_of(&self.run.state.quest);
        names.push(fact.into());
        self.run.state.quest = self.run.abbey.quest.state_of(&names);
        self
    }

    /// An `Alarm` that he hears from within half of its reach is over his threshold at once.
    fn noise(&mut self, kind: NoiseKind, at: [f32; 2], loudness: f32) -> &mut Self {
        self.run.state.noises.push(Noise { at: floor(at) + EARS, kind, loudness });
        self
    }

    fn alarm(&mut self, at: [f32; 2]) -> &mut Self {
        self.noise(NoiseKind::Alarm, at, 500.0)
    }

    fn ticks(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.run.outcome() == Outcome::Running {
                self.run.tick(&self.player.input(&self.run), &mut self.effects);
                if self.states.last() != Some(&self.run.state.paladin.doing) {
                    self.states.push(self.run.state.paladin.doing.clone());
                }
            }
        }
        self
    }

    fn seconds(&mut self, seconds: u32) -> &mut Self {
        self.ticks(seconds * SECOND)
    }

    /// Goes on until something is so, and returns the ticks that it took.
    #[track_caller]
    fn when(&mut self, is_so: impl Fn(&Self) -> bool) -> u32 {
        let ticks = (1..100 * SECOND).find(|_| is_so(self.ticks(1)));
        let Some(ticks) = ticks else { panic!("it never came: {}, at {}", self.story(), self.him()) };
        ticks
    }

    #[track_caller]
    fn until(&mut self, state: &str) -> u32 {
        self.when(|play| play.run.state.paladin.doing == state)
    }

    /// Plays some steps to their end, with the inputs that a person has.
    #[track_caller]
    fn follow(&mut self, steps: &[Step]) -> &mut Self {
        self.player = Walkthrough::new(steps.into());
        self.when(|play| play.player.step().is_none());
        self
    }

    fn press_at(&mut self, action: Action, at: [f32; 3]) -> &mut Self {
        self.follow(&[Step::Face(at.into()), Step::Press(action)])
    }

    fn snuff(&mut self, at: [f32; 3]) -> &mut Self {
        self.press_at(Action::Use, at).ticks(SECOND / 2)
    }

    fn him(&self) -> Vec3 {
        self.run.state.paladin.feet()
    }

    fn story(&self) -> String {
        self.states.join(" ")
    }

    fn health(&self) -> f32 {
        self.run.state.player.flesh.health
    }

    fn danger(&self, at: [f32; 2]) -> f32 {
        self.run.danger(floor(at) + Vec3::Y)
    }

    fn holds(&self, fact: &str) -> bool {
        self.run.abbey.quest.names_of(&self.run.state.quest).iter().any(|it| it == fact)
    }

    fn count(&self, kind: &str) -> usize {
        self.effects.events.iter().filter(|event| event.kind == kind).count()
    }

    fn played(&self, sound: Sfx) -> usize {
        let sound = self.run.abbey.stock[sound].all_around().sound;
        self.effects.cues.iter().filter(|cue| cue.sound == sound).count()
    }

    fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        self.run.present(1.0, &Input::default(), &mut frame);
        frame
    }

    /// Of a loop, which is 0 unless it is playing.
    fn volume(&self, sound: Sfx) -> f32 {
        let sound = self.run.abbey.stock[sound].all_around().sound;
        self.frame().emitters.iter().filter(|it| it.cue.sound == sound).map(|it| it.cue.volume).sum()
    }

    /// All that is written on the screen.
    fn words(&self) -> String {
        let frame = self.frame();
        let overlays = frame.sheets.iter().map(|it| it.1).chain([&frame.overlay]);
        let lines = overlays.flat_map(|overlay| overlay.lines().map(|line| line.1));
        Vec::from_iter(lines.chain(frame.notices.iter().map(|it| &*it.1))).join("\n")
    }

    fn headline(&self) -> String {
        self.run.debrief().unwrap_or_default().headline
    }
}

#[track_caller]
fn assert_near(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}

#[test]
fn what_is_wrong_with_a_level_is_told_with_its_file() {
    for (more, cause) in [
        ("vampire.post.at = [-4, 5, 50]", "test.toml:2:"),
        ("vampire.paladin.director.lull = 0", "must be above zero"),
        ("vampire.gloom = 2", "test.toml:2:"),
        ("vampire.wing = [{ id = 'in', between = [[0, 0, 0], [1, 1, 1]], patrol = [[33, 0, 2]] }]", "cannot walk"),
        ("vampire.light = [{ lights = ['nothing'] }]", "nothing"),
        (&lamp("a", [5.0, 2.0, 5.0], "kind = 'holy'\nout = 3"), "a holy light goes out \"for-good\""),
        (&lamp("a", [5.0, 2.0, 5.0], "after = ['allowed', 'woken']\nlocked = ['Not yet']"), "one text for each fact"),
        (&lamp("a", [5.0, 2.0, 5.0], "out = 'soon'"), "\"until-relit\""),
    ] {
        let told = load(more, 0).err().unwrap_or_default();
        assert!(told.contains(cause) && told.contains(".toml:"), "{more}: {told}");
    }
}
