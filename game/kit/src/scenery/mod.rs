//! The built world of a level: its placed models, what is solid in them, its rooms, lamps and doors.

mod doors;
mod doorways;
mod hideouts;
mod lamps;
mod plan;
mod props;
mod shade;
mod spots;
mod surroundings;
mod wreckage;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_assets::Library;
use sightline_core::{Aabb, Effects, Frame, Light, Parts, Thing, TimeOfDay};
use sightline_nav::Walker;
use toml::Spanned;

use crate::{Level, Name};
pub use doors::{DoorId, Keys, Locked};
use doors::{Doors, Swing};
pub use hideouts::Hideout;
use lamps::Lamps;
use plan::Plan;
pub use shade::{Shade, Shadows};
pub use spots::Spot;
pub use surroundings::{Muffling, Surroundings};
pub use wreckage::{Splinters, Wreck};

/// Root nodes whose names begin with this are solid, and are not drawn.
pub(crate) const SOLID_PREFIX: &str = "collision";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RoomSpec {
    id: Name,
    /// Its corners, from wall face to wall face.
    min: Vec3,
    max: Vec3,
}

/// A named box that people can be in.
#[derive(Debug)]
pub struct Room {
    /// What the level calls it.
    pub id: String,
    /// From wall face to wall face.
    pub bounds: Aabb,
}

impl Room {
    /// Whether someone whose feet are at `feet` is in it.
    pub fn holds(&self, feet: Vec3) -> bool {
        const KNEE: Vec3 = Vec3::new(0.0, 0.5, 0.0);
        self.bounds.contains(feet + KNEE)
    }
}

/// An index into [`Scenery::rooms`].
pub type RoomId = usize;

/// One drawn root node of a placed model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartId(usize);

/// One of a level's lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LampId(usize);

/// One `collision…` node of a placed model.
#[derive(Debug)]
pub struct Solid {
    /// The node's name, which may say what kind it is: `collision-glass`, `collision-road`.
    pub name: String,
    /// In the world, anticlockwise from outside.
    pub triangles: Vec<[Vec3; 3]>,
}

/// Someone whom lamps and doors answer to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passer {
    /// Where their feet are.
    pub feet: Vec3,
    /// Where their feet will be after another two metres or so of their path. The same as `feet` if they stand still.
    pub ahead: Vec3,
    /// Whether they want the light on.
    pub awake: bool,
    /// What they can unlock.
    pub keys: Keys,
}

impl Passer {
    /// One of a crowd, for whom doors open so many `metres` along their way.
    pub fn walking(walker: &Walker, metres: f32, keys: Keys) -> Self {
        Self { feet: walker.feet(), ahead: walker.ahead(metres), awake: true, keys }
    }
}

#[derive(Debug)]
struct Part {
    name: String,
    thing: Thing,
    /// Of its node, in the world.
    origin: Vec3,
}

impl Part {
    fn opaque_triangles<'a>(&'a self, library: &'a Library) -> impl Iterator<Item = [Vec3; 3]> {
        let Parts::Only([Some(root), ..]) = self.thing.parts else { unreachable!("a part is one node") };
        let triangles = library.model(self.thing.model).opaque_triangles(root);
        triangles.map(|corners| corners.map(|corner| self.thing.world_from_model.transform_point3(corner)))
    }
}

/// What a level builds, which no tick changes.
#[derive(Debug, Default)]
pub struct Scenery {
    rooms: Vec<Room>,
    solids: Vec<Solid>,
    parts: Vec<Part>,
    plan: Plan,
    lamps: Lamps,
    doors: Doors,
}

/// Which lamps are lit and which doors stand open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneryState {
    lamps: Vec<f32>,
    /// For each lamp that has been switched by hand, whether it is on.
    switches: Vec<Option<bool>>,
    doors: Vec<Swing>,
}

impl SceneryState {
    /// Whether a lamp is on, or coming on.
    pub fn is_lit(&self, lamp: LampId) -> bool {
        self.switches[lamp.0].unwrap_or(self.lamps[lamp.0] > 0.5)
    }

    /// Takes a lamp off its clock, and leaves it on or off.
    pub fn switch(&mut self, lamp: LampId, on: bool) {
        self.switches[lamp.0] = Some(on);
    }

    /// Does so to every lamp.
    pub fn switch_all(&mut self, on: bool) {
        self.switches.fill(Some(on));
    }

    /// Puts a lamp back on its clock.
    pub fn release(&mut self, lamp: LampId) {
        self.switches[lamp.0] = None;
    }

    /// The same, once every lamp that has been switched has warmed or cooled.
    pub fn settled(mut self) -> Self {
        self.lamps.iter_mut().zip(&self.switches).for_each(|(level, on)| *level = on.map_or(*level, f32::from));
        self
    }
}

