//! Choosing a velocity among other people: each of a fan of candidates is scored by how far it strays from the one
//! that is wanted, and by how soon it would run into someone or into a wall.

use glam::Vec2;

use crate::{Location, NavMesh};

/// The turns that are tried, as cosine and sine: none, then 12, 25, 40, 60 and 85 degrees to each side.
const TURNS: [Vec2; 11] = [
    Vec2::X,
    Vec2::new(0.978, 0.208),
    Vec2::new(0.978, -0.208),
    Vec2::new(0.906, 0.423),
    Vec2::new(0.906, -0.423),
    Vec2::new(0.766, 0.643),
    Vec2::new(0.766, -0.643),
    Vec2::new(0.5, 0.866),
    Vec2::new(0.5, -0.866),
    Vec2::new(0.087, 0.996),
    Vec2::new(0.087, -0.996),
];
/// The shares of the wanted speed that are tried.
const SPEEDS: [f32; 3] = [1.0, 0.65, 0.3];
/// Seconds ahead that a collision is worth avoiding.
const HORIZON: f32 = 1.5;
/// Metres of floor that a sidestep needs in front of it.
const SIDESTEP: f32 = 0.3;
/// Costs, against 1 for standing still: of a collision that is about to happen, of a wall that is, of changing one's
/// mind, and of going left. The last makes everyone keep to the right.
const COLLISION: f32 = 3.0;
const WALL: f32 = 2.0;
const CHANGE: f32 = 0.3;
const LEFT: f32 = 0.1;

/// Someone else, as a walker sees them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Other {
    /// From the walker to them.
    pub offset: Vec2,
    pub velocity: Vec2,
    /// Seconds for which they have been blocked.
    pub impatience: f32,
    /// Whether they mean to stay where they are.
    pub settled: bool,
}

/// What a walker would like to do.
pub(super) struct Wish {
    pub at: Location,
    pub velocity: Vec2,
    /// What it chose a tick ago.
    pub last: Vec2,
    /// Seconds until it stops anyway.
    pub seconds_left: f32,
}

/// The best velocity. `room` gives the distance to keep from each other person.
pub(super) fn choose(mesh: &NavMesh, wish: &Wish, others: &[Other], room: impl Fn(&Other) -> f32) -> Vec2 {
    let (direction, speed) = wish.velocity.normalize_and_length();
    let horizon = HORIZON.min(wish.seconds_left);
    let danger = |velocity: Vec2| {
        let soonest = others.iter().map(|other| collision(other, velocity, room(other))).fold(horizon, f32::min);
        if soonest < horizon { COLLISION * (1.0 - soonest / HORIZON).powi(2) + 0.3 } else { 0.0 }
    };
    if danger(wish.velocity) == 0.0 {
        return wish.velocity;
    }
    let straying = |velocity: Vec2| (velocity.distance(wish.velocity) + CHANGE * velocity.distance(wish.last)) / speed;
    let mut best = (straying(Vec2::ZERO) + danger(Vec2::ZERO), Vec2::ZERO);
    for turn in TURNS {
        let way = turn.rotate(direction);
        let blocked = if turn == Vec2::X { 0.0 } else { 1.0 - mesh.ray(wish.at, way * SIDESTEP).0 };
        for velocity in SPEEDS.map(|share| way * (share * speed)) {
            let cost = straying(velocity) + WALL * blocked + if turn.y < 0.0 { LEFT } else { 0.0 };
            if cost < best.0 {
                let cost = cost + danger(velocity);
                best = if cost < best.0 { (cost, velocity) } else { best };
            }
        }
    }
    best.1
}

/// Seconds until a walker at `velocity` comes within `room` of `other`: infinite if never, or if they are parting.
fn collision(other: &Other, velocity: Vec2, room: f32) -> f32 {
    let closing = velocity - other.velocity;
    let (approach, gap) = (closing.dot(other.offset), other.offset.length_squared() - room * room);
    let discriminant = approach * approach - closing.length_squared() * gap;
    if approach <= 1e-4 || discriminant <= 0.0 {
        return f32::INFINITY;
    }
    ((approach - discriminant.sqrt()) / closing.length_squared()).max(0.0)
}

/// What is left of a `step` once it may not press closer to anyone who is already within `room`.
pub(super) fn deflect(step: Vec2, others: &[Other], room: impl Fn(&Other) -> f32) -> Vec2 {
    others.iter().filter(|other| other.offset.length() < room(other)).fold(step, |step, other| {
        let towards = other.offset.normalize_or_zero();
        step - towards * step.dot(towards).max(0.0)
    })
}
