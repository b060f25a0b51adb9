//! The crosshair, and the lines that say what the buttons would do.

use std::fmt::Display;

use glam::Vec2;
use sightline_core::{Align, Label, Overlay};

use crate::player::loose::Item;

const CROSSHAIR: Label =
    Label { at: Vec2::splat(0.5), align: Align::Centre, size: 0.026, opacity: 0.55, backed: false };
const NAME: Label = Label { at: Vec2::new(0.5, 0.565), size: 0.03, opacity: 1.0, backed: true, ..CROSSHAIR };
const ACTION: Label = Label { at: Vec2::new(0.5, 0.61), size: 0.022, opacity: 0.9, ..NAME };
const CONTROLS: Label = Label { at: Vec2::new(0.5, 0.95), ..ACTION };

/// For an empty hand, with `target` under the crosshair.
pub(super) fn empty_handed(target: Option<&Item>, overlay: &mut Overlay) {
    crosshair(target.is_some(), 1.0, overlay);
    if let Some(item) = target {
        overlay.write(NAME, &item.name);
        overlay.write(ACTION, "Click: pick up");
    }
}

/// For a hand that holds `item`, with somewhere to stand it under the crosshair or not.
pub(super) fn holding(item: &Item, over_shelf: bool, opacity: f32, overlay: &mut Overlay) {
    crosshair(over_shelf, opacity, overlay);
    let using = if item.optics.is_some() { "Right button: look through   ·   " } else { "" };
    let click = if over_shelf { "put down" } else { "drop" };
    write(CONTROLS, opacity, format_args!("{using}Click: {click}   ·   Middle button: throw"), overlay);
}

fn crosshair(on_something: bool, opacity: f32, overlay: &mut Overlay) {
    let (label, mark) = if on_something { (Label { opacity: 1.0, ..CROSSHAIR }, "○") } else { (CROSSHAIR, "•") };
    write(label, opacity, mark, overlay);
}

fn write(label: Label, opacity: f32, text: impl Display, overlay: &mut Overlay) {
    if opacity > 0.0 {
        overlay.write(Label { opacity: label.opacity * opacity, ..label }, text);
    }
}
