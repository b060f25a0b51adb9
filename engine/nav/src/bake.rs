//! From triangles to a navmesh: voxels, then the voxels that a body can stand on, then regions, outlines and polygons.

use glam::{Vec3, Vec3A, Vec3Swizzles};
use rerecast::{
    Aabb3d, AreaType, BuildContoursFlags, CompactHeightfield, ContourSet, Heightfield, HeightfieldBuilder,
    PolygonNavmesh,
};
use serde::Deserialize;
use sightline_core::Aabb;

use crate::NavMesh;
use crate::floor::Floor;
use crate::mesh::{MAX_CORNERS, Polygon};

/// The most columns of voxels in one bake, which keeps it within seconds and a gigabyte.
const MAX_COLUMNS: f32 = 16e6;
/// The most voxels along any axis.
const MAX_VOXELS: f32 = 32_000.0;
/// Regions of fewer voxels are dropped if they stand alone, and merged into a neighbour if they do not.
const LEAST_ISLAND: u16 = 16;
const LEAST_REGION: u16 = 400;
/// How far an outline may stray from its voxels, and the longest wall edge, in voxels.
const OUTLINE_ERROR: f32 = 1.0;
const LONGEST_EDGE: u16 = 48;

/// The body that a mesh is baked for, and how finely.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    /// Metres that its centre keeps from walls.
    pub radius: f32,
    /// Metres of headroom that it needs.
    pub height: f32,
    /// The highest step that it takes, in metres.
    pub step: f32,
    /// The steepest slope that it climbs, in degrees.
    pub slope: f32,
    /// A voxel's width, in metres. A third of the radius keeps doorways open; half the width bakes four times slower.
    pub cell: f32,
}

/// How much of the geometry is wanted. The default is all of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Site<'a> {
    /// Only what is inside this.
    pub bounds: Option<Aabb>,
    /// Only floors that can be walked to from one of these points: not roofs, table tops or the insides of solids.
    pub seeds: &'a [Vec3],
}

/// Why there is no mesh.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BakeError {
    /// The body's measures make no sense.
    #[error("the body cannot be baked for: {0}")]
    Body(&'static str),
    /// It would take too many voxels.
    #[error("{:.0} x {:.0} x {:.0} m is too much to bake in cells of {cell} m", size.x, size.y, size.z)]
    TooLarge {
        /// The size of what was to be baked, in metres.
        size: Vec3,
        /// [`Body::cell`].
        cell: f32,
    },
    /// No triangle makes a floor that is wide and high enough.
    #[error("there is no floor that the body can stand on: put this on top of something solid, with room above it")]
    NoFloor,
    /// A stage of Recast gave up.
    #[error("the navmesh could not be baked: {0}")]
    Recast(String),
}

fn recast(error: impl ToString) -> BakeError {
    BakeError::Recast(error.to_string())
}

/// A body's measures in voxels.
struct Voxels {
    radius: u16,
    height: u16,
    step: u16,
}

impl Body {
    fn voxel_height(&self) -> f32 {
        self.cell / 2.0
    }

    fn in_voxels(&self) -> Result<Voxels, BakeError> {
        /// Keeps 0.24 / 0.08 from being rounded up to 4.
        const ROUNDING: f32 = 1e-3;
        let require = |holds: bool, what| if holds { Ok(()) } else { Err(BakeError::Body(what)) };
        require(self.cell > 0.0, "`cell` must be above zero")?;
        require((0.5..=32.0).contains(&(self.radius / self.cell)), "`radius` must be from half a cell to 32 cells")?;
        require((2.0..=120.0).contains(&(self.height / self.cell)), "`height` must be from 2 to 120 cells")?;
        require((0.0..self.height).contains(&self.step), "`step` must be from zero up to `height`")?;
        require(self.slope > 0.0 && self.slope < 90.0, "`slope` must be between 0 and 90 degrees")?;
        Ok(Voxels {
            radius: (self.radius / self.cell - ROUNDING).ceil() as u16,
            height: (self.height / self.voxel_height() - ROUNDING).ceil() as u16,
            step: (self.step / self.voxel_height() + ROUNDING) as u16,
        })
    }

    fn can_stand_on(&self, [a, b, c]: [Vec3; 3]) -> bool {
        (b - a).cross(c - a).normalize_or_zero().y > libm::cosf(self.slope.to_radians())
    }
}

impl NavMesh {
    /// The mesh on which `body` can walk among `triangles`, which run anticlockwise from outside.
    pub fn bake(triangles: &[[Vec3; 3]], body: &Body, site: Site) -> Result<Self, BakeError> {
        let voxels = body.in_voxels()?;
        let bounds = bounds(triangles, body, site.bounds)?;
        let triangles: Vec<_> = triangles.iter().copied().filter(|&it| Aabb::around(it).touches(&bounds)).collect();

        let solid = voxelise(&triangles, body, &voxels, bounds)?;
        let mut open = solid.into_compact(voxels.height, voxels.step).map_err(recast)?;
        if !site.seeds.is_empty() {
            keep_what_is_reached(&mut open, site.seeds);
        }
        open.erode_walkable_area(voxels.radius);
        let polygons = polygons(&outlines(&mut open)?.into_polygon_mesh(MAX_CORNERS as u16).map_err(recast)?);
        if polygons.is_empty() {
            return Err(BakeError::NoFloor);
        }
        let floors = triangles.into_iter().filter(|&triangle| body.can_stand_on(triangle)).collect();
        Ok(Self::new(polygons, Floor::new(&open, floors), bounds, body))
    }
}