impl Scenery {
    /// Reads a level's props, plan, rooms, lights, glows and doors.
    pub fn load(level: &mut Level) -> Option<Self> {
        let mut scenery = Self::default();
        let rooms: Vec<RoomSpec> = level.list("room");
        level.unique("a room", rooms.iter().map(|room| &room.id));
        for RoomSpec { id, min, max } in rooms {
            let bounds = Aabb { min, max };
            level.bounds(&Spanned::new(id.span(), bounds));
            scenery.rooms.push(Room { id: id.into_inner(), bounds });
        }
        scenery.place_props(level)?;
        if level.has("plan") {
            scenery.plan = Plan::build(level, &mut scenery)?;
        }
        scenery.lamps = Lamps::load(level, &scenery);
        scenery.doors = Doors::load(level, &scenery);
        Some(scenery)
    }

    /// Every room.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// Everything solid.
    pub fn solids(&self) -> &[Solid] {
        &self.solids
    }

    /// The triangles of everything solid, shape by shape.
    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.solids.iter().flat_map(|solid| solid.triangles.iter().copied())
    }

    /// Every drawn triangle that nothing is seen through, with the doors shut.
    pub fn opaque_triangles<'a>(&'a self, library: &'a Library) -> impl Iterator<Item = [Vec3; 3]> {
        self.parts.iter().flat_map(|part| part.opaque_triangles(library))
    }

    /// Every light, with its id.
    pub fn lamps(&self) -> impl Iterator<Item = (LampId, &str)> {
        (0..).map(LampId).zip(self.lamps.ids())
    }

    /// The part that glows with a light.
    pub fn glowing(&self, LampId(index): LampId) -> Option<PartId> {
        self.lamps.part(index)
    }

    /// A light as it is drawn now.
    pub fn light(&self, state: &SceneryState, LampId(index): LampId) -> Light {
        self.lamps.light(index, state.lamps[index]).expect("a lamp with an id has a light")
    }

    /// The light that a level names.
    pub fn lamp(&self, level: &mut Level, id: &Name) -> Option<LampId> {
        level.find("light", id, self.lamps.ids()).map(LampId)
    }

    /// The room that a level names.
    pub fn room(&self, level: &mut Level, id: &Name) -> Option<RoomId> {
        level.find("room", id, self.rooms.iter().map(|room| room.id.as_str()))
    }

    /// The part that a level names.
    pub fn part(&self, level: &mut Level, name: &Name) -> Option<PartId> {
        level.find("part", name, self.parts.iter().map(|part| part.name.as_str())).map(PartId)
    }

    /// Every part of a name. There may be none, if the name is in the legend of a plan.
    pub fn parts(&self, level: &mut Level, name: &Name) -> Option<Vec<PartId>> {
        if !self.plan.names.contains(name.get_ref()) {
            self.part(level, name)?;
        }
        Some((0..self.parts.len()).filter(|&index| self.parts[index].name == *name.get_ref()).map(PartId).collect())
    }

    /// Where a part's node has its origin.
    pub fn origin(&self, part: PartId) -> Vec3 {
        self.parts[part.0].origin
    }

    /// The name of the plan's ground under a point.
    pub fn ground(&self, at: Vec3) -> Option<&str> {
        self.plan.ground(at)
    }

    /// The names of the keys that its doors need, in the order that [`Keys`] has them.
    pub(crate) fn keys(&self) -> &[Name] {
        &self.doors.keys
    }

    /// How things stand as a run begins: with lamps as the hour and the people want them.
    pub fn start(&self, time: TimeOfDay, dark: bool, people: &[Passer]) -> SceneryState {
        let lamps: Vec<_> = self.lamps.wanted(time, dark, people, &self.rooms).map(f32::from).collect();
        SceneryState { switches: vec![None; lamps.len()], lamps, doors: self.doors.start() }
    }

    /// Switches lamps and swings doors.
    pub fn tick(
        &self,
        state: &mut SceneryState,
        time: TimeOfDay,
        dark: bool,
        people: &[Passer],
        effects: &mut Effects,
    ) {
        let wanted = self.lamps.wanted(time, dark, people, &self.rooms).zip(&state.switches);
        lamps::fade(&mut state.lamps, wanted.map(|(wanted, switch)| switch.unwrap_or(wanted)));
        self.doors.tick(&mut state.doors, people, effects);
    }

    /// Adds every part and light. Call it first, on an empty frame, so that each keeps its place in the lists.
    pub fn present(&self, state: &SceneryState, blend: f32, frame: &mut Frame) {
        debug_assert!(frame.things.is_empty(), "parts are found by their place in the frame");
        frame.things.extend(self.parts.iter().map(|part| part.thing));
        self.lamps.present(&state.lamps, frame);
        self.doors.present(&state.doors, blend, frame);
    }
}

impl PartId {
    /// The part's thing in a frame that [`Scenery::present`] has filled, for a mode to light or move.
    pub fn thing(self, frame: &mut Frame) -> &mut Thing {
        &mut frame.things[self.0]
    }

    /// Leaves the part out of such a frame.
    pub fn hide(self, frame: &mut Frame) {
        self.thing(frame).parts = Parts::Only([None; 4]);
    }
}
