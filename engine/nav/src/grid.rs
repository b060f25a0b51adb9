//! Finds the shapes that lie over a point of the ground plan, on any storey.

use glam::{UVec2, Vec2, Vec3Swizzles};
use sightline_core::Aabb;

#[derive(Debug)]
pub(crate) struct Grid {
    origin: Vec2,
    cell: f32,
    size: UVec2,
    /// For each cell, the shapes whose boxes touch it.
    cells: Vec<Vec<u32>>,
}

impl Grid {
    /// Files shapes by their `boxes`, in squares of side `cell` that cover `bounds`.
    pub(crate) fn new(bounds: Aabb, cell: f32, boxes: impl Iterator<Item = Aabb>) -> Self {
        let size = ((bounds.max - bounds.min).xz() / cell).as_uvec2() + 1;
        let mut grid = Self { origin: bounds.min.xz(), cell, size, cells: Vec::new() };
        let mut cells = vec![Vec::new(); size.element_product() as usize];
        for (shape, bounds) in (0..).zip(boxes) {
            grid.indices(bounds.min.xz(), bounds.max.xz()).for_each(|index| cells[index].push(shape));
        }
        grid.cells = cells;
        grid
    }

    /// The shapes that may lie over `point`.
    pub(crate) fn over(&self, point: Vec2) -> &[u32] {
        let cell = self.cell_of(point);
        &self.cells[(cell.y * self.size.x + cell.x) as usize]
    }

    /// The shapes that may come within `reach` of `point`, some more than once.
    pub(crate) fn near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = u32> {
        self.indices(point - reach, point + reach).flat_map(|index| self.cells[index].iter().copied())
    }

    fn cell_of(&self, point: Vec2) -> UVec2 {
        ((point - self.origin) / self.cell).as_uvec2().min(self.size - 1)
    }

    fn indices(&self, min: Vec2, max: Vec2) -> impl Iterator<Item = usize> + use<> {
        let (min, max, width) = (self.cell_of(min), self.cell_of(max), self.size.x);
        (min.y..=max.y).flat_map(move |z| (min.x..=max.x).map(move |x| (z * width + x) as usize))
    }
}
