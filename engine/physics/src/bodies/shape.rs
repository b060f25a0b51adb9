//! What a body is made of.

use std::f32::consts::TAU;

use glam::Vec3;
use rapier3d::prelude::ColliderBuilder;
use sightline_core::heading;

/// Keeps a flat shape from having no inertia. Metres.
const THINNEST: f32 = 1e-3;

/// A body's shape, about its own origin, in metres.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A box, by the corner with the greatest coordinates.
    Box(Vec3),
    /// A cylinder that stands along Y.
    Cylinder {
        /// Of its ends.
        radius: f32,
        /// From the middle to an end.
        half_height: f32,
    },
    /// A ball, by its radius.
    Ball(f32),
    /// The least convex shape that holds these points. With no volume, it is the box around them.
    Hull(Vec<Vec3>),
}

/// A body, before it is anywhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// What it collides as.
    pub shape: Shape,
    /// Kilograms, above zero.
    pub mass: f32,
    /// The share of its speed that it keeps in a bounce, from 0 to 1.
    pub bounce: f32,
}

impl Shape {
    pub(super) fn collider(&self) -> ColliderBuilder {
        match self {
            Self::Box(half) => cuboid(*half),
            Self::Cylinder { radius, half_height } => hull(&prism(*radius, *half_height)),
            Self::Ball(radius) => ColliderBuilder::ball(radius.max(THINNEST)),
            Self::Hull(points) => hull(points),
        }
    }

    /// The share of its spin that it loses in a second. It stands in for rolling resistance, which the solver lacks.
    pub(super) fn spin_damping(&self) -> f32 {
        match self {
            Self::Box(_) => 0.3,
            Self::Cylinder { .. } | Self::Hull(_) => 1.5,
            Self::Ball(_) => 3.0,
        }
    }
}

fn cuboid(half: Vec3) -> ColliderBuilder {
    let half = half.max(Vec3::splat(THINNEST));
    ColliderBuilder::cuboid(half.x, half.y, half.z)
}

fn hull(points: &[Vec3]) -> ColliderBuilder {
    solid_hull(points).unwrap_or_else(|| cuboid(points.iter().fold(Vec3::ZERO, |half, point| half.max(point.abs()))))
}

/// The hull of the points, if it has any volume.
pub(super) fn solid_hull(points: &[Vec3]) -> Option<ColliderBuilder> {
    let hull = if points.len() > 3 { ColliderBuilder::convex_hull(points) } else { None };
    hull.filter(|hull| hull.shape.mass_properties(1.0).mass() > THINNEST.powi(3))
}

/// The corners of a many-sided stand-in for a cylinder. The solver's true one is swept so roughly that it tunnels.
fn prism(radius: f32, half_height: f32) -> Vec<Vec3> {
    const SIDES: u8 = 16;
    let rim = (0..SIDES).map(|side| heading(TAU * f32::from(side) / f32::from(SIDES)) * radius);
    rim.flat_map(|point| [point.with_y(-half_height), point.with_y(half_height)]).collect()
}
