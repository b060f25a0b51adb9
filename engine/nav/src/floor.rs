//! The true height of the floor.
//!
//! A navmesh's polygons are not flat, and their corners are rounded up to the voxel above. So the voxels only say
//! which storey is meant, and the height comes from the triangles that the mesh was baked from.

use std::ops::Range;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use rerecast::{CompactHeightfield, RegionId};
use sightline_core::Aabb;

use crate::grid::Grid;
use crate::plane::side;

/// The side of a square in the grid of triangles, in voxels.
const GRID_VOXELS: f32 = 12.0;
/// How many voxels a polygon's straightened edge can stray from those that it was traced round.
const STRAY: i32 = 3;

#[derive(Debug)]
pub(crate) struct Floor {
    origin: Vec3,
    /// A voxel's width and height, and the highest step, in metres.
    voxel: Vec2,
    step: f32,
    size: IVec2,
    /// Where each column's run of `tops` starts, and one more for the end of the last.
    columns: Vec<u32>,
    /// Each voxel that is stood on: its region, and its height in voxels.
    tops: Vec<(RegionId, u16)>,
    /// Those that face up.
    triangles: Vec<[Vec3; 3]>,
    grid: Grid,
}

impl Floor {
    pub(crate) fn new(field: &CompactHeightfield, triangles: Vec<[Vec3; 3]>) -> Self {
        let (mut columns, mut tops) = (vec![0], Vec::new());
        for cell in &field.cells {
            let spans = field.spans[cell.index_range()].iter().filter(|span| span.region != RegionId::NONE);
            tops.extend(spans.map(|span| (span.region, span.y)));
            columns.push(tops.len() as u32);
        }
        let bounds = Aabb { min: field.aabb.min, max: field.aabb.max };
        Self {
            origin: bounds.min,
            voxel: Vec2::new(field.cell_size, field.cell_height),
            step: f32::from(field.walkable_climb) * field.cell_height,
            size: IVec2::new(field.width.into(), field.height.into()),
            columns,
            tops,
            grid: Grid::new(bounds, GRID_VOXELS * field.cell_size, triangles.iter().copied().map(Aabb::around)),
            triangles,
        }
    }

    /// The height at `point` of the floor that a polygon of `region` stands for.
    pub(crate) fn height(&self, region: RegionId, point: Vec2) -> Option<f32> {
        let rough = self.rough_height(region, point)?;
        let range = self.heights_about(rough);
        let heights = self.grid.over(point).iter().filter_map(|&index| {
            let triangle = &self.triangles[index as usize];
            let [a, b, c] = [triangle[0].y, triangle[1].y, triangle[2].y];
            if a.min(b).min(c) > range.end || a.max(b).max(c) < range.start {
                return None;
            }
            height_in(triangle, point).filter(|height| range.contains(height))
        });
        // With no triangle there, the body is bridging a crack that is narrower than a voxel.
        Some(heights.reduce(f32::max).unwrap_or(rough - self.voxel.y))
    }

    /// Whether that floor may be within `reach` metres above or below `point`. It looks at no triangles.
    pub(crate) fn may_be_near(&self, region: RegionId, point: Vec3, reach: f32) -> bool {
        let heights = self.rough_height(region, point.xz()).map(|rough| self.heights_about(rough));
        heights.is_none_or(|heights| (heights.start - reach..=heights.end + reach).contains(&point.y))
    }

    /// Where the true floor can be, for a voxel whose top is at `rough`.
    fn heights_about(&self, rough: f32) -> Range<f32> {
        rough - self.step - 2.0 * self.voxel.y..rough + self.step
    }

    fn rough_height(&self, region: RegionId, point: Vec2) -> Option<f32> {
        let middle = ((point - self.origin.xz()) / self.voxel.x).as_ivec2();
        let top = self.top(region, middle).or_else(|| {
            let square =
                |reach: i32| (-reach..=reach).flat_map(move |z| (-reach..=reach).map(move |x| IVec2::new(x, z)));
            (1..=STRAY).flat_map(square).find_map(|offset| self.top(region, middle + offset))
        })?;
        Some(self.origin.y + f32::from(top) * self.voxel.y)
    }

    fn top(&self, region: RegionId, column: IVec2) -> Option<u16> {
        if column.min_element() < 0 || column.cmpge(self.size).any() {
            return None;
        }
        let index = (column.y * self.size.x + column.x) as usize;
        let tops = &self.tops[self.columns[index] as usize..self.columns[index + 1] as usize];
        tops.iter().find(|top| top.0 == region).map(|top| top.1)
    }
}

/// The height of a triangle over `point`, if it is over it.
fn height_in(triangle: &[Vec3; 3], point: Vec2) -> Option<f32> {
    /// Keeps a point from slipping between two triangles.
    const SEAM: f32 = 1e-4;
    let (a, b, c) = (triangle[0].xz(), triangle[1].xz(), triangle[2].xz());
    let shares = Vec3::new(side(b, c, point), side(c, a, point), side(a, b, point)) / side(a, b, c);
    let base = triangle[0].y;
    (shares.min_element() >= -SEAM)
        .then(|| base + shares.y * (triangle[1].y - base) + shares.z * (triangle[2].y - base))
}
