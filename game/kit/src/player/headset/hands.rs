//! Two tracked hands that touch, grab, pass, throw and drop.
//!
//! What a hand holds is drawn at a fixed offset from the grip, wherever that is. Its body is only steered after it, so
//! it knocks other things over, stays on this side of a wall, and is where the thing goes on from when it is let go.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Effects, Hand, Pose, Pulse, Side, TICK_SECONDS};

use crate::easing::{Progress, closing};
use crate::player::handles::{self, Handle, LooseId, Needs};
use crate::player::loose::LooseState;
use crate::player::tuning::Buzz;
use crate::player::{ID, Player};

/// For how long after it closes a hand still catches what comes into reach, in seconds.
const CATCH_SECONDS: f32 = 0.2;
/// How far a hand closes round a thing, and how near to a surface it feels it, as a share of its reach.
const HOLDING: f32 = 0.5;
const FEELING: f32 = 0.5;
/// Radians a second. A glitch in tracking can report anything.
const FASTEST_SPIN: f32 = 40.0;

/// A thing in a hand.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Grasp {
    pub(super) thing: usize,
    pub(super) grip_from_thing: Pose,
}

/// One hand, as it was when last tracked.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Fist {
    /// In the world.
    pub(super) grip: Pose,
    pub(super) grasp: Option<Grasp>,
    pub(super) closed: Progress,
    pub(super) using: bool,
    /// Seconds for which the grab button has been down, if it is.
    squeezed: Option<f32>,
    /// The thing in its reach, and whether it is at a surface of the level.
    near: Option<usize>,
    touching: bool,
}

impl Fist {
    /// What it holds, and where in the world.
    pub(super) fn holding(&self) -> Option<(usize, Pose)> {
        self.grasp.map(|grasp| (grasp.thing, self.grip * grasp.grip_from_thing))
    }

    /// The handle that it is at, or that it has brought what it holds to.
    pub(super) fn at_handle(&self, player: &Player, handles: &[Handle]) -> Option<usize> {
        let miss = |handle: &Handle| match (self.holding(), handle.needs) {
            (None, Needs::Nothing | Needs::FreeHand) => {
                Some(handle.at.distance(self.grip.position) / (handle.radius + FEELING * player.hands.reach))
            }
            (Some((thing, pose)), Needs::Holding(LooseId(wanted))) if thing == wanted => {
                Some(handle.at.distance(pose.position) / (handle.radius + player.loose.items[thing].radius))
            }
            _ => None,
        };
        handles::best(handles, miss).map(|(handle, _)| handle)
    }
}

/// One hand's turn in a tick, with everything that it may change.
pub(super) struct Turn<'a> {
    pub(super) player: &'a Player,
    pub(super) side: Side,
    pub(super) own: &'a mut Fist,
    pub(super) other: &'a mut Fist,
    pub(super) loose: &'a mut LooseState,
    pub(super) effects: &'a mut Effects,
}

