//! What a mode can ask of one door, and do to it.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Pose, yaw_of};

use super::Keys;
use crate::{Passer, Scenery, SceneryState, Surroundings};

/// One of a level's doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DoorId(usize);

/// Why a door did not open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Locked {
    /// The name of its key.
    pub key: String,
    /// For how long to say so.
    pub seconds: f32,
}

impl<'a> Surroundings<'a> {
    /// The door whose leaf or doorway an eye is on, within `reach` metres.
    pub fn door_seen(&self, eye: Pose, reach: f32) -> Option<DoorId> {
        let (from, way) = (eye.position, eye.forward());
        let range = self.solids.ray(from, way, reach).map_or(reach, |hit| hit.distance);
        let whole = self.scenery.doors.doors.iter().zip(&self.state.doors).enumerate().filter(|(_, it)| !it.1.broken);
        let met = whole.flat_map(|(index, (door, swing))| {
            [door.leaf, door.leaf_at(swing)].map(|leaf| Some((door.meets(leaf, from, way, range)?, index)))
        });
        met.flatten().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| DoorId(index))
    }

    /// The shut door that someone's path is about to lead through.
    pub fn door_ahead(&self, person: &Passer) -> Option<DoorId> {
        let mut doors = self.scenery.doors.doors.iter().zip(&self.state.doors);
        doors.position(|(door, swing)| swing.is_in_the_way() && door.is_crossed_by(person)).map(DoorId)
    }

    /// Whether a door would stop someone with no keys.
    pub fn is_locked(&self, DoorId(index): DoorId) -> bool {
        !Keys::NONE.open(&self.scenery.doors.doors[index], &self.state.doors[index])
    }

    /// The name of the key that a door is locked with, if that is not among `keys`.
    pub fn missing_key(&self, DoorId(index): DoorId, keys: Keys) -> Option<&'a str> {
        let door = &self.scenery.doors.doors[index];
        self.scenery.doors.key_of(door).filter(|_| !keys.open(door, &self.state.doors[index]))
    }

    /// Whether a step would take a body of that `radius` into an open leaf, or into a door that its `keys` do not open.
    pub fn is_barred(&self, from: Vec3, to: Vec3, radius: f32, keys: Keys) -> bool {
        self.scenery.doors.doors.iter().zip(&self.state.doors).any(|(door, swing)| {
            let stands = !swing.broken && door.is_near(from) && (swing.now == 1.0 || !keys.open(door, swing));
            stands && door.stop(door.leaf_at(swing), from, to - from, radius).is_some()
        })
    }

    /// The foot of each doorway that is locked to someone with no keys, and of each that is wedged if `or_wedged`.
    pub fn barriers(&self, or_wedged: bool) -> impl Iterator<Item = [Vec3; 2]> + Clone {
        let doors = self.scenery.doors.doors.iter().zip(&self.state.doors).filter(|(_, swing)| !swing.broken);
        let barred = doors.filter(move |(door, swing)| !Keys::NONE.open(door, swing) || or_wedged && swing.wedged);
        barred.map(|(door, _)| door.foot(door.leaf))
    }

    /// The foot of each leaf that stands out from its doorway, from its hinge to its far edge.
    pub fn open_leaves(&self) -> impl Iterator<Item = [Vec3; 2]> {
        let doors = self.scenery.doors.doors.iter().zip(&self.state.doors);
        let open = doors.filter(|(_, swing)| !swing.broken && !swing.is_in_the_way());
        open.map(|(door, swing)| door.foot(door.leaf_at(swing)))
    }
}

impl Scenery {
    /// The door whose part has that name.
    pub fn door(&self, name: &str) -> Option<DoorId> {
        self.doors.doors.iter().position(|door| self.parts[door.part.0].name == name).map(DoorId)
    }

    /// The foot of each that begins locked, with the place of its key among the level's.
    pub(crate) fn locks(&self) -> impl Iterator<Item = ([Vec3; 2], usize)> {
        let shut = self.doors.doors.iter().filter(|door| !door.starts_open);
        shut.filter_map(|door| Some((door.foot(door.leaf), door.key?)))
    }

    /// The names of those that have been smashed.
    pub fn broken_doors<'a>(&'a self, state: &'a SceneryState) -> impl Iterator<Item = &'a str> {
        let broken = self.doors.doors.iter().zip(&state.doors).filter(|(_, swing)| swing.broken);
        broken.map(|(door, _)| self.parts[door.part.0].name.as_str())
    }

    /// The names of those that have a key, and no longer need it.
    pub fn unlocked_doors<'a>(&'a self, state: &'a SceneryState) -> impl Iterator<Item = &'a str> {
        let doors = self.doors.doors.iter().zip(&state.doors);
        let unlocked = doors.filter(|(door, swing)| door.key.is_some() && swing.unlocked);
        unlocked.map(|(door, _)| self.parts[door.part.0].name.as_str())
    }

    /// Unlocks a door for good and leaves it shut, if its key is among `keys`.
    pub fn unlock(&self, state: &mut SceneryState, DoorId(index): DoorId, keys: Keys) {
        state.doors[index].unlocked = keys.open(&self.doors.doors[index], &state.doors[index]);
    }

    /// Whether nothing but smashing it will open a door.
    pub fn is_stuck(&self, DoorId(index): DoorId) -> bool {
        self.doors.doors[index].stuck
    }

    /// Where a leaf is, with its origin at the foot of its hinge and +X running along it; and its width and height.
    pub fn leaf(&self, state: &SceneryState, DoorId(index): DoorId) -> (Pose, [f32; 2]) {
        let door = &self.doors.doors[index];
        let yaw = yaw_of(Vec3::Y.cross(door.leaf_at(&state.doors[index])));
        (Pose::upright(door.hinge.with_y(door.floor), yaw), [door.leaf.length(), door.top - door.floor])
    }

    /// Someone at `feet` opens a door by hand, unlocking it for good, or shuts it. That pulls out any wedge.
    /// One that is stuck does not stir.
    pub fn work_door(&self, state: &mut SceneryState, id: DoorId, feet: Vec3, keys: Keys) -> Result<(), Locked> {
        let (doors, opening) = (&self.doors, !state.is_open(id));
        let (door, swing) = (&doors.doors[id.0], &mut state.doors[id.0]);
        if let Some(key) = doors.key_of(door).filter(|_| !keys.open(door, swing)) {
            return Err(Locked { key: key.into(), seconds: door.locked_seconds });
        }
        if door.stuck {
            return Ok(());
        }
        door.swing_away_from(feet, swing);
        let stay = doors.tuning.as_ref().filter(|_| opening).map_or(0.0, |tuning| tuning.stay_seconds);
        (swing.propped, swing.unlocked, swing.wedged) = (stay, true, false);
        Ok(())
    }
}

impl SceneryState {
    /// Whether a door has been left open.
    pub fn is_open(&self, door: DoorId) -> bool {
        self.doors[door.0].propped > 0.0
    }

    /// Whether nobody can open it.
    pub fn is_wedged(&self, door: DoorId) -> bool {
        self.doors[door.0].wedged
    }

    /// Wedges a door, if it is shut, and says whether it was.
    pub fn wedge(&mut self, door: DoorId) -> bool {
        let swing = &mut self.doors[door.0];
        swing.wedged = swing.before == 0.0 && swing.now == 0.0 && swing.propped == 0.0;
        swing.wedged
    }

    /// Takes a door away for good.
    pub fn smash(&mut self, door: DoorId) {
        (self.doors[door.0].broken, self.doors[door.0].wedged) = (true, false);
    }
}
