//! Describing a moment: the abbey, the two in it, and what is heard.

use glam::{Affine3A, Quat, Vec2, Vec3};
use sightline_core::{Frame, Pose, Thing};
use sightline_kit::Moment;

use crate::abbey::{Abbey, State};
use crate::paladin::Paladin;
use crate::stock::Sfx;
use crate::story::{Act, LINGER, Why};
use crate::{hud, map};

/// Seconds for which a blow rocks the head, and in which play comes out of black.
pub(crate) const REELING: f32 = 0.5;
const WAKING: f32 = 0.5;
/// The hands are drawn at this share of their size and distance. They look the same, and never reach into a wall.
const HANDS: f32 = 0.42;
/// From his feet to his face.
const HELM: Vec3 = Vec3::new(0.0, 2.0, 0.0);

pub(crate) fn present(abbey: &Abbey, state: &State, blend: f32, look: Vec2, frame: &mut Frame) {
    let (act, seconds, player) = (state.telling.act, state.telling.seconds, &state.player);
    let (blend, look) = if act.is_live() { (blend, look) } else { (1.0, Vec2::ZERO) };
    stage(abbey, state, blend, frame);
    frame.camera = abbey.player.legs.camera(&player.body, blend, look);
    abbey.quest.present(&state.quest, player.body.feet(), state.seconds(blend), frame);
    if act != Act::Play {
        frame.notices.clear();
    }
    match act {
        Act::Intro => abbey.story.intro.present(seconds, frame),
        Act::Outro => return closing(abbey, seconds, frame),
        Act::Map => map::present(abbey, state, frame),
        Act::Death(why) => {
            let slayer = (why == Why::Sword).then(|| state.paladin.feet() + HELM);
            fall(player.body.feet(), slayer, (seconds / LINGER).min(1.0), frame);
            hud::veil(abbey, player, &mut frame.overlay);
        }
        Act::Play | Act::Dark => {
            let (rock, waking) = ((1.0 - player.reeling / REELING).max(0.0), 1.0 - state.seconds(blend) / WAKING);
            frame.camera.head.rotation *= Quat::from_rotation_z(0.2 * rock * rock) * Quat::from_rotation_x(0.1 * rock);
            frame.camera.fade = state.shelter.drowsiness().unwrap_or(waking.max(0.0));
            hands(abbey, state, blend, frame);
            if act == Act::Play {
                hud::present(abbey, state, frame);
            }
            state.telling.remarks.present(frame);
            sounds(abbey, state, frame);
        }
    }
    abbey.paladin.present(abbey, state, blend, frame);
    abbey.stones.present(abbey, &state.pocket, blend, frame);
}

/// The abbey and the paladin.
pub(crate) fn overlook(abbey: &Abbey, state: &State, blend: f32, frame: &mut Frame) {
    let blend = if state.telling.act.is_live() { blend } else { 1.0 };
    stage(abbey, state, blend, frame);
    frame.camera = abbey.player.legs.camera(&state.player.body, blend, Vec2::ZERO);
    abbey.quest.present(&state.quest, state.player.body.feet(), state.seconds(blend), frame);
    abbey.paladin.present(abbey, state, blend, frame);
    abbey.stones.present(abbey, &state.pocket, blend, frame);
}

/// So many `seconds` into the closing shots.
fn closing(abbey: &Abbey, seconds: f32, frame: &mut Frame) {
    abbey.story.outro.present(seconds, frame);
    // This also gives back the ambient light that went with the holy ones.
    abbey.story.closing_time.into_iter().for_each(|time| abbey.daylight.present(time, frame));
    frame.things.push(abbey.paladin.beaten(&abbey.stock, seconds));
    frame.things.extend(abbey.story.bats.iter().flat_map(|bats| bats.things(seconds)));
}

/// Everything but the people.
fn stage(abbey: &Abbey, state: &State, blend: f32, frame: &mut Frame) {
    abbey.scenery.present(&state.scenery, blend, frame);
    abbey.lights.present(&abbey.scenery, frame);
    abbey.devices.present(&state.works, frame);
    abbey.daylight.present(state.clock.time(), frame);
    abbey.ambience.present(state.clock.time(), frame);
    let left = (1.0 - abbey.gloom.0).powi(abbey.lights.tally(&state.flames)[0] as i32);
    frame.atmosphere.ambient_above *= left;
    frame.atmosphere.ambient_below *= left;
}

/// They take half of the head's bob, so that they sway alike whether or not the player has turned that off.
fn hands(abbey: &Abbey, state: &State, blend: f32, frame: &mut Frame) {
    let (Pose { position, rotation }, layers) = (frame.camera.head, state.player.hands.layers(blend));
    let place =
        Affine3A::from_scale_rotation_translation(Vec3::splat(HANDS), rotation, position + frame.camera.bob / 2.0);
    frame.things.push(Thing { layers, moving: true, shadowless: true, ..Thing::new(abbey.stock.hands, place) });
}

/// The head drops to the floor, and lies on its side or looks up at the `slayer`.
fn fall(feet: Vec3, slayer: Option<Vec3>, gone: f32, frame: &mut Frame) {
    let (head, floor) = (frame.camera.head, feet + Vec3::Y * 0.3);
    let (facing, roll) = slayer.map_or((head.rotation, 0.9), |him| (Pose::looking_at(floor, him).rotation, 0.25));
    let down = Pose { position: floor, rotation: facing * Quat::from_rotation_z(roll) };
    (frame.camera.head, frame.camera.fade) = (head.lerp(&down, (2.5 * gone).min(1.0).powi(2)), 0.6 * gone * gone);
}

fn sounds(abbey: &Abbey, state: &State, frame: &mut Frame) {
    let (flesh, stock) = (&state.player.flesh, &abbey.stock);
    let music =
        [Sfx::Calm, Sfx::Building, Sfx::HighAlert, Sfx::Cooldown].into_iter().zip(state.telling.music.map(f32::sqrt));
    let body = [
        (Sfx::Hiss, abbey.player.skin.gauge(flesh.exposure.0)),
        (Sfx::Moonlight, flesh.moonlight.0 * if flesh.health < 1.0 { 1.0 } else { 0.3 }),
        (Sfx::Heartbeat, 1.0 - 1.6 * flesh.health),
    ];
    frame.emitters.extend(music.chain(body).filter_map(|(sound, share)| stock[sound].looped_all_around(share)));
    // A holy light can be found by ear.
    for lamp in abbey.lights.holy().filter(|&lamp| state.flames[lamp].out.is_none()) {
        let mut hum = stock[Sfx::HolyHum].looped(lamp as u64, abbey.lights.lamps[lamp].at);
        if abbey.lights.lamps[lamp].at.distance(frame.camera.head.position) < hum.cue.range {
            abbey.around(&state.scenery).muffle(&mut hum.cue, frame.camera.head.position, abbey.muffling);
            frame.emitters.push(hum);
        }
    }
}

/// Shows a recording's track, in the abbey as it is at `first`.
pub(crate) fn reenact(abbey: &Abbey, first: &State, moment: &Moment, frame: &mut Frame) {
    stage(abbey, first, 1.0, frame);
    frame.camera = abbey.player.legs.camera(&first.player.body, 1.0, Vec2::ZERO);
    frame.camera.head = moment.head;
    for &(_, doing, at, velocity) in moment.actors.iter().filter(|actor| actor.0 == "paladin") {
        frame.things.push(Paladin::likeness(&abbey.stock, doing, at, velocity, moment.seconds));
    }
}