impl Turn<'_> {
    /// Follows a controller that is tracked at `grip`, in the world. Returns the handle that it works.
    pub(super) fn follow(&mut self, grip: Pose, input: &Hand, handles: &[Handle]) -> Option<usize> {
        let (closes, uses) = (input.grab && self.own.squeezed.is_none(), input.using && !self.own.using);
        (self.own.grip, self.own.using) = (grip, input.using);
        let worked = self.own.at_handle(self.player, handles).filter(|&handle| match handles[handle].needs {
            Needs::Nothing => closes || uses,
            Needs::FreeHand => closes,
            Needs::Holding(_) => uses || !input.grab,
        });
        if worked.is_some() {
            // The same squeeze must not also take whatever is lying by.
            self.own.squeezed = Some(CATCH_SECONDS);
            self.buzz(self.player.hands.grab);
        }
        self.own.squeezed = input.grab.then(|| self.own.squeezed.map_or(0.0, |seconds| seconds + TICK_SECONDS));
        if self.own.grasp.is_none() {
            self.feel();
            if let Some(thing) = self.own.near
                && self.own.squeezed.is_some_and(|seconds| seconds < CATCH_SECONDS)
            {
                self.grab(thing);
            }
        } else if !input.grab {
            self.open(input);
        }
        worked
    }

    /// Closes or opens the fingers, and moves the body of what they hold. `head` is a point on this side of the walls.
    pub(super) fn hold(&mut self, head: Vec3) {
        let seconds = self.player.hands.close_seconds;
        let closed = if self.own.grasp.is_some() { HOLDING } else { f32::from(self.own.squeezed.is_some()) };
        self.own.closed.towards(closed, seconds);
        let Some(grasp) = &mut self.own.grasp else { return };
        if let Some(snapped) = self.player.loose.items[grasp.thing].snapped(self.side) {
            grasp.grip_from_thing = grasp.grip_from_thing.lerp(&snapped, closing(seconds / 2.0));
        }
        let (thing, pose, bodies) = (grasp.thing, self.own.grip * grasp.grip_from_thing, &mut self.loose.bodies);
        // One that is left behind, by a fast swing or round a corner, catches up once there is room for it.
        if !bodies.steer(thing, pose) && self.player.solids.is_clear(head, pose.position) && bodies.fits(thing, pose) {
            bodies.place(thing, pose);
            bodies.steer(thing, pose);
        }
    }

    /// Answers the hand's coming to a thing or to a surface.
    fn feel(&mut self) {
        let (at, reach) = (self.own.grip.position, self.player.hands.reach);
        let gaps = (0..self.player.loose.items.len()).filter(|&thing| !self.loose.is_away(thing));
        let gaps = gaps.map(|thing| (thing, self.gap(thing, at)));
        let near = gaps.filter(|&(_, gap)| gap < reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(thing, _)| thing);
        let touching = self.player.solids.nearest(at, FEELING * reach).is_some();
        let found = near.filter(|_| near != self.own.near);
        if let Some(thing) = found {
            self.effects.cues.push(self.player.loose.items[thing].tap(at));
        }
        if found.is_some() || touching && !self.own.touching {
            self.buzz(self.player.hands.touch);
        }
        (self.own.near, self.own.touching) = (near, touching);
    }

    /// Where a thing is seen to be.
    fn place_of(&self, thing: usize) -> Pose {
        let held = [self.own.holding(), self.other.holding()].into_iter().flatten().find(|held| held.0 == thing);
        held.map_or(self.loose.bodies.pose(thing), |(_, pose)| pose)
    }

    /// Metres from a point to a thing's surface: more than any reach, if it is far.
    fn gap(&self, thing: usize, point: Vec3) -> f32 {
        let pose = self.place_of(thing);
        let at_least = pose.position.distance(point) - 2.0 * self.player.loose.items[thing].radius;
        if at_least > self.player.hands.reach { at_least } else { self.loose.bodies.distance(thing, pose, point) }
    }

    pub(super) fn grab(&mut self, thing: usize) {
        self.own.grasp = Some(Grasp { thing, grip_from_thing: self.own.grip.inverse() * self.place_of(thing) });
        let passed = self.other.grasp.take_if(|grasp| grasp.thing == thing).is_some();
        if passed {
            // Or else it would snatch the thing straight back.
            self.other.squeezed = self.other.squeezed.map(|seconds| seconds.max(CATCH_SECONDS));
            self.effects.pulses.push(self.player.hands.release.pulse(opposite(self.side), 1.0));
        }
        self.loose.take(thing);
        self.buzz(self.player.hands.grab);
        self.effects.cues.push(self.player.sounds.grab.at(self.own.grip.position));
        self.effects.event(if passed { "pass" } else { "grab" }, ID);
    }

    /// Lets go: into the other hand if that is closed on the same thing, or else into the air.
    fn open(&mut self, input: &Hand) {
        let Some((thing, pose)) = self.own.holding() else { return };
        let (player, other) = (self.player, &*self.other);
        let in_both = other.grasp.is_none() && self.gap(thing, other.grip.position) < player.hands.reach;
        if in_both && other.squeezed.is_some() {
            let Self { own, other, loose, effects, .. } = self;
            return Turn { player, side: opposite(self.side), own: other, other: own, loose, effects }.grab(thing);
        }
        let in_world = |rate: Vec3| if rate.length().is_finite() { player.stage.rotation * rate } else { Vec3::ZERO };
        let spin = in_world(input.spin).clamp_length_max(FASTEST_SPIN);
        let velocity = in_world(input.velocity) + spin.cross(pose.position - self.own.grip.position);
        self.own.grasp = None;
        self.own.near = Some(thing);
        self.loose.release(thing, velocity.clamp_length_max(player.hands.fastest_throw), spin);
        self.buzz(player.hands.release);
        let thrown = velocity.length() >= player.hands.least_throw;
        let cue =
            if thrown { player.sounds.throw.at(pose.position) } else { player.loose.items[thing].tap(pose.position) };
        self.effects.cues.push(cue);
        self.effects.event(if thrown { "throw" } else { "drop" }, ID);
    }

    fn buzz(&mut self, buzz: Buzz) {
        self.effects.pulses.push(buzz.pulse(self.side, 1.0));
    }
}

impl Buzz {
    /// In one hand, at a `share` of its strength.
    pub(super) fn pulse(self, side: Side, share: f32) -> Pulse {
        Pulse { side, strength: self.strength * share, seconds: self.seconds }
    }
}

fn opposite(side: Side) -> Side {
    if side == Side::Left { Side::Right } else { Side::Left }
}
