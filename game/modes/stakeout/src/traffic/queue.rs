//! The vehicles in one lane, from the first to the last: who joins, what each must mind, and who leaves.

use std::collections::VecDeque;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Cue, Effects, Rng, TICK_SECONDS};

use super::Traffic;
use super::driver::{Call, Cause, Obstacle, Vehicle};
use super::lane::Lane;

/// Metres above or below the road within which feet are on it.
const ROAD_DEPTH: f32 = 1.5;
/// Metres a second below which a driver grows impatient, and brakes are silent.
const CRAWL: f32 = 3.0;
/// Seconds for which a car that was sent for stands at the kerb.
const RENDEZVOUS: f32 = 9.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Queue {
    /// The furthest along is first.
    pub vehicles: VecDeque<Vehicle>,
    /// Seconds until the next is due, at the busiest hour.
    due_in: f32,
    /// Lights go round in turn. Vehicles leave in the order that they came, so no two share one.
    next_light: usize,
    /// The make that is to come next, and how far along it is to stop.
    pub summons: Option<(usize, f32)>,
}

/// What all lanes share in a tick.
pub(super) struct Turn<'t> {
    pub traffic: &'t Traffic,
    pub rng: &'t mut Rng,
    pub made: &'t mut u32,
    pub noises: &'t mut Vec<Vec3>,
    pub effects: &'t mut Effects,
    /// From 0 to 1.
    pub busy: f32,
    /// Seconds until the lights are red.
    pub time_to_pass: f32,
}

impl Queue {
    pub(super) fn new(lane: &Lane, rng: &mut Rng) -> Self {
        Self {
            vehicles: VecDeque::with_capacity(lane.most),
            due_in: rng.between(0.0..lane.every.start),
            next_light: 0,
            summons: None,
        }
    }

    /// Tells drivers of a place, `along` the lane, where someone is (`there_now`) or is about to be.
    pub(super) fn warn(&mut self, traffic: &Traffic, lane: &Lane, place: Vec3, along: f32, there_now: bool) {
        let first_short = self.vehicles.partition_point(|vehicle| vehicle.distance > along);
        for vehicle in self.vehicles.range_mut(first_short..) {
            let (make, line) = (&traffic.makes[vehicle.make], &lane.lines[vehicle.line]);
            let (gap, offset) = vehicle.gap_to(make, line, place, along);
            let in_the_way = offset.with_y(0.0).length() < make.half_width + traffic.driving.berth;
            // One who cannot stop does better to get past than to skid to a halt across their path.
            let can_stop = vehicle.speed * vehicle.speed <= 2.0 * traffic.driving.hardest_braking * gap;
            if in_the_way && offset.y.abs() < ROAD_DEPTH && gap >= 0.0 && (there_now || can_stop) {
                let gap = gap - traffic.driving.berth;
                vehicle.person_gap = Some(vehicle.person_gap.map_or(gap, |nearest| nearest.min(gap)));
                // Those behind need only keep their distance from this one.
                return;
            }
        }
    }

    /// Whether any vehicle is past its stop line and not yet clear of the crossing.
    pub(super) fn blocks_crossing(&self, traffic: &Traffic, lane: &Lane) -> bool {
        self.vehicles.iter().any(|vehicle| {
            let (half, crossing) = (traffic.makes[vehicle.make].half_length, &lane.lines[vehicle.line].crossing);
            crossing.as_ref().is_some_and(|it| vehicle.distance + half > it.start && vehicle.distance - half < it.end)
        })
    }

    pub(super) fn tick(&mut self, lane: &Lane, turn: &mut Turn) {
        self.vehicles.pop_front_if(|first| first.distance >= lane.lines[first.line].spline.length());
        let Traffic { makes, driving, .. } = turn.traffic;
        let mut leader: Option<&Vehicle> = None;
        for vehicle in &mut self.vehicles {
            let (make, line) = (&makes[vehicle.make], &lane.lines[vehicle.line]);
            let ahead = [
                leader.map(|leader| behind(vehicle, leader, turn.traffic, lane)),
                vehicle.person_gap.take().map(|gap| Obstacle { cause: Cause::Person, gap, speed: 0.0 }),
                vehicle.lights(make, line, turn.time_to_pass, driving),
                vehicle.bus_stop(line),
            ];
            let was_calm = vehicle.acceleration > -2.0 * driving.braking;
            vehicle.drive(make, line, ahead, driving);
            let frightened = was_calm && vehicle.acceleration <= -2.0 * driving.braking && vehicle.speed > CRAWL;
            sound(vehicle, lane, frightened, turn);
            leader = Some(vehicle);
        }
        self.due_in -= turn.busy * TICK_SECONDS;
        if (self.due_in < 0.0 || self.summons.is_some()) && self.vehicles.len() < lane.most {
            self.admit(lane, turn);
        }
    }

