//! Points of view, and the volumes that they can see.

use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};
use sightline_core::{Aabb, Pose};

/// The edges of a field of view, as tangents of their angles from its axis. Left and bottom are usually negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tangents {
    /// Along -X.
    pub left: f32,
    /// Along +X.
    pub right: f32,
    /// Along -Y.
    pub bottom: f32,
    /// Along +Y.
    pub top: f32,
}

impl Tangents {
    /// A centred field, `fov` radians high and `aspect` times as wide.
    pub fn symmetric(fov: f32, aspect: f32) -> Self {
        let top = (fov / 2.0).tan();
        Self { left: -top * aspect, right: top * aspect, bottom: -top, top }
    }

    pub(crate) fn square(tangent: f32) -> Self {
        Self { left: -tangent, right: tangent, bottom: -tangent, top: tangent }
    }

    pub(crate) fn middle(&self) -> Vec2 {
        Vec2::new(self.right + self.left, self.top + self.bottom) / 2.0
    }

    pub(crate) fn half_size(&self) -> Vec2 {
        Vec2::new(self.right - self.left, self.top - self.bottom) / 2.0
    }
}

/// One eye or camera. It has no far plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Where it is in the world.
    pub pose: Pose,
    /// What it takes in.
    pub tangents: Tangents,
    /// Metres within which nothing is drawn. It can be very small at no cost in precision.
    pub near: f32,
}

impl View {
    /// Depth comes out as `near / distance along the axis`.
    pub(crate) fn clip_from_world(&self) -> Mat4 {
        let (middle, half) = (self.tangents.middle(), self.tangents.half_size());
        let shear = middle / half;
        let clip_from_view = Mat4::from_cols(
            Vec4::X / half.x,
            Vec4::Y / half.y,
            Vec4::new(shear.x, shear.y, 0.0, -1.0),
            Vec4::Z * self.near,
        );
        clip_from_view * Mat4::from(self.pose.inverse().affine())
    }

    /// Takes (x, y, 1) in clip space to a direction in the world.
    pub(crate) fn ray_from_clip(&self) -> Mat3 {
        let (middle, half) = (self.tangents.middle(), self.tangents.half_size());
        Mat3::from_quat(self.pose.rotation) * Mat3::from_cols(Vec3::X * half.x, Vec3::Y * half.y, middle.extend(-1.0))
    }

    /// Pixels to a unit of tangent, in a picture `height` pixels high.
    pub(crate) fn focal_length(&self, height: u32) -> f32 {
        height as f32 / (self.tangents.top - self.tangents.bottom)
    }
}

/// The four sides of what a projection takes in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frustum {
    /// Each is a unit normal and an offset, and is positive on the inside.
    pub sides: [Vec4; 4],
}

impl Frustum {
    /// Takes in everything.
    pub(crate) const ALL: Self = Self { sides: [Vec4::W; 4] };

    pub(crate) fn of(clip_from_world: &Mat4) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| clip_from_world.row(row));
        Self { sides: [w + x, w - x, w + y, w - y].map(|side| side / side.truncate().length()) }
    }

    /// False only if the box is wholly outside.
    pub(crate) fn may_see(&self, bounds: &Aabb) -> bool {
        let (centre, half) = (bounds.centre(), bounds.half_size());
        self.sides.iter().all(|side| side.truncate().dot(centre) + side.truncate().abs().dot(half) + side.w >= 0.0)
    }
}

/// The square of the distance from a point to the nearest part of a box.
pub(crate) fn distance_squared(point: Vec3, bounds: &Aabb) -> f32 {
    point.distance_squared(point.max(bounds.min).min(bounds.max))
}
