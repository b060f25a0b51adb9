//! Describing a moment: the house, everyone in it, and the few words over it all.

use glam::Vec2;
use sightline_core::{Align, Colour, Frame, Label, Notice, Patch, Words, words};
use sightline_kit::{DoorId, Moment};

use crate::house::{House, State};
use crate::rabbit::{Aim, TAP};
use crate::stock::Sfx;
use crate::{journal, parting};

/// Metres from him within which a hidden heart is heard.
const DREAD: f32 = 7.0;

pub(crate) fn present(house: &House, state: &State, blend: f32, look: Vec2, frame: &mut Frame) {
    let still = state.telling.reading || state.telling.ending.is_some();
    let (moving, look) = if still { (1.0, Vec2::ZERO) } else { (blend, look) };
    stage(house, state, moving, frame);
    frame.camera = state.rabbit.camera(house, moving, look);
    house.quest.present(&state.quest, state.rabbit.body.feet(), state.seconds(moving), frame);
    if parting::look_back(house, state, frame) {
        return frame.notices.clear();
    }
    house.hunter.present(house, &state.hunter, if state.telling.reading { 1.0 } else { blend }, frame);
    house.friends.present(house, state, moving, frame);
    house.tools.present(house, state, state.seconds(moving), frame);
    if let Some(ending) = state.telling.ending {
        frame.notices.clear();
        return parting::present(house, state, ending, frame);
    }
    if state.telling.reading {
        frame.notices.clear();
        return journal::present(house, state, frame);
    }
    gap(house, state, moving, frame);
    words(house, state, frame);
    sounds(house, state, frame);
}

/// The house and everyone in it, with the torch and the paw where the rabbit's eyes are.
pub(crate) fn overlook(house: &House, state: &State, blend: f32, frame: &mut Frame) {
    let blend = if state.telling.reading || state.telling.ending.is_some() { 1.0 } else { blend };
    stage(house, state, blend, frame);
    frame.camera = state.rabbit.camera(house, blend, Vec2::ZERO);
    house.quest.present(&state.quest, state.rabbit.body.feet(), state.seconds(blend), frame);
    house.hunter.present(house, &state.hunter, blend, frame);
    house.friends.present(house, state, blend, frame);
    house.tools.present(house, state, state.seconds(blend), frame);
}

/// Everything but the people.
fn stage(house: &House, state: &State, blend: f32, frame: &mut Frame) {
    let time = house.daylight.clock().time();
    house.scenery.present(&state.scenery, blend, frame);
    house.fittings.present(state, frame);
    house.daylight.present(time, frame);
    house.ambience.present(time, frame);
    state.wrecks.iter().for_each(|wreck| house.splinters.present(wreck, blend, frame));
}

/// From inside a hideout there is only a slit to see through: upright, or level from under something.
fn gap(house: &House, state: &State, blend: f32, frame: &mut Frame) {
    let Some(hiding) = state.rabbit.hiding else { return };
    let low = hiding.view(house).at.y - house.hideouts[hiding.hideout].at.y < 0.9;
    for (edge, opacity) in [(0.27, 0.8), (0.3, 0.5), (0.33, 0.3)] {
        let edge = edge * hiding.depth(blend);
        let sides = if low {
            [[0.0, 0.0, 1.0, edge], [0.0, 1.0 - edge, 1.0, 1.0]]
        } else {
            [[0.0, 0.0, edge, 1.0], [1.0 - edge, 0.0, 1.0, 1.0]]
        };
        frame.overlay.patches.extend(sides.map(|edges| Patch { opacity, ..Patch::plain(edges, Colour::BLACK) }));
    }
}

fn needs(key: &str) -> Words {
    words!("Locked. It needs the {}", Words::spaced(key))
}

fn door_prompt(house: &House, state: &State, door: DoorId) -> Words {
    let around = house.around(&state.scenery);
    match around.missing_key(door, house.quest.keys(&state.quest)) {
        _ if state.pockets.is_stranded(door) => "{grab}: fish the chick out".into(),
        _ if house.scenery.is_stuck(door) => "Stuck fast. There is a gap underneath, for something small".into(),
        _ if state.scenery.is_wedged(door) => "{grab}: pull the doorstop out".into(),
        Some(key) => needs(key),
        None if around.is_locked(door) => "{grab}: unlock".into(),
        None if state.scenery.is_open(door) => "{grab}: shut".into(),
        None => "{grab}: open".into(),
    }
}

