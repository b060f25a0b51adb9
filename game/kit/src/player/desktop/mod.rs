//! The player at a flat screen, with a keyboard and mouse.

mod carry;
pub(super) mod prompts;
mod walker;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{DesktopInput, Effects, Frame, Pose, Rng};

use super::loose::LooseState;
use super::{Handle, Held, ID, LooseId, Player, Posture};
use crate::easing::ease;
use carry::{Carry, Target};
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

    pub(super) fn carry_over(&mut self, Player { body, solids, room, .. }: &Player, earlier: Self) {
        let feet = earlier.walker.feet();
        if room.contains(earlier.head().position) && body.mover(body.crouching).fits(solids, feet) {
            self.walker = earlier.walker;
        }
    }

    pub(super) fn head(&self) -> Pose {
        self.walker.view(1.0, Vec2::ZERO)
    }

    pub(super) fn posture(&self, player: &Player) -> Posture {
        Posture {
            feet: self.walker.feet(),
            speed: self.walker.speed(),
            crouching: self.walker.is_crouching(),
            watching: self
                .carry
                .as_ref()
                .is_some_and(|carry| carry.raised.at(1.0) >= HIDDEN_FROM && !player.loose.items[carry.thing].reads),
        }
    }

    pub(super) fn held(&self, player: &Player, loose: &LooseState) -> Option<Held> {
        let (carry, view) = (self.carry.as_ref()?, self.head());
        let raised = carry.raised.at(1.0) >= HIDDEN_FROM;
        let lens = player.loose.optics(loose, carry.thing).map(|optics| optics.at_eyes(view));
        Some(Held {
            thing: LooseId(carry.thing),
            pose: carry.pose(player, view, 1.0),
            hand: None,
            using: self.last.using,
            raised,
            lens,
        })
    }

    /// Where a thing is drawn, if it is being carried and is not out of sight at the eyes.
    pub(super) fn carried(
        &self,
        player: &Player,
        loose: &LooseState,
        thing: usize,
        blend: f32,
        look: Vec2,
    ) -> Option<Pose> {
        let carry = self.carry.as_ref().filter(|carry| carry.thing == thing)?;
        let in_sight = carry.raised.at(blend) < HIDDEN_FROM || player.loose.items[thing].reads;
        in_sight.then(|| carry.pose(player, self.view(player, loose, blend, look), blend))
    }

    /// Begins to carry a thing from where its body is. Whatever was being carried is left in its place.
    pub(super) fn receive(&mut self, player: &Player, loose: &mut LooseState, thing: usize, effects: &mut Effects) {
        let place = loose.bodies.pose(thing).position;
        if let Some(earlier) = self.carry.replace(Carry::begin(player, loose, thing, effects)) {
            earlier.leave(player, loose, self.head(), place);
        }
    }

    pub(super) fn give_up(&mut self, thing: usize) {
        self.carry.take_if(|carry| carry.thing == thing);
    }

    /// Returns the handle that was clicked on.
    pub(super) fn tick(
        &mut self,
        player: &Player,
        loose: &mut LooseState,
        input: &DesktopInput,
        handles: &[Handle],
        rng: &mut Rng,
        effects: &mut Effects,
    ) -> Option<usize> {
        let zoom = self.zoom(player, loose, 1.0);
        if self.walker.tick(&player.body, &player.solids, input, zoom) {
            self.footstep(player, rng, effects);
        }
        let clicked = self.answer_buttons(player, loose, input, handles, effects);
        self.carry.take_if(|carry| !carry.tick(player, loose, input.using, effects));
        self.last = DesktopInput { walk: Vec2::ZERO, look: Vec2::ZERO, ..*input };
        clicked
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

    fn answer_buttons(
        &mut self,
        player: &Player,
        loose: &mut LooseState,
        input: &DesktopInput,
        handles: &[Handle],
        effects: &mut Effects,
    ) -> Option<usize> {
        let (view, click, throw) = (self.head(), input.grab && !self.last.grab, input.throw && !self.last.throw);
        // A click while something is at the eyes is for that thing, and must not drop it out of the window.
        if self.carry.as_ref().is_some_and(|carry| carry.lowering || carry.raised.at(1.0) > 0.0) {
            return None;
        }
        match click
            .then(|| carry::target(player, loose, handles, view, self.carry.as_ref().map(|it| it.thing)))
            .flatten()
        {
            Some(Target::Handle(handle)) => return Some(handle),
            Some(Target::Thing(thing)) => self.receive(player, loose, thing, effects),
            None => self.put_down(player, loose, [click, throw], effects),
        }
        None
    }

    fn put_down(&mut self, player: &Player, loose: &mut LooseState, [click, throw]: [bool; 2], effects: &mut Effects) {
        let view = self.head();
        match &mut self.carry {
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
            effects.cues.push(player.loose.items[carry.thing].tap(self.head().position));
            effects.event("drop", ID);
        }
    }

    /// From 0 to 1: how far the eyes are into an instrument.
    fn eyepieces(&self, blend: f32) -> f32 {
        let raised = self.carry.as_ref().map_or(0.0, |carry| carry.raised.at(blend));
        ease((raised - EYEPIECES_FROM) / (1.0 - EYEPIECES_FROM))
    }

    fn zoom(&self, player: &Player, loose: &LooseState, blend: f32) -> f32 {
        let optics = self.carry.as_ref().and_then(|carry| player.loose.optics(loose, carry.thing));
        optics.map_or(1.0, |optics| optics.zoom(self.eyepieces(blend)))
    }

    fn view(&self, player: &Player, loose: &LooseState, blend: f32, look: Vec2) -> Pose {
        // Slowed as the next tick will slow it, so that the view does not jump when that tick comes.
        self.walker.view(blend, look / self.zoom(player, loose, 1.0))
    }

    /// Returns the handle under the crosshair, whose prompt is left to its owner.
    pub(super) fn present(
        &self,
        player: &Player,
        loose: &LooseState,
        (blend, look): (f32, Vec2),
        handles: &[Handle],
        frame: &mut Frame,
    ) -> Option<usize> {
        let view = self.view(player, loose, blend, look);
        let half_height = libm::tanf(player.view.fov.to_radians() / 2.0) / self.zoom(player, loose, blend);
        let (thing, raised) =
            self.carry.as_ref().map_or((None, 0.0), |carry| (Some(carry.thing), carry.raised.at(blend)));
        let item = thing.map(|thing| &player.loose.items[thing]);
        let round = item.and_then(|item| item.optics).is_some_and(|optics| !optics.finder);
        frame.camera.head = view;
        frame.camera.fov = 2.0 * libm::atanf(half_height);
        (frame.camera.eyepieces, frame.camera.raised) = (self.eyepieces(blend) * f32::from(round), raised);
        let pose = thing.and_then(|thing| self.carried(player, loose, thing, blend, look));
        frame.things.extend(item.zip(pose).map(|(item, pose)| item.drawn(pose)));

        match (carry::target(player, loose, handles, view, thing).filter(|_| raised == 0.0), item) {
            (Some(Target::Handle(handle)), _) => return Some(handle),
            (Some(Target::Thing(thing)), _) => {
                prompts::empty_handed(Some(&player.loose.items[thing]), &mut frame.overlay)
            }
            (None, Some(item)) => {
                prompts::holding(item, carry::shelf(player, view).is_some(), 1.0 - raised, &mut frame.overlay)
            }
            (None, None) => prompts::empty_handed(None, &mut frame.overlay),
        }
        None
    }
}
