//! The things that lie about: where each is, how loudly it lands, and how it comes back when it is lost.

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{Aabb, Effects, Frame, Pose, Rng, TICK_SECONDS, TICKS_PER_SECOND, Thing};
use sightline_physics::{Bodies, Solids};
use toml::Spanned;

use super::item::{Item, LooseSpec};
use super::optics::Optics;
use super::tuning::ThingTuning;
use crate::easing::Progress;
use crate::{Actor, Level, Name};

/// How long a lost thing takes to shrink away, and to grow back at home.
const VANISH_SECONDS: f32 = 0.25;
/// Below this many metres a second, a thing that has not yet gone to sleep is as good as resting.
const CREEPING: f32 = 0.05;

/// A level's `[[loose]]`.
#[derive(Debug)]
pub(super) struct Loose {
    /// Numbered as their bodies are.
    pub(super) items: Vec<Item>,
    /// Where they belong.
    room: Aabb,
    tuning: ThingTuning,
}

#[derive(Debug, Serialize, Deserialize)]
struct Whereabouts {
    /// At the tick before last.
    before: Pose,
    held: bool,
    /// Whether its mode has it, so that it is nowhere.
    away: bool,
    /// Multiplies its optics' magnification.
    zoom: f32,
    /// Seconds for which it has been out of the room, or inside something.
    lost: f32,
    /// Rises as it shrinks away, and falls as it grows back.
    vanished: Progress,
}

/// Where every loose thing is.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct LooseState {
    pub(super) bodies: Bodies,
    things: Vec<Whereabouts>,
    /// Where things flew fast or landed loudly in the last tick.
    pub(super) commotion: Vec<Vec3>,
}

impl LooseState {
    /// Leaves a thing for its holder to move and to draw.
    pub(super) fn take(&mut self, thing: usize) {
        let state = &mut self.things[thing];
        (state.held, state.away, state.lost) = (true, false, 0.0);
    }

    /// Takes a thing out of the world.
    pub(super) fn put_away(&mut self, thing: usize) {
        self.bodies.withdraw(thing);
        (self.things[thing].held, self.things[thing].away) = (true, true);
    }

    pub(super) fn is_away(&self, thing: usize) -> bool {
        self.things[thing].away
    }

    pub(super) fn set_zoom(&mut self, thing: usize, zoom: f32) {
        self.things[thing].zoom = zoom;
    }

    /// Takes a thing back from its holder, moving as given.
    pub(super) fn release(&mut self, thing: usize, velocity: Vec3, spin: Vec3) {
        self.things[thing].held = false;
        self.bodies.launch(thing, velocity, spin);
    }
}

impl Loose {
    pub(super) fn load(level: &mut Level, solids: &Solids, room: Aabb, tuning: ThingTuning, without: &[Name]) -> Self {
        let (mut specs, mut items) = (level.list::<LooseSpec>("loose"), Vec::new());
        level.unique("a loose thing", specs.iter().map(|spec| &spec.id));
        for id in without {
            let found = level.find("loose thing", id, specs.iter().map(|spec| spec.id.get_ref().as_str()));
            found.map(|index| specs.remove(index));
        }
        for spec in specs {
            let (id, at) = (spec.id.clone(), spec.at.as_ref().map_or(0..0, Spanned::span));
            let Some(item) = Item::load(level, spec) else { continue };
            let found = item.begins_away || !is_lost(solids, room, item.home.position);
            level.require(found, at, format!("`{id}` must begin in the player's room, and not inside anything"));
            items.push(item);
        }
        Self { items, room, tuning }
    }

    /// Everything at home, and settled, so that a run does not open with a rattle.
    pub(super) fn start(&self, solids: &Solids) -> LooseState {
        let mut bodies = Bodies::new(solids, self.room.grown(self.tuning.range));
        for item in &self.items {
            let body = bodies.add(&item.body, item.home);
            if item.begins_away {
                bodies.withdraw(body);
            }
        }
        (0..2 * TICKS_PER_SECOND).for_each(|_| bodies.step());
        let whereabouts = |(thing, item): (usize, &Item)| {
            let (before, away) = (bodies.pose(thing), item.begins_away);
            Whereabouts { before, held: away, away, zoom: 1.0, lost: 0.0, vanished: Progress::default() }
        };
        let things = self.items.iter().enumerate().map(whereabouts).collect();
        LooseState { bodies, things, commotion: Vec::with_capacity(2 * self.items.len()) }
    }

