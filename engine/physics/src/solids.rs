//! What is solid in a level and never moves, and the questions that can be asked of it.

use glam::Vec3;
use rapier3d::parry::bounding_volume::Aabb as Bounds;
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy, BvhNode};
use sightline_core::Aabb;

use crate::triangle::Triangle;

/// Where a query met a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// Metres from where the query began: to the surface, or to where a swept ball's centre stops.
    pub distance: f32,
    /// On the surface.
    pub point: Vec3,
    /// Of unit length, away from the surface on the side that the query came from.
    pub normal: Vec3,
}

/// The fixed surfaces of a level. Both sides of each stop rays and balls. No query allocates.
#[derive(Clone, Debug, Default)]
pub struct Solids {
    triangles: Vec<Triangle>,
    tree: Bvh,
}

impl Solids {
    /// From the triangles of closed shapes, anticlockwise from outside. The shapes may overlap.
    /// Bodies rest best on convex shapes whose triangles come together in the list.
    pub fn new(triangles: impl IntoIterator<Item = [Vec3; 3]>) -> Self {
        /// Keeps a flat triangle's box from being missed through rounding.
        const PADDING: f32 = 1e-4;
        let triangles: Vec<_> = triangles.into_iter().filter_map(Triangle::new).collect();
        let boxes = triangles.iter().map(|triangle| Aabb::around(triangle.corners).grown(PADDING));
        let leaves: Vec<_> = boxes.map(|bounds| Bounds::new(bounds.min, bounds.max)).collect();
        Self { tree: Bvh::from_leaves(BvhBuildStrategy::Binned, &leaves), triangles }
    }

    /// The twelve triangles of a box, as [`Solids::new`] takes them.
    pub fn box_triangles(bounds: Aabb) -> impl Iterator<Item = [Vec3; 3]> {
        const FACES: [[usize; 4]; 6] =
            [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
        let corners = bounds.corners();
        FACES.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).map(move |face| face.map(|i| corners[i]))
    }

    /// The first surface within `range` metres along a ray. `direction` is of unit length.
    pub fn ray(&self, from: Vec3, direction: Vec3, range: f32) -> Option<Hit> {
        let (triangle, distance) = self.first(from, 0.0, direction, range, |triangle| triangle.ray(from, direction))?;
        let normal = triangle.normal * -triangle.normal.dot(direction).signum();
        Some(Hit { distance, point: from + direction * distance, normal })
    }

