//! What is written and drawn over the picture: the glare, the gauges and the crosshair's words.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, Vec3Swizzles};
use sightline_core::{Align, Colour, Frame, Label, Overlay, Patch, Words, words};

use crate::abbey::{Abbey, State};
use crate::player::{PlayerState, Refusal, Touch, is_out_of_reach, is_sealed, refusal, room_beyond};
use crate::present::REELING;

pub(crate) const GOLD: Colour = Colour([0xff, 0xc8, 0x58]);
const FIRE: Colour = Colour([0xff, 0x68, 0x28]);
pub(crate) const MOON: Colour = Colour([0x9c, 0xc4, 0xf0]);
const FOXFIRE: Colour = Colour([0x68, 0xdc, 0xac]);
pub(crate) const ASH: Colour = Colour([0x8c, 0x84, 0x7c]);
/// The glare at the screen's edges is so many frames, one inside another.
const FRAMES: u8 = 14;

pub(crate) fn present(abbey: &Abbey, state: &State, frame: &mut Frame) {
    veil(abbey, &state.player, &mut frame.overlay);
    gauges(abbey, state, &mut frame.overlay);
    tasks(abbey, state, &mut frame.overlay);
    crosshair(abbey, state, &mut frame.overlay);
    if state.paladin.mind.is_hunting() && state.shelter.inside.is_none() {
        sanctuary(abbey, state, frame);
    }
}

/// Light closes in from the edges: gold while it can be borne, and then fire. A blow is red.
pub(crate) fn veil(abbey: &Abbey, player: &PlayerState, overlay: &mut Overlay) {
    let (skin, exposure) = (&abbey.player.skin, player.flesh.exposure.0);
    let glare = (if exposure > skin.bearable { FIRE } else { GOLD }, skin.gauge(exposure));
    for (colour, strength) in [glare, (Colour::RED, 1.0 - player.reeling / REELING)].into_iter().filter(|it| it.1 > 0.0)
    {
        for depth in (1..=FRAMES).map(|frame| f32::from(frame) / f32::from(FRAMES)) {
            let (x, y) = (0.2 * strength * depth * depth, 0.3 * strength * depth * depth);
            let sides = [[0.0, 0.0, x, 1.0], [1.0 - x, 0.0, 1.0, 1.0], [0.0, 0.0, 1.0, y], [0.0, 1.0 - y, 1.0, 1.0]];
            overlay
                .patches
                .extend(sides.map(|edges| Patch { opacity: 0.03 * strength, ..Patch::plain(edges, colour) }));
        }
    }
}

/// From its left, middle height and width, filled by a share.
fn bar([left, y, width]: [f32; 3], share: f32, colour: Colour, overlay: &mut Overlay) {
    let back = Patch::plain([left - 0.002, y - 0.008, left + width + 0.002, y + 0.008], Colour::INK);
    let fill = Patch::plain([left, y - 0.005, left + width * share.clamp(0.0, 1.0), y + 0.005], colour);
    overlay.patches.extend([back, fill]);
}

pub(crate) fn small(x: f32, y: f32, align: Align) -> Label {
    Label { align, backed: true, opacity: 0.85, ..Label::centred(x, y, 0.021) }
}

fn gauges(abbey: &Abbey, state: &State, overlay: &mut Overlay) {
    const LEFT: f32 = 0.07;
    const WIDTH: f32 = 0.13;
    let (PlayerState { flesh, body, .. }, skin) = (&state.player, &abbey.player.skin);
    let healing =
        flesh.health < 1.0 && (flesh.is_moonlit() && skin.harm(flesh) == 0.0 || state.shelter.inside.is_some());
    let rows = [
        Some(("Blood", flesh.health, if healing { MOON } else { Colour::RED })),
        Some(("Light", skin.gauge(flesh.exposure.0), if flesh.exposure.0 > skin.bearable { FIRE } else { GOLD })),
        (body.breath() < 1.0).then_some(("Breath", body.breath(), Colour::PAPER)),
    ];
    for ((name, share, colour), y) in rows.into_iter().flatten().zip([0.965, 0.93, 0.895]) {
        overlay.write(small(LEFT - 0.008, y, Align::Right), name);
        bar([LEFT, y, WIDTH], share, colour, overlay);
    }
    let mark = LEFT + WIDTH * skin.gauge(skin.bearable);
    overlay.patches.push(Patch::plain([mark - 0.001, 0.92, mark + 0.001, 0.94], Colour::PAPER));
    if state.pocket.stones > 0 {
        overlay
            .write(small(0.98, 0.93, Align::Right), format_args!("{{throw}}: throw a stone ({})", state.pocket.stones));
    }
    let [out, left] = abbey.lights.tally(&state.flames);
    let (time, lights) =
        (state.clock.time(), (0..out + left).map(|light| if light < out { '○' } else { '●' }).collect::<Words>());
    overlay.write(Label { colour: GOLD, ..small(0.98, 0.965, Align::Right) }, format_args!("{time}   {lights}"));
}

