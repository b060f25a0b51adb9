//! The player in a headset. The game places the stage, and tracking places the head and hands on it.
//! Whatever is not tracked stays as it was: a hand keeps its place, its buttons and what it holds.

mod gloves;
mod hands;
mod head;

use glam::{Quat, Vec3, Vec4};
use serde::{Deserialize, Serialize};
use sightline_core::{Effects, Frame, HeadsetInput, Pose, Side};

use super::loose::LooseState;
use super::optics::Aim;
use super::{Handle, Held, ID, LooseId, Player, Posture, Touch};
pub(super) use gloves::Gloves;
use hands::{Fist, Turn};
use head::Head;

/// A tracked head and two hands.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Headset {
    head: Head,
    /// Indexed by [`Side`].
    fists: [Fist; 2],
    /// The hand that holds an instrument to the face, and that instrument's aim.
    watching: Option<(Side, Aim)>,
}

/// A pose on the stage, in the world. One that no room could hold counts as untracked.
fn in_world(player: &Player, pose: Option<Pose>) -> Option<Pose> {
    const LARGEST_ROOM: f32 = 1000.0;
    let Pose { position, rotation } = pose?;
    let rotation = Quat::from_vec4(Vec4::from(rotation).try_normalize()?);
    (position.length() < LARGEST_ROOM).then(|| player.stage * Pose { position, rotation })
}

impl Headset {
    pub(super) fn new(player: &Player) -> Self {
        Self { head: Head::new(player), fists: Default::default(), watching: None }
    }

    pub(super) fn head(&self) -> Pose {
        self.head.pose
    }

    pub(super) fn is_faded(&self, player: &Player) -> bool {
        self.head.fade(player, self.head.pose.position) >= 1.0
    }

    pub(super) fn posture(&self, player: &Player) -> Posture {
        let (eyes, floor) = (self.head.pose.position, player.stage.position.y);
        Posture {
            feet: eyes.with_y(floor),
            speed: self.head.speed,
            crouching: eyes.y - floor <= player.body.crouching.eyes,
            watching: self.watching.is_some(),
        }
    }

    pub(super) fn held(&self, player: &Player, loose: &LooseState) -> [Option<Held>; 2] {
        Side::BOTH.map(|side| {
            let fist = &self.fists[side as usize];
            let (thing, pose) = fist.holding()?;
            let aim = self.watching.filter(|watching| watching.0 == side).map(|watching| watching.1);
            let optics = player.loose.optics(loose, thing);
            let lens = optics.map(|it| {
                it.lens(pose, player.loose.items[thing].radius, aim.unwrap_or(it.steady(None, pose.rotation)), 1.0)
            });
            Some(Held { thing: LooseId(thing), pose, hand: Some(side), using: fist.using, raised: aim.is_some(), lens })
        })
    }

    /// Where a thing is drawn, if a hand has it.
    pub(super) fn carried(&self, player: &Player, thing: usize, latest: &HeadsetInput) -> Option<Pose> {
        self.fists.iter().zip(&latest.hands).find_map(|(fist, hand)| {
            let grasp = fist.grasp.filter(|grasp| grasp.thing == thing)?;
            Some(in_world(player, hand.grip).unwrap_or(fist.grip) * grasp.grip_from_thing)
        })
    }

