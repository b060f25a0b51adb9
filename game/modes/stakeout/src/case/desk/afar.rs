//! In a headset, what is out of reach is worked by looking at it, so that a case can be played from a chair.

use glam::{Vec2, Vec3};
use sightline_core::{Frame, Input, Label, Pose, Sheet, Side, Words};
use sightline_kit::{Handle, Held, Needs};

use super::{Desk, Leaf, Showing, Spot, Use};
use crate::case::{Case, Inquiry, Turn};
use crate::street::{State, Street};

/// The cosines of the widest angles from straight ahead at which a thing is looked at: across the room, and in the hand.
const AFAR: f32 = 0.978;
const IN_HAND: f32 = 0.92;
/// Metres by which a tag hangs under what it names, and its size for each metre from the eyes.
const UNDER: f32 = 0.1;
const TAG: Vec2 = Vec2::new(0.8, 0.1);

fn ahead(head: Pose, point: Vec3) -> f32 {
    (point - head.position).normalize_or_zero().dot(head.forward())
}

/// Whether a thing is at the eyes, or is in a tracked hand and looked at.
fn is_studied(held: &Held, state: &State) -> bool {
    held.raised || held.hand.is_some() && ahead(state.player.head(), held.pose.position) > IN_HAND
}

/// Whether the player is looking at something that is in a tracked hand, or through it.
pub(in crate::case) fn studies(street: &Street, state: &State) -> bool {
    street.player.held(&state.player).any(|held| held.hand.is_some() && is_studied(&held, state))
}

/// Writes two lines under a point, in letters that are as large from any distance.
pub(in crate::case) fn tag(point: Vec3, [name, more]: [Words; 2], frame: &mut Frame) {
    let eyes = frame.camera.head.position;
    let size = TAG * point.distance(eyes);
    let at = point - Vec3::Y * (UNDER + size.y / 2.0);
    let pose = Pose::looking_at(at, 2.0 * at - eyes);
    let tag = frame.sheets.add(Sheet { pose, size, light: 1.0, in_front: true });
    tag.write(Label { backed: true, ..Label::centred(0.5, 0.25, 0.28) }, name);
    tag.write(Label { backed: true, ..Label::centred(0.5, 0.68, 0.24) }, more);
}

impl Desk {
    /// Whether the player is reading a paper, a print or the notebook.
    pub(in crate::case) fn is_read(&self, street: &Street, state: &State) -> bool {
        let is_written_on = |held: &Held| held.thing == self.notebook || self.carriers.contains(&held.thing);
        street.player.held(&state.player).any(|held| is_written_on(&held) && is_studied(&held, state))
    }
}

impl Case {
    /// What a headset's wearer is looking at, of all that they could work.
    fn sighted(&self, street: &Street, state: &State, inquiry: &Inquiry) -> Option<(Handle, Use)> {
        if inquiry.is_at_rest() || studies(street, state) {
            return None;
        }
        let (handles, uses) = self.handles(street, state, inquiry);
        let is_wanted = |spot| matches!(inquiry.record.at(spot), Some(Leaf::Form | Leaf::Print(_)));
        let sending = uses.iter().any(|what| matches!(*what, Use::Send(spot) if is_wanted(spot)));
        let fixed = handles.iter().zip(&uses).filter_map(|(&handle, &what)| match what {
            Use::Pin(..) | Use::Take(Spot::Camera, _) => None,
            Use::Take(Spot::Tray, _) if sending => None,
            Use::Send(spot) if !is_wanted(spot) => None,
            Use::Telephone => Some((handle, Use::Loudspeaker)),
            _ => Some((handle, what)),
        });
        let has_a_free_hand = street.player.held(&state.player).count() < Side::BOTH.len();
        fixed
            .chain(self.lying_tools(street, state, Needs::FreeHand))
            .filter(|(handle, _)| has_a_free_hand || matches!(handle.needs, Needs::Holding(_)))
            .map(|it| (ahead(state.player.head(), it.0.at), it))
            .filter(|(ahead, _)| *ahead > AFAR)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, it)| it)
    }
}

impl Turn<'_> {
    /// What is worked from afar in this tick: by an empty hand's closing, or by the trigger of one that has something to send.
    pub(super) fn work_from_afar(&self, input: &Input) -> Option<(Use, Vec3, Option<Side>)> {
        let (Input::Headset(before), Input::Headset(now)) = (&self.inquiry.last_input, input) else { return None };
        let (handle, what) = self.case.sighted(self.street, self.state, self.inquiry)?;
        let works = |&side: &Side| {
            let (before, now) = (before.hands[side as usize], now.hands[side as usize]);
            let held = self.street.player.held(&self.state.player).find(|held| held.hand == Some(side));
            let pressed = match (held, handle.needs) {
                (Some(held), Needs::Holding(thing)) => held.thing == thing && now.using && !before.using,
                (None, Needs::Nothing | Needs::FreeHand) => now.grab && !before.grab,
                _ => false,
            };
            pressed && before.grip.is_some() && now.grip.is_some()
        };
        Side::BOTH.into_iter().find(works).map(|side| (what, handle.at, Some(side)))
    }
}

impl Showing<'_> {
    /// Names what the wearer is looking at.
    pub(in crate::case) fn tag_from_afar(&self, frame: &mut Frame) {
        if let Some((handle, what)) = self.case.sighted(self.street, self.state, self.inquiry) {
            tag(handle.at, self.offer(what), frame);
        }
    }

    /// Whether a trigger would now send something.
    pub(super) fn would_send(&self) -> bool {
        matches!(self.case.sighted(self.street, self.state, self.inquiry), Some((_, Use::Send(_))))
    }
}
