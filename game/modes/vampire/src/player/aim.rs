//! What the crosshair is on: a light for the power, and something for the hands.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_kit::DoorId;

use crate::abbey::{Abbey, State};
use crate::lights::Out;

/// The line of sight may miss a light, and a thing, by so many metres, and by so many more for each metre that it is away.
const ON_A_LIGHT: [f32; 2] = [0.5, 0.12];
const ON_A_THING: [f32; 2] = [0.35, 0.15];
/// Metres round a light or a thing that are taken to be its own fitting, which does not hide it.
const FITTING: f32 = 0.5;
/// A light or a thing is still named at so many times its range, and a holy light is found within so many metres.
const NAMED: f32 = 2.0;
const FOUND: f32 = 30.0;
/// Metres within which a holy light is found unseen, by its hum.
const HEARD: f32 = 6.0;

/// Something within reach.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Touch {
    Door(DoorId),
    Device(usize),
    Heap,
    Coffin,
}

/// Why the power would not work on a light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    Locked,
    Far,
    Cooling,
}

fn is_in_view(abbey: &Abbey, state: &State, at: Vec3) -> bool {
    let eye = state.player.body.head().position;
    abbey.shadows(state).is_clear(eye, at.move_towards(eye, FITTING))
}

/// Of those in view and within `range`, the one that the line of sight passes nearest to.
fn best<T>(
    abbey: &Abbey,
    state: &State,
    range: f32,
    miss: [f32; 2],
    all: impl Iterator<Item = (T, Vec3)>,
) -> Option<T> {
    let eye = state.player.body.head();
    let hits = all.filter_map(|(it, at)| {
        let (along, metres) = ((at - eye.position).dot(eye.forward()), at.distance(eye.position));
        let share = at.distance(eye.position + eye.forward() * along) / (miss[0] + miss[1] * metres);
        (along > 0.0 && metres < range && share < 1.0 && is_in_view(abbey, state, at)).then_some((it, share))
    });
    hits.min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
}

pub(super) fn light(abbey: &Abbey, state: &State) -> Option<usize> {
    let lamps = abbey.lights.lamps.iter().enumerate();
    let lit = lamps.filter(|(index, lamp)| state.scenery.is_lit(lamp.id) && abbey.lights.group(*index).danger > 0.0);
    best(abbey, state, NAMED * abbey.player.power.range, ON_A_LIGHT, lit.map(|(index, lamp)| (index, lamp.at)))
}

pub(crate) fn refusal(abbey: &Abbey, state: &State, lamp: usize) -> Option<Refusal> {
    let (group, eye) = (abbey.lights.group(lamp), state.player.body.head().position);
    if group.out == Out::Never || !group.lock.is_open(&state.quest) {
        Some(Refusal::Locked)
    } else if abbey.lights.lamps[lamp].at.distance(eye) > abbey.player.power.range {
        Some(Refusal::Far)
    } else {
        (state.player.cooling > 0.0).then_some(Refusal::Cooling)
    }
}

pub(super) fn touch(abbey: &Abbey, state: &State) -> Option<Touch> {
    thing(abbey, state, abbey.player.reach)
}

/// Whether there is nothing to touch, and would be from a little nearer. An open doorway is for looking through.
pub(crate) fn is_out_of_reach(abbey: &Abbey, state: &State) -> bool {
    let beckons = |it| !matches!(it, Touch::Door(door) if state.scenery.is_open(door));
    state.player.touch.is_none() && thing(abbey, state, NAMED * abbey.player.reach).is_some_and(beckons)
}

/// Whether a door is locked, and the player lacks its key.
pub(crate) fn is_sealed(abbey: &Abbey, state: &State, door: DoorId) -> bool {
    abbey.around(&state.scenery).missing_key(door, abbey.quest.keys(&state.quest)).is_some()
}

/// The id of the room on the far side of a shut door.
pub(crate) fn room_beyond<'a>(abbey: &'a Abbey, state: &State, door: DoorId) -> Option<&'a str> {
    let (leaf, [width, _]) = abbey.scenery.leaf(&state.scenery, door);
    let near_side = leaf.inverse().point(state.player.body.feet()).z.signum();
    let beyond = leaf.point(Vec3::new(width / 2.0, 0.0, -near_side));
    abbey.scenery.rooms().iter().find(|room| room.holds(beyond)).map(|room| room.id.as_str())
}

fn thing(abbey: &Abbey, state: &State, reach: f32) -> Option<Touch> {
    let devices = abbey.devices.list.iter().enumerate().filter_map(|(index, device)| {
        let usable = device.spec.verb.is_some() && !abbey.devices.is_busy(index, &state.works);
        Some((Touch::Device(index), device.spec.at.filter(|_| usable)?))
    });
    let heaps =
        abbey.stones.heaps.iter().filter(|_| abbey.stones.has_room(&state.pocket)).map(|it| (Touch::Heap, it.at));
    let coffin = state.shelter.inside.and_then(|it| abbey.refuges.list[it].spec.coffin).map(|at| (Touch::Coffin, at));
    let door = || abbey.around(&state.scenery).door_seen(state.player.body.head(), reach).map(Touch::Door);
    best(abbey, state, reach, ON_A_THING, devices.chain(heaps).chain(coffin)).or_else(door)
}

/// A holy light that has come into view, or very near, for the first time.
pub(super) fn discovery(abbey: &Abbey, state: &State) -> Option<usize> {
    let eye = state.player.body.head();
    abbey.lights.holy().filter(|&lamp| !state.flames[lamp].found).find(|&lamp| {
        let at = abbey.lights.lamps[lamp].at;
        let (way, metres) = (at - eye.position).normalize_and_length();
        metres < HEARD || metres < FOUND && way.dot(eye.forward()) > 0.7 && is_in_view(abbey, state, at)
    })
}