    /// Whether no surface lies between two points.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let (direction, range) = (to - from).normalize_and_length();
        self.ray(from, direction, range).is_none()
    }

    /// The first surface that a ball touches within `range` metres. `direction` is of unit length.
    /// A ball that already touches a surface is free to move along it or away from it.
    pub fn sweep(&self, from: Vec3, radius: f32, direction: Vec3, range: f32) -> Option<Hit> {
        let (triangle, distance) =
            self.first(from, radius, direction, range, |triangle| triangle.sweep(from, radius, direction))?;
        let centre = from + direction * distance;
        let point = triangle.nearest(centre);
        Some(Hit { distance, point, normal: (centre - point).normalize_or(-direction) })
    }

    /// Where a ball ends up when it is pulled from `from` straight towards `to`, sliding along what it meets.
    pub fn slide(&self, from: Vec3, radius: f32, to: Vec3) -> Vec3 {
        /// Enough for the corner of a room.
        const SURFACES: usize = 4;
        let (mut centre, mut left) = (from, to - from);
        for _ in 0..SURFACES {
            let (direction, range) = left.normalize_and_length();
            let Some(hit) = self.sweep(centre, radius, direction, range) else { return centre + left };
            centre += direction * hit.distance;
            left = (direction * (range - hit.distance)).reject_from_normalized(hit.normal);
        }
        centre
    }

    /// The nearest surface within `range` metres of a point: what a ball of that radius overlaps most deeply.
    pub fn nearest(&self, to: Vec3, range: f32) -> Option<Hit> {
        let hits = self.within(Aabb { min: to, max: to }.grown(range)).map(|triangle| {
            let point = triangle.nearest(to);
            Hit { distance: point.distance(to), point, normal: (to - point).normalize_or(triangle.normal) }
        });
        hits.filter(|hit| hit.distance < range).min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    /// Whether a point is inside any of the shapes.
    pub fn contains(&self, point: Vec3) -> bool {
        /// Upwards, but along no edge or diagonal that a builder would draw.
        const OUT: Vec3 = Vec3::new(0.013_7, 1.0, 0.029_3);
        let beam = Beam::new(point, 0.0, OUT);
        let crossed = self.tree.leaves(|node| beam.entry(node) < f32::INFINITY).map(|i| &self.triangles[i as usize]);
        let exits = crossed.filter(|triangle| triangle.ray(point, OUT).is_some());
        exits.map(|triangle| triangle.normal.dot(OUT).signum()).sum::<f32>() > 0.0
    }

    /// How many times the line between two points goes from the open into something. Shapes that touch count as one.
    pub fn walls_between(&self, from: Vec3, to: Vec3) -> usize {
        /// Metres before a surface at which to ask whether the line is in the open, and after it at which to go on.
        const SKIN: f32 = 1e-3;
        let (direction, range) = (to - from).normalize_and_length();
        let next = |gone: f32| Some(gone + self.ray(from + direction * gone, direction, range - gone)?.distance);
        let surfaces = std::iter::successors(next(0.0), |&last| next(last + SKIN).filter(|&next| next > last));
        surfaces.filter(|gone| !self.contains(from + direction * (gone - SKIN))).count()
    }

    /// In the order that they were given.
    pub(crate) fn triangles(&self) -> &[Triangle] {
        &self.triangles
    }

    /// The triangles whose boxes meet `bounds`.
    pub(crate) fn within(&self, bounds: Aabb) -> impl Iterator<Item = &Triangle> {
        let meets = move |node: &BvhNode| node.mins().cmple(bounds.max).all() && node.maxs().cmpge(bounds.min).all();
        self.tree.leaves(meets).map(|index| &self.triangles[index as usize])
    }

    /// The triangle to which `distance` is least, among those that a moving ball may touch.
    fn first(
        &self,
        from: Vec3,
        radius: f32,
        direction: Vec3,
        range: f32,
        distance: impl Fn(&Triangle) -> Option<f32>,
    ) -> Option<(&Triangle, f32)> {
        let beam = Beam::new(from, radius, direction);
        let (index, distance) = self.tree.find_best(
            range,
            |node, _| beam.entry(node),
            |index, best| distance(&self.triangles[index as usize]).filter(|&distance| distance < best),
        )?;
        Some((&self.triangles[index as usize], distance))
    }
}

/// A thick ray, ready to be tried against many boxes.
struct Beam {
    from: Vec3,
    radius: f32,
    /// One over the direction, kept finite so that no product is NaN.
    slowness: Vec3,
}

impl Beam {
    fn new(from: Vec3, radius: f32, direction: Vec3) -> Self {
        Self { from, radius, slowness: direction.recip().clamp(Vec3::splat(-1e20), Vec3::splat(1e20)) }
    }

    /// How far it goes before it enters a node's box: infinitely far if it misses.
    fn entry(&self, node: &BvhNode) -> f32 {
        let low = (node.mins() - self.radius - self.from) * self.slowness;
        let high = (node.maxs() + self.radius - self.from) * self.slowness;
        let entry = low.min(high).max_element().max(0.0);
        if entry <= low.max(high).min_element() { entry } else { f32::INFINITY }
    }
}

#[cfg(test)]
mod tests {
    use sightline_core::Rng;

    use super::*;

    fn scatter(rng: &mut Rng, size: f32) -> Vec3 {
        Vec3::from_array(std::array::from_fn(|_| rng.between(-size..size)))
    }

    /// Overlapping boxes, and the distance to them worked out with no triangles.
    fn town(rng: &mut Rng) -> (Solids, impl Fn(Vec3) -> f32 + use<>) {
        let boxes: Vec<_> = (0..40)
            .map(|_| {
                let corner = scatter(rng, 10.0);
                Aabb::around([corner, corner + scatter(rng, 6.0)])
            })
            .collect();
        let solids = Solids::new(boxes.iter().copied().flat_map(Solids::box_triangles));
        (solids, move |p: Vec3| boxes.iter().map(|b| p.distance(p.clamp(b.min, b.max))).fold(f32::MAX, f32::min))
    }