/// Down the left: what he makes of things, and whatever is running out. And a new objective.
fn tasks(abbey: &Abbey, state: &State, overlay: &mut Overlay) {
    let mind = &state.paladin.mind;
    let wary = match mind.alarm() {
        _ if mind.is_hunting() => Some(("he hunts you", 1.0, Colour::RED)),
        alarm => (alarm > 0.05).then_some(("he suspects", alarm, FIRE)),
    };
    let lights = abbey.lights.countdowns(&state.flames).map(|(name, left)| (name, left, GOLD));
    let devices = abbey.devices.countdowns(&state.works).map(|(id, left)| (id, left, MOON));
    for ((name, share, colour), row) in wary.into_iter().chain(lights).chain(devices).zip(0_u8..8) {
        let y = 0.2 + 0.06 * f32::from(row);
        overlay.write(small(0.022, y, Align::Left), Words::spaced(name));
        bar([0.02, y + 0.027, 0.1], share, colour, overlay);
    }
    if let Some((objective, left)) = state.telling.objective.as_ref().filter(|it| it.1 > 0.0) {
        overlay.paragraph(
            Label { backed: true, opacity: left.min(1.0), ..Label::centred(0.5, 0.2, 0.032) },
            60,
            objective,
        );
    }
}

/// Points to the door of the nearest safe room: a word that slides across the screen with its bearing.
fn sanctuary(abbey: &Abbey, state: &State, frame: &mut Frame) {
    /// A storey up or down is as far as this many times its height.
    const CLIMBING: Vec3 = Vec3::new(1.0, 4.0, 1.0);
    let (feet, ahead) = (state.player.body.feet(), frame.camera.head.forward().xz());
    let ways = abbey.refuges.list.iter().map(|refuge| refuge.outside.point() - feet);
    let Some(way) = ways.min_by_key(|way| (way * CLIMBING).length().to_bits()) else { return };
    let rightwards = ahead.perp_dot(way.xz()).atan2(ahead.dot(way.xz())) / FRAC_PI_2;
    let [left, right] = [(rightwards < -0.5, "◀ "), (rightwards > 0.5, " ▶")].map(|it| if it.0 { it.1 } else { "" });
    let storey = if way.y.abs() < 2.0 { "" } else { ["below, ", "above, "][usize::from(way.y > 0.0)] };
    let label =
        Label { colour: FOXFIRE, size: 0.026, ..small(0.5 + 0.3 * rightwards.clamp(-1.0, 1.0), 0.135, Align::Centre) };
    frame.overlay.write(label, format_args!("{left}† safe room, {storey}{:.0} m{right}", way.length()));
}

fn crosshair(abbey: &Abbey, state: &State, overlay: &mut Overlay) {
    let player = &state.player;
    let light = player.lamp.map(|lamp| {
        let group = abbey.lights.group(lamp);
        match refusal(abbey, state, lamp) {
            Some(Refusal::Locked) => {
                (ASH, group.lock.wants(&state.quest).next().unwrap_or("Something keeps it burning").into())
            }
            Some(Refusal::Far) => (ASH, words!("Too far from {}", group.name)),
            cooling => (if cooling.is_some() { ASH } else { GOLD }, words!("{{use}}: put out {}", group.name)),
        }
    });
    let touch = player.touch.map(|touch| match touch {
        Touch::Door(door) if is_sealed(abbey, state, door) => "It is sealed, for now".into(),
        Touch::Door(door) if state.scenery.is_open(door) => "{grab}: shut".into(),
        Touch::Door(door) => match room_beyond(abbey, state, door) {
            Some(room) => words!("{{grab}}: open the door to the {}", &*Words::spaced(room)),
            None => "{grab}: open".into(),
        },
        Touch::Device(device) => match &abbey.devices.list[device] {
            it if it.lock.is_open(&state.quest) => {
                words!("{{grab}}: {}", it.spec.verb.as_deref().unwrap_or_default())
            }
            it => it.lock.wants(&state.quest).next().unwrap_or("It will not move yet").into(),
        },
        Touch::Heap => "{grab}: take stones".into(),
        Touch::Coffin if state.paladin.mind.is_hunting() => "You cannot sleep while he hunts you".into(),
        Touch::Coffin => {
            let waking = abbey.refuges.waking(state.clock.time());
            words!("{{grab}}: sleep until {}", waking.map_or("", |it| &it.0.name))
        }
    });
    let touch = touch.or_else(|| is_out_of_reach(abbey, state).then(|| "Come closer".into()));
    let (colour, sign) = light.as_ref().map_or((Colour::PAPER, "·"), |it| (it.0, "◇"));
    overlay.write(Label { colour, opacity: 0.8, ..Label::centred(0.5, 0.5, 0.036) }, sign);
    if player.cooling > 0.0 {
        bar([0.48, 0.545, 0.04], 1.0 - player.cooling / abbey.player.power.cooldown, MOON, overlay);
    }
    light.into_iter().chain(touch.map(|words| (Colour::PAPER, words))).fold(0.62, |y, (colour, words)| {
        let colour = if colour == ASH { Colour::PAPER } else { colour };
        overlay.paragraph(Label { backed: true, colour, ..Label::centred(0.5, y, 0.026) }, 70, &words)
    });
}
