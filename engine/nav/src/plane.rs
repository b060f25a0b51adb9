//! Geometry on the ground plan, where a point is (x, z). Seen from above, a positive turn is to the right.

use glam::Vec2;

/// The share of the way from `a` to `b`, from 0 to 1, that is nearest to `point`.
pub(crate) fn nearest_share(point: Vec2, a: Vec2, b: Vec2) -> f32 {
    let length_squared = a.distance_squared(b);
    if length_squared > 0.0 { ((point - a).dot(b - a) / length_squared).clamp(0.0, 1.0) } else { 0.0 }
}

/// The point between `a` and `b` that is nearest to `point`.
pub(crate) fn nearest_on_segment(point: Vec2, a: Vec2, b: Vec2) -> Vec2 {
    a.lerp(b, nearest_share(point, a, b))
}

/// Positive if `point` is to the right of the line from `a` through `b`, negative if to the left.
pub(crate) fn side(a: Vec2, b: Vec2, point: Vec2) -> f32 {
    (b - a).perp_dot(point - a)
}
