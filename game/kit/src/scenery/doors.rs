//! Doors that swing open for whoever is about to walk through them, and shut behind. Some need a key.

use glam::{Affine3A, Quat, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use sightline_core::{Aabb, Effects, Frame, Parts, TICK_SECONDS};

use super::{PartId, Passer, Scenery};
use crate::tuning::{positive, signed_up_to};
use crate::{Level, Name, Sound, SoundSpec};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DoorSpec {
    part: Name,
    /// Degrees about +Y.
    #[serde(deserialize_with = "signed_up_to::<_, 180>")]
    swing: f32,
    /// Whether it swings away from whoever opens it, from either side.
    #[serde(default)]
    both_ways: bool,
    key: Option<Name>,
}

/// Which of a level's keys someone has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys(u64);

impl Keys {
    /// For those who live or work there.
    pub const ALL: Self = Self(u64::MAX);

    /// From whether they have each.
    pub(crate) fn those(held: impl Iterator<Item = bool>) -> Self {
        Self(held.zip(0..u64::BITS).map(|(held, key)| u64::from(held) << key).sum())
    }

    fn open(self, door: &Door) -> bool {
        door.key.is_none_or(|key| self.0 >> key & 1 == 1)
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
    opening: SoundSpec,
    shutting: SoundSpec,
}

#[derive(Debug)]
struct Tuning {
    open_seconds: f32,
    shut_seconds: f32,
    opening: Sound,
    shutting: Sound,
}

#[derive(Debug)]
struct Door {
    part: PartId,
    hinge: Vec3,
    /// From the hinge to the far edge of the shut leaf, level.
    leaf: Vec3,
    /// The heights of the floor under it, and of its top.
    floor: f32,
    top: f32,
    /// Radians.
    swing: f32,
    both_ways: bool,
    key: Option<usize>,
}

/// How far a door is open, from 0 to 1, at the last two ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Swing {
    before: f32,
    now: f32,
    /// Whether it has swung against its usual way.
    reversed: bool,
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

    pub(super) fn shut(&self) -> Vec<Swing> {
        vec![Swing::default(); self.doors.len()]
    }

    pub(super) fn tick(&self, swings: &mut [Swing], people: &[Passer], effects: &mut Effects) {
        let Some(tuning) = &self.tuning else { return };
        for (door, swing) in self.doors.iter().zip(swings) {
            let opener = people.iter().find(|person| door.is_wanted_by(person, swing));
            if let Some(opener) = opener.filter(|_| swing.now == 0.0) {
                swing.reversed = door.both_ways && (opener.feet - door.hinge).dot(door.swept_side(false)) > 0.0;
            }
            let wanted = opener.is_some();
            let step = if wanted { TICK_SECONDS / tuning.open_seconds } else { -TICK_SECONDS / tuning.shut_seconds };
            (swing.before, swing.now) = (swing.now, (swing.now + step).clamp(0.0, 1.0));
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
            thing.moving = open > 0.0;
            thing.world_from_model = Affine3A::from_translation(door.hinge)
                * turn
                * Affine3A::from_translation(-door.hinge)
                * thing.world_from_model;
        }
    }

    /// The metres along a ray to each leaf that it meets within `range`.
    pub(super) fn met_by(
        &self,
        swings: &[Swing],
        from: Vec3,
        direction: Vec3,
        range: f32,
    ) -> impl Iterator<Item = f32> {
        self.doors.iter().zip(swings).filter_map(move |(door, swing)| {
            let leaf = if swing.now == 0.0 { door.leaf } else { door.leaf_at(swing) }.xz();
            let (to_hinge, across) = ((door.hinge - from).xz(), direction.xz().perp_dot(leaf));
            let (distance, share) = (to_hinge.perp_dot(leaf) / across, to_hinge.perp_dot(direction.xz()) / across);
            let between = (door.floor..door.top).contains(&(from.y + direction.y * distance));
            ((0.0..range).contains(&distance) && (0.0..=1.0).contains(&share) && between).then_some(distance)
        })
    }

    /// If a move would take a body into a shut door that it cannot open: what is left of the move, and the key's name.
    /// A door only ever stops a body, so it cannot push one into a wall.
    pub(super) fn bars(&self, swings: &[Swing], feet: Vec3, by: Vec3, radius: f32, keys: Keys) -> Option<(Vec3, &str)> {
        /// How far a door must be open for a body to slip through.
        const AJAR: f32 = 0.5;
        self.doors.iter().zip(swings).filter(|(door, swing)| swing.now < AJAR && !keys.open(door)).find_map(
            |(door, _)| {
                let share = ((feet - door.hinge).dot(door.leaf) / door.leaf.length_squared()).clamp(0.0, 1.0);
                let (away, gap) = (feet - door.hinge - door.leaf * share).with_y(0.0).normalize_and_length();
                let too_deep = (-by.dot(away) - (gap - radius).max(0.0)).max(0.0);
                let barred = too_deep > 0.0 && (door.floor - radius..door.top).contains(&feet.y);
                barred.then_some((by + away * too_deep, self.keys[door.key?].get_ref().as_str()))
            },
        )
    }
}

impl Tuning {
    fn load(level: &mut Level) -> Option<Self> {
        let spec: TuningSpec = level.section("doors")?;
        Some(Self {
            open_seconds: spec.open_seconds,
            shut_seconds: spec.shut_seconds,
            opening: level.sound(&spec.opening)?,
            shutting: level.sound(&spec.shutting)?,
        })
    }
}

impl Door {
    fn load(level: &mut Level, scenery: &Scenery, spec: &DoorSpec, part: PartId, key: Option<usize>) -> Option<Self> {
        let (thing, hinge) = (scenery.parts[part.0].thing, scenery.origin(part));
        let Parts::Only([Some(root), ..]) = thing.parts else { unreachable!("a part is one node") };
        let model = level.library().model(thing.model);
        let bounds = Aabb::around(model.triangles(root).flatten().map(|p| thing.world_from_model.transform_point3(p)));
        let leaf = 2.0 * (bounds.centre() - hinge).with_y(0.0);
        let cause = format!("door `{}` needs a mesh whose origin is on its hinge", spec.part);
        level.require(!bounds.is_empty() && leaf.length() > 0.01, spec.part.span(), cause)?;
        let (floor, top, both_ways) = (bounds.min.y, bounds.max.y, spec.both_ways);
        Some(Self { part, hinge, leaf, floor, top, swing: spec.swing.to_radians(), both_ways, key })
    }

    /// Radians by which it has turned when it is so far open.
    fn angle(&self, open: f32, reversed: bool) -> f32 {
        self.swing * open * (2.0 - open) * if reversed { -1.0 } else { 1.0 }
    }

    fn leaf_at(&self, swing: &Swing) -> Vec3 {
        Quat::from_rotation_y(self.angle(swing.now, swing.reversed)) * self.leaf
    }

    /// Where its sounds come from: half way up, and just clear of the frame.
    fn latch(&self, swing: &Swing) -> Vec3 {
        (self.hinge + self.leaf_at(swing) * 0.8).with_y(self.floor.midpoint(self.top))
    }

    /// The unit vector from the doorway towards the side that the leaf swings into.
    fn swept_side(&self, reversed: bool) -> Vec3 {
        Vec3::Y.cross(self.leaf.normalize()) * self.angle(1.0, reversed).signum()
    }

    /// Whether their path leads through it, or it is open and would hit them if it shut.
    fn is_wanted_by(&self, person: &Passer, swing: &Swing) -> bool {
        /// Half a body's width, and the least height that means another storey, in metres.
        const BODY: f32 = 0.3;
        const STOREY: f32 = 1.5;
        let width = self.leaf.length();
        let from_middle = (person.feet - self.hinge - self.leaf / 2.0).with_y(0.0);
        if (person.feet.y - self.floor).abs() > STOREY || from_middle.length_squared() > (2.5 * width).powi(2) {
            return false;
        }
        let swept_side = self.swept_side(swing.reversed);
        let (here, there) = (from_middle.dot(swept_side), (person.ahead - self.hinge).dot(swept_side));
        let in_the_way = here > -BODY / 2.0 && (person.feet - self.hinge).with_y(0.0).length() < width + BODY;
        let crossing = person.feet.lerp(person.ahead, here / (here - there)) - self.hinge - self.leaf / 2.0;
        let going_through = here * there < 0.0 && crossing.with_y(0.0).length() < 1.2 * width;
        going_through && person.keys.open(self) || swing.now > 0.0 && in_the_way
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_door_opens_for_those_going_through_and_not_for_those_going_past() {
        // It fills x = 0 to 1 in a wall along X, and swings towards -Z.
        let (part, hinge, leaf) = (PartId(0), Vec3::ZERO, Vec3::X);
        let door = Door { part, hinge, leaf, floor: 0.0, top: 2.0, swing: 1.6, both_ways: false, key: None };
        let wants = |feet: [f32; 3], ahead: [f32; 3], open: bool| {
            let passer = Passer { feet: feet.into(), ahead: ahead.into(), awake: true, keys: Keys::ALL };
            door.is_wanted_by(&passer, &Swing { now: open.into(), ..Swing::default() })
        };
        assert!(wants([1.5, 0.0, 0.6], [0.5, 0.0, -0.4], false));
        assert!(!wants([0.5, 0.0, 0.3], [2.5, 0.0, 0.3], false), "along the corridor");
        assert!(!wants([2.0, 0.0, 0.6], [3.0, 0.0, -0.6], false), "into the next room");
        assert!(!wants([0.5, 3.0, 0.6], [0.5, 3.0, -1.0], false), "a storey up");
        assert!(wants([0.5, 0.0, -0.7], [0.5, 0.0, -2.5], true), "still in its sweep");
        assert!(!wants([0.5, 0.0, 0.7], [0.5, 0.0, 2.5], true), "clear of it");
    }
}
