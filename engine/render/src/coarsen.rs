//! Rougher drafts of a mesh, for when it is so small on the screen that its bevels and knobs fall between the pixels.
//!
//! Corners are slid along edges onto their neighbours, cheapest first. A slide costs the area that it sweeps out, which
//! is what it could change in a picture: a knob goes early, and a long thin railing late.

use std::collections::HashMap;

use glam::Vec3;

/// A point that one or more vertices share.
struct Corner {
    position: Vec3,
    /// A vertex that has always been here.
    vertex: u32,
    /// The furthest that anything has slid to get here.
    slid: f32,
    faces: Vec<usize>,
}

/// A mesh that is being made rougher.
pub(crate) struct Coarsener {
    corners: Vec<Corner>,
    /// The corner that each vertex is now at.
    corner_of: Vec<usize>,
    /// Vertices, or `None` for a face that has closed up.
    faces: Vec<Option<[u32; 3]>>,
}

impl Coarsener {
    pub(crate) fn new(positions: impl Iterator<Item = Vec3>, indices: &[u32]) -> Self {
        let (mut corners, mut known) = (Vec::new(), HashMap::new());
        let weld = |(vertex, position): (u32, Vec3)| {
            *known.entry(position.to_array().map(f32::to_bits)).or_insert_with(|| {
                corners.push(Corner { position, vertex, slid: 0.0, faces: Vec::new() });
                corners.len() - 1
            })
        };
        let corner_of: Vec<usize> = (0..).zip(positions).map(weld).collect();
        let faces = indices.as_chunks().0.iter().enumerate().map(|(index, face): (_, &[u32; 3])| {
            let [a, b, c] = face.map(|vertex| corner_of[vertex as usize]);
            let proper = a != b && b != c && c != a;
            proper.then_some(*face).inspect(|_| [a, b, c].iter().for_each(|&corner| corners[corner].faces.push(index)))
        });
        Self { faces: faces.collect(), corners, corner_of }
    }

    /// The faces that are left.
    pub(crate) fn faces(&self) -> impl Iterator<Item = [u32; 3]> {
        self.faces.iter().flatten().copied()
    }

    /// The vertex whose place `vertex` now has.
    pub(crate) fn place(&self, vertex: u32) -> u32 {
        self.corners[self.corner_of[vertex as usize]].vertex
    }

    /// Makes every slide that sweeps out no more than `area`.
    pub(crate) fn coarsen(&mut self, area: f32) {
        let mut slides = Vec::new();
        for from in 0..self.corners.len() {
            let reach = self.reach(from);
            let priced = self.neighbours(from).map(|to| (self.distance(from, to) * reach, from, to));
            slides.extend(priced.filter(|slide| slide.0 <= area));
        }
        slides.sort_unstable_by(|a, b| a.partial_cmp(b).expect("a cost within the area is a number"));
        slides.dedup();
        for (_, from, to) in slides {
            let joined = self.neighbours(from).any(|corner| corner == to);
            if joined && self.distance(from, to) * self.reach(from) <= area && self.keeps_shape(from, to, area) {
                self.slide(from, to);
            }
        }
    }

    /// The corners of each face at `corner`.
    fn fan(&self, corner: usize) -> impl Iterator<Item = [usize; 3]> + Clone {
        let faces = self.corners[corner].faces.iter().filter_map(|&face| self.faces[face]);
        faces.map(|face| face.map(|vertex| self.corner_of[vertex as usize]))
    }

    /// Each comes up once for each face that it shares with `corner`.
    fn neighbours(&self, corner: usize) -> impl Iterator<Item = usize> + Clone {
        self.fan(corner).flatten().filter(move |&other| other != corner)
    }

    /// The longest edge from a corner.
    fn reach(&self, corner: usize) -> f32 {
        let at = self.corners[corner].position;
        self.neighbours(corner)
            .map(|other| self.corners[other].position.distance_squared(at))
            .fold(0.0, f32::max)
            .sqrt()
    }

    /// How far what is at `from` will have come, if it goes on to `to`.
    fn distance(&self, from: usize, to: usize) -> f32 {
        self.corners[from].slid + self.corners[from].position.distance(self.corners[to].position)
    }

    /// A face's normal, as long as twice its area.
    fn normal(&self, face: [usize; 3]) -> Vec3 {
        let [a, b, c] = face.map(|corner| self.corners[corner].position);
        (b - a).cross(c - a)
    }

