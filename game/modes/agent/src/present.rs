//! Describing a moment: the level, everyone in it, their cones and noises, and the words over it all.

use glam::{Vec2, Vec3};
use sightline_ai::{Alertness, Noise, NoiseKind};
use sightline_core::{Align, Colour, Frame, Label, Notice, Pose, Sheet, Words, words, yaw_of};
use sightline_kit::{Animator, Moment};

use crate::cones::Gaze;
use crate::score::clock;
use crate::site::{ALARM, EYES, Site, State};
use crate::spy::Reach;
use crate::{ducks, glow};

/// For how long a noise's ring shows.
pub(crate) const RIPPLE_TICKS: u32 = 22;
/// Metres from the middle of the view beyond which a cone cannot be on the screen.
const OFF_SCREEN: f32 = 26.0;
/// The share of the screen's height, from its top, that advice may take.
const ADVICE: f32 = 0.2;
const PALE: Colour = Colour([0xd8, 0xf8, 0xc0]);

pub(crate) fn gazes<'a>(site: &'a Site, state: &'a State, blend: f32) -> impl Iterator<Item = Gaze> {
    site.guards.gazes(&state.squad, blend).chain(site.cameras.gazes(site, state, blend))
}

pub(crate) fn present(site: &Site, state: &State, blend: f32, frame: &mut Frame) {
    world(site, state, OFF_SCREEN, blend, frame);
    for Gaze { eye, alertness, .. } in gazes(site, state, blend) {
        float(["", "?", "?!", "!"][alertness as usize], eye.position + Vec3::new(0.0, 0.9, -1.0), 0.75, frame);
    }
    if state.score.ending.is_none() {
        aids(site, state, frame);
        music(site, state, frame);
    }
    ledger(site, state, frame);
}

