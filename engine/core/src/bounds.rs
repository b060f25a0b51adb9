//! Boxes that lie along the axes.

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};

/// A box that lies along the axes, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aabb {
    /// The corner with the least coordinates.
    pub min: Vec3,
    /// The corner with the greatest coordinates.
    pub max: Vec3,
}

impl Aabb {
    /// Holds nothing: the start of a union.
    pub const EMPTY: Self = Self { min: Vec3::MAX, max: Vec3::MIN };

    /// The least box that holds all the points.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(Self { min: point, max: point }))
    }

    /// Whether it holds no point at all.
    pub fn is_empty(&self) -> bool {
        self.min.cmpgt(self.max).any()
    }

    /// The least box that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The box with every face moved outwards by `margin`.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Its middle.
    pub fn centre(&self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    /// From its middle to its greatest corner.
    pub fn half_size(&self) -> Vec3 {
        (self.max - self.min) * 0.5
    }

    /// Whether the point is inside it or on a face.
    pub fn contains(&self, point: Vec3) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Whether the two have any point in common.
    pub fn touches(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && self.max.cmpge(other.min).all()
    }

    /// Its eight corners.
    pub fn corners(&self) -> [Vec3; 8] {
        std::array::from_fn(|i| Vec3::select([i & 1 != 0, i & 2 != 0, i & 4 != 0].into(), self.max, self.min))
    }

    /// The least box that holds this one once it is moved, turned and scaled.
    pub fn transformed(&self, transform: &Affine3A) -> Self {
        if self.is_empty() {
            return *self;
        }
        let centre = transform.transform_point3(self.centre());
        let half = transform.matrix3.abs() * self.half_size();
        Self { min: centre - half, max: centre + half }
    }
}

#[cfg(test)]
mod tests {
    use glam::Quat;

    use super::*;

    #[test]
    fn a_transformed_box_is_the_box_around_its_transformed_corners() {
        let bounds = Aabb { min: Vec3::new(-1.0, 0.0, 2.0), max: Vec3::new(3.0, 1.0, 2.5) };
        let rotation = Quat::from_euler(glam::EulerRot::XYZ, 0.3, 1.1, -2.0);
        let transform = Affine3A::from_scale_rotation_translation(Vec3::new(-2.0, 1.0, 0.5), rotation, Vec3::X);
        let expected = Aabb::around(bounds.corners().map(|corner| transform.transform_point3(corner)));
        let got = bounds.transformed(&transform);
        assert!(got.min.abs_diff_eq(expected.min, 1e-5) && got.max.abs_diff_eq(expected.max, 1e-5));
        assert!(Aabb::EMPTY.transformed(&transform).is_empty());
    }
}
