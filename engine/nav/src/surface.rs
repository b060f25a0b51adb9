//! Moving over the mesh without leaving it.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::mesh::PolygonId;
use crate::plane::{nearest_on_segment, side};
use crate::{Location, NavMesh};

/// The most polygons that one short step looks at.
const MAX_VISITS: usize = 16;
/// The most polygons that a ray crosses before it gives up.
const MAX_CROSSINGS: usize = 64;

impl NavMesh {
    /// Where a body ends up that tries to move by `offset`: it slides along walls, and follows the floor up and down.
    /// The offset's height is ignored.
    pub fn slide(&self, from: Location, offset: Vec3) -> Location {
        // A step shorter than the radius cannot hop over anything, as every obstacle is grown by that much.
        let steps = (offset.xz().length() / self.body.radius).ceil() as u16;
        (0..steps).fold(from, |at, _| self.step(at, offset.xz() / f32::from(steps), |_| {}))
    }

    /// One short step. `enter` is told of each polygon that the body passes into, in order.
    pub(crate) fn step(&self, from: Location, offset: Vec2, mut enter: impl FnMut(PolygonId)) -> Location {
        let (start, target) = (from.point.xz(), from.point.xz() + offset);
        let length = offset.length();
        let (middle, reach) = (start.midpoint(target), length / 2.0 + 1e-3);
        // Each polygon that the step comes near, with the index of the one that led to it.
        let (mut visits, mut count) = ([(from.polygon, 0); MAX_VISITS], 1);
        let (mut best, mut best_visit) = (start, 0);
        let mut index = 0;
        while index < count {
            let polygon = self.polygon(visits[index].0);
            if polygon.contains(target) {
                (best, best_visit) = (target, index);
                break;
            }
            for edge in &polygon.edges {
                let nearest = |point| nearest_on_segment(point, edge.left.xz(), edge.right.xz());
                // Round a corner, the nearest point can be further off than the step is long.
                let slid = nearest(target);
                if slid.distance_squared(target) < best.distance_squared(target)
                    && slid.distance(start) <= length + 1e-4
                {
                    (best, best_visit) = (slid, index);
                }
                if let Some(beyond) = edge.beyond
                    && count < MAX_VISITS
                    && nearest(middle).distance(middle) <= reach
                    && visits[..count].iter().all(|visit| visit.0 != beyond)
                {
                    visits[count] = (beyond, index);
                    count += 1;
                }
            }
            index += 1;
        }
        retrace(&visits, best_visit, &mut enter);
        self.locate(visits[best_visit].0, best)
    }

    /// The share of `offset`, from 0 to 1, that can be walked in a straight line, and the polygon in which that ends.
    pub(crate) fn ray(&self, from: Location, offset: Vec2) -> (f32, PolygonId) {
        let (start, mut polygon, mut share) = (from.point.xz(), from.polygon, 0.0);
        for _ in 0..MAX_CROSSINGS {
            let exits = self.polygon(polygon).edges.iter().filter_map(|edge| {
                let (left, right) = (edge.left.xz(), edge.right.xz());
                let closing = offset.perp_dot(right - left);
                (closing > 1e-6).then(|| (side(left, right, start) / closing, edge.beyond))
            });
            match exits.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|exit| exit.0 < 1.0) {
                None => return (1.0, polygon),
                Some((exit, None)) => return (exit.max(0.0), polygon),
                Some((exit, Some(beyond))) => (share, polygon) = (exit.max(0.0), beyond),
            }
        }
        (share, polygon)
    }
}

fn retrace(visits: &[(PolygonId, usize)], last: usize, enter: &mut impl FnMut(PolygonId)) {
    if last > 0 {
        retrace(visits, visits[last].1, enter);
        enter(visits[last].0);
    }
}