fn words(house: &House, state: &State, frame: &mut Frame) {
    let State { rabbit, telling, .. } = state;
    let prompt = match (rabbit.aim, &rabbit.locked_out) {
        (_, Some(locked)) => needs(&locked.key),
        (Some(Aim::Friend(friend)), _) => house.friends.prompt(friend, state),
        (Some(Aim::Fitting(fitting)), _) => house.fittings.prompt(fitting, state),
        (Some(Aim::Door(door)), _) => door_prompt(house, state, door),
        (Some(Aim::Hideout(hideout)), _) => words!("{{grab}}: hide ({})", house.hideouts[hideout].name),
        (Some(Aim::Marbles), _) => "{grab}: gather the marbles up again".into(),
        (None, _) => if rabbit.is_hidden() { "{grab}: come out" } else { "" }.into(),
    };
    let overlay = &mut frame.overlay;
    overlay.write(Label { opacity: 0.6, ..Label::centred(0.5, 0.5, 0.03) }, "·");
    // A friend's goes over their head, clear of their face and of what they say.
    let y = if matches!(rabbit.aim, Some(Aim::Friend(_))) { 0.24 } else { 0.7 };
    overlay.paragraph(Label { backed: true, ..Label::centred(0.5, y, 0.026) }, 90, &prompt);
    let corner = |x, align| Label { align, backed: true, opacity: 0.8, ..Label::centred(x, 0.965, 0.021) };
    if let Some(tool) = house.tools.carried(state).next() {
        let more = if house.tools.carried(state).count() > 1 { "   ·   {zoom}: next" } else { "" };
        overlay.write(corner(0.98, Align::Right), format_args!("{{throw}}: {}{more}", tool.verb()));
    }
    if telling.unread {
        overlay.write(corner(0.02, Align::Left), "{journal}: something new in the journal");
    }
    let worked = if let Some(Aim::Fitting(fitting)) = rabbit.aim { house.fittings.share(fitting, state) } else { 0.0 };
    for (y, share, colour) in [
        (0.975, rabbit.body.breath(), Colour::PAPER),
        (0.56, if rabbit.wavering < TAP { 0.0 } else { rabbit.wavering / house.rabbit.betrayal }, Colour::RED),
        (0.65, worked, Colour::PAPER),
    ] {
        if share > 0.0 && share < 1.0 {
            let track = Patch::plain([0.427, y - 0.005, 0.573, y + 0.015], Colour::BLACK);
            let bar = Patch::plain([0.43, y, 0.43 + 0.14 * share, y + 0.01], colour);
            overlay.patches.extend([Patch { opacity: 0.8, ..track }, bar]);
        }
    }
    frame
        .notices
        .extend((rabbit.marked > 0.0).then(|| (Notice::Advice, "A dart is in you. He knows where you are".into())));
    telling.remarks.present(frame);
}

fn sounds(house: &House, State { rabbit, hunter, .. }: &State, frame: &mut Frame) {
    let dread = f32::from(rabbit.hiding.is_some()) * (1.0 - hunter.feet().distance(rabbit.body.feet()) / DREAD);
    let loops = [
        (if hunter.mind.is_hunting() { Sfx::Chase } else { Sfx::Lullaby }, 1.0),
        (Sfx::Pant, 1.0 - 1.6 * rabbit.body.breath()),
        (Sfx::Heart, dread),
        (Sfx::Marked, rabbit.marked.min(1.0)),
    ];
    frame.emitters.extend(loops.into_iter().filter_map(|(sound, share)| house.stock[sound].looped_all_around(share)));
}

/// Shows a recording's track, in the house as it is at `first`.
pub(crate) fn reenact(house: &House, first: &State, moment: &Moment, frame: &mut Frame) {
    stage(house, first, 1.0, frame);
    frame.camera = first.rabbit.camera(house, 1.0, Vec2::ZERO);
    frame.camera.head = moment.head;
    for &(id, state, at, velocity) in &moment.actors {
        let hunter = (id == "soldier").then(|| house.hunter.likeness(&house.stock, at, velocity, moment.seconds));
        let friend = house.friends.likeness(&house.stock, id, at, velocity, moment.seconds).filter(|_| state != "hide");
        frame.things.extend(hunter.or(friend));
    }
}
