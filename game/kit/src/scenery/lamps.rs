//! Lamps and lit windows, which follow the clock and the people in their rooms.

use glam::Vec3;
use serde::Deserialize;
use sightline_core::{Colour, Falloff, Frame, Indoors, Light, Pose, TimeOfDay, Window};
use toml::Spanned;

use super::{PartId, Passer, Room, RoomId, Scenery};
use crate::tuning::{positive, up_to};
use crate::{Level, Name, glide, optional};

/// Seconds in which a filament warms or cools.
const WARM_UP: f32 = 0.15;
/// Metres by which a room's light passes its walls' faces, so that they are inside it and their far sides are not.
const INTO_WALLS: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum When {
    /// While someone is awake in its room.
    Occupied,
    Dark,
    Always,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LightSpec {
    id: Name,
    at: Vec3,
    /// A point on the axis of its cone.
    aim: Option<Vec3>,
    colour: Colour,
    /// How bright it is. A white surface is at full brightness under 60 lux.
    #[serde(deserialize_with = "up_to::<_, 60_000>")]
    candela: f32,
    /// Metres at which it ends.
    #[serde(deserialize_with = "positive")]
    range: f32,
    /// Inner and outer half angles, in degrees. With neither these nor an aim, it shines all round.
    cone: Option<Spanned<[f32; 2]>>,
    /// `occupied` is while someone is awake in its room.
    when: When,
    /// Outside which it is off.
    hours: Option<Window>,
    /// The room that it is shut in.
    room: Option<Name>,
    /// How a white wall of its room looks in the light that has bounced: 1 is as bright as the screen goes.
    #[serde(default = "usual_bounce", deserialize_with = "up_to::<_, 16>")]
    bounce: f32,
    /// Whether it shines out of its room too, through doors and windows. That costs more, and nothing bounces.
    #[serde(default)]
    spills: bool,
    /// A part that glows with it.
    part: Option<Name>,
}

fn usual_bounce() -> f32 {
    0.4
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GlowSpec {
    /// Whose emission is switched, with no light.
    part: Name,
    when: When,
    hours: Option<Window>,
    room: Option<Name>,
}

/// Something that is switched on and off: a light, a glowing part, or both.
#[derive(Debug)]
struct Lamp {
    /// Empty for a part that only glows.
    id: String,
    when: When,
    hours: Option<Window>,
    room: Option<RoomId>,
    part: Option<PartId>,
    light: Option<Light>,
}

#[derive(Debug, Default)]
pub(super) struct Lamps(Vec<Lamp>);

impl Lamps {
    pub(super) fn load(level: &mut Level, scenery: &Scenery) -> Self {
        let specs: Vec<LightSpec> = level.list("light");
        level.unique("a light", specs.iter().map(|spec| &spec.id));
        let lights: Vec<_> = specs.iter().map(|spec| light(level, scenery, spec)).collect();
        let glows = level.list("glow").into_iter().map(|spec: GlowSpec| {
            let room = room(level, scenery, &spec.room, spec.when, &spec.part)?;
            let part = Some(scenery.part(level, &spec.part)?);
            Some(Lamp { id: String::new(), when: spec.when, hours: spec.hours, room, part, light: None })
        });
        Self(lights.into_iter().chain(glows).flatten().collect())
    }

    /// Of the lights, which come first.
    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map_while(|lamp| lamp.light.map(|_| lamp.id.as_str()))
    }

    /// Whether each lamp should be on.
    pub(super) fn wanted(
        &self,
        time: TimeOfDay,
        dark: bool,
        people: &[Passer],
        rooms: &[Room],
    ) -> impl Iterator<Item = bool> {
        let occupied = |room: RoomId| people.iter().any(|person| person.awake && rooms[room].holds(person.feet));
        self.0.iter().map(move |lamp| {
            lamp.hours.is_none_or(|hours| hours.contains(time))
                && match lamp.when {
                    When::Occupied => lamp.room.is_some_and(occupied),
                    When::Dark => dark,
                    When::Always => true,
                }
        })
    }

    pub(super) fn part(&self, index: usize) -> Option<PartId> {
        self.0[index].part
    }

    /// One lamp's light, at a level from 0 to 1.
    pub(super) fn light(&self, index: usize, level: f32) -> Option<Light> {
        self.0[index].light.map(|light| Light {
            intensity: light.intensity * level,
            indoors: light.indoors.map(|room| Indoors { bounce: room.bounce * level, ..room }),
            ..light
        })
    }

    pub(super) fn present(&self, levels: &[f32], frame: &mut Frame) {
        for (index, (lamp, &level)) in self.0.iter().zip(levels).enumerate() {
            frame.lights.extend(self.light(index, level));
            if let Some(part) = lamp.part {
                part.thing(frame).glow = level;
            }
        }
    }
}

/// Moves each lamp's level, from 0 to 1, one tick towards what is wanted.
pub(super) fn fade(levels: &mut [f32], wanted: impl Iterator<Item = bool>) {
    for (level, on) in levels.iter_mut().zip(wanted) {
        *level = glide(*level, on, WARM_UP);
    }
}

fn light(level: &mut Level, scenery: &Scenery, spec: &LightSpec) -> Option<Lamp> {
    let (pose, [inner, outer]) = cone(level, spec)?;
    let room = room(level, scenery, &spec.room, spec.when, &spec.id)?;
    let indoors = room.filter(|_| !spec.spills).map(|room| Indoors {
        bounds: scenery.rooms[room].bounds.grown(INTO_WALLS),
        bounce: spec.colour.linear() * spec.bounce,
    });
    let inside = indoors.is_none_or(|room| room.bounds.contains(spec.at));
    level.require(
        inside,
        spec.id.span(),
        format!("light `{}` is outside its room: move it, or set `spills = true`", spec.id),
    )?;
    let light = Light {
        pose,
        intensity: spec.colour.linear() * spec.candela,
        range: spec.range,
        inner,
        outer,
        falloff: Falloff::Physical,
        indoors,
    };
    let part = optional(spec.part.as_ref(), |name| scenery.part(level, name))?;
    Some(Lamp { id: spec.id.get_ref().clone(), when: spec.when, hours: spec.hours, room, part, light: Some(light) })
}

/// Where a light is and points, and its inner and outer angles in radians.
fn cone(level: &mut Level, spec: &LightSpec) -> Option<(Pose, [f32; 2])> {
    let (id, at) = (&spec.id, spec.at);
    match (spec.aim, &spec.cone) {
        (None, None) => Some((Pose { position: at, ..Pose::IDENTITY }, [Light::ALL_ROUND; 2])),
        (Some(aim), Some(cone)) => {
            let angles @ [inner, outer] = *cone.get_ref();
            let usable = 0.0 <= inner && inner <= outer && 0.0 < outer && outer <= 90.0;
            level.require(usable, cone.span(), "a cone is [inner, outer], in degrees from its axis, up to 90")?;
            level.require(aim != at, id.span(), format!("light `{id}` is aimed at itself"))?;
            Some((Pose::looking_at(at, aim), angles.map(f32::to_radians)))
        }
        _ => {
            level.report(id.span(), format!("light `{id}` needs both `aim` and `cone`, or neither to shine all round"))
        }
    }
}

/// The room of the lamp called `lamp`, if it has one.
fn room(level: &mut Level, scenery: &Scenery, room: &Option<Name>, when: When, lamp: &Name) -> Option<Option<RoomId>> {
    match room {
        Some(id) => scenery.room(level, id).map(Some),
        None if when == When::Occupied => level.report(lamp.span(), format!("`{lamp}` needs a `room` to be occupied")),
        None => Some(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::tests::load;

    #[test]
    fn a_light_is_read_in_any_letter_case_and_needs_an_id_of_its_own() {
        let lamp = "[[light]]\nid = 'a'\nat = [0, 1, 0]\naim = [0, 0, 0]\ncolour = '#ffffff'\ncandela = 9\nrange = 2\n\
                    cone = [30, 40]\nwhen = 'Dark'\n";
        assert_eq!(load(lamp, Scenery::load).unwrap().lamps.0[0].when, When::Dark);
        let told = load(&lamp.repeat(2), Scenery::load).unwrap_err();
        assert!(told.ends_with("level.toml:13:6: there is already a light `a`: give this one another name"), "{told}");
    }

    #[test]
    fn a_light_with_no_cone_and_no_aim_shines_all_round() {
        let lamp = "[[light]]\nid = 'a'\nat = [0, 1, 0]\ncolour = '#ffffff'\ncandela = 9\nrange = 2\nwhen = 'dark'\n";
        assert_eq!(load(lamp, Scenery::load).unwrap().lamps.0[0].light.unwrap().outer, Light::ALL_ROUND);
        let told = load(&format!("{lamp}cone = [30, 40]"), Scenery::load).unwrap_err();
        assert!(told.contains("needs both `aim` and `cone`"), "{told}");
    }
}