/// The box to fill with voxels.
fn bounds(triangles: &[[Vec3; 3]], body: &Body, wanted: Option<Aabb>) -> Result<Aabb, BakeError> {
    let all = Aabb::around(triangles.iter().flatten().copied()).grown(body.cell);
    let bounds = wanted.map_or(all, |wanted| Aabb { min: all.min.max(wanted.min), max: all.max.min(wanted.max) });
    let size = bounds.max - bounds.min;
    let voxels = size / Vec3::new(body.cell, body.voxel_height(), body.cell);
    if bounds.is_empty() || voxels.min_element() < 1.0 {
        Err(BakeError::NoFloor)
    } else if voxels.max_element() <= MAX_VOXELS && voxels.x * voxels.z <= MAX_COLUMNS {
        Ok(bounds)
    } else {
        Err(BakeError::TooLarge { size, cell: body.cell })
    }
}

/// The solid voxels, with those marked whose tops can be stood on.
fn voxelise(triangles: &[[Vec3; 3]], body: &Body, voxels: &Voxels, bounds: Aabb) -> Result<Heightfield, BakeError> {
    let aabb = Aabb3d { min: bounds.min, max: bounds.max };
    let builder = HeightfieldBuilder { aabb, cell_size: body.cell, cell_height: body.voxel_height() };
    let mut field = builder.build().map_err(recast)?;
    for &triangle in triangles {
        let area = if body.can_stand_on(triangle) { AreaType::DEFAULT_WALKABLE } else { AreaType::NOT_WALKABLE };
        field.rasterize_triangle(triangle.map(Vec3A::from), area, voxels.step).map_err(recast)?;
    }
    field.filter_low_hanging_walkable_obstacles(voxels.step);
    field.filter_ledge_spans(voxels.height, voxels.step);
    field.filter_walkable_low_height_spans(voxels.height);
    Ok(field)
}

/// Floods outwards from the seeds, and strikes out every floor that stays dry.
fn keep_what_is_reached(field: &mut CompactHeightfield, seeds: &[Vec3]) {
    let mut reached = vec![false; field.spans.len()];
    let mut frontier = Vec::new();
    for &seed in seeds {
        let column = ((seed - field.aabb.min).xz() / field.cell_size).as_u16vec2();
        let height = (seed.y - field.aabb.min.y) / field.cell_height;
        if column.x < field.width && column.y < field.height {
            let near =
                |&span: &usize| 2.0 * (f32::from(field.spans[span].y) - height).abs() < field.walkable_height.into();
            let spans = field.cell_at(column.x, column.y).index_range().filter(near);
            frontier.extend(spans.map(|span| (i32::from(column.x), i32::from(column.y), span)));
        }
    }
    while let Some((x, z, span)) = frontier.pop() {
        if !std::mem::replace(&mut reached[span], true) {
            frontier.extend((0..4).filter_map(|way| Some(field.con_indices(x, z, way, field.spans[span].con(way)?))));
        }
    }
    for (area, _) in field.areas.iter_mut().zip(reached).filter(|(_, reached)| !reached) {
        *area = AreaType::NOT_WALKABLE;
    }
}

/// The outlines of regions that have no holes, since rerecast cannot make polygons of one that has. Wherever a region
/// surrounds something, the floor is cut in two through that thing, and regions are found again.
fn outlines(open: &mut CompactHeightfield) -> Result<ContourSet, BakeError> {
    let mut cuts = Vec::new();
    loop {
        open.build_distance_field();
        open.build_regions(0, LEAST_ISLAND, LEAST_REGION).map_err(recast)?;
        let outlines = open.build_contours(OUTLINE_ERROR, LONGEST_EDGE, BuildContoursFlags::DEFAULT);
        let known = cuts.len();
        for outline in &outlines.contours {
            let corners = || outline.raw_vertices.iter().map(|corner| corner.0.xz().as_i64vec2());
            let is_hole = corners().zip(corners().cycle().skip(1)).map(|(a, b)| a.perp_dot(b)).sum::<i64>() > 0;
            let middle = corners().map(|corner| corner.x).sum::<i64>() / corners().count().max(1) as i64;
            cuts.extend(Some(middle).filter(|middle| is_hole && !cuts.contains(middle)));
        }
        if cuts.len() == known {
            return Ok(outlines);
        }
        // No region takes in two kinds of area.
        for x in 0..open.width {
            let kind = AreaType(1 + cuts.iter().filter(|&&cut| cut <= x.into()).count() as u8 % 2);
            for z in 0..open.height {
                let column = open.cell_at(x, z).index_range();
                open.areas[column].iter_mut().filter(|area| area.is_walkable()).for_each(|area| *area = kind);
            }
        }
    }
}

/// Recast's polygons in metres, and wound the other way: with their insides on the right of each edge.
fn polygons(mesh: &PolygonNavmesh) -> Vec<Polygon> {
    let scale = Vec3::new(mesh.cell_size, mesh.cell_height, mesh.cell_size);
    let neighbours = mesh.polygon_neighbors.chunks_exact(MAX_CORNERS);
    let convert = |((corners, neighbours), &region): ((_, &[u16]), _)| {
        let corners: Vec<u16> = Iterator::collect(corners);
        let count = corners.len();
        let edge = |index: usize| {
            let corner = mesh.aabb.min + mesh.vertices[usize::from(corners[(index + 1) % count])].as_vec3() * scale;
            (corner, (neighbours[index] != PolygonNavmesh::NO_CONNECTION).then_some(neighbours[index].into()))
        };
        Polygon::new((0..count).rev().map(edge), region)
    };
    mesh.polygons().zip(neighbours).zip(&mesh.regions).map(convert).collect()
}
