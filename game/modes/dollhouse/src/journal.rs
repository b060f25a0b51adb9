//! How the open journal looks: quests and pockets on the left, notes on the right, and overleaf a plan of the house.

use glam::{Vec2, Vec3};
use sightline_core::{Colour, Frame, Label, Overlay, Patch, Pose, Sheet, wrap, yaw_of};
use sightline_kit::Pin;

use crate::house::{ANOTHER_FLOOR, House, State};
use crate::story::Section;

const COVER: Colour = Colour([0xc8, 0x78, 0x90]);
const PENCIL: Colour = Colour([0x9a, 0x90, 0x80]);
/// Its width over its height, and the share of that width that a page's writing has.
const SHAPE: f32 = 1.45;
const COLUMN: f32 = 0.42;
/// The heights that the letters may have, to fit.
const SIZES: [f32; 4] = [0.032, 0.028, 0.024, 0.02];
/// The most lines of things to do that are filled out with those that are done.
const TO_DO: usize = 5;
/// For the friends on the plan, in turn.
const CRAYONS: [Colour; 4] =
    [Colour([0x9c, 0xc4, 0xff]), Colour([0xf0, 0xb0, 0x58]), Colour([0x98, 0xd8, 0x90]), Colour([0xf4, 0x98, 0xb4])];

pub(crate) fn present(house: &House, state: &State, frame: &mut Frame) {
    let overleaf = if state.telling.at_the_plan { "the notes" } else { "the plan of the house" };
    let keys = Label { backed: true, opacity: 0.85, ..Label::centred(0.5, 0.975, 0.021) };
    frame.overlay.write(keys, format_args!("{{zoom}}: turn to {overleaf}   ·   {{journal}}: put it away"));
    if state.telling.at_the_plan { plan(house, state, frame) } else { notes(house, state, frame) }
}

/// It shows the friends who are on this floor, says where the rest are, and never shows the soldier.
fn plan(house: &House, state: &State, frame: &mut Frame) {
    let feet = state.rabbit.body.feet();
    let friends = house.friends.whereabouts(&state.company).zip(CRAYONS.into_iter().cycle());
    let key = Vec::from_iter(friends.map(|((name, at), colour)| {
        let sign = name.rsplit(' ').next().and_then(|surname| surname.chars().next()).unwrap_or('?');
        match at {
            None => (None, format!("{name}: taken")),
            Some(at) if at.y > feet.y + ANOTHER_FLOOR => (None, format!("{name}: upstairs")),
            Some(at) if at.y < feet.y - ANOTHER_FLOOR => (None, format!("{name}: downstairs")),
            Some(at) => (Some(Pin { at, sign, colour }), name.to_owned()),
        }
    }));
    let pins = Vec::from_iter(key.iter().filter_map(|line| line.0));
    let standing = Pose::upright(feet, yaw_of(state.rabbit.head(house).forward()));
    house.chart.present(standing, &pins, &key, frame);
}

fn notes(house: &House, state: &State, frame: &mut Frame) {
    (frame.camera.bob, frame.camera.raised) = (Vec3::ZERO, 1.0);
    let size = Vec2::new(SHAPE, 1.0) * 1.7 * (frame.camera.fov / 2.0).tan();
    let pose = frame.camera.head * Pose::upright(Vec3::NEG_Z, 0.0);
    let book = frame.sheets.add(Sheet { pose, size, light: 0.9, in_front: true });
    book.patches.extend([
        Patch::plain([0.0, 0.0, 1.0, 1.0], COVER),
        Patch::plain([0.015, 0.02, 0.497, 0.98], Colour::PAPER),
        Patch::plain([0.503, 0.02, 0.985, 0.98], Colour::PAPER),
    ]);
    let lines = |section| -> Vec<_> {
        let entries = house.story.entries.iter().zip(&state.telling.written);
        let written = entries.filter(|it| it.0.section == section && *it.1 == Some(true)).map(|it| it.0);
        let (over, open): (Vec<_>, Vec<_>) =
            written.map(|it| (it.text.as_str(), it.is_over(&state.quest))).partition(|it| it.1);
        let room = if section == Section::Quest { TO_DO.saturating_sub(open.len()) } else { 0 };
        open.into_iter().chain(over.into_iter().rev().take(room)).collect()
    };
    page(0.045, &[("To do", lines(Section::Quest)), ("In my pockets", lines(Section::Carried))], book);
    page(0.535, &[("Notes", lines(Section::Note))], book);
}

/// Each heading has its entries, with whether they are over.
fn page(left: f32, sections: &[(&str, Vec<(&str, bool)>)], book: &mut Overlay) {
    let columns = |size: f32| (COLUMN * SHAPE / (size * Label::TYPED_WIDTH)) as usize - 2;
    let height = |size: f32| -> f32 {
        let entries = sections.iter().flat_map(|section| &section.1);
        entries.map(|entry| (1.25 * wrap(entry.0, columns(size)).count() as f32 + 0.3) * size).sum()
    };
    let size = SIZES.into_iter().find(|&size| height(size) < 0.88 - 0.09 * sections.len() as f32).unwrap_or(SIZES[3]);
    let mut y = 0.05;
    for (heading, entries) in sections {
        book.write(Label { typed: false, colour: Colour::RED, ..Label::typed(left, y + 0.025, 0.045) }, heading);
        y += 0.09;
        for &(text, over) in entries {
            let label = Label { colour: if over { PENCIL } else { Colour::INK }, ..Label::typed(left, y, size) };
            book.write(label, if over { "×" } else { "·" });
            y = book.paragraph(Label { at: label.at + Vec2::X * size * 0.8, ..label }, columns(size), text)
                + 0.3 * size;
        }
    }
}
