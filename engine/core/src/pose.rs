//! Places and directions. +Y is up, and the front of everything is its -Z.

use std::f32::consts::{PI, TAU};
use std::ops::Mul;

use glam::{Affine3A, Quat, Vec3};
use serde::{Deserialize, Serialize};

/// A place and a way of facing, with no scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// Metres.
    pub position: Vec3,
    /// A unit quaternion.
    pub rotation: Quat,
}

impl Pose {
    /// At the origin, facing -Z.
    pub const IDENTITY: Self = Self { position: Vec3::ZERO, rotation: Quat::IDENTITY };

    /// Upright at `position`, turned by `yaw` radians about +Y.
    pub fn upright(position: Vec3, yaw: f32) -> Self {
        Self { position, rotation: Quat::from_rotation_y(yaw) }
    }

    /// At `position`, facing `target` with no roll. Straight up and straight down are fine.
    pub fn looking_at(position: Vec3, target: Vec3) -> Self {
        let offset = target - position;
        let pitch = libm::atan2f(offset.y, offset.with_y(0.0).length());
        Self { position, rotation: Quat::from_rotation_y(yaw_of(offset)) * Quat::from_rotation_x(pitch) }
    }

    /// The way it faces.
    pub fn forward(&self) -> Vec3 {
        self.rotation * Vec3::NEG_Z
    }

    /// Where a point of its own space lies in its parent's.
    pub fn point(&self, local: Vec3) -> Vec3 {
        self.position + self.rotation * local
    }

    /// The pose that undoes this one.
    pub fn inverse(&self) -> Self {
        let rotation = self.rotation.conjugate();
        Self { position: rotation * -self.position, rotation }
    }

    /// The pose `share` of the way to `other`.
    pub fn lerp(&self, other: &Self, share: f32) -> Self {
        // Rounding would make a thing at rest tremble, and its shadow be drawn again in every frame.
        if self == other {
            return *self;
        }
        Self {
            position: self.position.lerp(other.position, share),
            rotation: self.rotation.lerp(other.rotation, share),
        }
    }

    /// The same as a matrix.
    pub fn affine(&self) -> Affine3A {
        Affine3A::from_rotation_translation(self.rotation, self.position)
    }
}

impl Mul for Pose {
    type Output = Self;

    /// `a_from_b * b_from_c` is `a_from_c`.
    fn mul(self, inner: Self) -> Self {
        Self { position: self.point(inner.position), rotation: self.rotation * inner.rotation }
    }
}

/// The turn about +Y, in radians, that faces along `direction`.
pub fn yaw_of(direction: Vec3) -> f32 {
    libm::atan2f(-direction.x, -direction.z)
}

/// The level unit vector that something turned by `yaw` faces along.
pub fn heading(yaw: f32) -> Vec3 {
    Vec3::new(-libm::sinf(yaw), 0.0, -libm::cosf(yaw))
}

/// The angle `from`, moved the short way round towards `to` by no more than `limit`. All are radians.
pub fn turn_towards(from: f32, to: f32, limit: f32) -> f32 {
    let wrap = |angle: f32| (angle + PI).rem_euclid(TAU) - PI;
    wrap(from + wrap(to - from).clamp(-limit, limit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn looks_at_any_target_and_inverts() {
        let from = Vec3::new(1.0, 2.0, 3.0);
        for direction in [Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::new(0.6, -0.64, 0.48)] {
            let pose = Pose::looking_at(from, from + direction);
            assert!(pose.forward().abs_diff_eq(direction, 1e-5));
            assert!((pose.inverse() * pose).point(from).abs_diff_eq(from, 1e-5));
        }
    }

    #[test]
    fn a_pose_at_rest_is_exactly_the_same_between_ticks() {
        let pose = Pose::looking_at(Vec3::new(0.7, 7.3, 1.9), Vec3::new(0.1, 0.2, 0.3));
        assert!((0..100).all(|step| pose.lerp(&pose, step as f32 / 99.0) == pose));
    }

    #[test]
    fn turns_the_short_way_round() {
        assert!((turn_towards(3.1, -3.0, 0.1) - (3.2 - TAU)).abs() < 1e-5);
        assert!((turn_towards(0.0, 0.05, 0.1) - 0.05).abs() < 1e-5);
        assert!((yaw_of(heading(2.0)) - 2.0).abs() < 1e-5);
    }
}
