//! Something that flies forward, and turns from what its rays find.
//!
//! Feelers, cast one at a time and remembered, make it turn in good time. They can miss a pole, so they are not what
//! keeps it safe: now and then it measures the ball of empty air around it, and it never leaves the last such ball.

use std::f32::consts::PI;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{TICK_SECONDS, heading, turn_towards, yaw_of};
use sightline_physics::Solids;

use super::rays::{Rays, Touch};

/// Each feeler's yaw and pitch from the line of flight, in radians.
const FEELERS: [(f32, f32); 5] = [(0.0, 0.0), (0.6, 0.0), (-0.6, 0.0), (0.0, -0.5), (0.0, 0.5)];
/// The least room worth having, as a share of a flier's radius. Creeping on with less would wedge it for good.
const LEAST_ROOM: f32 = 0.25;
/// Seconds of flight before it must brake at which a flier measures its room again.
const FORESIGHT: f32 = 0.15;
/// Seconds in which it would finish a turn at the rate that it chooses, and in which it takes up that rate.
const TURN_SECONDS: f32 = 0.25;
const ROLL_SECONDS: f32 = 0.08;

/// How a kind of flier handles. Every value is above zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Agility {
    /// Metres from its centre that nothing solid ever comes within.
    pub radius: f32,
    /// Metres that its rays reach. More than four times `radius`.
    pub reach: f32,
    /// Radians a second.
    pub turn_rate: f32,
    /// The steepest climb or dive, in radians.
    pub steepest: f32,
    /// Metres a second, each second.
    pub acceleration: f32,
    /// The same, when it is running out of room.
    pub braking: f32,
}

/// One flier's motion, and what it knows of its surroundings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flier {
    position: Vec3,
    /// In the last tick. Close to a wall, it is not quite along its heading.
    velocity: Vec3,
    yaw: f32,
    yaw_rate: f32,
    pitch: f32,
    speed: f32,
    /// The ball in which its centre may go.
    room_centre: Vec3,
    room_radius: f32,
    /// Whether it last found too little room, and so is backing into the ball that it had before.
    cornered: bool,
    /// The nearest surface when it last measured.
    nearest: Option<Touch>,
    feelers: [Option<Touch>; FEELERS.len()],
    next_feeler: usize,
    /// Whether its last turn went on measuring, so that the feelers are not starved in a tight place.
    just_measured: bool,
}

impl Flier {
    /// In flight at `position`, which it may go `room` metres from before it has asked anything.
    pub fn new(position: Vec3, velocity: Vec3, room: f32) -> Self {
        Self {
            position,
            velocity,
            yaw: yaw_of(velocity),
            yaw_rate: 0.0,
            pitch: pitch_of(velocity),
            speed: velocity.length(),
            room_centre: position,
            room_radius: room,
            cornered: false,
            nearest: None,
            feelers: [None; FEELERS.len()],
            next_feeler: 0,
            just_measured: false,
        }
    }

    /// Where it is.
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// Metres a second.
    pub fn velocity(&self) -> Vec3 {
        self.velocity
    }

    /// Whether it will soon have to brake unless it gets to [`sense`](Self::sense).
    pub fn is_short_of_room(&self, agility: &Agility) -> bool {
        let needed = self.speed * (self.speed / (2.0 * agility.braking) + FORESIGHT) + agility.radius;
        self.room_along(direction(self.yaw, self.pitch)) < needed
    }

    /// Asks one question, if there is one to be had: how much room it has, or what its next feeler touches.
    pub fn sense(&mut self, rays: &mut Rays, agility: &Agility) {
        let measuring = !self.just_measured && (self.cornered || self.is_short_of_room(agility));
        rays.ask(|solids| {
            self.just_measured = measuring;
            if measuring {
                self.measure(solids, agility);
            } else {
                let (yaw, pitch) = FEELERS[self.next_feeler];
                let hit = solids.ray(self.position, direction(self.yaw + yaw, self.pitch + pitch), agility.reach);
                self.feelers[self.next_feeler] = hit.map(Touch::from);
                self.next_feeler = (self.next_feeler + 1) % FEELERS.len();
            }
        });
    }

    fn measure(&mut self, solids: &Solids, agility: &Agility) {
        let range = agility.reach / 2.0;
        let nearest = solids.nearest(self.position, range);
        let room = nearest.map_or(range, |hit| hit.distance) - agility.radius;
        self.nearest = nearest.map(Touch::from);
        self.cornered = room < self.room_radius.min(LEAST_ROOM * agility.radius);
        if !self.cornered {
            (self.room_centre, self.room_radius) = (self.position, room);
        }
    }

    /// Flies for one tick, as near to the velocity that it `wishes` for as its agility and its surroundings allow.
    pub fn fly(&mut self, wish: Vec3, agility: &Agility) {
        let way = if self.cornered {
            self.room_centre - self.position
        } else {
            self.avoiding(wish.normalize_or_zero(), agility)
        };
        self.turn(way, agility);
        let ahead = direction(self.yaw, self.pitch);
        let gain = agility.acceleration * TICK_SECONDS;
        let safe = (2.0 * agility.braking * self.room_along(ahead)).sqrt();
        let wanted = self.speed + (wish.length() - self.speed).clamp(-gain, gain);
        self.speed = wanted.min(safe.max(self.speed - agility.braking * TICK_SECONDS));

        let mut step = ahead * self.speed * TICK_SECONDS;
        if let Some(wall) = self.nearest {
            // Too close to turn in time, it is eased into sliding along.
            let squeeze = (2.5 - wall.point.distance(self.position) / agility.radius).clamp(0.0, 1.0);
            step -= wall.normal * step.dot(wall.normal).min(0.0) * squeeze;
        }
        step = step.clamp_length_max(self.room_along(step.normalize_or_zero()));
        (self.position, self.velocity) = (self.position + step, step / TICK_SECONDS);
    }