    /// Whether no face would be turned over, and no broad one pressed back onto its own rim or far side. That would
    /// sink a picture into its wall.
    fn keeps_shape(&self, from: usize, to: usize, area: f32) -> bool {
        let around = self.neighbours(to);
        let on_rim = || around.clone().any(|corner| around.clone().filter(|&other| other == corner).count() == 1);
        self.fan(from).filter(|face| !face.contains(&to)).all(|face| {
            let (before, after) = (self.normal(face), self.normal(face.map(|at| if at == from { to } else { at })));
            let front = before.normalize_or_zero();
            let sinks = (self.corners[to].position - self.corners[from].position).normalize().dot(front) < -0.5;
            let backed = || self.fan(to).any(|other| self.normal(other).normalize_or_zero().dot(front) < -0.1);
            before.dot(after) >= 0.0 && !(sinks && before.length() > area && (on_rim() || backed()))
        })
    }

    fn slide(&mut self, from: usize, to: usize) {
        self.corners[to].slid = self.corners[to].slid.max(self.distance(from, to));
        let mut faces = std::mem::take(&mut self.corners[from].faces);
        // The two ends of the edge in a closing face belong to one smooth patch, and become one vertex.
        let mut merged = Vec::new();
        faces.retain(|&face| {
            let Some(vertices) = self.faces[face] else { return false };
            let ends = [from, to].map(|end| vertices.into_iter().find(|&at| self.corner_of[at as usize] == end));
            if let [Some(old), Some(new)] = ends {
                merged.push((old, new));
                self.faces[face] = None;
            }
            ends[1].is_none()
        });
        for vertex in faces.iter().flat_map(|&face| self.faces[face].into_iter().flatten()).collect::<Vec<_>>() {
            if self.corner_of[vertex as usize] == from {
                self.corner_of[vertex as usize] = to;
            }
        }
        for &face in &faces {
            for vertex in self.faces[face].iter_mut().flatten() {
                *vertex = merged.iter().find(|pair| pair.0 == *vertex).map_or(*vertex, |pair| pair.1);
            }
        }
        self.corners[to].faces.extend(faces);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELLS: u32 = 16;

    /// A sheet one metre square, cut into cells, with the given height at each corner.
    fn sheet(height: impl Fn(f32, f32) -> f32) -> (Vec<Vec3>, Coarsener) {
        let side = CELLS + 1;
        let place = |index: u32| [index % side, index / side].map(|step| step as f32 / CELLS as f32);
        let positions: Vec<Vec3> = (0..side * side).map(place).map(|[x, y]| Vec3::new(x, y, height(x, y))).collect();
        let cell = |index: u32| [0, 1, side + 1, 0, side + 1, side].map(|corner| corner + index + index / CELLS);
        let indices: Vec<u32> = (0..CELLS * CELLS).flat_map(cell).collect();
        let mesh = Coarsener::new(positions.iter().copied(), &indices);
        (positions, mesh)
    }

    #[test]
    fn a_larger_area_leaves_fewer_faces_and_turns_none_over() {
        let (positions, mut mesh) = sheet(|x, y| 0.05 * (x * 9.0).sin() * (y * 7.0).cos());
        let mut counts = Vec::new();
        for area in [0.001, 0.01, 0.04, 0.16] {
            mesh.coarsen(area);
            let placed = |vertex: u32| positions[mesh.place(vertex) as usize];
            assert!(mesh.faces().map(|face| face.map(placed)).all(|[a, b, c]| (b - a).cross(c - a).z >= 0.0));
            let furthest = (0..).zip(&positions).map(|(vertex, was)| placed(vertex).distance(*was)).fold(0.0, f32::max);
            assert!(furthest <= area.sqrt() * 2.0, "a vertex went {furthest} m for {area} m²");
            counts.push(mesh.faces().count());
        }
        assert!(counts[0] == 512 && counts.is_sorted_by(|a, b| a > b) && counts[3] < 64, "{counts:?}");
    }

    #[test]
    fn a_long_thin_rail_outlasts_a_knob_of_the_same_width() {
        let left = |length: f32| {
            let corners = [Vec3::ZERO, Vec3::X * length, Vec3::new(length, 0.01, 0.0), Vec3::Y * 0.01];
            let mut mesh = Coarsener::new(corners.into_iter(), &[0, 1, 2, 0, 2, 3]);
            mesh.coarsen(0.001);
            mesh.faces().count()
        };
        assert_eq!((left(2.0), left(0.01)), (2, 0));
    }
}
