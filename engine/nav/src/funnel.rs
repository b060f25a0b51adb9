//! Pulls a string tight through a corridor of polygons, and gives the corners that it bends round.

use glam::{Vec3, Vec3Swizzles};

use crate::NavMesh;
use crate::mesh::PolygonId;
use crate::plane::{nearest_on_segment, side};

/// Metres within which the string counts as touching a portal already.
const TOUCHING: f32 = 1e-3;

/// The corners from a start to a goal, ending with the goal. Each costs only the polygons that lead up to it.
pub(crate) struct Funnel<'a> {
    mesh: &'a NavMesh,
    /// The goal's polygon first, and the apex's last. Empty once the goal has been given.
    corridor: &'a [PolygonId],
    apex: Vec3,
    goal: Vec3,
}

impl<'a> Funnel<'a> {
    /// `corridor` runs backwards, from the goal's polygon to the start's.
    pub(crate) fn new(mesh: &'a NavMesh, corridor: &'a [PolygonId], start: Vec3, goal: Vec3) -> Self {
        Self { mesh, corridor, apex: start, goal }
    }

    /// The left and right ends of the way out of the corridor's polygon at `index`.
    fn portal(&self, index: usize) -> (Vec3, Vec3) {
        if index == 0 {
            return (self.goal, self.goal);
        }
        let edge = self.mesh.portal(self.corridor[index], self.corridor[index - 1]);
        (edge.left, edge.right)
    }

    fn bend(&mut self, (corner, index): (Vec3, usize)) -> Option<Vec3> {
        (self.apex, self.corridor) = (corner, &self.corridor[..index]);
        Some(corner)
    }
}

impl Iterator for Funnel<'_> {
    type Item = Vec3;

    fn next(&mut self) -> Option<Vec3> {
        let apex = self.apex.xz();
        let mut portals = (0..self.corridor.len()).rev().map(|index| (self.portal(index), index));
        let ((left, right), index) = portals.find(|&((left, right), index)| {
            index == 0 || nearest_on_segment(apex, left.xz(), right.xz()).distance_squared(apex) > TOUCHING * TOUCHING
        })?;
        let (mut left, mut right) = ((left, index), (right, index));
        for index in (0..index).rev() {
            let (next_left, next_right) = self.portal(index);
            if side(apex, right.0.xz(), next_right.xz()) <= 0.0 {
                if side(apex, left.0.xz(), next_right.xz()) < 0.0 {
                    return self.bend(left);
                }
                right = (next_right, index);
            }
            if side(apex, left.0.xz(), next_left.xz()) >= 0.0 {
                if side(apex, right.0.xz(), next_left.xz()) > 0.0 {
                    return self.bend(right);
                }
                left = (next_left, index);
            }
        }
        self.bend((self.goal, 0))
    }
}
