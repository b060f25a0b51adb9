//! Walks through the places where characters stick, at several angles and speeds, as a person and as a toy.

use glam::{Affine3A, Quat, Vec3};
use sightline_core::{Aabb, TICK_SECONDS, heading};

use super::{Footing, Mover};
use crate::Solids;

const RADIUS: f32 = 0.25;

/// A scene given at a person's size, built at some scale, turned off the axes and moved off the origin.
struct Course {
    world_from_scene: Affine3A,
    solids: Solids,
    mover: Mover,
    /// Metres of the scene in a second.
    speed: f32,
}

impl Course {
    /// Where a walk of `metres` from `from`, `degrees` to the left of -Z, ends. It must fit all the way.
    fn walk(&self, from: Vec3, degrees: f32, metres: f32) -> Vec3 {
        let mut footing = Footing { feet: self.world_from_scene.transform_point3(from), falling: 0.0 };
        let ticks = (metres / (self.speed * TICK_SECONDS)).round();
        let motion = self.world_from_scene.transform_vector3(heading(degrees.to_radians()) * metres / ticks);
        for _ in 0..ticks as u32 {
            self.mover.walk(&self.solids, &mut footing, motion);
            assert!(self.mover.fits(&self.solids, footing.feet));
        }
        self.world_from_scene.inverse().transform_point3(footing.feet)
    }
}

fn block(min: [f32; 3], max: [f32; 3]) -> Vec<[Vec3; 3]> {
    Solids::box_triangles(Aabb { min: min.into(), max: max.into() }).collect()
}

/// A slab whose top rises from the X axis towards -Z at `degrees`: a wall at 90, and an overhang beyond.
fn slope(degrees: f32) -> Vec<[Vec3; 3]> {
    let tilt = Quat::from_rotation_x(degrees.to_radians());
    block([-20.0, -0.2, -9.0], [20.0, 0.0, 1.0]).into_iter().map(|corners| corners.map(|p| tilt * p)).collect()
}

fn courses(parts: &[Vec<[Vec3; 3]>]) -> Vec<Course> {
    let triangles = [parts.concat(), block([-20.0, -1.0, -20.0], [20.0, 0.0, 20.0])].concat();
    let mut courses = Vec::new();
    for (scale, turn) in [(1.0, 0.0), (1.0, 0.6), (0.05, 0.0), (0.05, 2.1)] {
        let world_from_scene = Affine3A::from_scale_rotation_translation(
            Vec3::splat(scale),
            Quat::from_rotation_y(turn),
            Vec3::new(3.0, 1.0, -2.0),
        );
        let solids = Solids::new(triangles.iter().map(|corners| corners.map(|p| world_from_scene.transform_point3(p))));
        let mover = Mover { radius: RADIUS * scale, height: 1.8 * scale, step: 0.25 * scale, gravity: 9.8 * scale };
        courses.extend([0.5, 1.6, 9.0].map(|speed| Course { world_from_scene, solids: solids.clone(), mover, speed }));
    }
    courses
}

#[test]
fn slides_along_upright_and_slanted_walls_at_the_speed_that_is_left() {
    for tilt in [65.0, 80.0, 90.0, 110.0] {
        for course in courses(&[slope(tilt)]) {
            for degrees in [10.0_f32, 45.0, 70.0] {
                let end = course.walk(Vec3::Z * 1.2, degrees, 5.0);
                assert!((end.x + 5.0 * degrees.to_radians().sin()).abs() < 0.02, "{tilt} {degrees}: {end}");
                assert!(end.y.abs() < 1e-3 && (0.0..1.0).contains(&end.z), "{tilt} {degrees}: {end}");
            }
        }
    }
}

#[test]
fn the_seams_between_a_wall_s_blocks_catch_nothing() {
    let blocks: Vec<_> =
        (-20..2).map(|i| block([i as f32 * 0.3, 0.0, -1.0], [(i + 1) as f32 * 0.3, 3.0, 0.0])).collect();
    for course in courses(&blocks) {
        let end = course.walk(Vec3::Z * RADIUS, 30.0, 6.0);
        assert!(end.abs_diff_eq(Vec3::new(-3.0, 0.0, RADIUS), 0.02), "{end}");
    }
}

#[test]
fn a_shoulder_on_a_door_frame_is_turned_through_the_door() {
    let frame = [
        block([-9.0, 0.0, -0.12], [-0.4, 3.0, 0.0]),
        block([0.4, 0.0, -0.12], [9.0, 3.0, 0.0]),
        block([-0.4, 2.0, -0.12], [0.4, 3.0, 0.0]),
        block([-0.4, 0.0, -0.12], [0.4, 0.03, 0.0]),
    ];
    for course in courses(&frame) {
        for (x, degrees) in [(0.33, 0.0), (-0.33, 0.0), (1.2, 25.0), (-1.5, -45.0), (0.6, 40.0)] {
            let end = course.walk(Vec3::new(x, 0.0, 1.0), degrees, 4.0);
            assert!(end.z < -1.0, "{x} {degrees}: {end}");
        }
    }
}