    fn turn<'a>(
        &'a mut self,
        player: &'a Player,
        side: Side,
        loose: &'a mut LooseState,
        effects: &'a mut Effects,
    ) -> Turn<'a> {
        let [left, right] = &mut self.fists;
        let (own, other) = if side == Side::Left { (left, right) } else { (right, left) };
        Turn { player, side, own, other, loose, effects }
    }

    /// Closes a hand on a thing, where its body is.
    pub(super) fn receive(
        &mut self,
        player: &Player,
        loose: &mut LooseState,
        side: Side,
        thing: usize,
        effects: &mut Effects,
    ) {
        self.turn(player, side, loose, effects).grab(thing);
    }

    pub(super) fn give_up(&mut self, thing: usize) {
        self.fists.iter_mut().for_each(|fist| _ = fist.grasp.take_if(|grasp| grasp.thing == thing));
    }

    pub(super) fn tick(
        &mut self,
        player: &Player,
        loose: &mut LooseState,
        input: &HeadsetInput,
        handles: &[Handle],
        effects: &mut Effects,
    ) -> Option<Touch> {
        self.head.tick(player, in_world(player, input.head));
        self.feel_impacts(player, loose, effects);
        let (mut touch, head) = (None, self.head.ghost);
        for (side, hand) in Side::BOTH.into_iter().zip(&input.hands) {
            let mut turn = self.turn(player, side, loose, effects);
            let worked = in_world(player, hand.grip).and_then(|grip| turn.follow(grip, hand, handles));
            touch = touch.or(worked.map(|handle| Touch { handle, hand: Some(side) }));
            turn.hold(head);
        }
        self.watch(player, effects);
        touch
    }

    /// Passes a knock on a held thing to the hand that holds it.
    fn feel_impacts(&self, player: &Player, loose: &LooseState, effects: &mut Effects) {
        for impact in loose.bodies.impacts() {
            let holds = |side: &Side| self.fists[*side as usize].grasp.is_some_and(|grasp| grasp.thing == impact.body);
            let pulse = |side| player.hands.impact.pulse(side, player.loose.loudness(impact.speed));
            effects.pulses.extend(Side::BOTH.into_iter().filter(holds).map(pulse));
        }
    }

    /// Finds an instrument that is held to the face, and steadies it. That takes no button, so one button is enough.
    fn watch(&mut self, player: &Player, effects: &mut Effects) {
        let before = self.watching;
        self.watching = Side::BOTH.into_iter().find_map(|side| {
            let (thing, pose) = self.fists[side as usize].holding()?;
            let item = &player.loose.items[thing];
            let optics = item.optics.filter(|optics| optics.is_at_face(pose, item.half_size.z, self.head.pose))?;
            Some((side, optics.steady(before.map(|(_, aim)| aim), pose.rotation)))
        });
        if let (None, Some((side, _))) = (before, self.watching) {
            effects.cues.push(player.sounds.focus.at(self.head.pose.position));
            effects.pulses.push(player.hands.touch.pulse(side, 1.0));
        }
    }

    /// Drops whatever is held.
    pub(super) fn let_go(&mut self, loose: &mut LooseState, effects: &mut Effects) {
        for grasp in self.fists.iter_mut().filter_map(|fist| fist.grasp.take()) {
            loose.release(grasp.thing, Vec3::ZERO, Vec3::ZERO);
            effects.event("drop", ID);
        }
        self.watching = None;
    }

    /// The handle that either hand is at.
    pub(super) fn at_handle(&self, player: &Player, handles: &[Handle]) -> Option<usize> {
        self.fists.iter().find_map(|fist| fist.at_handle(player, handles))
    }

    pub(super) fn present(
        &self,
        player: &Player,
        loose: &LooseState,
        blend: f32,
        latest: &HeadsetInput,
        frame: &mut Frame,
    ) {
        let head = in_world(player, latest.head).unwrap_or(self.head.pose);
        frame.camera.head = head;
        frame.camera.fov = player.view.fov.to_radians();
        frame.camera.fade = self.head.fade(player, head.position);
        for (side, fist) in Side::BOTH.into_iter().zip(&self.fists) {
            // An untracked hand shows only if it has something to hold up.
            let tracked = in_world(player, latest.hands[side as usize].grip);
            let Some(grip) = tracked.or(fist.grasp.map(|_| fist.grip)) else { continue };
            frame.things.push(player.gloves.drawn(side, grip, fist.closed.at(blend)));
            let Some(grasp) = fist.grasp else { continue };
            let (item, pose) = (&player.loose.items[grasp.thing], grip * grasp.grip_from_thing);
            frame.things.push(item.drawn(pose));
            if let (Some(optics), Some((_, aim))) =
                (player.loose.optics(loose, grasp.thing), self.watching.filter(|watching| watching.0 == side))
            {
                let lens = optics.lens(pose, item.radius, aim, blend);
                // Pushed into a wall, it must not see what lies beyond.
                frame.lens = player.solids.is_clear(head.position, lens.objective.position).then_some(lens);
            }
        }
    }
}
