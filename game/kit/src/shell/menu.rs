//! How a page of the menus looks: a typed sheet in a folder, with another beside it. It is the same in a headset.

use glam::{Vec2, Vec3};
use sightline_core::{Align, Camera, Colour, Frame, Label, Overlay, Patch, Picture, Pose, Sheet, wrap};

use super::pages::Act;
use crate::paper::{ASPECT, folder};

/// Left, top, right and bottom of the list, and of what is beside it.
const LIST: [f32; 4] = [0.05, 0.08, 0.42, 0.92];
const BESIDE: [f32; 4] = [0.45, 0.08, 0.95, 0.92];
const MARGIN: f32 = 0.025;
const FIRST_ROW: f32 = 0.275;
/// The height of a row, unless there are so many that they would take more than `ROWS`.
const ROW: f32 = 0.06;
const ROWS: f32 = 0.68;
/// In a headset: metres to the sheet, and its height.
const DISTANCE: f32 = 1.5;
const HEIGHT: f32 = 1.05;

pub(super) struct Entry {
    pub label: String,
    pub value: String,
    pub act: Act,
}

/// What a page shows.
#[derive(Default)]
pub(super) struct Menu {
    pub title: String,
    /// With none, it is the splash.
    pub entries: Vec<Entry>,
    pub picture: Option<Picture>,
    pub heading: String,
    pub text: String,
}

impl Menu {
    pub(super) fn add(&mut self, label: impl Into<String>, value: impl Into<String>, act: Act) {
        self.entries.push(Entry { label: label.into(), value: value.into(), act });
    }

    /// The entry at a point of the sheet, and whether that is on the left of its value.
    pub(super) fn entry_at(&self, point: Vec2) -> Option<(usize, bool)> {
        let row = ((point.y - FIRST_ROW) / self.row()).round();
        let on_list = (LIST[0]..LIST[2]).contains(&point.x) && (0.0..self.entries.len() as f32).contains(&row);
        let value_width = self.entries.get(row as usize).map_or(0, |entry| entry.value.chars().count()) as f32;
        on_list.then(|| {
            (row as usize, point.x < LIST[2] - MARGIN - value_width * 0.03 * Label::TYPED_WIDTH / ASPECT / 2.0)
        })
    }

    fn row(&self) -> f32 {
        ROW.min(ROWS / self.entries.len() as f32)
    }

    fn has_two_sheets(&self) -> bool {
        self.picture.is_some() || !self.text.is_empty()
    }

    /// Where it stands for a headset whose wearer was at `anchor` when it opened.
    pub(super) fn panel(&self, anchor: Pose) -> Sheet {
        let size = Vec2::new(ASPECT, 1.0) * HEIGHT;
        let aside =
            if self.has_two_sheets() || self.entries.is_empty() { 0.0 } else { 0.5 - LIST[0].midpoint(LIST[2]) };
        let pose = anchor * Pose::upright(Vec3::new(aside * size.x, -0.1, -DISTANCE), 0.0);
        Sheet { pose, size, light: 1.0, in_front: true }
    }

    /// Draws it, with one entry marked.
    pub(super) fn present(&self, sheet: Sheet, chosen: usize, frame: &mut Frame) {
        let overlay = frame.sheets.add(sheet);
        if self.entries.is_empty() {
            overlay.write(Label::centred(0.5, 0.42, 0.15), &self.title);
            overlay.patches.push(Patch::plain([0.28, 0.53, 0.72, 0.536], Colour::RED));
            return overlay.write(Label::centred(0.5, 0.6, 0.04), &self.heading);
        }
        self.list(chosen, overlay);
        if self.has_two_sheets() {
            self.beside(overlay);
        }
    }

    /// Says how it is worked, for a headset's wearer, who has no cursor to guess from.
    pub(super) fn explain(&self, sheet: Sheet, frame: &mut Frame) {
        if !self.entries.is_empty() {
            let label = Label { backed: true, ..Label::centred(LIST[0].midpoint(LIST[2]), 0.03, 0.028) };
            frame.sheets.add(sheet).write(label, "Look at a line, and pull the trigger");
        }
    }

