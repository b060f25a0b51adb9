//! How one vehicle is driven.
//!
//! Each thing ahead asks for an acceleration, by the Intelligent Driver Model, and the least wins. That is smooth but
//! promises nothing, so a vehicle's step is also cut short of whatever is ahead, whatever its speed and tuning.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::TICK_SECONDS;

use super::lane::Line;
use super::make::Make;
use super::tuning::Driving;

/// Metres from anything ahead that no step comes within.
const LEAST_GAP: f32 = 0.1;
/// Metres short of a stop line that a bumper comes to rest.
const LINE_GAP: f32 = 0.8;
/// Metres from its mark within which a bus has arrived.
const STOP_TOLERANCE: f32 = 0.4;
/// Metres a second below which a vehicle is as good as still.
pub(super) const CREEP: f32 = 0.2;
/// Seconds in which a foot moves a pedal.
const PEDAL_SECONDS: f32 = 0.15;
/// The springs: radians a second, and a share of the damping that would leave no bounce.
const SPRING_RATE: f32 = 8.0;
const SPRING_DAMPING: f32 = 0.45;

/// What a driver is slowing or waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Cause {
    Vehicle,
    Lights,
    Person,
    Stop,
}

/// Something not to run into.
#[derive(Clone, Copy, Debug)]
pub(super) struct Obstacle {
    pub cause: Cause,
    /// Metres from the front bumper.
    pub gap: f32,
    pub speed: f32,
}

/// How a bus stands with its stop, or a car with whoever it has come for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Call {
    Due,
    Boarding { seconds_left: f32 },
    Summoned { distance: f32, seconds_left: f32 },
    Done,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Vehicle {
    /// Counts every vehicle of the run.
    pub number: u32,
    pub make: usize,
    pub line: usize,
    /// Which of its lane's lights it has.
    pub light: usize,
    /// Metres along its line to its middle, and how many of them the last tick added.
    pub distance: f32,
    pub step: f32,
    /// The same for its wheels, which in a bend roll less far than the line runs.
    pub rolled: f32,
    pub roll_step: f32,
    pub speed: f32,
    /// The speed that its driver likes.
    pub cruise: f32,
    pub acceleration: f32,
    /// Radians that its nose is up, and radians a second.
    pub pitch: f32,
    pub pitch_rate: f32,
    /// From 0 to 1.
    pub brake_glow: f32,
    pub call: Call,
    pub held_by: Option<Cause>,
    /// Metres to the nearest person in its way, noted for the coming tick.
    pub person_gap: Option<f32>,
    /// Seconds more of being held up before its driver sounds the horn.
    pub patience: f32,
}

impl Vehicle {
    /// Metres along its own line from its front bumper to a place that is about `guess` metres along,
    /// and how far that place is off the line.
    pub(super) fn gap_to(&self, make: &Make, line: &Line, place: Vec3, guess: f32) -> (f32, Vec3) {
        let along = line.spline.locate_from(place, guess);
        (along - self.distance - make.half_length, place - line.spline.point(along))
    }

    /// The stop line, unless the vehicle is over it, or too close to stop gently and sure to be over it in time.
    pub(super) fn lights(&self, make: &Make, line: &Line, time_to_pass: f32, driving: &Driving) -> Option<Obstacle> {
        let gap = line.crossing.as_ref()?.start - self.distance - make.half_length;
        let committed = self.speed * self.speed > 2.0 * driving.braking * gap && gap < 0.9 * self.speed * time_to_pass;
        let stops = time_to_pass.is_finite() && gap >= 0.0 && !committed;
        stops.then_some(Obstacle { cause: Cause::Lights, gap, speed: 0.0 })
    }

    /// A point past its bus stop, such that halting short of that puts it on the mark.
    pub(super) fn bus_stop(&self, line: &Line) -> Option<Obstacle> {
        let gap = match self.call {
            Call::Due => line.stop?.distance - self.distance + LINE_GAP,
            Call::Boarding { .. } => 0.0,
            Call::Summoned { distance, .. } => distance - self.distance + LINE_GAP,
            Call::Done => return None,
        };
        Some(Obstacle { cause: Cause::Stop, gap, speed: 0.0 })
    }

