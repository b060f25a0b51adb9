//! The movement of something that looks about: a head that goes to a perch, and eyes that go from place to place.
//!
//! A brain gives it a [`Glance`] and an area. Every move is a closed curve of time, and what is left of a tick when
//! one ends is spent on the next, so the eyes are in the same place at the same moment at any tick rate.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::Pose;

/// The least seconds that a move takes, so that a round of one place and no wait still uses up time.
const SHORTEST: f32 = 0.05;

/// A place that the eyes visit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint {
    /// What they look at.
    pub at: Vec3,
    /// Seconds for which they rest on it.
    pub wait: f32,
}

/// How one area is watched.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// Where the head is held.
    pub perch: Vec3,
    /// Seconds that the head takes to get there.
    pub arrival: f32,
    /// Metres a second at which the place looked at moves between waypoints, on average.
    pub speed: f32,
    /// Visited in turn, again and again. There is at least one.
    pub waypoints: Vec<Waypoint>,
}

/// What a brain wants of its eyes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glance {
    /// Go on with the area's round.
    Patrol,
    /// Turn to a point, and stay on it.
    At {
        /// Which may move from tick to tick.
        point: Vec3,
        /// Seconds in which the eyes close two thirds of the way to it.
        lag: f32,
    },
}

/// A move that eases out of one point and into another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Move {
    from: Vec3,
    to: Vec3,
    seconds: f32,
    elapsed: f32,
}

impl Move {
    fn new(from: Vec3, to: Vec3, seconds: f32) -> Self {
        Self { from, to, seconds: seconds.max(SHORTEST), elapsed: 0.0 }
    }

    fn over(at: Vec3) -> Self {
        Self { from: at, to: at, seconds: SHORTEST, elapsed: SHORTEST }
    }

    fn is_over(&self) -> bool {
        self.elapsed >= self.seconds
    }

    fn point(&self) -> Vec3 {
        let share = (self.elapsed / self.seconds).min(1.0);
        self.from.lerp(self.to, share * share * (3.0 - 2.0 * share))
    }
}

/// Where a head is and what it is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gaze {
    head: Move,
    eyes: Move,
    area: usize,
    waypoint: usize,
    patrolling: bool,
}

impl Gaze {
    /// On the perch of `rounds[area]`, as its eyes reach its first waypoint.
    pub fn new(rounds: &[Round], area: usize) -> Self {
        let Round { perch, ref waypoints, .. } = rounds[area];
        Self { head: Move::over(perch), eyes: Move::over(waypoints[0].at), area, waypoint: 0, patrolling: true }
    }

    /// Goes on for `seconds`. A change of `area` moves the head, and begins that area's round.
    pub fn tick(&mut self, rounds: &[Round], area: usize, glance: Glance, seconds: f32) {
        let round = &rounds[area];
        if area != self.area {
            self.head = Move::new(self.head.point(), round.perch, round.arrival);
            (self.area, self.waypoint, self.patrolling) = (area, 0, false);
        }
        self.head.elapsed = (self.head.elapsed + seconds).min(self.head.seconds);
        match glance {
            Glance::Patrol => self.patrol(round, seconds),
            Glance::At { point, lag } => {
                // A waypoint that has been reached counts as seen, and the round will go on from the next.
                if std::mem::take(&mut self.patrolling) && self.eyes.is_over() {
                    self.waypoint = (self.waypoint + 1) % round.waypoints.len();
                }
                self.eyes = Move::over(point.lerp(self.spot(), libm::expf(-seconds / lag)));
            }
        }
    }

    /// The head, facing what it looks at.
    pub fn pose(&self) -> Pose {
        Pose::looking_at(self.head.point(), self.spot())
    }

    /// What it looks at.
    pub fn spot(&self) -> Vec3 {
        self.eyes.point()
    }

    /// The waypoint of its round that it is resting on, if it is.
    pub fn resting_on(&self) -> Option<usize> {
        (self.patrolling && self.eyes.is_over()).then_some(self.waypoint)
    }

    /// Whether the head has reached its perch.
    pub fn is_perched(&self) -> bool {
        self.head.is_over()
    }

