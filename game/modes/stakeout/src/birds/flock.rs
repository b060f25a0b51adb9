//! What makes birds wheel together: each flock follows a lure round a circuit, and rises from its perches as one.

use std::f32::consts::TAU;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::Spline;
use sightline_core::{Rng, TICK_SECONDS};
use sightline_kit::{Level, all};
use sightline_physics::Solids;
use toml::Spanned;

use super::tuning::{Flight, Habits};

/// Seconds in which a bird drifts across its flock and back, at the least.
const DRIFT_SECONDS: f32 = 5.0;
/// The most that a flock is early or late in rising, as a share of the time between risings.
const UNPUNCTUALITY: f32 = 0.12;
/// Seconds ahead on the circuit whose direction a bird takes up, since it needs that long to turn.
const ANTICIPATION: f32 = 0.3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CircuitSpec {
    /// Of a loop that a flock wheels round.
    points: Spanned<Vec<Vec3>>,
}

/// Reads every `[[birds.circuit]]`. Each must keep `clearance` metres from all that is in the `air`.
pub(super) fn circuits(level: &mut Level, air: &Solids, clearance: f32) -> Option<Vec<Spline>> {
    let specs: Spanned<Vec<CircuitSpec>> = level.section("birds.circuit")?;
    level.require(!specs.get_ref().is_empty(), specs.span(), "birds need at least one circuit")?;
    all(specs.into_inner().into_iter().map(|CircuitSpec { points }| {
        let circuit = Spline::looped(points.get_ref()).map_or_else(|error| level.report(points.span(), error), Some)?;
        // Every point between two of these is within half a metre of one.
        let mut places = (0..=circuit.length() as usize).map(|metre| circuit.point(metre as f32));
        match places.find(|&place| air.nearest(place, clearance + 0.5).is_some() || air.contains(place)) {
            Some(place) => {
                level.report(points.span(), format!("this runs into a wall or block near {}", place.round()))
            }
            None => Some(circuit),
        }
    }))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Flock {
    circuit: usize,
    /// Metres round it to the lure.
    distance: f32,
    /// Seconds until it next rises.
    rises_in: f32,
    /// Seconds by which that misses its beat. It is made up next time, so that flocks go on taking turns.
    late: f32,
    /// Seconds that it will stay up. Below zero while it rests.
    pub aloft: f32,
    /// Whether it rose in this tick.
    pub rising: bool,
    /// Seconds since the run began, by which its birds drift.
    age: f64,
}

/// Where in its flock one bird likes to fly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Station {
    /// Metres behind the lure.
    lag: f32,
    /// For each axis: radians of its drift at the start, and radians a second.
    phases: Vec3,
    rates: Vec3,
}

impl Station {
    pub(super) fn new(rng: &mut Rng, flight: &Flight) -> Self {
        let mut each = |least: f32| Vec3::from_array(std::array::from_fn(|_| rng.between(least..1.0)));
        let (phases, rates) = (each(0.0) * TAU, each(0.3) * TAU / DRIFT_SECONDS);
        Self { lag: rng.between(0.0..flight.flock_length), phases, rates }
    }
}

impl Flock {
    /// A flock that is `share` of the way from one rising to the next. It is still up only if it is `lively`.
    pub(super) fn new(share: f32, lively: bool, circuits: &[Spline], habits: &Habits, rng: &mut Rng) -> Self {
        let (rose, circuit) = (share * habits.rise_every, if share == 0.0 { 0 } else { rng.below(circuits.len()) });
        let aloft = if lively { rng.between(habits.wheeling.clone()) - rose } else { 0.0 };
        let distance = rng.between(0.0..circuits[circuit].length());
        Self { circuit, distance, rises_in: habits.rise_every - rose, late: 0.0, aloft, rising: false, age: 0.0 }
    }

    /// Moves the lure on. When the flock rises, it picks a circuit, and the lure waits on it near `leader`.
    pub(super) fn tick(&mut self, circuits: &[Spline], leader: Vec3, flight: &Flight, habits: &Habits, rng: &mut Rng) {
        self.age += f64::from(TICK_SECONDS);
        self.aloft -= TICK_SECONDS;
        self.rises_in -= TICK_SECONDS;
        self.distance = (self.distance + flight.cruise() * TICK_SECONDS) % circuits[self.circuit].length();
        self.rising = self.rises_in < 0.0;
        if self.rising {
            self.circuit = rng.below(circuits.len());
            self.distance = circuits[self.circuit].locate(leader);
            self.aloft = rng.between(habits.wheeling.clone());
            let late = habits.rise_every * rng.between(-UNPUNCTUALITY..UNPUNCTUALITY);
            self.rises_in = habits.rise_every + late - std::mem::replace(&mut self.late, late);
        }
    }

    /// The point of the circuit that is abreast of a station, and the velocity to fly at there.
    pub(super) fn course(&self, circuits: &[Spline], station: &Station, flight: &Flight) -> (Vec3, Vec3) {
        let (circuit, distance) = (&circuits[self.circuit], self.distance - station.lag);
        (circuit.point(distance), circuit.direction(distance + flight.cruise() * ANTICIPATION) * flight.cruise())
    }

    /// How far off the circuit a station has drifted. Flocks are wider than they are tall.
    pub(super) fn drift(&self, station: &Station, flight: &Flight) -> Vec3 {
        let angles = station.phases.as_dvec3() + station.rates.as_dvec3() * self.age;
        angles.map(libm::sin).as_vec3() * Vec3::new(0.5, 0.35, 0.5) * flight.flock_width
    }
}

/// Adds to `pushes` what keeps each of the `fliers` (a bird's number and its position) `spacing` from the others.
/// Each minds only the next few along the street, so that the work grows as the birds do, however dense the flock.
pub(super) fn keep_apart(fliers: &mut [(usize, Vec3)], spacing: f32, mut push: impl FnMut(usize, Vec3)) {
    const NEIGHBOURS: usize = 5;
    fliers.sort_unstable_by(|a, b| a.1.x.total_cmp(&b.1.x).then(a.0.cmp(&b.0)));
    for (rank, &(bird, position)) in fliers.iter().enumerate() {
        for &(other, other_position) in fliers[rank + 1..].iter().take(NEIGHBOURS) {
            let offset = position - other_position;
            if offset.length_squared() < spacing * spacing {
                let away = offset.normalize_or(Vec3::Y) * (1.0 - offset.length() / spacing);
                push(bird, away);
                push(other, -away);
            }
        }
    }
}