#[test]
fn goes_up_and_down_stairs_and_ramps_without_slowing() {
    let stairs: Vec<_> =
        (0..10).map(|i| block([-20.0, 0.0, -20.0], [20.0, 0.18 * (i + 1) as f32, -0.26 * i as f32])).collect();
    for course in courses(&stairs) {
        for degrees in [0.0_f32, 30.0, -55.0] {
            let run = heading(degrees.to_radians()) * 7.0;
            let top = course.walk(Vec3::Z, degrees, 7.0);
            assert!(top.abs_diff_eq(Vec3::Z + run + Vec3::Y * 1.8, 0.02), "{degrees}: {top}");
            assert!(course.walk(top, degrees + 180.0, 7.0).abs_diff_eq(Vec3::Z, 0.04));
        }
    }
    for course in courses(&[slope(38.0)]) {
        let end = course.walk(Vec3::Z, 0.0, 4.0);
        assert!(end.abs_diff_eq(Vec3::new(0.0, 3.0 * 38_f32.to_radians().tan(), -3.0), 0.06), "{end}");
    }
}

#[test]
fn is_stopped_by_a_high_ledge_a_low_beam_a_narrow_gap_and_a_sheet_of_paper() {
    let obstacles = [
        vec![block([-9.0, 0.0, -3.0], [9.0, 0.32, 0.0])],
        vec![block([-9.0, 1.7, -0.2], [9.0, 1.9, 0.0])],
        vec![block([-9.0, 0.0, -0.2], [-0.22, 3.0, 0.0]), block([0.22, 0.0, -0.2], [9.0, 3.0, 0.0])],
        vec![block([-9.0, 0.0, -0.001], [9.0, 3.0, 0.0])],
    ];
    for course in obstacles.iter().flat_map(|parts| courses(parts)) {
        let end = course.walk(Vec3::Z, 0.0, 3.0);
        assert!((0.05..0.41).contains(&end.z) && end.y.abs() < 1e-3, "{end}");
        assert!(course.walk(end, 180.0, 1.5).z > end.z + 1.49, "it must be able to back out");
    }
}

#[test]
fn falls_off_a_ledge_and_lands() {
    for course in courses(&[block([-9.0, 0.0, 0.0], [9.0, 2.0, 3.0])]) {
        let end = course.walk(Vec3::new(0.0, 2.0, 0.5), 0.0, 9.0);
        assert!(end.y.abs() < 1e-3 && end.z < -8.4, "{end}");
    }
}

/// Jumps a metre from `from`, going along -Z at a metre a second, and gives the greatest height and the landing.
fn leap(course: &Course, from: Vec3) -> (f32, Vec3) {
    let Course { world_from_scene, solids, mover, .. } = course;
    let mut footing = Footing { feet: world_from_scene.transform_point3(from), falling: 0.0 };
    mover.jump(&mut footing, world_from_scene.transform_vector3(Vec3::Y).y);
    let mut path = Vec::new();
    while !footing.is_grounded() {
        mover.walk(solids, &mut footing, world_from_scene.transform_vector3(Vec3::NEG_Z * TICK_SECONDS));
        assert!(mover.fits(solids, footing.feet) && path.len() < 120);
        path.push(world_from_scene.inverse().transform_point3(footing.feet));
    }
    (path.iter().map(|feet| feet.y).fold(0.0, f32::max), path[path.len() - 1])
}

#[test]
fn a_jump_is_as_high_as_was_asked_unless_a_ceiling_is_lower() {
    for (ceiling, expected) in [(9.0, 0.99..1.01), (2.2, 0.3..0.41)] {
        for course in courses(&[block([-9.0, ceiling, -9.0], [9.0, ceiling + 0.001, 9.0])]) {
            let (highest, landing) = leap(&course, Vec3::ZERO);
            assert!(expected.contains(&highest) && landing.y.abs() < 1e-3, "{highest} {landing}");
        }
    }
}

#[test]
fn a_jump_gains_a_ledge_of_its_own_height_and_not_one_that_is_over_a_step_higher() {
    for (ledge, expected) in [(1.0, 1.0), (1.3, 0.0)] {
        for course in courses(&[block([-9.0, 0.0, -9.0], [9.0, ledge, 0.0])]) {
            let (_, landing) = leap(&course, Vec3::Z * 0.3);
            assert!((landing.y - expected).abs() < 1e-3, "{ledge}: {landing}");
        }
    }
}