    fn patrol(&mut self, round: &Round, seconds: f32) {
        let towards = |from: Vec3, waypoint: usize| {
            let to = round.waypoints[waypoint].at;
            Move::new(from, to, from.distance(to) / round.speed)
        };
        if !std::mem::replace(&mut self.patrolling, true) {
            self.eyes = towards(self.spot(), self.waypoint);
            // From far off, the eyes are back on their round no later than a head would be.
            self.eyes.seconds = self.eyes.seconds.min(round.arrival.max(SHORTEST));
        }
        self.eyes.elapsed += seconds;
        loop {
            let spare = self.eyes.elapsed - self.eyes.seconds - round.waypoints[self.waypoint].wait;
            if spare < 0.0 {
                return;
            }
            self.waypoint = (self.waypoint + 1) % round.waypoints.len();
            self.eyes = Move { elapsed: spare, ..towards(self.eyes.to, self.waypoint) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Along X and back, 2 s each way, with waits of 1 and 3 s; and a second area with one waypoint and no wait.
    fn rounds() -> [Round; 2] {
        let round = |perch, waypoints: &[(Vec3, f32)]| {
            let waypoints = waypoints.iter().map(|&(at, wait)| Waypoint { at, wait }).collect();
            Round { perch, arrival: 2.0, speed: 4.0, waypoints }
        };
        [
            round(Vec3::Y * 9.0, &[(Vec3::Z, 1.0), (Vec3::new(8.0, 0.0, 1.0), 3.0)]),
            round(Vec3::ONE, &[(Vec3::NEG_Z, 0.0)]),
        ]
    }

    fn after(mut gaze: Gaze, area: usize, glance: Glance, seconds: f32, rate: f32) -> Gaze {
        (0..(seconds * rate).round() as u32).for_each(|_| gaze.tick(&rounds(), area, glance, 1.0 / rate));
        gaze
    }

    #[test]
    fn it_visits_each_waypoint_in_turn_and_waits_there_at_any_tick_rate() {
        for rate in [2.0, 30.0, 60.0, 144.0] {
            for (seconds, x, resting) in
                [(0.5, 0.0, Some(0)), (2.0, 4.0, None), (5.5, 8.0, Some(1)), (25.5, 1.25, None)]
            {
                let gaze = after(Gaze::new(&rounds(), 0), 0, Glance::Patrol, seconds, rate);
                assert!((gaze.spot().x - x).abs() < 0.01, "{rate} Hz, {seconds} s: {}", gaze.spot());
                assert_eq!(gaze.resting_on(), resting);
            }
        }
    }

    #[test]
    fn it_turns_to_a_point_at_any_tick_rate_and_then_goes_on_with_its_round() {
        let glance = Glance::At { point: Vec3::new(-10.0, 0.0, 1.0), lag: 0.5 };
        for rate in [2.0, 60.0, 144.0] {
            let turned = after(Gaze::new(&rounds(), 0), 0, glance, 1.0, rate);
            assert!((turned.spot().x + 10.0 * (1.0 - (-2.0_f32).exp())).abs() < 1e-3 && turned.resting_on().is_none());
            assert_eq!(after(turned, 0, Glance::Patrol, 2.5, rate).resting_on(), Some(1));
        }
    }

    #[test]
    fn a_new_area_brings_its_perch_and_its_round_and_nothing_ever_jumps() {
        let (rounds, mut gaze) = (rounds(), Gaze::new(&rounds(), 0));
        for tick in 0..1200 {
            let (before, looking) = (gaze, (200..260).contains(&tick));
            let glance = if looking { Glance::At { point: Vec3::X * 3.0, lag: 0.5 } } else { Glance::Patrol };
            gaze.tick(&rounds, usize::from(tick > 600), glance, 1.0 / 60.0);
            assert!(gaze.spot().distance(before.spot()) < 0.2, "{tick}");
            assert!(gaze.pose().position.distance(before.pose().position) < 0.2, "{tick}");
        }
        assert!(gaze.is_perched() && gaze.pose().position == Vec3::ONE && gaze.spot().abs_diff_eq(Vec3::NEG_Z, 1e-5));
    }
}