    /// Starts a vehicle at the lane's beginning, if there is room for it.
    fn admit(&mut self, lane: &Lane, turn: &mut Turn) {
        let Traffic { makes, driving, .. } = turn.traffic;
        let bus_wanted = lane.has_stop() && self.vehicles.iter().all(|vehicle| !makes[vehicle.make].calls);
        let last = self.vehicles.back();
        let choices = makes.iter().enumerate().filter(|(_, make)| bus_wanted || !make.calls);
        // Two alike, nose to tail, look like a fault.
        let alike = |index: usize| if last.is_some_and(|last| last.make == index) { 0.1 } else { 1.0 };
        let Some(index) = turn.rng.weighted(choices.map(|(index, make)| (index, make.weight * alike(index)))) else {
            return;
        };
        let index = self.summons.map_or(index, |(make, _)| make);
        let make = &makes[index];
        let lines = lane.lines.iter().enumerate().filter(|(_, line)| line.stop.is_some() == make.calls);
        let Some(line) = turn.rng.weighted(lines.map(|(index, _)| (index, 1.0))) else { return };
        let cruise = turn.rng.between(make.speed.clone());
        let speed = cruise.min(lane.lines[line].limit(0.0));
        let needed = make.half_length + driving.gap + speed * (driving.headway + speed / (4.0 * driving.braking));
        if last.is_some_and(|last| last.distance - makes[last.make].half_length < needed) {
            return;
        }
        *turn.made += 1;
        self.vehicles.push_back(Vehicle {
            number: *turn.made,
            make: index,
            line,
            light: self.next_light,
            distance: 0.0,
            step: 0.0,
            rolled: 0.0,
            roll_step: 0.0,
            speed,
            cruise,
            acceleration: 0.0,
            pitch: 0.0,
            pitch_rate: 0.0,
            brake_glow: 0.0,
            call: match self.summons.take() {
                Some((_, kerb)) => Call::Summoned { distance: kerb - make.half_length, seconds_left: RENDEZVOUS },
                None if make.calls => Call::Due,
                None => Call::Done,
            },
            held_by: None,
            person_gap: None,
            patience: turn.rng.between(driving.patience.clone()),
        });
        self.next_light = (self.next_light + 1) % lane.most;
        self.due_in = turn.rng.between(lane.every.clone());
    }
}

/// The rear bumper of `leader`, as an obstacle on the line of `follower`.
fn behind(follower: &Vehicle, leader: &Vehicle, traffic: &Traffic, lane: &Lane) -> Obstacle {
    let [(make, line), (its_make, its_line)] =
        [follower, leader].map(|it| (&traffic.makes[it.make], &lane.lines[it.line]));
    let rear = leader.distance - its_make.half_length;
    let (gap, _) = follower.gap_to(make, line, its_line.spline.point(rear), rear);
    // In a bend, their inner corners are nearer than the middles of their bumpers.
    let bend = line.spline.direction(follower.distance).distance(its_line.spline.direction(leader.distance));
    Obstacle { cause: Cause::Vehicle, gap: gap - bend * make.half_width.max(its_make.half_width), speed: leader.speed }
}

/// Doors, brakes and the horn.
fn sound(vehicle: &mut Vehicle, lane: &Lane, frightened: bool, turn: &mut Turn) {
    let Traffic { makes, sounds, driving, .. } = turn.traffic;
    let line = &lane.lines[vehicle.line];
    let place = line.spline.point(vehicle.distance) + Vec3::Y;
    if vehicle.serve_stop(line) {
        turn.effects.cues.push(sounds.doors.at(place));
        turn.effects
            .event(if vehicle.call == Call::Done { "bus-leaves" } else { "bus-halts" }, turn.traffic.id(vehicle));
        turn.noises.push(place);
    }
    if frightened {
        turn.effects.cues.push(sounds.brakes.at(place));
    }
    let for_a_person = vehicle.held_by == Some(Cause::Person);
    let for_no_good_reason = vehicle.held_by == Some(Cause::Vehicle) && turn.time_to_pass.is_infinite();
    if vehicle.speed < CRAWL && (for_a_person || for_no_good_reason) {
        vehicle.patience -= TICK_SECONDS;
    }
    if vehicle.patience < 0.0 || frightened && for_a_person {
        vehicle.patience = driving.patience.end;
        // Each has a note of its own, and the larger the lower.
        let note = (makes[0].half_length / makes[vehicle.make].half_length).sqrt() * turn.rng.between(0.9..1.1);
        turn.effects.cues.push(Cue { rate: note, ..sounds.horn.at(place) });
        turn.effects.event("horn", turn.traffic.id(vehicle));
        turn.noises.push(place);
    }
}