    fn list(&self, chosen: usize, overlay: &mut Overlay) {
        let (left, right) = (LIST[0] + MARGIN, LIST[2] - MARGIN);
        let height = self.row();
        let bottom = FIRST_ROW + height * (self.entries.len() as f32 - 0.2);
        folder([LIST[0], LIST[1], LIST[2], bottom], 1.0, overlay);
        let size = (1.0 / self.title.chars().count() as f32).min(0.07);
        overlay.write(Label { typed: false, ..Label::typed(left, 0.16, size) }, &self.title);
        overlay.patches.push(Patch::plain([left, 0.21, right, 0.215], Colour::RED));
        for (row, entry) in self.entries.iter().enumerate() {
            let y = FIRST_ROW + height * row as f32;
            let mut label = Label::typed(left, y, (0.75 * height).min(0.032));
            if row == chosen {
                overlay.patches.push(Patch::plain(
                    [LIST[0] + 0.012, y - height / 2.2, LIST[2] - 0.012, y + height / 2.2],
                    Colour::RED,
                ));
                label.colour = Colour::PAPER;
            }
            overlay.write(label, &entry.label);
            overlay.write(
                Label { at: Vec2::new(right, y), align: Align::Right, size: label.size * 0.94, ..label },
                &entry.value,
            );
        }
    }

    fn beside(&self, overlay: &mut Overlay) {
        let (left, right) = (BESIDE[0] + MARGIN, BESIDE[2] - MARGIN);
        let top = BESIDE[1] + 0.04 + self.picture.map_or(0.0, |_| right - left + 0.02);
        let columns = |size: f32| ((right - left) * ASPECT / (size * Label::TYPED_WIDTH)) as usize;
        let bottom = |size: f32| top + 0.1 + 1.25 * size * wrap(&self.text, columns(size)).count() as f32;
        let size =
            [0.03, 0.027, 0.024, 0.021].into_iter().find(|&size| bottom(size) < BESIDE[3] + 0.04).unwrap_or(0.018);
        folder([BESIDE[0], BESIDE[1], BESIDE[2], bottom(size)], 1.0, overlay);
        overlay
            .patches
            .extend(self.picture.map(|picture| Patch::showing([left, BESIDE[1] + 0.04, right, top - 0.02], picture)));
        overlay.write(Label { colour: Colour::RED, ..Label::typed(left, top + 0.025, 0.038) }, &self.heading);
        overlay.paragraph(Label::typed(left, top + 0.09, size), columns(size), &self.text);
    }
}

/// The share of a window's height that the sheet has, so that it fits across.
fn fit(shape: f32) -> f32 {
    (shape / ASPECT).min(1.0)
}

/// A sheet that fills a flat screen of that `shape`.
pub(super) fn screen(frame: &Frame, shape: f32) -> Sheet {
    let Camera { head, fov, cut, rise, .. } = frame.camera;
    let metres = 1.0 + cut;
    let size = Vec2::new(ASPECT, 1.0) * 2.0 * (fov / 2.0).tan() * fit(shape) * metres;
    Sheet { pose: head * Pose::upright(Vec3::new(0.0, rise, -1.0) * metres, 0.0), size, light: 1.0, in_front: true }
}

/// The point of that sheet that a cursor is over.
pub(super) fn under_cursor(cursor: Vec2, shape: f32) -> Vec2 {
    cursor / fit(shape) / Vec2::new(ASPECT, 1.0) + 0.5
}

/// The point of a panel that a head is looking at.
pub(super) fn under_gaze(panel: &Sheet, head: Pose) -> Option<Vec2> {
    let head = panel.pose.inverse() * head;
    let way = head.forward();
    let hit = (head.position - way * head.position.z / way.z).truncate();
    (way.z < 0.0).then(|| hit / panel.size * Vec2::new(1.0, -1.0) + 0.5)
}
