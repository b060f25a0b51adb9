//! Exact queries against one triangle. Closed forms, since iterative ones lose millimetres on a face as long as a street.

use glam::Vec3;

/// A triangle of some area.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Triangle {
    /// Anticlockwise from outside.
    pub(crate) corners: [Vec3; 3],
    /// Of unit length, pointing outwards.
    pub(crate) normal: Vec3,
}

impl Triangle {
    /// `None` if the corners lie in a line, or are not finite.
    pub(crate) fn new(corners: [Vec3; 3]) -> Option<Self> {
        let [a, b, c] = corners;
        Some(Self { corners, normal: (b - a).cross(c - a).try_normalize()? })
    }

    pub(crate) fn edges(&self) -> [(Vec3, Vec3); 3] {
        let [a, b, c] = self.corners;
        [(a, b), (b, c), (c, a)]
    }

    /// How far a point is in front of its plane.
    pub(crate) fn height_of(&self, point: Vec3) -> f32 {
        (point - self.corners[0]).dot(self.normal)
    }

    /// Whether the line through `point` along `direction` passes through it. Neighbours work out a shared edge
    /// from the same products, so no line slips between them.
    fn is_pierced(&self, point: Vec3, direction: Vec3) -> bool {
        let sides = self.edges().map(|(from, to)| (from - point).cross(to - point).dot(direction));
        sides.iter().all(|&side| side >= 0.0) || sides.iter().all(|&side| side <= 0.0)
    }

    /// How many times `direction` a ray goes before it meets either side.
    pub(crate) fn ray(&self, from: Vec3, direction: Vec3) -> Option<f32> {
        let distance = -self.height_of(from) / direction.dot(self.normal);
        ((0.0..f32::INFINITY).contains(&distance) && self.is_pierced(from, direction)).then_some(distance)
    }

    /// Its point that is nearest to `point`.
    pub(crate) fn nearest(&self, point: Vec3) -> Vec3 {
        if self.is_pierced(point, self.normal) {
            return point - self.normal * self.height_of(point);
        }
        let nearer = |a: Vec3, b: Vec3| if a.distance_squared(point) <= b.distance_squared(point) { a } else { b };
        let [a, b, c] = self.edges().map(|(from, to)| nearest_on_segment(from, to, point));
        nearer(nearer(a, b), c)
    }

    /// The shortest way from it to a segment.
    pub(crate) fn gap_to_segment(&self, from: Vec3, to: Vec3) -> Vec3 {
        let along = to - from;
        if self.ray(from, along).is_some_and(|share| share <= 1.0) {
            return Vec3::ZERO;
        }
        let by_edges = self.edges().map(|(start, end)| {
            // Seen along the segment it is a point, so this finds the edge's point that is nearest to its line.
            let (edge, offset) = ((end - start).reject_from(along), from - start);
            let share = if edge.length_squared() > 0.0 { edge.dot(offset) / edge.length_squared() } else { 0.0 };
            let on_edge = start.lerp(end, share.clamp(0.0, 1.0));
            nearest_on_segment(from, to, on_edge) - on_edge
        });
        let by_ends = [from, to].map(|end| end - self.nearest(end));
        let shorter = |a: Vec3, b: Vec3| if b.length_squared() < a.length_squared() { b } else { a };
        by_edges.into_iter().fold(shorter(by_ends[0], by_ends[1]), shorter)
    }

    /// How far a ball goes before it touches. One that touches already is stopped only if it is going further in.
    pub(crate) fn sweep(&self, from: Vec3, radius: f32, direction: Vec3) -> Option<f32> {
        const GRAZING: f32 = 1e-4;
        let towards = self.nearest(from) - from;
        if towards.length_squared() <= radius * radius {
            return (towards.normalize_or_zero().dot(direction) > GRAZING).then_some(0.0);
        }
        let height = self.height_of(from);
        let to_face = (height.abs() - radius) / -(direction.dot(self.normal) * height.signum());
        if (0.0..f32::INFINITY).contains(&to_face) && self.is_pierced(from + direction * to_face, self.normal) {
            return Some(to_face);
        }
        let rims = self.edges().into_iter().flat_map(|(start, end)| {
            [ray_to_ball(from - start, direction, radius), ray_to_rod(from - start, direction, end - start, radius)]
        });
        rims.flatten().min_by(f32::total_cmp)
    }
}

/// The point between `from` and `to` that is nearest to `point`.
fn nearest_on_segment(from: Vec3, to: Vec3, point: Vec3) -> Vec3 {
    let along = to - from;
    from + along * ((point - from).dot(along) / along.length_squared()).clamp(0.0, 1.0)
}

/// How many times `velocity` takes a point from outside a ball at the origin to its surface.
fn ray_to_ball(from: Vec3, velocity: Vec3, radius: f32) -> Option<f32> {
    let to_closest = -from.dot(velocity) / velocity.length_squared();
    let slack = radius * radius - (from + velocity * to_closest).length_squared();
    let time = to_closest - (slack / velocity.length_squared()).sqrt();
    // A miss, or no velocity, has made it NaN.
    (time >= 0.0).then_some(time)
}

/// How far a ray goes to the side of a cylinder that runs from the origin to `axis`.
fn ray_to_rod(from: Vec3, direction: Vec3, axis: Vec3, radius: f32) -> Option<f32> {
    let distance = ray_to_ball(from.reject_from(axis), direction.reject_from(axis), radius)?;
    (0.0..=axis.length_squared()).contains(&(from + direction * distance).dot(axis)).then_some(distance)
}
