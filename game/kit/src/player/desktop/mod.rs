//! The player at a flat screen, with a keyboard and mouse.

mod carry;
mod prompts;
mod walker;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{DesktopInput, Effects, Frame, Pose, Rng};

use super::easing::ease;
use super::loose::LooseState;
use super::{Held, ID, Player, Posture};
use carry::Carry;
use walker::Walker;

/// How far an instrument is raised before its eyepieces begin to close in, and before they hide it.
const EYEPIECES_FROM: f32 = 0.3;
const HIDDEN_FROM: f32 = 0.8;

/// A body on foot, and what it carries.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Desktop {
    walker: Walker,
    carry: Option<Carry>,
    /// The last tick's input, to tell a press from a button that is held down.
    last: DesktopInput,
}

impl Desktop {
    pub(super) fn new(player: &Player) -> Self {
        let (yaw, pitch) = (player.start.facing.to_radians(), player.view.pitch.to_radians());
        Self { walker: Walker::new(&player.body, player.start.at, yaw, pitch), carry: None, last: Default::default() }
    }

    pub(super) fn head(&self) -> Pose {
        self.walker.view(1.0, Vec2::ZERO)
    }

    pub(super) fn posture(&self) -> Posture {
        Posture {
            feet: self.walker.feet(),
            speed: self.walker.speed(),
            crouching: self.walker.is_crouching(),
            watching: self.carry.as_ref().is_some_and(|carry| carry.raised.at(1.0) >= HIDDEN_FROM),
        }
    }

    pub(super) fn held<'a>(&self, player: &'a Player) -> Option<Held<'a>> {
        let carry = self.carry.as_ref()?;
        let (id, pose) = (&player.loose.items[carry.thing].id, carry.pose(player, self.head(), 1.0));
        Some(Held { id, pose, hand: None, using: self.last.using })
    }

    pub(super) fn tick(
        &mut self,
        player: &Player,
        loose: &mut LooseState,
        input: &DesktopInput,
        rng: &mut Rng,
        effects: &mut Effects,
    ) {
        let zoom = self.zoom(player, 1.0);
        if self.walker.tick(&player.body, &player.solids, input, zoom) {
            self.footstep(player, rng, effects);
        }
        self.answer_buttons(player, loose, input, effects);
        self.carry.take_if(|carry| !carry.tick(player, loose, input.using, effects));
        self.last = DesktopInput { walk: Vec2::ZERO, look: Vec2::ZERO, ..*input };
    }

    fn footstep(&self, player: &Player, rng: &mut Rng, effects: &mut Effects) {
        const CREEPING: f32 = 0.4;
        let steps = &player.sounds.steps;
        if !steps.is_empty() {
            let mut cue = steps[rng.below(steps.len())].at(self.walker.feet());
            cue.volume *= if self.walker.is_crouching() { CREEPING } else { 1.0 };
            cue.rate = rng.between(0.94..1.06);
            effects.cues.push(cue);
        }
    }

    fn answer_buttons(&mut self, player: &Player, loose: &mut LooseState, input: &DesktopInput, effects: &mut Effects) {
        let (view, click, throw) = (self.head(), input.grab && !self.last.grab, input.throw && !self.last.throw);
        match &mut self.carry {
            None if click => {
                self.carry =
                    carry::target(player, loose, view).map(|thing| Carry::begin(player, loose, thing, effects));
            }
            // A click while it is at the eyes is a slip, and would drop it out of the window.
            Some(carry) if carry.lowering || carry.raised.at(1.0) > 0.0 => {}
            Some(carry) if throw => {
                carry.throw(player, loose, view, effects);
                self.carry = None;
            }
            Some(carry) if click => match carry.spot(player, loose, view) {
                Some(spot) => carry.lower(spot),
                None => self.let_go(player, loose, effects),
            },
            _ => {}
        }
    }

    /// Drops whatever is carried.
    pub(super) fn let_go(&mut self, player: &Player, loose: &mut LooseState, effects: &mut Effects) {
        if let Some(carry) = self.carry.take() {
            carry.release(player, loose, self.head(), Vec3::ZERO, Vec3::ZERO);
            effects.event("drop", ID);
        }
    }

    /// From 0 to 1: how far the eyes are into an instrument.
    fn eyepieces(&self, blend: f32) -> f32 {
        let raised = self.carry.as_ref().map_or(0.0, |carry| carry.raised.at(blend));
        ease((raised - EYEPIECES_FROM) / (1.0 - EYEPIECES_FROM))
    }

    fn zoom(&self, player: &Player, blend: f32) -> f32 {
        let optics = self.carry.as_ref().and_then(|carry| player.loose.items[carry.thing].optics);
        optics.map_or(1.0, |optics| optics.zoom(self.eyepieces(blend)))
    }

    pub(super) fn present(&self, player: &Player, loose: &LooseState, blend: f32, look: Vec2, frame: &mut Frame) {
        // Slowed as the next tick will slow it, so that the view does not jump when that tick comes.
        let view = self.walker.view(blend, look / self.zoom(player, 1.0));
        let half_height = libm::tanf(player.view.fov.to_radians() / 2.0) / self.zoom(player, blend);
        frame.camera.head = view;
        frame.camera.fov = 2.0 * libm::atanf(half_height);
        frame.camera.eyepieces = self.eyepieces(blend);

        let Some(carry) = &self.carry else {
            let target = carry::target(player, loose, view).map(|thing| &player.loose.items[thing]);
            return prompts::empty_handed(target, &mut frame.overlay);
        };
        let (item, raised) = (&player.loose.items[carry.thing], carry.raised.at(blend));
        if raised < HIDDEN_FROM {
            frame.things.push(item.drawn(carry.pose(player, view, blend)));
        }
        prompts::holding(item, carry::shelf(player, view).is_some(), 1.0 - raised, &mut frame.overlay);
    }
}
