//! The few words and bars on the screen.

use glam::Vec3;
use sightline_core::{Colour, Frame, Label, Notice, Patch};

use crate::nursery::{Nursery, State};
use crate::present::ramp;
use crate::rabbit::{Doing, Peril};

const FIRE: Colour = Colour([0xff, 0x48, 0x28]);
const AMBER: Colour = Colour([0xff, 0xa0, 0x40]);
/// Radians between his stare and the rabbit at which the warning of his light begins, and at which it is strongest.
const NEARING: [f32; 2] = [0.4, 0.2];
/// How far down the screen the player is told what to do in the light: under his face, and over the rabbit.
const BETWEEN_THEM: f32 = 0.425;

impl Nursery {
    /// In the light there is only one thing to say. Otherwise, what is in reach comes before the level's prompts.
    pub(crate) fn advise(&self, state: &State, feet: Vec3, blend: f32, frame: &mut Frame) {
        let heat = self.rabbit.heat(&state.rabbit);
        if state.rabbit.peril() == Peril::Detected {
            // The bar closes as the time runs out.
            let flush = Patch { opacity: 0.15 * heat, ..Patch::plain([0.0, 0.0, 1.0, 1.0], FIRE) };
            frame.overlay.patches.push(flush);
            frame.overlay.patches.extend(bar(1.0 - heat, FIRE));
            frame.overlay.write(Label { backed: true, ..Label::centred(0.5, BETWEEN_THEM, 0.05) }, &self.words.warning);
            return;
        }
        self.warn_of_light(state, feet, blend, frame);
        let in_reach = self.toys.in_reach(&state.toys, feet);
        match (state.rabbit.doing, in_reach) {
            (Doing::PlayingDead, _) if state.rabbit.lit => {
                let label = Label { backed: true, ..Label::centred(0.5, BETWEEN_THEM, 0.032) };
                frame.overlay.write(label, &self.words.lying);
            }
            (Doing::Using(usable), _) => {
                let done = state.rabbit.seconds(blend) / self.toys.handling(usable).1.seconds;
                frame.overlay.patches.extend(bar(done, AMBER));
            }
            (Doing::Walking, Some(usable)) => {
                frame.notices.push((Notice::Advice, (&self.toys.handling(usable).1.prompt).into()));
            }
            _ if self.toys.is_din_coming(&state.toys) => {
                frame.notices.push((Notice::Advice, "It is going. Get clear of it, and wait for the din.".into()));
            }
            _ => self.quest.present(&state.quest, feet, 0.0, frame),
        }
        if let Some(objective) = self.quest.objective(&state.quest) {
            let label = Label { colour: Colour::PAPER, opacity: 0.8, backed: true, ..Label::typed(0.02, 0.96, 0.026) };
            frame.overlay.write(label, objective);
        }
    }

    /// While he is out of the picture and his light is close, the side of the screen that it is on glows.
    fn warn_of_light(&self, state: &State, feet: Vec3, blend: f32, frame: &mut Frame) {
        let Some((head, stare)) = self.watcher.stare(&state.watcher, blend) else { return };
        let (eye, to_rabbit) = (frame.camera.head, self.rabbit.middle(feet) - head);
        let aside = (eye.rotation * Vec3::NEG_Z).angle_between(head - eye.position);
        let unseen = ramp([0.5, 0.7].map(|share| share * frame.camera.fov), aside);
        let strength = unseen * ramp(NEARING, stare.angle_between(to_rabbit));
        if strength > 0.0 && !state.rabbit.lit {
            let on_the_right = (to_rabbit.project_onto(stare) - to_rabbit).dot(eye.rotation * Vec3::X) > 0.0;
            frame.overlay.patches.extend([0.015, 0.04].map(|width| {
                let left = if on_the_right { 1.0 - width } else { 0.0 };
                Patch { opacity: 0.4 * strength, ..Patch::plain([left, 0.0, left + width, 1.0], AMBER) }
            }));
            let label = Label::centred(if on_the_right { 0.86 } else { 0.14 }, 0.5, 0.027);
            frame.overlay.write(Label { colour: AMBER, opacity: strength, backed: true, ..label }, "His light is near");
        }
    }
}

/// A bar over the rabbit's head, with a `share` of it filled from the middle.
fn bar(share: f32, colour: Colour) -> [Patch; 2] {
    let half = 0.17 * share.clamp(0.0, 1.0);
    let slip = Patch { opacity: 0.85, ..Patch::plain([0.32, 0.47, 0.68, 0.495], Colour::INK) };
    [slip, Patch::plain([0.5 - half, 0.475, 0.5 + half, 0.49], colour)]
}
