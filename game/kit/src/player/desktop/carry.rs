//! Picking a thing up with the mouse, carrying it in view, and putting it down or throwing it.
//!
//! A carried thing is out of the physical world, so that a flick of the mouse does not sweep a desk clear.
//! It keeps out of walls by sliding out to its place from the eyes.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{Effects, Pose, yaw_of};

use crate::easing::Progress;
use crate::player::handles::{self, Handle, LooseId, Needs};
use crate::player::item::CLEARANCE;
use crate::player::loose::{LooseState, first_fit};
use crate::player::{ID, Player};

/// Radians by which the crosshair may miss a thing.
const FORGIVENESS: f32 = 0.035;
/// The least upward part of the normal of a surface that a thing can be stood on.
const LEVEL: f32 = 0.9;
/// By what share the arm stretches for each metre of a thing's radius.
const ARM: f32 = 5.0;
/// The share of the view's height that something fills when it is raised to be read, and the share by which it is
/// then above the middle, clear of the subtitles.
const READ: f32 = 0.78;
const READ_ABOVE: f32 = 0.04;
/// The seconds of flight after which a thrown thing crosses the line of sight.
const FLIGHT: f32 = 0.4;

/// A thing in the player's keeping.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Carry {
    pub(super) thing: usize,
    /// Where in the world it is coming from or going to.
    rest: Pose,
    /// From `rest` to the hand, and from the hand to the eyes.
    lifted: Progress,
    pub(super) raised: Progress,
    /// Whether it is on its way down to `rest`.
    pub(super) lowering: bool,
}

/// By how much the crosshair misses a ball that is in reach. Under 1 is a hit.
fn miss(player: &Player, view: Pose, middle: Vec3, radius: f32) -> Option<f32> {
    let ahead = (middle - view.position).dot(view.forward());
    let miss = middle.distance(view.point(Vec3::NEG_Z * ahead)) / (radius + ahead * FORGIVENESS);
    (ahead > 0.0 && ahead < player.carry.reach && miss < 1.0).then_some(miss)
}

/// What a click would be on.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Thing(usize),
    Handle(usize),
}

/// The thing or the handle that is most nearly under the crosshair, for a player who is `carrying` something or not.
pub(super) fn target(
    player: &Player,
    loose: &LooseState,
    handles: &[Handle],
    view: Pose,
    carrying: Option<usize>,
) -> Option<Target> {
    let things =
        player.loose.items.iter().enumerate().filter(|&(thing, _)| carrying.is_none() && !loose.is_away(thing));
    let things = things.filter_map(|(thing, item)| {
        let middle = loose.bodies.pose(thing).position;
        let miss = miss(player, view, middle, item.radius).filter(|_| player.solids.is_clear(view.position, middle))?;
        Some((Target::Thing(thing), miss))
    });
    let needed = carrying.map_or(Needs::FreeHand, |thing| Needs::Holding(LooseId(thing)));
    let suits = |handle: &Handle| [Needs::Nothing, needed].contains(&handle.needs);
    let handle =
        handles::best(handles, |handle| miss(player, view, handle.at, handle.radius).filter(|_| suits(handle)));
    let all = things.chain(handle.map(|(handle, miss)| (Target::Handle(handle), miss)));
    all.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(target, _)| target)
}

/// The point under the crosshair, if it is in reach and a thing could be stood on it.
pub(super) fn shelf(player: &Player, view: Pose) -> Option<Vec3> {
    let hit = player.solids.ray(view.position, view.forward(), player.carry.reach)?;
    (hit.normal.y > LEVEL).then_some(hit.point)
}

impl Carry {
    pub(super) fn begin(player: &Player, loose: &mut LooseState, thing: usize, effects: &mut Effects) -> Self {
        let rest = loose.bodies.pose(thing);
        loose.take(thing);
        loose.bodies.withdraw(thing);
        effects.cues.push(player.sounds.grab.at(rest.position));
        effects.event("grab", ID);
        Self { thing, rest, lifted: Progress::default(), raised: Progress::default(), lowering: false }
    }

