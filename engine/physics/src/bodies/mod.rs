//! Things that tumble, bounce and come to rest among a level's solids.

mod level;
mod shape;
#[cfg(test)]
mod tests;

use std::fmt;

use glam::Vec3;
use rapier3d::math::Pose as Isometry;
use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::parry::query::intersection_test;
use rapier3d::prelude::{CoefficientCombineRule, Collider, PhysicsWorld, RigidBody, RigidBodyBuilder, RigidBodyHandle};
use serde::{Deserialize, Serialize};
use sightline_core::{Aabb, Pose, TICK_SECONDS};

use crate::Solids;
pub use shape::{Body, Shape};

const FRICTION: f32 = 0.7;
/// How far bodies may sink into each other, in metres. The solver's own 5 mm shows on a teacup.
const SINKING: f32 = 0.001;
/// The least change of speed in one tick that is an impact, in metres a second. A tick of gravity is 0.16.
const LEAST_IMPACT: f32 = 0.35;
/// The fastest that a body is steered, in metres and radians a second. Faster, it would crush others into walls.
const STEERING_SPEED: f32 = 4.0;
const STEERING_SPIN: f32 = 30.0;

/// A body has hit something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// Which body.
    pub body: usize,
    /// By how much its velocity changed, in metres a second.
    pub speed: f32,
}

#[derive(Serialize, Deserialize)]
struct Slot {
    handle: RigidBodyHandle,
    /// As the last step began.
    velocity: Vec3,
    /// The hardest recent knock, dying away, which the next must outdo. So pressing on a wall is one impact.
    ringing: f32,
    /// The last step's impact.
    struck: Option<f32>,
}

/// A world of bodies, numbered from 0 as they are added. A serialised copy goes on exactly as the original does.
#[derive(Serialize, Deserialize)]
pub struct Bodies {
    world: PhysicsWorld,
    slots: Vec<Slot>,
    /// Whether anything has been changed from outside since the last step.
    disturbed: bool,
}

impl fmt::Debug for Bodies {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries((0..self.slots.len()).map(|body| self.pose(body))).finish()
    }
}

impl Bodies {
    /// A world with no bodies yet. It keeps, and serialises, a copy of the solids that reach into `bounds`.
    pub fn new(solids: &Solids, bounds: Aabb) -> Self {
        let mut world = PhysicsWorld::new();
        world.integration_parameters.dt = TICK_SECONDS;
        world.integration_parameters.normalized_allowed_linear_error = SINKING;
        // It reuses contacts until a body has moved 5 cm, which is most of a small one.
        world.integration_parameters.contact_recycling = false;
        for collider in level::colliders(solids.triangles(), bounds) {
            world.insert_collider(collider.friction(FRICTION), None);
        }
        Self { world, slots: Vec::new(), disturbed: true }
    }

    /// Adds a body, and returns its number.
    pub fn add(&mut self, body: &Body, pose: Pose) -> usize {
        let rigid = RigidBodyBuilder::dynamic().pose(isometry(pose)).angular_damping(body.shape.spin_damping());
        let collider = body.shape.collider().mass(body.mass).friction(FRICTION).restitution(body.bounce);
        let collider = collider.restitution_combine_rule(CoefficientCombineRule::Max);
        let (handle, _) = self.world.insert(rigid.ccd_enabled(true), collider);
        self.slots.push(Slot { handle, velocity: Vec3::ZERO, ringing: 0.0, struck: None });
        self.disturbed = true;
        self.slots.len() - 1
    }

    /// Advances by one tick. While every body is at rest, this does next to nothing.
    pub fn step(&mut self) {
        /// The share of a knock that is still ringing a tick later.
        const RING: f32 = 0.85;
        for slot in &mut self.slots {
            (slot.velocity, slot.struck) = (self.world.bodies[slot.handle].linvel(), None);
            slot.ringing = if slot.ringing > LEAST_IMPACT / 2.0 { slot.ringing * RING } else { 0.0 };
        }
        if !std::mem::take(&mut self.disturbed) && (0..self.slots.len()).all(|body| self.is_resting(body)) {
            return;
        }
        self.world.step();
        for slot in &mut self.slots {
            let change = self.world.bodies[slot.handle].linvel().distance(slot.velocity);
            slot.struck = (change > LEAST_IMPACT.max(2.0 * slot.ringing)).then_some(change);
            slot.ringing = slot.ringing.max(change);
        }
    }

