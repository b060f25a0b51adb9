//! How a case looks, beyond its tools: flames and lanterns, curtains, and what the player is told.

use glam::{Affine3A, Vec3};
use sightline_core::{Frame, Input, Label, Notice, Pose, Rng, Thing, Words, words};

use super::desk::{Showing, Use, studies};
use super::wariness::{Stage, wariest};
use super::{Case, Inquiry};
use crate::street::{State, Street};

/// Ticks in a lantern's shortest flash. That is three a second at most.
const BLINK_TICKS: u64 = 10;

impl Case {
    /// Adds the player and the case to a frame that has the street in it.
    pub(crate) fn present(
        &self,
        street: &Street,
        state: &State,
        inquiry: &Inquiry,
        moment: (f32, &Input),
        frame: &mut Frame,
    ) {
        let showing = Showing { case: self, street, state, inquiry, moment };
        showing.player(frame);
        frame.flash = Some(frame.lights.len());
        frame.lights.push(self.flash(inquiry));
        if inquiry.is_won() {
            showing.arrest(frame);
        }
        showing.desk(frame);
        showing.flares(frame);
        showing.curtains(frame);
        showing.notices(frame);
    }
}

impl Showing<'_> {
    pub(super) fn is_in_headset(&self) -> bool {
        matches!(self.moment.1, Input::Headset(_))
    }

    /// The player, and a prompt for what they could work: what a hand is at, or else what a headset looks at.
    fn player(&self, frame: &mut Frame) {
        let (mut handles, mut uses) = self.case.handles(self.street, self.state, self.inquiry);
        if self.is_in_headset() {
            // The tag of a place on the board would cover the paper that is being read in front of it.
            let mut kept = uses.iter().map(|what| !matches!(what, Use::Pin(..)));
            handles.retain(|_| kept.next() == Some(true));
            uses.retain(|what| !matches!(what, Use::Pin(..)));
        }
        let mut is_at_hand = false;
        let offer = |handle: usize| {
            is_at_hand = true;
            self.offer(uses[handle])
        };
        self.street.player.present(&self.state.player, self.moment, &handles, offer, frame);
        if self.is_in_headset() && !is_at_hand {
            self.tag_from_afar(frame);
        }
    }

    /// The name of something, and what working it would do. In a headset that begins with the button.
    pub(super) fn offer(&self, what: Use) -> [Words; 2] {
        let [name, verb] = self.case.describe(what, self.street, self.state, self.inquiry);
        let button = if matches!(what, Use::Send(_)) { "Trigger" } else { "Grip" };
        [name, if self.is_in_headset() { words!("{button}: {verb}") } else { verb }]
    }

    fn flares(&self, frame: &mut Frame) {
        let (Case { file, desk, .. }, ticks) = (self.case, self.state.clock.ticks());
        for (person, craft) in
            self.inquiry.at_work.iter().enumerate().filter_map(|(person, craft)| Some((person, (*craft)?)))
        {
            let glimpse = self.street.residents.glimpse(&self.state.residents, person);
            let Some(((flare, node), it)) = file.crafts[craft].flare.as_ref().zip(desk.flares[craft]).zip(glimpse)
            else {
                continue;
            };
            if !flare.blinks || Rng::new(ticks / BLINK_TICKS + person as u64, "blink").chance(0.55) {
                let flicker = if flare.blinks {
                    1.0
                } else {
                    0.85 + 0.15 * libm::sinf(ticks as f32 * 0.31) * libm::sinf(ticks as f32 * 0.13)
                };
                let placed = (Pose::upright(it.base, it.yaw) * Pose::upright(flare.at, ticks as f32 * 0.05)).affine();
                frame.things.push(Thing {
                    moving: true,
                    ..desk.thing(node, placed * Affine3A::from_scale(Vec3::new(1.0, flicker, 1.0)))
                });
            }
        }
    }

    /// A room's window is in its +Z wall.
    fn curtains(&self, frame: &mut Frame) {
        for (room, &drawn) in
            self.street.scenery.rooms().iter().zip(&self.inquiry.curtains).filter(|(_, drawn)| **drawn > 0.0)
        {
            let (bounds, size) = (room.bounds, room.bounds.half_size() * Vec3::new(drawn, 2.0, 0.0) + Vec3::Z);
            for left in [bounds.min.x, bounds.max.x - size.x] {
                let placed = Affine3A::from_translation(Vec3::new(left, bounds.min.y, bounds.max.z - 0.04))
                    * Affine3A::from_scale(size);
                frame.things.push(Thing { moving: drawn < 1.0, ..self.case.desk.curtain(placed) });
            }
        }
    }

    fn notices(&self, frame: &mut Frame) {
        let (Self { case, street, inquiry, .. }, in_headset) = (*self, self.is_in_headset());
        let name = |person: usize| &street.residents.cast()[person].name;
        // Nothing that can wait is laid over what is being read. A flat screen's subtitles are clear of it.
        let reading = self.is_glancing() || case.desk.is_read(street, self.state);
        inquiry.telephone.present(&case.lines, |line| !(in_headset && reading && case.is_in_a_lesson(line)), frame);
        frame
            .notices
            .extend(inquiry.caption.as_ref().filter(|_| !reading).map(|(text, _)| (Notice::Caption, text.into())));
        if inquiry.ending.is_some() {
            return;
        }
        if let Some((person, neighbour)) = wariest(&inquiry.record.neighbours) {
            let doing = match neighbour.stage {
                Stage::Talking => "is about to raise the alarm",
                Stage::Curtained => "is watching you through the curtains",
                _ => "has noticed something at your window",
            };
            let pips = (neighbour.suspicion.0 * 8.0).ceil() as usize;
            let pips: Words = (0..8).map(|pip| if pip < pips { '●' } else { '○' }).collect();
            frame.notices.push((Notice::Advice, words!("{} {doing}  {pips}", name(person))));
        }
        let is_busy = inquiry.dozing || reading || studies(street, self.state);
        let lesson = case.lesson(&inquiry.record).filter(|_| !is_busy);
        frame
            .notices
            .extend(lesson.map(|(_, lesson)| (Notice::Advice, Words::from(&lesson.advice[usize::from(in_headset)]))));
        if let Some((person, seen)) = inquiry.regarded.filter(|_| !self.is_glancing()) {
            let home = &street.residents.areas()[street.residents.home(person)];
            let words = words!("{} ({home}): {}", name(person), seen.spelt_out(street, &case.file));
            if in_headset {
                frame.notices.push((Notice::Advice, words));
            } else {
                frame.overlay.write(Label { backed: true, ..Label::centred(0.5, 0.76, 0.028) }, words);
            }
        }
    }
}
