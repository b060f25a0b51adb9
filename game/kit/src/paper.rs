//! The stationery that menus, the debrief and the overlay's panels are made of.

use sightline_core::{Colour, Label, Overlay, Patch};

/// How many times as wide as it is high their sheet is.
pub(crate) const ASPECT: f32 = 16.0 / 9.0;
pub(crate) const MANILA: Colour = Colour([0xc8, 0x9c, 0x5c]);
/// For words over the picture that ask to be read.
pub(crate) const AMBER: Colour = Colour([0xff, 0xd0, 0x70]);
/// How far a folder shows round its paper, across.
const BORDER: f32 = 0.008;

/// How much of the sheet's width some typed text takes.
pub(crate) fn width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * size * Label::TYPED_WIDTH / ASPECT
}

/// Paper between its left, top, right and bottom, in a folder whose border is `scale` times the usual one.
pub(crate) fn backing([left, top, right, bottom]: [f32; 4], scale: f32, overlay: &mut Overlay) {
    let (x, y) = (BORDER * scale, BORDER * scale * ASPECT);
    overlay.patches.extend([
        Patch { opacity: 0.6, ..Patch::plain([left, top, right + 2.0 * x, bottom + 2.0 * y], Colour::INK) },
        Patch::plain([left - x, top - y, right + x, bottom + y], MANILA),
        Patch::plain([left, top, right, bottom], Colour::PAPER),
    ]);
}

/// The same, with a tab.
pub(crate) fn folder(edges @ [left, top, ..]: [f32; 4], scale: f32, overlay: &mut Overlay) {
    let (x, y) = (BORDER * scale, BORDER * scale * ASPECT);
    backing(edges, scale, overlay);
    overlay.patches.push(Patch::plain([left - x, top - 2.5 * y, left + 0.11, top], MANILA));
}