    /// Bends a wished direction along and away from the surfaces that it remembers, the more the nearer they are.
    fn avoiding(&self, wish: Vec3, agility: &Agility) -> Vec3 {
        let feelers = self.feelers.iter().flatten().map(|touch| (touch, agility.reach));
        let touches = feelers.chain(self.nearest.iter().map(|touch| (touch, agility.reach / 3.0)));
        let ahead = direction(self.yaw, self.pitch);
        touches.fold(wish, |way, (touch, reach)| {
            let closeness = (1.0 - touch.point.distance(self.position) / reach).max(0.0);
            let blocked = (-way.dot(touch.normal)).max(0.0) * closeness;
            // Square on to a wall, sliding along it leads nowhere: it keeps to the side that it is on, and climbs.
            let round = ahead.reject_from_normalized(touch.normal) + 0.5 * Vec3::Y;
            way + touch.normal * (blocked + closeness.powi(3)) + round * blocked * closeness
        })
    }

    fn turn(&mut self, way: Vec3, agility: &Agility) {
        let off = turn_towards(0.0, yaw_of(way) - self.yaw, PI);
        let rate = (off / TURN_SECONDS).clamp(-agility.turn_rate, agility.turn_rate);
        self.yaw_rate += (rate - self.yaw_rate) * (TICK_SECONDS / ROLL_SECONDS);
        self.yaw = turn_towards(self.yaw, self.yaw + self.yaw_rate * TICK_SECONDS, PI);
        let rise = (pitch_of(way).clamp(-agility.steepest, agility.steepest) - self.pitch) / TURN_SECONDS;
        self.pitch += rise.clamp(-agility.turn_rate, agility.turn_rate) * TICK_SECONDS;
    }

    /// Metres to the edge of its room along a unit vector.
    fn room_along(&self, way: Vec3) -> f32 {
        let offset = self.position - self.room_centre;
        let along = offset.dot(way);
        let spare = self.room_radius * self.room_radius - offset.length_squared();
        ((along * along + spare).max(0.0).sqrt() - along).max(0.0)
    }
}

fn direction(yaw: f32, pitch: f32) -> Vec3 {
    heading(yaw) * libm::cosf(pitch) + Vec3::Y * libm::sinf(pitch)
}

fn pitch_of(way: Vec3) -> f32 {
    libm::atan2f(way.y, way.with_y(0.0).length())
}

#[cfg(test)]
mod tests {
    use sightline_core::{Aabb, Rng};

    use super::*;

    const AGILITY: Agility =
        Agility { radius: 0.3, reach: 6.0, turn_rate: 3.5, steepest: 0.8, acceleration: 5.0, braking: 18.0 };

    /// Flies at `goal` with a question every so many ticks. Returns the least gap to a box, and whether it arrived.
    fn fly_among(boxes: &[Aabb], start: Vec3, goal: Vec3, ticks_per_question: usize) -> (f32, bool) {
        let solids = Solids::new(boxes.iter().copied().flat_map(Solids::box_triangles));
        let (mut flier, mut least) = (Flier::new(start, Vec3::X * 6.0, 0.0), f32::MAX);
        for tick in 0..1500 * ticks_per_question.isqrt() {
            let budget = u32::from(tick % ticks_per_question == 0);
            Rays::share(&solids, budget, 1, &mut 0, |_, rays| flier.sense(rays, &AGILITY));
            flier.fly((goal - flier.position()).normalize() * 6.0, &AGILITY);
            let at = flier.position();
            least = boxes.iter().map(|b| at.distance(at.clamp(b.min, b.max))).fold(least, f32::min);
            if at.distance(goal) < 2.0 {
                return (least, true);
            }
        }
        (least, false)
    }

    #[test]
    fn a_wall_met_square_on_is_passed_with_room_to_spare() {
        let wall = Aabb { min: Vec3::new(10.0, -6.0, -8.0), max: Vec3::new(10.1, 6.0, 8.0) };
        let (least, arrived) = fly_among(&[wall], Vec3::ZERO, Vec3::X * 30.0, 2);
        assert!(arrived && least > 1.5 * AGILITY.radius, "{least}");
    }

    #[test]
    fn poles_too_thin_for_feelers_are_never_touched_however_few_the_rays() {
        let mut rng = Rng::new(1, "poles");
        for ticks_per_question in [1, 3, 20, 90].repeat(20) {
            let poles = (0..120).map(|_| Vec3::new(rng.between(3.0..25.0), 0.0, rng.between(-10.0..10.0)));
            let poles = poles.map(|at| Aabb::around([at - Vec3::Y * 99.0, at + Vec3::Y * 99.0]).grown(0.01));
            let (least, arrived) =
                fly_among(&poles.collect::<Vec<_>>(), Vec3::ZERO, Vec3::X * 30.0, ticks_per_question);
            assert!(least > AGILITY.radius - 1e-3, "{least} at one ray in {ticks_per_question} ticks");
            assert!(arrived || ticks_per_question > 3, "stuck at one ray in {ticks_per_question} ticks");
        }
    }
}
