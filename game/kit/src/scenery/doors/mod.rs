//! Doors. One swings open for whoever is about to walk through it, and shuts behind. It may need a key, and a player may
//! have to work it by hand. A door only ever stops a body, so it can neither trap one nor push one through a wall.

mod handling;
mod leaf;
#[cfg(test)]
mod tests;

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{Effects, Frame, TICK_SECONDS};

use super::{PartId, Passer, Scenery};
use crate::tuning::positive;
use crate::{Level, Name, Sound, SoundSpec, glide};
pub use handling::{DoorId, Locked};
use leaf::{Door, DoorSpec};

/// How far a door must be open for a body to slip through.
const AJAR: f32 = 0.5;

/// Which of a level's keys someone has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys(u64);

impl Keys {
    /// For those who live or work there.
    pub const ALL: Self = Self(u64::MAX);
    /// For those who do not.
    pub const NONE: Self = Self(0);

    /// From whether they have each.
    pub(crate) fn those(held: impl Iterator<Item = bool>) -> Self {
        Self(held.zip(0..u64::BITS).map(|(held, key)| u64::from(held) << key).sum())
    }

    fn open(self, door: &Door, swing: &Swing) -> bool {
        swing.unlocked || door.key.is_none_or(|key| self.0 >> key & 1 == 1)
    }
}

/// A level's `[doors]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TuningSpec {
    #[serde(deserialize_with = "positive")]
    open_seconds: f32,
    #[serde(deserialize_with = "positive")]
    shut_seconds: f32,
    /// After which one that was opened by hand shuts.
    stay_seconds: Option<f32>,
    opening: SoundSpec,
    shutting: SoundSpec,
}

#[derive(Debug)]
struct Tuning {
    open_seconds: f32,
    shut_seconds: f32,
    /// For which one that has been opened by hand stays open.
    stay_seconds: f32,
    opening: Sound,
    shutting: Sound,
}

/// How one door stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Swing {
    /// How far it is open, from 0 to 1, at the last two ticks.
    before: f32,
    now: f32,
    /// Whether it has swung against its usual way.
    reversed: bool,
    /// Seconds for which it will stay open with nobody there.
    propped: f32,
    unlocked: bool,
    wedged: bool,
    broken: bool,
}

impl Swing {
    fn is_in_the_way(&self) -> bool {
        self.now < AJAR && !self.broken
    }
}

#[derive(Debug, Default)]
pub(super) struct Doors {
    doors: Vec<Door>,
    pub keys: Vec<Name>,
    /// A level with no doors needs none.
    tuning: Option<Tuning>,
}

impl Doors {
    pub(super) fn load(level: &mut Level, scenery: &Scenery) -> Self {
        let specs: Vec<DoorSpec> = level.list("door");
        level.unique("a door", specs.iter().map(|spec| &spec.part));
        let (mut doors, mut keys) = (Vec::new(), Vec::<Name>::new());
        for spec in &specs {
            let key = spec.key.as_ref().and_then(|key| {
                keys.extend(Some(key.clone()).filter(|key| !keys.contains(key)));
                level.require(keys.len() <= u64::BITS as usize, key.span(), "a level has no more than 64 keys")?;
                keys.iter().position(|known| known == key)
            });
            let parts = scenery.parts(level, &spec.part).unwrap_or_default();
            doors.extend(parts.into_iter().filter_map(|part| Door::load(level, scenery, spec, part, key)));
        }
        Self { doors, keys, tuning: if specs.is_empty() && !level.has("doors") { None } else { Tuning::load(level) } }
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = PartId> {
        self.doors.iter().map(|door| door.part)
    }

    pub(super) fn start(&self) -> Vec<Swing> {
        let open = Swing { before: 1.0, now: 1.0, propped: f32::INFINITY, unlocked: true, ..Swing::default() };
        let shut = |door: &Door| Swing { wedged: door.stuck, ..Swing::default() };
        self.doors.iter().map(|door| if door.starts_open { open } else { shut(door) }).collect()
    }

    pub(super) fn tick(&self, swings: &mut [Swing], people: &[Passer], effects: &mut Effects) {
        let Some(tuning) = &self.tuning else { return };
        for (door, swing) in self.doors.iter().zip(swings).filter(|(_, swing)| !swing.broken && !swing.wedged) {
            let opener = people.iter().find(|person| door.is_wanted_by(person, swing));
            opener.into_iter().for_each(|opener| door.swing_away_from(opener.feet, swing));
            swing.propped = (swing.propped - TICK_SECONDS).max(0.0);
            let wanted = opener.is_some() || swing.propped > 0.0;
            let seconds = if wanted { tuning.open_seconds } else { tuning.shut_seconds };
            (swing.before, swing.now) = (swing.now, glide(swing.now, wanted, seconds));
            if (swing.before == 0.0) != (swing.now == 0.0) {
                let sound = if wanted { tuning.opening } else { tuning.shutting };
                effects.cues.push(sound.at(door.latch(swing)));
            }
        }
    }

    pub(super) fn present(&self, swings: &[Swing], blend: f32, frame: &mut Frame) {
        for (door, swing) in self.doors.iter().zip(swings) {
            let open = swing.before + (swing.now - swing.before) * blend;
            let turn = Affine3A::from_rotation_y(door.angle(open, swing.reversed));
            let thing = door.part.thing(frame);
            thing.moving = swing.before != swing.now;
            thing.world_from_model = Affine3A::from_translation(door.hinge)
                * turn
                * Affine3A::from_translation(-door.hinge)
                * thing.world_from_model;
            if swing.broken {
                door.part.hide(frame);
            }
        }
    }

    /// The metres along a ray to each leaf that it meets within `range`.
    pub(super) fn met_by(&self, swings: &[Swing], from: Vec3, way: Vec3, range: f32) -> impl Iterator<Item = f32> {
        let whole = self.doors.iter().zip(swings).filter(|(_, swing)| !swing.broken);
        whole.filter_map(move |(door, swing)| door.meets(door.leaf_at(swing), from, way, range))
    }

    /// What is left of a move that may take a body into doors, and the name of a key that it lacks for one of them.
    pub(super) fn bar(
        &self,
        swings: &[Swing],
        feet: Vec3,
        mut by: Vec3,
        radius: f32,
        keys: Keys,
    ) -> (Vec3, Option<&str>) {
        let mut lacking = None;
        for (door, swing) in self.doors.iter().zip(swings).filter(|(_, swing)| !swing.broken) {
            let locked = !keys.open(door, swing);
            let leaf = match swing.now {
                ..AJAR if locked || door.by_hand => door.leaf,
                1.0 if door.by_hand => door.leaf_at(swing),
                _ => continue,
            };
            if let Some(left) = door.stop(leaf, feet, by, radius) {
                (by, lacking) = (left, lacking.or(self.key_of(door).filter(|_| locked)));
            }
        }
        (by, lacking)
    }

    fn key_of(&self, door: &Door) -> Option<&str> {
        Some(self.keys[door.key?].get_ref())
    }
}

impl Tuning {
    fn load(level: &mut Level) -> Option<Self> {
        let spec: TuningSpec = level.section("doors")?;
        Some(Self {
            open_seconds: spec.open_seconds,
            shut_seconds: spec.shut_seconds,
            stay_seconds: spec.stay_seconds.unwrap_or(f32::INFINITY),
            opening: level.sound(&spec.opening)?,
            shutting: level.sound(&spec.shutting)?,
        })
    }
}