    /// The impacts of the last step.
    pub fn impacts(&self) -> impl Iterator<Item = Impact> {
        self.slots.iter().enumerate().filter_map(|(body, slot)| Some(Impact { body, speed: slot.struck? }))
    }

    /// Where a body is.
    pub fn pose(&self, body: usize) -> Pose {
        let pose = self.rigid(body).position();
        Pose { position: pose.translation, rotation: pose.rotation }
    }

    /// How fast a body is going, in metres a second.
    pub fn velocity(&self, body: usize) -> Vec3 {
        self.rigid(body).linvel()
    }

    /// Whether a body has stopped and sleeps, or is withdrawn.
    pub fn is_resting(&self, body: usize) -> bool {
        self.rigid(body).is_sleeping() || !self.rigid(body).is_enabled()
    }

    /// How far a point is from a body that is at `pose`: 0 inside it.
    pub fn distance(&self, body: usize, pose: Pose, point: Vec3) -> f32 {
        self.collider(body).shape().distance_to_point(&isometry(pose), point, true)
    }

    /// Whether a body at `pose` would be clear of the level and of every other body.
    pub fn fits(&self, body: usize, pose: Pose) -> bool {
        let (own, pose) = (self.collider(body), isometry(pose));
        let mut others = self.world.colliders.iter_enabled().filter(|(_, other)| other.parent() != own.parent());
        let bounds = own.shape().compute_aabb(&pose);
        !others.any(|(_, other)| {
            let test = || intersection_test(&pose, own.shape(), other.position(), other.shape());
            bounds.intersects(&other.compute_aabb()) && test().is_ok_and(|test| test.intersecting)
        })
    }

    /// Puts a body, withdrawn or not, somewhere at once, with no speed.
    pub fn place(&mut self, body: usize, pose: Pose) {
        let rigid = self.rigid_mut(body);
        rigid.set_enabled(true);
        rigid.set_position(isometry(pose), true);
        self.launch(body, Vec3::ZERO, Vec3::ZERO);
    }

    /// Sets a body's velocity, and its spin in radians a second about the world's axes.
    pub fn launch(&mut self, body: usize, velocity: Vec3, spin: Vec3) {
        let rigid = self.rigid_mut(body);
        rigid.set_linvel(velocity, true);
        rigid.set_angvel(spin, true);
        rigid.wake_up(true);
    }

    /// Sends a body towards `pose` for one step, in which it pushes other bodies and is stopped by the level.
    /// Returns whether that is near enough for it to arrive.
    pub fn steer(&mut self, body: usize, pose: Pose) -> bool {
        let now = self.pose(body);
        let turn = (pose.rotation * now.rotation.conjugate()).normalize();
        let spin = if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis() / TICK_SECONDS;
        let centre = self.rigid(body).local_center_of_mass();
        let velocity = (pose.point(centre) - now.point(centre)) / TICK_SECONDS;
        let against_gravity = -0.5 * TICK_SECONDS * self.world.gravity;
        let limited = velocity.clamp_length_max(STEERING_SPEED) + against_gravity;
        self.launch(body, limited, spin.clamp_length_max(STEERING_SPIN));
        velocity.length() <= STEERING_SPEED
    }

    /// Takes a body out of the world until it is placed again. What lay on it falls.
    pub fn withdraw(&mut self, body: usize) {
        self.launch(body, Vec3::ZERO, Vec3::ZERO);
        self.rigid_mut(body).set_enabled(false);
    }

    fn rigid(&self, body: usize) -> &RigidBody {
        &self.world.bodies[self.slots[body].handle]
    }

    fn rigid_mut(&mut self, body: usize) -> &mut RigidBody {
        self.disturbed = true;
        &mut self.world.bodies[self.slots[body].handle]
    }

    fn collider(&self, body: usize) -> &Collider {
        &self.world.colliders[self.rigid(body).colliders()[0]]
    }
}

fn isometry(pose: Pose) -> Isometry {
    Isometry::from_parts(pose.position, pose.rotation.normalize())
}
