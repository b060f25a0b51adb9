//! Bodies thrown about a closed room with thin walls.

use glam::Vec3;
use sightline_core::{Aabb, Pose, Rng};

use super::{Bodies, Body, Shape};
use crate::Solids;

const ROOM: Aabb = Aabb { min: Vec3::new(-2.0, 0.0, -2.0), max: Vec3::new(2.0, 2.5, 2.0) };
/// Every body is this far from its middle to its base.
const HALF: f32 = 0.04;

fn at(x: f32, y: f32, z: f32) -> Pose {
    Pose::upright(Vec3::new(x, y, z), 0.0)
}

/// One body of each shape, in a row half a metre over the floor.
fn room() -> Bodies {
    let outer = ROOM.grown(0.05);
    let walls = Vec3::AXES.into_iter().flat_map(|axis| {
        let along = axis.cmpgt(Vec3::ZERO);
        [
            Aabb { max: Vec3::select(along, ROOM.min, outer.max), ..outer },
            Aabb { min: Vec3::select(along, ROOM.max, outer.min), ..outer },
        ]
    });
    let mut bodies = Bodies::new(&Solids::new(walls.flat_map(Solids::box_triangles)), outer);
    let chipped = Aabb { min: Vec3::splat(-HALF), max: Vec3::splat(HALF) }.corners()[..7].to_vec();
    let shapes = [
        Shape::Box(Vec3::new(0.1, HALF, 0.07)),
        Shape::Cylinder { radius: 0.04, half_height: HALF },
        Shape::Ball(HALF),
        Shape::Hull(chipped),
    ];
    for (shape, x) in shapes.into_iter().zip([-1.0, -0.5, 0.0, 0.5]) {
        bodies.add(&Body { shape, mass: 0.3, bounce: 0.2 }, at(x, 0.5 + HALF, 0.0));
    }
    bodies
}

fn run(bodies: &mut Bodies, ticks: u32) {
    (0..ticks).for_each(|_| bodies.step());
}

fn throw_all(bodies: &mut Bodies, rng: &mut Rng, speed: f32) {
    let mut any = || Vec3::from_array(std::array::from_fn(|_| rng.between(-speed..speed)));
    (0..4).for_each(|body| bodies.launch(body, any(), any()));
}

#[test]
fn dropped_bodies_land_at_the_speed_of_their_fall_and_sleep_on_the_floor() {
    let mut bodies = room();
    let mut first = [None; 4];
    for _ in 0..240 {
        bodies.step();
        bodies.impacts().for_each(|impact| _ = first[impact.body].get_or_insert(impact.speed));
    }
    let fall = (2.0 * 9.81 * 0.5_f32).sqrt();
    for (body, speed) in first.into_iter().enumerate() {
        assert!((0.5 * fall..1.4 * fall).contains(&speed.unwrap()), "{body}: {speed:?}");
        assert!(bodies.is_resting(body) && (bodies.pose(body).position.y - HALF).abs() < 0.003, "{bodies:?}");
    }
    let before = postcard::to_stdvec(&bodies).unwrap();
    run(&mut bodies, 10);
    assert!(before == postcard::to_stdvec(&bodies).unwrap(), "a quiet step must leave the solver alone");
}

#[test]
fn nothing_is_thrown_through_a_thin_wall_and_everything_stops() {
    let (mut bodies, mut rng) = (room(), Rng::new(1, "throws"));
    for _ in 0..200 {
        throw_all(&mut bodies, &mut rng, 15.0);
        run(&mut bodies, 40);
        assert!((0..4).all(|body| ROOM.contains(bodies.pose(body).position)), "{bodies:?}");
    }
    run(&mut bodies, 900);
    assert!((0..4).all(|body| bodies.is_resting(body)), "{bodies:?}");
}

#[test]
fn a_copy_saved_at_any_tick_goes_on_bit_for_bit() {
    let play = |saving: bool| {
        let (mut bodies, mut rng) = (room(), Rng::new(2, "throws"));
        for tick in 0..900 {
            match tick % 450 {
                0 | 60 => throw_all(&mut bodies, &mut rng, 4.0),
                20 => bodies.withdraw(1),
                30 => bodies.place(1, at(0.0, 1.0, 0.0)),
                _ => {}
            }
            if saving && tick % 5 == 0 {
                bodies = postcard::from_bytes(&postcard::to_stdvec(&bodies).unwrap()).unwrap();
            }
            bodies.step();
        }
        (format!("{bodies:?}"), postcard::to_stdvec(&bodies).unwrap())
    };
    let (straight, saved) = (play(false), play(true));
    assert_eq!(straight.0, saved.0);
    assert!(straight.1 == saved.1);
}

#[test]
fn a_steered_body_follows_until_a_wall_stops_it_with_one_knock() {
    let mut bodies = room();
    let mut knocks = 0;
    // Out through the wall, and back.
    for z in (1..150).chain((0..150).rev()).map(|tick| tick as f32 * 0.02) {
        let target = at(-1.0, 0.5 + HALF, z);
        bodies.steer(0, target);
        bodies.step();
        knocks += bodies.impacts().filter(|impact| impact.body == 0).count();
        let position = bodies.pose(0).position;
        assert!((position.z - z.min(ROOM.max.z - 0.07)).abs() < 0.015, "{z}: {position}");
        assert!(z > 1.8 || position.abs_diff_eq(target.position, 0.003), "{z}: {position}");
    }
    assert!((1..=2).contains(&knocks), "{knocks}");
}

#[test]
fn what_lay_on_a_withdrawn_body_falls() {
    let mut bodies = room();
    run(&mut bodies, 120);
    bodies.place(1, at(-1.0, 3.1 * HALF, 0.0));
    run(&mut bodies, 240);
    assert!(bodies.is_resting(1) && bodies.pose(1).position.y > 2.5 * HALF, "{bodies:?}");
    assert!(!bodies.fits(2, bodies.pose(0)) && !bodies.fits(2, at(2.0, 1.0, 0.0)) && bodies.fits(2, at(0.0, 1.0, 0.0)));
    bodies.withdraw(0);
    run(&mut bodies, 60);
    assert!(bodies.pose(1).position.y < 1.1 * HALF, "{bodies:?}");
}

#[test]
fn shapes_with_no_volume_and_a_level_with_no_solids_are_harmless() {
    let mut bodies = Bodies::new(&Solids::default(), ROOM);
    let flat = vec![Vec3::ZERO, Vec3::X, Vec3::Z, Vec3::X + Vec3::Z];
    for shape in [Shape::Hull(flat), Shape::Hull(vec![Vec3::X; 5]), Shape::Hull(Vec::new()), Shape::Box(Vec3::ZERO)] {
        let body = bodies.add(&Body { shape, mass: 1.0, bounce: 0.0 }, Pose::IDENTITY);
        run(&mut bodies, 60);
        assert!((bodies.pose(body).position.y + 4.9).abs() < 0.1, "{bodies:?}");
    }
}
