//! Detection by a spotlight's own volume. It is asked of the [`Light`] that is drawn, and never of how bright a place is.

use glam::Vec3;
use sightline_core::Light;

/// Whether a beam falls squarely on a point.
///
/// The edge of a picture's light is never exact, so whatever is near one gets the benefit: it is missed in the fade
/// between the light's `inner` and `outer` angles, and within `edge` metres of the cap or of a shadow.
/// `is_clear` says whether nothing lies between two points.
pub fn in_beam(light: &Light, point: Vec3, edge: f32, is_clear: impl Fn(Vec3, Vec3) -> bool) -> bool {
    let (eye, axis) = (light.pose.position, light.pose.forward());
    let (half_angle, range) = (light.inner, light.range - edge);
    let (towards, distance) = (point - eye).normalize_and_length();
    let cos_off_axis = towards.dot(axis);

    let swept_by_sphere = || {
        let nearest = eye + axis * (point - eye).dot(axis).min(range).max(0.0);
        point.distance(nearest) <= range * libm::tanf(half_angle)
    };
    let in_cone = || cos_off_axis >= libm::cosf(half_angle);
    let under_cap = || distance <= range / cos_off_axis;
    let uncovered = || {
        let around = [Vec3::ZERO, Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y];
        around.into_iter().all(|side| is_clear(eye, point + light.pose.rotation * side * edge))
    };
    light.is_on() && swept_by_sphere() && in_cone() && under_cap() && uncovered()
}

#[cfg(test)]
mod tests {
    use sightline_core::{Aabb, Falloff, Pose};
    use sightline_physics::Solids;

    use super::*;

    const EDGE: f32 = 0.05;

    fn beam() -> Light {
        let pose = Pose::looking_at(Vec3::new(3.0, 9.0, -2.0), Vec3::new(-4.0, 0.0, 5.0));
        let (intensity, falloff) = (Vec3::ONE, Falloff::Beam);
        Light { pose, intensity, range: 10.0, inner: 0.5, outer: 0.52, falloff, indoors: None }
    }

    /// Whether a point so many radians off the axis, and so many metres along it, is detected in the open.
    fn detects(light: &Light, angle: f32, along: f32) -> bool {
        in_beam(light, light.pose.point(Vec3::new(angle.tan(), 0.0, -1.0) * along), EDGE, |_, _| true)
    }

    #[test]
    fn it_ends_where_the_cone_begins_to_fade() {
        for along in [0.01, 1.0, 9.9] {
            assert_eq!(
                [0.499, 0.501, -0.499, -0.501].map(|angle| detects(&beam(), angle, along)),
                [true, false, true, false]
            );
        }
        assert!(!detects(&beam(), 0.0, -0.1), "the sphere reaches behind the eye, and the cone must not");
        assert!(!detects(&Light { intensity: Vec3::ZERO, ..beam() }, 0.0, 1.0));
    }

    #[test]
    fn its_cap_is_flat() {
        for angle in [0.0, 0.25, 0.499] {
            assert_eq!([9.94, 9.96].map(|along| detects(&beam(), angle, along)), [true, false]);
        }
    }

    #[test]
    fn cover_hides_what_is_behind_it_and_what_is_at_the_edge_of_its_shadow() {
        let light = Light { pose: Pose::IDENTITY, ..beam() };
        let wall = Solids::new(Solids::box_triangles(Aabb { min: Vec3::splat(-5.0), max: Vec3::new(0.0, 5.0, -4.0) }));
        let seen = |x, z| in_beam(&light, Vec3::new(x, 0.0, z), EDGE, |from, to| wall.is_clear(from, to));
        assert_eq!(
            [seen(-1.0, -3.9), seen(-1.0, -6.0), seen(0.04, -6.0), seen(0.06, -6.0)],
            [true, false, false, true]
        );
    }
}
