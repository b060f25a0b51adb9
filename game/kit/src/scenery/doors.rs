//! Doors that swing open for whoever is about to walk through them, and shut behind.

use glam::{Affine3A, Vec3};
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
    /// The height of the floor under it.
    floor: f32,
    /// Radians.
    swing: f32,
}

/// How far a door is open, from 0 to 1, at the last two ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Swing {
    before: f32,
    now: f32,
}

#[derive(Debug, Default)]
pub(super) struct Doors {
    doors: Vec<Door>,
    /// A level with no doors needs none.
    tuning: Option<Tuning>,
}

impl Doors {
    pub(super) fn load(level: &mut Level, scenery: &Scenery) -> Self {
        let specs: Vec<DoorSpec> = level.list("door");
        level.unique("a door", specs.iter().map(|spec| &spec.part));
        let doors = specs.iter().filter_map(|spec| Door::load(level, scenery, spec)).collect();
        Self { doors, tuning: if specs.is_empty() && !level.has("doors") { None } else { Tuning::load(level) } }
    }

    pub(super) fn shut(&self) -> Vec<Swing> {
        vec![Swing::default(); self.doors.len()]
    }

    pub(super) fn tick(&self, swings: &mut [Swing], people: &[Passer], effects: &mut Effects) {
        let Some(tuning) = &self.tuning else { return };
        for (door, swing) in self.doors.iter().zip(swings) {
            let wanted = people.iter().any(|person| door.is_wanted_by(person, swing.now > 0.0));
            let step = if wanted { TICK_SECONDS / tuning.open_seconds } else { -TICK_SECONDS / tuning.shut_seconds };
            *swing = Swing { before: swing.now, now: (swing.now + step).clamp(0.0, 1.0) };
            if (swing.before == 0.0) != (swing.now == 0.0) {
                let sound = if wanted { tuning.opening } else { tuning.shutting };
                effects.cues.push(sound.at(door.hinge + door.leaf));
            }
        }
    }

    pub(super) fn present(&self, swings: &[Swing], blend: f32, frame: &mut Frame) {
        for (door, swing) in self.doors.iter().zip(swings) {
            let open = swing.before + (swing.now - swing.before) * blend;
            let turn = Affine3A::from_rotation_y(door.swing * open * (2.0 - open));
            let thing = door.part.thing(frame);
            thing.moving = open > 0.0;
            thing.world_from_model = Affine3A::from_translation(door.hinge)
                * turn
                * Affine3A::from_translation(-door.hinge)
                * thing.world_from_model;
        }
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
    fn load(level: &mut Level, scenery: &Scenery, spec: &DoorSpec) -> Option<Self> {
        let part = scenery.part(level, &spec.part)?;
        let thing = scenery.parts[part.0].thing;
        let Parts::Only([Some(root), ..]) = thing.parts else { unreachable!("a part is one node") };
        let model = level.library().model(thing.model);
        let hinge: Vec3 = (thing.world_from_model * model.nodes[root.0 as usize].model_from_node).translation.into();
        let bounds = Aabb::around(model.triangles(root).flatten().map(|p| thing.world_from_model.transform_point3(p)));
        let leaf = 2.0 * (bounds.centre() - hinge).with_y(0.0);
        let cause = format!("door `{}` needs a mesh whose origin is on its hinge", spec.part);
        level.require(!bounds.is_empty() && leaf.length() > 0.01, spec.part.span(), cause)?;
        Some(Self { part, hinge, leaf, floor: bounds.min.y, swing: spec.swing.to_radians() })
    }

    /// Whether their path leads through it, or it is open and would hit them if it shut.
    fn is_wanted_by(&self, person: &Passer, open: bool) -> bool {
        /// Half a body's width, and the least height that means another storey, in metres.
        const BODY: f32 = 0.3;
        const STOREY: f32 = 1.5;
        let width = self.leaf.length();
        let from_middle = (person.feet - self.hinge - self.leaf / 2.0).with_y(0.0);
        if (person.feet.y - self.floor).abs() > STOREY || from_middle.length_squared() > (2.5 * width).powi(2) {
            return false;
        }
        // The side of the doorway that the leaf swings into is the positive one.
        let swept_side = Vec3::Y.cross(self.leaf / width) * self.swing.signum();
        let (here, there) = (from_middle.dot(swept_side), (person.ahead - self.hinge).dot(swept_side));
        let in_the_way = here > -BODY / 2.0 && (person.feet - self.hinge).with_y(0.0).length() < width + BODY;
        let crossing = person.feet.lerp(person.ahead, here / (here - there)) - self.hinge - self.leaf / 2.0;
        let going_through = here * there < 0.0 && crossing.with_y(0.0).length() < 1.2 * width;
        going_through || open && in_the_way
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_door_opens_for_those_going_through_and_not_for_those_going_past() {
        // It fills x = 0 to 1 in a wall along X, and swings towards -Z.
        let door = Door { part: PartId(0), hinge: Vec3::ZERO, leaf: Vec3::X, floor: 0.0, swing: 1.6 };
        let wants = |feet: [f32; 3], ahead: [f32; 3], open| {
            door.is_wanted_by(&Passer { feet: feet.into(), ahead: ahead.into(), awake: true }, open)
        };
        assert!(wants([1.5, 0.0, 0.6], [0.5, 0.0, -0.4], false));
        assert!(!wants([0.5, 0.0, 0.3], [2.5, 0.0, 0.3], false), "along the corridor");
        assert!(!wants([2.0, 0.0, 0.6], [3.0, 0.0, -0.6], false), "into the next room");
        assert!(!wants([0.5, 3.0, 0.6], [0.5, 3.0, -1.0], false), "a storey up");
        assert!(wants([0.5, 0.0, -0.7], [0.5, 0.0, -2.5], true), "still in its sweep");
        assert!(!wants([0.5, 0.0, 0.7], [0.5, 0.0, 2.5], true), "clear of it");
    }
}