/// Everything but the words, with the cones of those within so many `metres` of the spy.
pub(crate) fn world(site: &Site, state: &State, metres: f32, blend: f32, frame: &mut Frame) {
    stage(site, state, site.view.pose(&state.view, blend), blend, frame);
    site.quest.present(&state.quest, state.spy.feet(), state.seconds(blend), frame);
    state.spy.present(site, blend, frame);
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

/// What tells the player where they are, and what they can do.
fn aids(site: &Site, state: &State, frame: &mut Frame) {
    for tag in site.tags.iter().filter(|tag| tag.until.is_none_or(|until| !state.quest.holds(until))) {
        let at = tag.at + Vec3::Y * 1.6;
        if !covers_advice(at, frame) {
            float(&tag.text, at, 0.5, frame);
        }
    }
    // An alarmed guard's cone is as pale as the spy is.
    if !state.spy.is_moving() || state.quest.holds(ALARM) {
        let at = state.spy.hideout().map_or(state.spy.feet(), |hideout| site.hideouts[hideout].at);
        float("▼", at + Vec3::new(0.0, 1.9, -1.0), 0.45, frame);
    }
    for (switch, &off) in site.lighting.switches.iter().zip(&state.switches) {
        let left = switch.seconds_left(off).map(|left| words!("{}", left.ceil()));
        left.into_iter().for_each(|left| float(&left, state.spy.feet() + Vec3::new(0.9, 1.9, 0.0), 0.5, frame));
    }
    if ducks::carried(state) > 0 && state.spy.hideout().is_none() {
        let squeak = site.ducks.squeak(site.ducks.landing(site, state));
        glow::ring(site.stock.pieces.bright, squeak.at, |_| 0.25, frame);
        glow::ring(site.stock.pieces.dim, squeak.at, |direction| earshot(site, state, &squeak, direction), frame);
    }
    let prompt = match (state.spy.reach(site), &state.spy.locked_out) {
        (_, Some(key)) => words!("Locked. It needs {}", Words::spaced(key)),
        (Some(Reach::Out), _) => "{jump}: come out".into(),
        (Some(Reach::Hideout(hideout)), _) => words!("{{jump}}: hide in {}", site.hideouts[hideout].name),
        (Some(Reach::Switch(index)), _) => {
            let way = if state.switches[index].is_some() { "on" } else { "off" };
            words!("{{jump}}: switch the {} {way}", site.lighting.switches[index].works())
        }
        (None, None) => return,
    };
    frame.overlay.write(Label { colour: PALE, backed: true, typed: true, ..Label::centred(0.5, 0.84, 0.032) }, prompt);
}

/// Whether a word at a place in the level would be written over the advice.
fn covers_advice(position: Vec3, frame: &Frame) -> bool {
    let seen = frame.camera.head.inverse().point(position);
    let top = -seen.z * (frame.camera.fov / 2.0).tan();
    seen.y > top * (1.0 - 2.0 * ADVICE) && frame.notices.iter().any(|notice| notice.0 == Notice::Advice)
}

fn music(site: &Site, state: &State, frame: &mut Frame) {
    let (sounds, alarm) = (&site.stock.sounds, state.quest.holds(ALARM));
    let playing = if alarm { &[sounds.chase, sounds.siren][..] } else { &[sounds.sneak] };
    frame.emitters.extend(playing.iter().filter_map(|sound| sound.looped_all_around(1.0)));
    frame.notices.extend(alarm.then(|| (Notice::Caption, "the alarm is ringing".into())));
}

/// In the bottom corners: the objective under what he carries, and the clock under the checkpoints that he has passed.
fn ledger(site: &Site, state: &State, frame: &mut Frame) {
    let line =
        |x, y, align| Label { at: Vec2::new(x, y), align, colour: PALE, backed: true, ..Label::typed(0.0, 0.0, 0.03) };
    if let Some(objective) = site.quest.objective(&state.quest) {
        frame.overlay.write(line(0.02, 0.955, Align::Left), objective);
    }
    let facts = || site.quest.so(&state.quest);
    let keys = facts().filter_map(|fact| fact.strip_prefix("key-")).map(|letter| words!("Key {letter}"));
    let held = ducks::carried(state);
    for (row, thing) in (held > 0).then(|| words!("Ducks: {held}  ({{throw}})")).into_iter().chain(keys).enumerate() {
        frame.overlay.write(line(0.02, 0.9 - 0.055 * row as f32, Align::Left), thing);
    }
    if let passed @ 1.. = facts().filter(|&fact| site.checkpoints.iter().any(|name| name == fact)).count() {
        let all = site.checkpoints.len();
        frame.overlay.write(line(0.98, 0.9, Align::Right), format_args!("Checkpoint {passed} of {all}"));
    }
    let (time, par) = (clock(state.score.seconds()), clock(site.brief.par));
    let seen = if state.score.alarms == 0 { "unseen" } else { "seen" };
    let stars =
        if state.score.resumed { words!("retry: one star at most  {time}") } else { words!("{seen}  {time} / {par}") };
    frame.overlay.write(line(0.98, 0.955, Align::Right), stars);
}

/// Writes at a place in the level, in letters so many metres high.
fn float(text: &str, position: Vec3, metres: f32, frame: &mut Frame) {
    if !text.is_empty() {
        let sheet = Sheet {
            pose: Pose { position, ..frame.camera.head },
            size: Vec2::splat(8.0 * metres),
            light: 1.0,
            in_front: true,
        };
        let label = Label { colour: PALE, backed: true, typed: true, ..Label::centred(0.5, 0.5, 1.0 / 8.0) };
        frame.sheets.add(sheet).write(label, text);
    }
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
        let clip = pace.filter(|_| velocity != Vec3::ZERO).map_or(stock.clips.stand, |pace| pace.clip);
        let yaw = if velocity == Vec3::ZERO { std::f32::consts::PI } else { yaw_of(velocity) };
        frame.things.push(piece.posed(Pose::upright(at, yaw), &Animator::new(clip, moment.seconds), 1.0));
    }
}
