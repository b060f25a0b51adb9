//! The crosshair, and the lines that say what the buttons would do.

use std::fmt::Display;

use sightline_core::{Label, Overlay};

use crate::player::item::Item;

const CROSSHAIR: Label = Label { opacity: 0.55, ..Label::centred(0.5, 0.5, 0.026) };
const NAME: Label = Label { backed: true, ..Label::centred(0.5, 0.565, 0.03) };
const ACTION: Label = Label { backed: true, opacity: 0.9, ..Label::centred(0.5, 0.615, 0.022) };
const CONTROLS: Label = Label { backed: true, opacity: 0.9, ..Label::centred(0.5, 0.965, 0.022) };

/// For something under the crosshair that a click would `verb`.
pub(in crate::player) fn offer(name: &str, verb: &str, overlay: &mut Overlay) {
    crosshair(true, 1.0, overlay);
    overlay.write(NAME, name);
    overlay.write(ACTION, format_args!("{{grab}}: {verb}"));
}

/// For an empty hand, with `target` under the crosshair.
pub(super) fn empty_handed(target: Option<&Item>, overlay: &mut Overlay) {
    match target {
        Some(item) => offer(&item.name, "pick up", overlay),
        None => crosshair(false, 1.0, overlay),
    }
}

/// For a hand that holds `item`, with somewhere to stand it under the crosshair or not.
pub(super) fn holding(item: &Item, over_shelf: bool, opacity: f32, overlay: &mut Overlay) {
    crosshair(over_shelf, opacity, overlay);
    let using = match (item.optics, item.reads) {
        (Some(_), _) => "Hold {use}: look through   ·   ",
        (None, true) => "Hold {use}: read   ·   ",
        (None, false) => "",
    };
    let click = if over_shelf { "put down" } else { "drop" };
    write(CONTROLS, opacity, format_args!("{using}{{grab}}: {click}   ·   {{throw}}: throw"), overlay);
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
