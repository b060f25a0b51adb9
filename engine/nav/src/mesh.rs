//! The baked mesh, and places on it.

use glam::{Vec2, Vec3, Vec3Swizzles};
use rerecast::RegionId;
use serde::{Deserialize, Serialize};
use sightline_core::Aabb;

use crate::Body;
use crate::floor::Floor;
use crate::grid::Grid;
use crate::plane::{nearest_on_segment, side};

pub(crate) const MAX_CORNERS: usize = 6;
/// The side of a square in the grid of polygons, in voxels.
const GRID_VOXELS: f32 = 24.0;

pub(crate) type PolygonId = u32;

/// One side of a polygon. To someone leaving through it, it runs from their left to their right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub left: Vec3,
    pub right: Vec3,
    /// `None` at a wall or a drop.
    pub beyond: Option<PolygonId>,
}

/// Convex on the ground plan.
#[derive(Debug)]
pub(crate) struct Polygon {
    pub edges: Vec<Edge>,
    region: RegionId,
}

impl Polygon {
    /// From each corner in turn, with what lies beyond the edge that starts there.
    pub(crate) fn new(corners: impl Iterator<Item = (Vec3, Option<PolygonId>)> + Clone, region: RegionId) -> Self {
        let next = corners.clone().cycle().skip(1);
        Self {
            edges: corners.zip(next).map(|((left, beyond), (right, _))| Edge { left, right, beyond }).collect(),
            region,
        }
    }

    pub(crate) fn contains(&self, point: Vec2) -> bool {
        self.edges.iter().all(|edge| side(edge.left.xz(), edge.right.xz(), point) >= 0.0)
    }

    /// The point of it that is nearest to `point`, on the ground plan.
    pub(crate) fn nearest(&self, point: Vec2) -> Vec2 {
        if self.contains(point) {
            return point;
        }
        let on_edges = self.edges.iter().map(|edge| nearest_on_segment(point, edge.left.xz(), edge.right.xz()));
        on_edges.min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point))).unwrap_or(point)
    }

    fn bounds(&self) -> Aabb {
        Aabb::around(self.edges.iter().map(|edge| edge.left))
    }
}

/// A point on a mesh. It means nothing on any other mesh.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    pub(crate) polygon: PolygonId,
    pub(crate) point: Vec3,
}

impl Location {
    /// Where it is, at the true height of the floor.
    pub fn point(&self) -> Vec3 {
        self.point
    }
}

/// Everywhere that the centre of one size of body may stand, on any number of storeys.
#[derive(Debug)]
pub struct NavMesh {
    pub(crate) polygons: Vec<Polygon>,
    /// For each polygon, the first of those that can be walked to from it.
    islands: Vec<PolygonId>,
    grid: Grid,
    floor: Floor,
    pub(crate) body: Body,
}

impl NavMesh {
    pub(crate) fn new(polygons: Vec<Polygon>, floor: Floor, bounds: Aabb, body: &Body) -> Self {
        let grid = Grid::new(bounds, GRID_VOXELS * body.cell, polygons.iter().map(Polygon::bounds));
        Self { islands: islands(&polygons), polygons, grid, floor, body: *body }
    }

    /// The place on the mesh that is nearest to `point`, if one is within `reach` metres.
    pub fn nearest(&self, point: Vec3, reach: f32) -> Option<Location> {
        let candidates = self.grid.near(point.xz(), reach).filter_map(|polygon| {
            let on_plan = self.polygon(polygon).nearest(point.xz());
            let (region, level) = (self.polygon(polygon).region, Vec3::new(on_plan.x, point.y, on_plan.y));
            (on_plan.distance(point.xz()) <= reach && self.floor.may_be_near(region, level, reach))
                .then(|| self.locate(polygon, on_plan))
        });
        let distance = |location: &Location| location.point.distance(point);
        candidates.min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|nearest| distance(nearest) <= reach)
    }

    /// Whether there is a way from one place to the other. It costs no search.
    pub fn connects(&self, from: Location, to: Location) -> bool {
        self.islands[from.polygon as usize] == self.islands[to.polygon as usize]
    }

    /// The corners of each polygon, for drawing.
    pub fn outlines(&self) -> impl ExactSizeIterator<Item = impl Iterator<Item = Vec3>> {
        self.polygons.iter().map(|polygon| polygon.edges.iter().map(|edge| edge.left))
    }

    pub(crate) fn polygon(&self, id: PolygonId) -> &Polygon {
        &self.polygons[id as usize]
    }

    /// The place in a polygon that is over `point` of the ground plan.
    pub(crate) fn locate(&self, id: PolygonId, point: Vec2) -> Location {
        let polygon = self.polygon(id);
        let height = self.floor.height(polygon.region, point).unwrap_or_else(|| polygon.bounds().centre().y);
        Location { polygon: id, point: Vec3::new(point.x, height, point.y) }
    }

    /// The edge that leads from one polygon into its neighbour.
    pub(crate) fn portal(&self, from: PolygonId, to: PolygonId) -> &Edge {
        let found = self.polygon(from).edges.iter().find(|edge| edge.beyond == Some(to));
        found.expect("each polygon of a corridor borders on the next")
    }
}

fn islands(polygons: &[Polygon]) -> Vec<PolygonId> {
    let mut islands = vec![PolygonId::MAX; polygons.len()];
    let mut frontier = Vec::new();
    for first in 0..polygons.len() as PolygonId {
        frontier.push(first);
        while let Some(polygon) = frontier.pop() {
            if islands[polygon as usize] == PolygonId::MAX {
                islands[polygon as usize] = first;
                frontier.extend(polygons[polygon as usize].edges.iter().filter_map(|edge| edge.beyond));
            }
        }
    }
    islands
}
