//! A level's solids, as the solver wants them.
//!
//! A surface of triangles has no inside, so a body that is pressed into one can come out at the back, and one that
//! lies on a thin shelf feels what is under it. So the triangles are gathered back into the shapes that they came from.

use std::collections::BTreeSet;

use glam::Vec3;
use rapier3d::prelude::ColliderBuilder;
use sightline_core::Aabb;

use crate::triangle::Triangle;

/// Metres by which a corner may stand in front of a face of a convex shape.
const FLATNESS: f32 = 1e-3;
/// A shape of more faces is left as a surface, since the test for being convex takes their square.
const MOST_FACES: usize = 256;

/// A collider for each shape that reaches into `bounds`.
pub(super) fn colliders(triangles: &[Triangle], bounds: Aabb) -> impl Iterator<Item = ColliderBuilder> {
    closed_runs(triangles).filter_map(move |faces| {
        let corners: Vec<Vec3> = faces.iter().flat_map(|face| face.corners).collect();
        let own = Aabb::around(corners.iter().copied());
        own.touches(&bounds).then(|| convex(faces, &corners, own).or_else(|| surface(corners))).flatten()
    })
}

/// Cuts the list wherever every edge so far has been met again from its other side.
fn closed_runs(triangles: &[Triangle]) -> impl Iterator<Item = &[Triangle]> {
    let mut open = BTreeSet::new();
    triangles.split_inclusive(move |triangle| {
        // Adding zero makes -0 into 0.
        let key = |corner: Vec3| (corner + 0.0).to_array().map(f32::to_bits);
        for (from, to) in triangle.edges() {
            if !open.remove(&(key(to), key(from))) {
                open.insert((key(from), key(to)));
            }
        }
        open.is_empty()
    })
}

fn convex(faces: &[Triangle], corners: &[Vec3], bounds: Aabb) -> Option<ColliderBuilder> {
    let behind = |face: &Triangle| corners.iter().all(|&corner| face.height_of(corner) < FLATNESS);
    if faces.len() > MOST_FACES || !faces.iter().all(behind) {
        return None;
    }
    let has = |corner: Vec3| corners.iter().any(|other| other.abs_diff_eq(corner, FLATNESS));
    if bounds.corners().into_iter().all(has) {
        let half = bounds.half_size();
        return Some(ColliderBuilder::cuboid(half.x, half.y, half.z).translation(bounds.centre()));
    }
    super::shape::solid_hull(corners)
}

fn surface(corners: Vec<Vec3>) -> Option<ColliderBuilder> {
    let faces = (0..corners.len() as u32).step_by(3).map(|first| [first, first + 1, first + 2]).collect();
    ColliderBuilder::trimesh(corners, faces).ok()
}

#[cfg(test)]
mod tests {
    use glam::Quat;
    use rapier3d::prelude::ShapeType;

    use super::*;
    use crate::Solids;

    #[test]
    fn boxes_that_share_corners_stay_apart_and_what_is_not_convex_stays_a_surface() {
        let cube = |x: f32| Solids::box_triangles(Aabb { min: Vec3::X * x, max: Vec3::X * x + 1.0 });
        let turned = cube(2.0).map(|corners| corners.map(|corner| Quat::from_rotation_y(0.5) * corner));
        let dented = cube(4.0).map(|corners| corners.map(|p| if p == Vec3::X * 4.0 { p + 0.6 } else { p }));
        let all = cube(0.0).chain(cube(1.0)).chain(cube(50.0)).chain(turned).chain(dented);
        let triangles: Vec<_> = all.filter_map(Triangle::new).collect();
        let near = Aabb { min: Vec3::splat(-9.0), max: Vec3::splat(9.0) };
        let kinds: Vec<_> = colliders(&triangles, near).map(|collider| collider.shape.shape_type()).collect();
        assert_eq!(kinds, [ShapeType::Cuboid, ShapeType::Cuboid, ShapeType::ConvexPolyhedron, ShapeType::TriMesh]);
    }
}
