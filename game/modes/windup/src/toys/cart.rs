//! A toy on wheels, which is pushed from either end along a straight track. So it can never be lost in a corner.

use glam::{Vec3, Vec3Swizzles};
use serde::Deserialize;
use sightline_core::{Aabb, ModelId, Pose, Thing, yaw_of};
use sightline_kit::{Fact, Level, Name, Quest, QuestState, optional};
use sightline_physics::Solids;

use super::Shape;

/// The cosine of the widest angle to the track at which walking into an end is a push.
const SQUARELY: f32 = 0.6;
/// Metres from an end at which a body is against it.
const TOUCHING: f32 = 0.05;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Spec {
    /// Of the toys' model.
    node: Name,
    /// The ends of its track.
    from: Vec3,
    to: Vec3,
    /// A player who goes back to a checkpoint at which this is so finds the cart at the end of its track.
    passed: Option<Name>,
}

#[derive(Debug)]
pub(crate) struct Cart {
    pub name: String,
    shape: Shape,
    /// What is drawn of it, and the box round that, in its own space.
    cover: Solids,
    hull: Solids,
    /// At the start of its track, facing along it.
    home: Pose,
    length: f32,
    passed: Option<Fact>,
}

impl Cart {
    pub(super) fn load(level: &mut Level, model: ModelId, spec: Spec, quest: &Quest) -> Option<Self> {
        let (shape, track) = (Shape::load(level, model, &spec.node)?, spec.to - spec.from);
        level.require(track.y == 0.0 && track != Vec3::ZERO, spec.node.span(), "a track is level, and has a length")?;
        let passed = optional(spec.passed.as_ref(), |name| quest.fact(level, name))?;
        Some(Self {
            name: spec.node.into_inner(),
            cover: Solids::new(shape.placed(Pose::IDENTITY)),
            hull: Solids::new(Solids::box_triangles(shape.bounds)),
            shape,
            home: Pose::upright(spec.from, yaw_of(track)),
            length: track.length(),
            passed,
        })
    }

    pub(super) fn start(&self, quest: &QuestState) -> f32 {
        if self.passed.is_some_and(|fact| quest.holds(fact)) { self.length } else { 0.0 }
    }

    /// The way that it goes as it gets further along.
    pub(crate) fn ahead(&self) -> Vec3 {
        self.home.forward()
    }

    /// Metres along its track of the point nearest to `at`.
    pub(crate) fn along(&self, at: Vec3) -> f32 {
        (at - self.home.position).dot(self.ahead())
    }

    pub(super) fn pose(&self, along: f32) -> Pose {
        Pose { position: self.home.position + self.ahead() * along, ..self.home }
    }

    pub(super) fn middle(&self, along: f32) -> Vec3 {
        self.pose(along).point(self.shape.bounds.centre())
    }

    pub(super) fn thing(&self, along: f32, moving: bool) -> Thing {
        self.shape.thing(self.pose(along).affine(), moving)
    }

    /// How far along its track it is pushed, up to `most` metres either way, by a body that wants to go along `wish`.
    pub(crate) fn pushed(&self, along: f32, feet: Vec3, radius: f32, wish: Vec3, most: f32) -> Option<f32> {
        let (local, squareness) = (self.pose(along).inverse().point(feet), wish.normalize_or_zero().dot(self.ahead()));
        let gap = if squareness > 0.0 { local.z - self.shape.bounds.max.z } else { self.shape.bounds.min.z - local.z };
        let against = (0.0..radius + TOUCHING).contains(&gap)
            && (self.shape.bounds.min.x..self.shape.bounds.max.x).contains(&local.x)
            && local.y.abs() < radius;
        let moved = (along + most * squareness.signum()).clamp(0.0, self.length) - along;
        (against && squareness.abs() > SQUARELY && moved != 0.0).then_some(moved)
    }

    /// `feet`, moved level by the least that takes a body out of it. Nobody stands on a cart, or jumps over one.
    pub(crate) fn outside(&self, along: f32, feet: Vec3, radius: f32) -> Vec3 {
        let (pose, Aabb { min, max }) = (self.pose(along), self.shape.bounds);
        let local = pose.inverse().point(feet);
        let gap = local.xz() - local.xz().clamp(min.xz(), max.xz());
        if gap.length() >= radius || local.y.abs() > 2.0 * max.y {
            return feet;
        }
        let out = gap.normalize_or(glam::Vec2::X) * (radius - gap.length());
        feet + pose.rotation * Vec3::new(out.x, 0.0, out.y)
    }

    pub(crate) fn is_clear(&self, along: f32, from: Vec3, to: Vec3) -> bool {
        let cart_from_world = self.pose(along).inverse();
        self.cover.is_clear(cart_from_world.point(from), cart_from_world.point(to))
    }

    pub(crate) fn leeway(&self, along: f32, from: Vec3, radius: f32, way: Vec3, range: f32) -> f32 {
        let cart_from_world = self.pose(along).inverse();
        let hit = self.hull.sweep(cart_from_world.point(from), radius, cart_from_world.rotation * way, range);
        hit.map_or(range, |hit| hit.distance)
    }
}