    #[test]
    fn rays_and_balls_stop_where_marching_by_distance_does() {
        let mut rng = Rng::new(1, "town");
        let (solids, gap) = town(&mut rng);
        let mut hits = 0;
        for round in 0..2000 {
            let (from, direction) = (scatter(&mut rng, 10.0), scatter(&mut rng, 1.0).normalize());
            let radius = [0.0, 0.4][round % 2];
            if gap(from) <= radius {
                continue;
            }
            let hit = match round % 2 {
                0 => solids.ray(from, direction, 8.0),
                _ => solids.sweep(from, radius, direction, 8.0),
            };
            let end = hit.map_or(8.0, |hit| hit.distance);
            let along = |share: f32| gap(from + direction * end * share);
            assert!((0..100).all(|i| along(i as f32 / 100.0) > radius - 1e-4 && along(i as f32 / 100.0) > 0.0));
            if let Some(hit) = hit {
                assert!((along(1.0) - radius).abs() < 1e-4 && gap(hit.point) < 1e-4);
                assert!(hit.normal.dot(direction) <= 1e-3);
                hits += 1;
            }
        }
        assert!(hits > 400, "{hits}");
    }

    #[test]
    fn knows_inside_from_outside_and_the_nearest_surface() {
        let mut rng = Rng::new(2, "town");
        let (solids, gap) = town(&mut rng);
        for point in (0..2000).map(|_| scatter(&mut rng, 10.0)) {
            assert_eq!(solids.contains(point), gap(point) == 0.0, "{point}");
            if gap(point) > 0.0 {
                let found = solids.nearest(point, 1.0).map_or(1.0, |hit| hit.distance);
                assert!((found - gap(point).min(1.0)).abs() < 1e-4);
            }
        }
    }

    #[test]
    fn a_touching_ball_may_leave_but_not_sink() {
        let floor = Solids::new(Solids::box_triangles(Aabb { min: Vec3::splat(-5.0), max: Vec3::new(5.0, 0.0, 5.0) }));
        let sweep = |direction| floor.sweep(Vec3::Y * 0.49, 0.5, direction, 1.0).map(|hit| hit.distance);
        assert_eq!([sweep(Vec3::Y), sweep(Vec3::NEG_Y)], [None, Some(0.0)]);
    }

    #[test]
    fn a_sliding_ball_never_enters_anything() {
        let mut rng = Rng::new(3, "town");
        let (solids, gap) = town(&mut rng);
        let (mut centre, mut touches) = (Vec3::splat(17.0), 0);
        for _ in 0..5000 {
            centre = solids.slide(centre, 0.3, centre.lerp(scatter(&mut rng, 10.0), 0.3));
            assert!(gap(centre) > 0.298, "{centre}");
            touches += usize::from(gap(centre) < 0.301);
        }
        assert!((500..4500).contains(&touches), "{touches}");
    }

    #[test]
    fn blocks_that_touch_are_one_wall() {
        let block = |x: f32| Solids::box_triangles(Aabb::around([Vec3::X * x]).grown(0.5));
        let solids = Solids::new([2.0, 3.0, 6.0].into_iter().flat_map(block));
        assert_eq!([1.0, 5.0, 9.0].map(|x| solids.walls_between(Vec3::ZERO, Vec3::X * x)), [0, 1, 2]);
    }

    #[test]
    fn nothing_and_slivers_stop_nothing() {
        for solids in [Solids::default(), Solids::new([[Vec3::X, Vec3::ZERO, Vec3::NEG_X], [Vec3::NAN; 3]])] {
            assert!(solids.is_clear(Vec3::Y, Vec3::NEG_Y) && !solids.contains(Vec3::ZERO));
            assert_eq!(solids.nearest(Vec3::ZERO, 1.0), None);
        }
    }
}
