//! Places that a hand works and does not pick up: a switch, a cord, a slot. A mode lists them afresh for each tick.

use glam::{Vec2, Vec3};
use sightline_core::{Frame, Label, Pose, Sheet, Side};

/// A loose thing's place among the level's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LooseId(pub(super) usize);

/// What a handle asks of the hand that works it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    /// A tracked hand must be empty, but a click will do whatever is being carried.
    Nothing,
    /// It is about to be given something.
    FreeHand,
    /// It has brought this.
    Holding(LooseId),
}

/// A ball of space to click on, or to put a tracked hand in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    /// Its middle.
    pub at: Vec3,
    /// Metres.
    pub radius: f32,
    /// When it answers.
    pub needs: Needs,
}

/// A handle's being worked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    /// Its place in the list.
    pub handle: usize,
    /// By which hand, in a headset.
    pub hand: Option<Side>,
}

/// The handle that is missed by the least, and by how much. A `miss` under 1 is a hit.
pub(super) fn best(handles: &[Handle], miss: impl Fn(&Handle) -> Option<f32>) -> Option<(usize, f32)> {
    let misses = handles.iter().enumerate().filter_map(|(index, handle)| Some((index, miss(handle)?)));
    misses.filter(|(_, miss)| *miss < 1.0).min_by(|a, b| a.1.total_cmp(&b.1))
}

/// Names a handle on a tag that floats over it, for a headset.
pub(super) fn tag(handle: &Handle, name: &str, verb: &str, frame: &mut Frame) {
    let at = handle.at + Vec3::Y * (handle.radius + 0.04);
    let pose = Pose::looking_at(at, 2.0 * at - frame.camera.head.position);
    let overlay = frame.sheets.add(Sheet { pose, size: Vec2::new(0.4, 0.07), light: 1.0, in_front: true });
    overlay.write(Label { backed: true, ..Label::centred(0.5, 0.25, 0.3) }, name);
    overlay.write(Label { backed: true, ..Label::centred(0.5, 0.7, 0.24) }, verb);
}