    /// Moves a bus's call along. Returns whether its doors have just opened or shut.
    pub(super) fn serve_stop(&mut self, line: &Line) -> bool {
        let (call, doors_move) = match (self.call, line.stop) {
            (Call::Due, Some(stop)) if self.speed < CREEP && stop.distance - self.distance < STOP_TOLERANCE => {
                (Call::Boarding { seconds_left: stop.seconds }, true)
            }
            (Call::Boarding { seconds_left }, _) if seconds_left > 0.0 => {
                (Call::Boarding { seconds_left: seconds_left - TICK_SECONDS }, false)
            }
            (Call::Boarding { .. }, _) => (Call::Done, true),
            (Call::Summoned { seconds_left: ..0.0, .. }, _) => (Call::Done, false),
            (Call::Summoned { distance, seconds_left }, _)
                if self.speed < CREEP && distance - self.distance < 2.0 * STOP_TOLERANCE =>
            {
                (Call::Summoned { distance, seconds_left: seconds_left - TICK_SECONDS }, false)
            }
            (call, _) => (call, false),
        };
        self.call = call;
        doors_move
    }

    /// Drives for one tick.
    pub(super) fn drive(&mut self, make: &Make, line: &Line, ahead: [Option<Obstacle>; 4], driving: &Driving) {
        let haste = (self.speed / self.cruise.min(line.limit(self.distance))).powi(2);
        let mut wanted = (make.acceleration * (1.0 - haste * haste)).max(-driving.braking);
        let mut room = f32::MAX;
        self.held_by = None;
        for obstacle in ahead.into_iter().flatten() {
            room = room.min(obstacle.gap - LEAST_GAP);
            let allowed = self.acceleration_behind(obstacle, make, driving);
            if allowed < wanted {
                (wanted, self.held_by) = (allowed, Some(obstacle.cause));
            }
        }
        // The model only ever nears its mark, and a real driver holds the brake on.
        if self.held_by.is_some() && self.speed < CREEP && wanted < 0.25 * make.acceleration {
            wanted = wanted.min(-CREEP);
        }
        let eased = self.acceleration + (wanted - self.acceleration) * (TICK_SECONDS / PEDAL_SECONDS);
        // In a fright the brake is stamped on.
        let pedal = if wanted < -1.5 * driving.braking { wanted } else { eased }.max(-driving.hardest_braking);
        self.step = ((self.speed + pedal * TICK_SECONDS) * TICK_SECONDS).min(room).max(0.0);
        let [from, to] = [0.0, self.step].map(|step| make.axles(&line.spline, self.distance + step));
        self.roll_step = from[0].midpoint(from[1]).distance(to[0].midpoint(to[1]));
        self.rolled += self.roll_step;
        self.distance += self.step;
        self.speed = self.step / TICK_SECONDS;
        self.acceleration = if self.step > 0.0 { pedal } else { 0.0 };
        self.answer_pedals(driving);
    }

    fn acceleration_behind(&self, obstacle: Obstacle, make: &Make, driving: &Driving) -> f32 {
        let standing = if matches!(obstacle.cause, Cause::Lights | Cause::Stop) { LINE_GAP } else { driving.gap };
        let closing = (self.speed - obstacle.speed) / (2.0 * (make.acceleration * driving.braking).sqrt());
        // A thing that cannot brake suddenly needs no time left in hand for that.
        let headway = if obstacle.cause == Cause::Vehicle { driving.headway } else { driving.headway / 2.0 };
        let liked = standing + (self.speed * (headway + closing)).max(0.0);
        make.acceleration * (1.0 - (liked / obstacle.gap.max(LEAST_GAP)).powi(2))
    }

    /// Rocks the body on its springs, and lights the brake lamps.
    fn answer_pedals(&mut self, driving: &Driving) {
        let rest = (driving.dip * self.acceleration.clamp(-driving.braking * 2.0, driving.braking)).to_radians();
        let pull = SPRING_RATE * (SPRING_RATE * (rest - self.pitch) - 2.0 * SPRING_DAMPING * self.pitch_rate);
        self.pitch_rate += pull * TICK_SECONDS;
        self.pitch += self.pitch_rate * TICK_SECONDS;
        let braking = self.acceleration < -0.15 * driving.braking || self.speed < CREEP;
        self.brake_glow += (f32::from(braking) - self.brake_glow) * (TICK_SECONDS / PEDAL_SECONDS);
    }
}