    /// Where the thing is, for a player with that view.
    pub(super) fn pose(&self, player: &Player, view: Pose, blend: f32) -> Pose {
        let item = &player.loose.items[self.thing];
        let rotation = Quat::from_rotation_x(item.shown.pitch.to_radians())
            * Quat::from_rotation_y(item.shown.facing.to_radians());
        // A big thing is held further off, so as not to fill the view.
        let carried = Pose { position: *player.carry.at.get_ref() * (1.0 + ARM * item.radius), rotation };
        let reading = item.half_size.y / (READ * libm::tanf(player.view.fov.to_radians() / 2.0));
        let page = Vec3::new(0.0, READ_ABOVE * 2.0 * item.half_size.y / READ, -reading);
        let (at_eyes, bulk) =
            if item.reads { (page, item.half_size.z) } else { (Vec3::NEG_Z * item.radius, item.radius) };
        let raised = self.raised.at(blend);
        let wanted = view * carried.lerp(&Pose::upright(at_eyes, 0.0), raised);
        let position = player.solids.slide(view.position, item.radius + (bulk - item.radius) * raised, wanted.position);
        self.rest.lerp(&Pose { position, ..wanted }, self.lifted.at(blend))
    }

    /// Moves it on for a tick. Returns whether it is still held.
    pub(super) fn tick(&mut self, player: &Player, loose: &mut LooseState, using: bool, effects: &mut Effects) -> bool {
        let item = &player.loose.items[self.thing];
        let raising = using && !self.lowering && (item.optics.is_some() || item.reads);
        if raising && self.raised.at(1.0) == 0.0 {
            effects.cues.push(if item.reads { player.sounds.grab } else { player.sounds.focus }.all_around());
        }
        self.raised.towards(f32::from(raising), player.carry.raise_seconds);
        self.lifted.towards(f32::from(!self.lowering), player.carry.move_seconds);
        let down = self.lowering && self.lifted.at(0.0) == 0.0;
        if down {
            loose.bodies.place(self.thing, self.rest);
            loose.release(self.thing, Vec3::ZERO, Vec3::ZERO);
            effects.cues.push(item.tap(self.rest.position));
            effects.event("drop", ID);
        }
        !down
    }

    /// Where it would stand upright under the crosshair: nearer, or higher, if something is in the way.
    pub(super) fn spot(&self, player: &Player, loose: &LooseState, view: Pose) -> Option<Pose> {
        let item = &player.loose.items[self.thing];
        let middle = shelf(player, view)? + Vec3::Y * (item.half_size.y + CLEARANCE);
        let yaw = yaw_of(view.forward()) + item.shown.facing.to_radians();
        let nearer = (view.position - middle).normalize_or_zero() * 3.0 * item.radius;
        first_fit(&loose.bodies, self.thing, Pose::upright(middle, yaw), nearer)
    }

    /// Sends it on its way down to a spot.
    pub(super) fn lower(&mut self, spot: Pose) {
        (self.rest, self.lowering) = (spot, true);
    }

    /// Leaves it lying flat at a place, or just over it. If there is no room there, it is dropped.
    pub(super) fn leave(&self, player: &Player, loose: &mut LooseState, view: Pose, place: Vec3) {
        let item = &player.loose.items[self.thing];
        let upright = Pose::upright(place, yaw_of(view.forward()));
        let tipped = Quat::from_rotation_x(if item.reads { -std::f32::consts::FRAC_PI_2 } else { 0.0 });
        let flat = Pose { rotation: upright.rotation * tipped, ..upright };
        match first_fit(&loose.bodies, self.thing, flat, Vec3::Y * item.radius) {
            Some(pose) => {
                loose.bodies.place(self.thing, pose);
                loose.release(self.thing, Vec3::ZERO, Vec3::ZERO);
            }
            None => self.release(player, loose, view, Vec3::ZERO, Vec3::ZERO),
        }
    }

    /// Lets go of it in mid-air.
    pub(super) fn release(&self, player: &Player, loose: &mut LooseState, view: Pose, velocity: Vec3, spin: Vec3) {
        // On its way up it may be cutting a corner, or passing through another thing.
        let pose = self.pose(player, view, 1.0);
        let free = first_fit(&loose.bodies, self.thing, pose, view.position - pose.position);
        loose.bodies.place(self.thing, free.unwrap_or(pose));
        loose.release(self.thing, velocity, spin);
    }

    /// Throws it towards the crosshair, and a little above to allow for its fall.
    pub(super) fn throw(&self, player: &Player, loose: &mut LooseState, view: Pose, effects: &mut Effects) {
        let (from, speed) = (self.pose(player, view, 1.0).position, player.carry.throw_speed);
        let fall = 0.5 * player.body.gravity * FLIGHT * FLIGHT;
        let mark = view.point(Vec3::NEG_Z * speed * FLIGHT) + Vec3::Y * fall;
        let spin = view.rotation * Vec3::NEG_X * player.carry.throw_spin;
        self.release(player, loose, view, (mark - from).normalize_or_zero() * speed, spin);
        effects.cues.push(player.sounds.throw.at(from));
        effects.event("throw", ID);
    }
}
