//! Describing a moment: the level, everyone in it, and their cones and noises.

use glam::Vec3;
use sightline_ai::{Alertness, Noise, NoiseKind};
use sightline_core::{Frame, Notice, Pose, yaw_of};
use sightline_kit::{Animator, Moment};

use crate::cones::Gaze;
use crate::facts::Rule;
use crate::rocket::Rocket;
use crate::site::{EYES, Site, State};
use crate::stock::{Gesture, Sfx};
use crate::{ducks, glow, lettering};

/// For how long a noise's ring shows.
pub(crate) const RIPPLE_TICKS: u32 = 22;
/// Metres from the middle of the view beyond which a cone cannot be on the screen.
const OFF_SCREEN: f32 = 26.0;

pub(crate) fn gazes<'a>(site: &'a Site, state: &'a State, blend: f32) -> impl Iterator<Item = Gaze> {
    site.guards.gazes(&state.squad, blend).chain(site.cameras.gazes(site, state, blend))
}

pub(crate) fn present(site: &Site, state: &State, blend: f32, frame: &mut Frame) {
    world(site, state, OFF_SCREEN, blend, frame);
    if let Some((rocket, seconds)) = flight(site, state, blend) {
        frame.camera.head = rocket.view(seconds, frame.camera.head);
        return;
    }
    if state.score.ending.is_none() {
        aim(site, state, frame);
        music(site, state, frame);
    }
    lettering::present(site, state, blend, frame);
}

/// The rocket that he has left in, and the seconds since.
fn flight<'a>(site: &'a Site, state: &State, blend: f32) -> Option<(&'a Rocket, f32)> {
    site.rocket.as_ref().and_then(|rocket| Some((rocket, rocket.flown(&state.score, blend)?)))
}

/// Everything but the words, with the cones of those within so many `metres` of the spy.
pub(crate) fn world(site: &Site, state: &State, metres: f32, blend: f32, frame: &mut Frame) {
    stage(site, state, site.view.pose(&state.view, blend), blend, frame);
    site.quest.present(&state.quest, state.spy.feet(), state.seconds(blend), frame);
    match flight(site, state, blend) {
        Some((rocket, seconds)) => rocket.present(seconds, &site.stock, frame),
        None => state.spy.present(site, blend, frame),
    }
    site.guards.present(site, &state.squad, blend, frame);
    for gaze in gazes(site, state, blend).filter(|gaze| gaze.eye.position.distance(state.spy.feet()) < metres) {
        cone(site, state, gaze, frame);
    }
    ripples(site, state, blend, frame);
}

/// Everything but the people.
fn stage(site: &Site, state: &State, head: Pose, blend: f32, frame: &mut Frame) {
    frame.camera = site.view.camera(head, state.spy.feet() + EYES);
    site.scenery.present(&state.scenery, blend, frame);
    site.daylight.present(site.daylight.clock().time(), frame);
    site.lighting.present(site, &state.switches, frame);
    site.cameras.present(site, state, blend, frame);
    site.ducks.present(&state.ducks, blend, frame);
}

fn cone(site: &Site, state: &State, gaze: Gaze, frame: &mut Frame) {
    let pieces = &site.stock.pieces;
    let glow = if gaze.alertness < Alertness::Searching { pieces.dim } else { pieces.bright };
    let lux = |at| site.lighting.lux(&state.switches, at);
    let (around, eye) = (site.around(&state.scenery), gaze.eye.position);
    gaze.cone(around, lux, |corners| glow::triangle(glow, corners, frame));
    // Where he notices movement. It also tells him from the furniture when he faces a wall, and has no cone.
    if gaze.eyes.all_round > 0.0 {
        glow::ring(pieces.bright, eye, |direction| around.reach(eye, direction, gaze.eyes.all_round), frame);
    }
}

/// Metres at which a noise can just be heard, in one direction. A wall dents it.
fn earshot(site: &Site, state: &State, noise: &Noise, direction: Vec3) -> f32 {
    let around = site.around(&state.scenery);
    let open = around.reach(noise.at, direction, noise.loudness);
    open.max(noise.loudness * around.carry(noise.at, noise.at + direction * (open + 0.01), site.muffling))
}

/// A ring grows to just where its noise can be heard.
fn ripples(site: &Site, state: &State, blend: f32, frame: &mut Frame) {
    for (noise, made) in state.ripples.iter().filter(|(noise, _)| noise.kind != NoiseKind::Alarm) {
        let grown = (((state.ticks - made) as f32 + blend) / (0.6 * RIPPLE_TICKS as f32)).min(1.0);
        let radius = |direction| earshot(site, state, noise, direction).min(noise.loudness * grown.sqrt());
        let glow = if noise.kind == NoiseKind::Step { site.stock.pieces.dim } else { site.stock.pieces.bright };
        glow::ring(glow, noise.at, radius, frame);
    }
}

/// Where a duck would land, and who would hear it.
fn aim(site: &Site, state: &State, frame: &mut Frame) {
    if ducks::carried(state) > 0 && state.spy.hideout().is_none() {
        let squeak = site.ducks.squeak(site.ducks.landing(site, state));
        glow::ring(site.stock.pieces.bright, squeak.at, |_| 0.25, frame);
        glow::ring(site.stock.pieces.dim, squeak.at, |direction| earshot(site, state, &squeak, direction), frame);
    }
}

fn music(site: &Site, state: &State, frame: &mut Frame) {
    let alarm = state.quest.holds(Rule::Alarm.fact());
    let playing = if alarm { &[Sfx::Chase, Sfx::Siren][..] } else { &[Sfx::Sneak] };
    frame.emitters.extend(playing.iter().filter_map(|&sound| site.stock[sound].looped_all_around(1.0)));
    frame.notices.extend(alarm.then(|| (Notice::Caption, "the alarm is ringing".into())));
}

/// Shows a recording's track, in the level as it is at `first`.
pub(crate) fn reenact(site: &Site, first: &State, moment: &Moment, frame: &mut Frame) {
    stage(site, first, moment.head, 1.0, frame);
    let stock = &site.stock;
    for &(id, state, at, velocity) in &moment.actors {
        let (piece, pace) = match site.guards.likeness(id, state) {
            Some(pace) => (stock.pieces.guard, Some(pace)),
            None if id == "player" && state != "hidden" => (stock.pieces.spy, site.spy.likeness(state)),
            None => continue,
        };
        let clip = pace.filter(|_| velocity != Vec3::ZERO).map_or(stock[Gesture::Stand], |pace| pace.clip);
        let yaw = if velocity == Vec3::ZERO { std::f32::consts::PI } else { yaw_of(velocity) };
        frame.things.push(piece.posed(Pose::upright(at, yaw), &Animator::new(clip, moment.seconds), 1.0));
    }
}
