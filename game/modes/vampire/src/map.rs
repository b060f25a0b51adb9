//! The map: the safe rooms, the holy lights that have been found, and what each of those still needs.

use sightline_core::{Align, Frame, Pose, yaw_of};
use sightline_kit::Pin;

use crate::abbey::{Abbey, State};
use crate::hud::{ASH, GOLD, MOON, small};

pub(crate) fn present(abbey: &Abbey, state: &State, frame: &mut Frame) {
    let refuges = abbey.refuges.list.iter().map(|it| Pin { at: it.spec.wake.at, sign: '†', colour: MOON });
    let found = abbey.lights.holy().filter(|&lamp| state.flames[lamp].found).map(|lamp| {
        let (sign, colour) = if state.flames[lamp].out.is_some() { ('×', ASH) } else { ('☼', GOLD) };
        (Pin { at: abbey.lights.lamps[lamp].at, sign, colour }, lamp)
    });
    let found = Vec::from_iter(found);
    let pins = Vec::from_iter(refuges.clone().chain(found.iter().map(|it| it.0)));
    let unfound = abbey.lights.holy().count() - found.len();
    let objective = abbey.quest.objective(&state.quest).map(|text| (None, format!("{text}\n\n")));
    let lights = found.into_iter().flat_map(|(pin, lamp)| {
        let group = abbey.lights.group(lamp);
        let wants = Vec::from_iter(group.lock.wants(&state.quest).filter(|_| state.flames[lamp].out.is_none()));
        [(Some(pin), group.name.clone())].into_iter().chain((!wants.is_empty()).then(|| (None, wants.join("\n"))))
    });
    let notes = objective.into_iter().chain(lights);
    let notes = notes.chain((unfound > 0).then(|| (None, format!("Holy lights yet to find: {unfound}"))));
    let notes = notes.chain(refuges.take(1).map(|pin| (Some(pin), "a safe room".into())));
    let time = state.clock.time();
    frame.overlay.write(small(0.5, 0.975, Align::Centre), format_args!("It is {time}   ·   {{journal}}: put it away"));
    let standing = Pose::upright(state.player.body.feet(), yaw_of(state.player.body.head().forward()));
    abbey.chart.present(standing, &pins, &Vec::from_iter(notes), frame);
}