    /// What comes to rest where the player cannot `reach` comes back, as if it had left the room.
    pub(super) fn tick(
        &self,
        state: &mut LooseState,
        solids: &Solids,
        reach: impl Fn(Vec3) -> bool,
        rng: &mut Rng,
        effects: &mut Effects,
    ) {
        for thing in 0..self.items.len() {
            self.recover(state, thing, solids, &reach, effects);
            state.things[thing].before = state.bodies.pose(thing);
        }
        state.bodies.step();
        state.commotion.clear();
        let fast = |thing: &usize| self.loudness(state.bodies.velocity(*thing).length()) >= 1.0;
        state.commotion.extend((0..self.items.len()).filter(fast).map(|thing| state.bodies.pose(thing).position));
        for impact in state.bodies.impacts() {
            let (at, loudness) = (state.bodies.pose(impact.body).position, self.loudness(impact.speed));
            let mut cue = self.items[impact.body].knock.at(at);
            cue.volume *= loudness;
            cue.rate = rng.between(0.92..1.08);
            effects.cues.push(cue);
            if loudness >= 1.0 {
                state.commotion.push(at);
            }
        }
    }

    /// A thing's optics, as they are set.
    pub(super) fn optics(&self, state: &LooseState, thing: usize) -> Option<Optics> {
        self.items[thing].optics.map(|optics| optics.zoomed(state.things[thing].zoom))
    }

    /// Where a thing is that nobody holds, `blend` of the way through the last tick.
    pub(super) fn lying(&self, state: &LooseState, thing: usize, blend: f32) -> Option<Pose> {
        let own = &state.things[thing];
        (!own.held).then(|| own.before.lerp(&state.bodies.pose(thing), blend))
    }

    /// From 0 to 1: how hard an impact of that speed is.
    pub(super) fn loudness(&self, speed: f32) -> f32 {
        (speed / self.tuning.loud_speed).min(1.0)
    }

    /// Brings a thing home once it has been lost for long enough.
    fn recover(
        &self,
        state: &mut LooseState,
        thing: usize,
        solids: &Solids,
        reach: impl Fn(Vec3) -> bool,
        effects: &mut Effects,
    ) {
        let (item, own) = (&self.items[thing], &mut state.things[thing]);
        // One that has gone to sleep where it belongs cannot have been lost since.
        if own.lost > 0.0 || !state.bodies.is_resting(thing) {
            let at = state.bodies.pose(thing).position;
            let astray = !reach(at) && at.distance(item.home.position) > 4.0 * item.radius;
            let lost = !own.held && (astray || is_lost(solids, self.room, at));
            own.lost = if lost { own.lost + TICK_SECONDS } else { 0.0 };
        }
        own.vanished.towards(f32::from(own.lost > self.tuning.return_seconds), VANISH_SECONDS);
        if own.vanished.at(0.0) >= 1.0 && own.lost > 0.0 {
            // Whatever has been put in its place meanwhile, it comes down on top of.
            let spot = first_fit(&state.bodies, thing, item.home, Vec3::Y * 3.0 * item.radius).unwrap_or(item.home);
            state.bodies.place(thing, spot);
            own.lost = 0.0;
            effects.cues.push(item.tap(spot.position));
            effects.event("return", &item.id);
        }
    }

    /// Adds everything that is not held.
    pub(super) fn present(&self, state: &LooseState, blend: f32, frame: &mut Frame) {
        for (thing, (item, own)) in self.items.iter().zip(&state.things).enumerate().filter(|(_, (_, own))| !own.held) {
            let size = (1.0 - own.vanished.at(blend)).max(0.01);
            let pose = own.before.lerp(&state.bodies.pose(thing), blend).affine();
            frame.things.push(Thing {
                world_from_model: pose * Affine3A::from_scale(Vec3::splat(size)) * item.thing.world_from_model,
                moving: size < 1.0 || !state.bodies.is_resting(thing),
                ..item.thing
            });
        }
    }

    /// The thing as a trace records it. One that is held is at `held`.
    pub(super) fn actor(&self, state: &LooseState, thing: usize, held: Option<Vec3>) -> Actor {
        let doing = match held {
            Some(_) => "held",
            None if state.bodies.velocity(thing).length() < CREEPING => "resting",
            None => "flying",
        };
        let pos = held.unwrap_or(state.bodies.pose(thing).position);
        Actor { id: self.items[thing].id.clone(), kind: "prop", pos, state: doing.into() }
    }
}

fn is_lost(solids: &Solids, room: Aabb, point: Vec3) -> bool {
    /// A window's sill, in the thickness of the wall and a little beyond, is still the room's.
    const WALL: f32 = 0.5;
    !room.grown(WALL).contains(point) || solids.contains(point)
}

/// The first pose at which a thing fits, as it is moved from `pose` by up to `by`.
pub(super) fn first_fit(bodies: &Bodies, thing: usize, pose: Pose, by: Vec3) -> Option<Pose> {
    const TRIES: u8 = 12;
    let shares = (0..=TRIES).map(|step| f32::from(step) / f32::from(TRIES));
    shares.map(|share| Pose { position: pose.position + by * share, ..pose }).find(|&pose| bodies.fits(thing, pose))
}
