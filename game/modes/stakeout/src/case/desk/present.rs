//! How the tools look.

use glam::{Affine3A, Vec2, Vec3};
use sightline_core::{Colour, Frame, Input, Label, Notice, Patch, Pose, Sheet, Thing, TimeOfDay, Words, words};
use sightline_kit::ease;

use super::layout::CELL;
use super::papers::{NOTEBOOK, PAPER, PRINT};
use super::{Layout, Leaf, Nodes, Spot, camera};
use crate::case::calendar::{date, weekday};
use crate::case::{Case, Inquiry};
use crate::street::{State, Street};

/// Metres between the slats of a lowered blind, and of a raised one.
const SLATS: [f32; 2] = [0.075, 0.005];
/// Radians by which a switch snaps to either side.
const THROW: f32 = 0.7;
/// How bright papers are after dark with the lamp off, and otherwise.
const LIGHT: [f32; 2] = [0.42, 0.85];

/// One moment of a case, to be shown.
#[derive(Clone, Copy)]
pub(in crate::case) struct Showing<'a> {
    pub case: &'a Case,
    pub street: &'a Street,
    pub state: &'a State,
    pub inquiry: &'a Inquiry,
    pub moment: (f32, &'a Input),
}

impl Showing<'_> {
    /// Call it once the player has given the frame its camera.
    pub(in crate::case) fn desk(&self, frame: &mut Frame) {
        let (desk, inquiry) = (&self.case.desk, self.inquiry);
        self.sit_back(frame);
        self.furniture(frame);
        self.board(frame);
        self.in_hand(frame);
        self.viewfinder(frame);
        if self.is_glancing() {
            self.glance(frame);
        }
        frame
            .emitters
            .extend(inquiry.telephone.is_ringing().then(|| desk.sounds.ring.looped(0, desk.places.cradle.position)));
        frame
            .emitters
            .extend(inquiry.fittings.radio_is_on.then(|| desk.sounds.radio.looped(1 << 32, desk.places.radio)));
    }

    /// Whether the journal's button is down, which shows the notebook wherever it lies.
    pub(in crate::case) fn is_glancing(&self) -> bool {
        matches!(self.moment.1, Input::Desktop(keys) if keys.journal) && !self.inquiry.dozing
    }

    /// The last few hours, over everything, and clear of the handler's words.
    fn glance(&self, frame: &mut Frame) {
        /// Metres from the eye; and its height and how far it is raised, in heights of the view.
        const DISTANCE: f32 = 0.05;
        const HEIGHT: f32 = 0.78;
        const RAISED: f32 = 0.03;
        let view = 2.0 * DISTANCE * libm::tanf(frame.camera.fov / 2.0);
        let pose = frame.camera.head * Pose::upright(Vec3::new(0.0, RAISED * view, -DISTANCE), 0.0);
        let sheet = Sheet { in_front: true, ..self.sheet(pose, NOTEBOOK * HEIGHT * view / NOTEBOOK.y) };
        (frame.camera.eyepieces, frame.camera.raised) = (0.0, 1.0);
        frame.overlay.clear();
        self.case.write_latest(self.state.clock.minutes(), self.street, &self.inquiry.record, frame.sheets.add(sheet));
    }

    fn sheet(&self, pose: Pose, size: Vec2) -> Sheet {
        let lit = self.state.scenery.is_lit(self.case.desk.lamps[0])
            || !self.street.daylight.is_dark(self.state.clock.time());
        Sheet { pose, size, light: LIGHT[usize::from(lit)], in_front: false }
    }

    fn leaf(&self, leaf: Leaf, pose: Pose, scale: f32, frame: &mut Frame) {
        let size = if leaf.number().is_some() { PRINT } else { PAPER };
        let sheet = self.sheet(pose * Pose::upright(Vec3::Z * 0.003, 0.0), size * scale);
        self.case.write_leaf(leaf, self.street, self.inquiry, frame.sheets.add(sheet));
    }

    /// A flat screen's view goes to the armchair. A headset's is never moved, and only dims.
    fn sit_back(&self, frame: &mut Frame) {
        let seated = ease(self.inquiry.fittings.seated);
        if let Input::Desktop(_) = self.moment.1 {
            frame.camera.head = frame.camera.head.lerp(&self.case.desk.places.seat, seated);
        }
        frame.camera.fade = frame.camera.fade.max(0.45 * seated);
        if self.inquiry.dozing || seated > 0.0 {
            frame.overlay.clear();
        }
        if self.inquiry.dozing {
            let now = date((self.state.clock.minutes() / 10.0).floor() * 10.0);
            let button = if self.is_in_headset() { "Grip or trigger" } else { "Any button" };
            frame.notices.push((Notice::Advice, words!("{now}   ·   {button}: get up")));
        }
    }

    fn furniture(&self, frame: &mut Frame) {
        let (desk, Inquiry { fittings, telephone, record, .. }) = (&self.case.desk, self.inquiry);
        let (places, Nodes { slat, cord, toggle, dial, handset, paper, .. }) = (&desk.places, desk.nodes);
        let (lowered, moving) = (ease(fittings.blind), fittings.blind.fract() > 0.0);
        for index in 0..(places.blind_size.y / SLATS[0]) as u16 {
            let at = places.blind - Vec3::Y * f32::from(index) * (SLATS[1] + (SLATS[0] - SLATS[1]) * lowered);
            let placed =
                Affine3A::from_translation(at) * Affine3A::from_scale(Vec3::new(places.blind_size.x, 1.0, 1.0));
            frame.things.push(Thing { moving, ..desk.thing(slat, placed) });
        }
        frame.things.push(Thing {
            moving,
            ..desk.thing(cord, Affine3A::from_translation(places.cord + Vec3::Y * 0.04 * lowered))
        });

        let thrown = |on: bool| if on { -THROW } else { THROW };
        let lever = Affine3A::from_rotation_z(thrown(self.state.scenery.is_lit(desk.lamps[0])));
        let knob = Affine3A::from_rotation_z(thrown(fittings.radio_is_on));
        let switches =
            [(toggle, Affine3A::from_translation(places.switch) * lever), (dial, places.dial.affine() * knob)];
        frame.things.extend(switches.map(|(node, placed)| desk.thing(node, placed)));

        if !self.state.player.is_about(desk.handset) {
            let rattle = f32::from(telephone.is_ringing()) * libm::sinf(self.state.clock.ticks() as f32 * 2.1) * 0.07;
            let placed = places.cradle.affine()
                * Affine3A::from_rotation_z(rattle)
                * Affine3A::from_translation(Vec3::NEG_Y * 0.03);
            frame.things.push(Thing { moving: true, ..desk.thing(handset, placed) });
        }
        if let Some(leaf) = record.at(Spot::Tray) {
            let pose = places.tray * Pose::upright(Vec3::NEG_Y * PAPER.y * fittings.printing * 0.8, 0.0);
            frame.things.push(Thing { moving: true, ..desk.thing(paper, pose.affine()) });
            self.leaf(leaf, pose, 1.0, frame);
        }

        if let waiting @ 2.. = record.leaves.iter().filter(|(_, spot)| *spot == Spot::Tray).count() {
            let flag = places.tray * Pose::upright(Vec3::new(0.0, PAPER.y / 2.0 + 0.025, 0.0), 0.0);
            let flag = frame.sheets.add(self.sheet(flag, Vec2::new(0.16, 0.04)));
            flag.patches.push(Patch::plain([0.0, 0.0, 1.0, 1.0], Colour::RED));
            flag.write(Label { typed: true, ..Label::centred(0.5, 0.5, 0.7) }, format_args!("{} more", waiting - 1));
        }

        let face = frame.sheets.add(Sheet { light: 0.9, ..self.sheet(places.clock, Vec2::new(0.168, 0.068)) });
        let now = self.state.clock.minutes();
        face.patches.push(Patch::plain([0.0, 0.0, 1.0, 1.0], Colour::INK));
        face.write(Label { typed: true, ..Label::centred(0.5, 0.22, 0.3) }, Words::upper(weekday(now)));
        face.write(Label { typed: true, ..Label::centred(0.5, 0.66, 0.62) }, TimeOfDay::from_minutes(now));
    }

    fn board(&self, frame: &mut Frame) {
        let (desk, record) = (&self.case.desk, &self.inquiry.record);
        let (layout, head) = (Layout::new(desk, self.inquiry.fittings.room_width), frame.camera.head);
        let arms = layout.board.affine()
            * Affine3A::from_translation(Vec3::NEG_Z * 0.02)
            * Affine3A::from_scale(Vec3::new(1.0, 1.0, layout.out + 0.03));
        frame
            .things
            .extend([desk.thing(desk.nodes.board, layout.board.affine()), desk.thing(desk.nodes.board_arms, arms)]);
        // Setting all its type is not worth doing while it is behind the player's back.
        let behind = |pose: Pose| (pose.position - head.position).normalize_or_zero().dot(head.forward()) < 0.2;
        for person in (0..record.roles.len()).filter(|&person| !behind(layout.card(person))) {
            let sheet = self.sheet(layout.card(person), CELL - 0.014);
            self.case.write_card(person, self.street, record, frame.sheets.add(sheet));
        }
        for &(leaf, spot) in &record.leaves {
            if let Spot::Board(slot) = spot
                && !behind(layout.slot(slot))
            {
                let width = if leaf.number().is_some() { PRINT.x } else { PAPER.x };
                self.leaf(leaf, layout.slot(slot), (CELL.x - 0.01) / width, frame);
            }
        }
    }

    fn in_hand(&self, frame: &mut Frame) {
        let (desk, Inquiry { record, camera, fittings, .. }) = (&self.case.desk, self.inquiry);
        let drawn_at = |thing| self.street.player.drawn_at(&self.state.player, thing, self.moment);
        for (carrier, thing) in desk.carriers.into_iter().enumerate() {
            if let Some((leaf, pose)) = record.at(Spot::Carried(carrier)).zip(drawn_at(thing)) {
                self.leaf(leaf, pose, 1.0, frame);
            }
        }
        if let Some((leaf, pose)) = record.at(Spot::Camera).zip(drawn_at(desk.camera)) {
            let out = camera.last.map_or(1.0, |last| ease(last.2 / 0.7));
            self.leaf(
                leaf,
                pose * camera::PRINT * Pose::upright(Vec3::NEG_Y * PRINT.y * 0.6 * (1.0 - out), 0.0),
                1.0,
                frame,
            );
        }
        if let Some(pose) = drawn_at(desk.notebook) {
            let pages = self.case.pages(self.state.clock.minutes());
            let sheet = self.sheet(pose * Pose::upright(Vec3::new(0.0, -0.006, 0.009), 0.0), NOTEBOOK);
            self.case.write_page(pages.end - 1 - fittings.pages_back, self.street, record, frame.sheets.add(sheet));
        }
    }

    /// What the lenses and the notebook say of their buttons, and the edges of a photograph on a flat screen.
    fn viewfinder(&self, frame: &mut Frame) {
        let (desk, camera, now) = (&self.case.desk, &self.inquiry.camera, self.state.clock.time());
        let (keys, flash) = (
            Label { backed: true, ..Label::centred(0.5, 0.965, 0.022) },
            if camera.flash_is_on { "ON" } else { "off" },
        );
        for held in self.street.player.held(&self.state.player) {
            let lens = held.lens.filter(|_| held.thing == desk.camera);
            match (lens, held.hand, self.street.player.drawn_at(&self.state.player, held.thing, self.moment)) {
                (Some(lens), Some(_), Some(pose)) => {
                    let pose = pose * Pose::upright(Vec3::new(0.0, -0.068, 0.082), 0.0);
                    let plate = frame.sheets.add(Sheet { light: LIGHT[1], ..self.sheet(pose, Vec2::new(0.14, 0.024)) });
                    let line = |y, size| Label { backed: true, ..Label::centred(0.5, y, size) };
                    // At the eye it is a third as far away.
                    let (size, trigger) = if held.raised {
                        (0.17, "Tap trigger: shoot   Hold: zoom")
                    } else {
                        (0.36, "Tap trigger: flash")
                    };
                    plate.write(line(0.2, size), format_args!("{now}   {:.0}×   flash {flash}", lens.magnification));
                    if !self.would_send() {
                        plate.write(line(0.2 + 1.6 * size, size), trigger);
                    }
                }
                (Some(lens), None, None) => {
                    mask(lens.fov, camera.last.is_some_and(|last| last.2 < 0.1), frame);
                    let zoom = lens.magnification;
                    frame.overlay.write(
                        keys,
                        format_args!(
                            "{now}   ·   {{grab}}: shutter   ·   {{zoom}}: zoom ({zoom:.0}×)   ·   {{throw}}: flash ({flash})"
                        ),
                    );
                }
                (None, None, _) if held.raised && held.thing == desk.notebook => {
                    frame.overlay.write(keys, "{grab}: earlier   ·   {zoom}: later")
                }
                (None, None, None) if held.lens.is_some() => {
                    frame.overlay.write(Label { opacity: 0.7, ..Label::centred(0.5, 0.5, 0.04) }, "+");
                    frame.overlay.write(keys, format_args!("{now}   ·   Hold {{journal}}: the notebook"));
                }
                _ => {}
            }
        }
    }
}

/// Darkens all but the square that a photograph would have, and that too while the shutter is `shut`.
fn mask(fov: f32, shut: bool, frame: &mut Frame) {
    /// Metres from the eye, and how many pictures wide it is, which covers any screen.
    const DISTANCE: f32 = 0.05;
    const WIDE: f32 = 9.0;
    let (pose, side) =
        (frame.camera.head * Pose::upright(Vec3::NEG_Z * DISTANCE, 0.0), 2.0 * DISTANCE * libm::tanf(fov / 2.0));
    let overlay = frame.sheets.add(Sheet { pose, size: Vec2::splat(side * WIDE), light: 1.0, in_front: false });
    let (low, high, hair) = (0.5 - 0.5 / WIDE, 0.5 + 0.5 / WIDE, 0.0002);
    let outside = [[0.0, 0.0, 1.0, low], [0.0, high, 1.0, 1.0], [0.0, low, low, high], [high, low, 1.0, high]];
    let dark = outside.into_iter().chain(shut.then_some([low, low, high, high]));
    overlay.patches.extend(dark.map(|edges| Patch { opacity: 0.94, ..Patch::plain(edges, Colour::INK) }));
    let ticks = [low, high - 0.006]
        .into_iter()
        .flat_map(|from| [[from, 0.5 - hair, from + 0.006, 0.5 + hair], [0.5 - hair, from, 0.5 + hair, from + 0.006]]);
    overlay.patches.extend(ticks.map(|edges| Patch::plain(edges, Colour::PAPER)));
}
