//! The vehicles in the street, and the lights that stop them for the crossing.

mod driver;
mod lane;
mod make;
mod present;
mod queue;
mod road;
mod signal;
#[cfg(test)]
mod tests;
mod tuning;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Aabb, Effects, Light, Pose, Rng, TICKS_PER_SECOND, Thing, TimeOfDay};
use sightline_kit::{Actor, Level, Name, Passer, Scenery, glide};
use toml::Spanned;

use driver::{CREEP, Call, Cause, Vehicle};
use lane::{Lane, LaneSpec};
use make::{Make, MakeSpec};
use queue::{Queue, Turn};
use road::Road;
use signal::{Phase, Signal, SignalState};
use tuning::{Driving, Flow, Headlights, Sounds};

/// Seconds of traffic that are run before the first frame: at least, and at most while waiting for the opening shot.
const LEAD_IN: [u32; 2] = [25, 90];
/// Seconds in which headlights come on.
const LAMP_SECONDS: f32 = 0.3;

/// What a level fixes of its traffic.
#[derive(Debug)]
pub(crate) struct Traffic {
    flow: Flow,
    driving: Driving,
    beam: Light,
    sounds: Sounds,
    signal: Option<Signal>,
    makes: Vec<Make>,
    lanes: Vec<Lane>,
    road: Road,
}

/// Where every vehicle is, and what the lights show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TrafficState {
    rng: Rng,
    /// How many vehicles the run has had.
    made: u32,
    queues: Vec<Queue>,
    signal: SignalState,
    /// From 0 to 1: how bright headlights are.
    lamps: f32,
    noises: Vec<Vec3>,
}

impl TrafficState {
    /// Where horns and bus doors sounded in the last tick.
    pub(crate) fn noises(&self) -> &[Vec3] {
        &self.noises
    }
}

impl Traffic {
    /// Reads a level's `[traffic]`.
    pub(crate) fn load(level: &mut Level, scenery: &Scenery) -> Option<Self> {
        let flow = level.section::<Flow>("traffic.flow");
        if let Some(Flow { opening: Some(opening), .. }) = &flow {
            level.bounds(opening);
        }
        let driving = level.section::<Driving>("traffic.driving");
        let headlights = level.section::<Headlights>("traffic.headlights");
        let sounds = Sounds::load(level);
        let signal = level.has("traffic.signal").then(|| Signal::load(level, scenery)).flatten();
        let (makes, lanes) = (level.list::<MakeSpec>("traffic.vehicle"), level.list::<LaneSpec>("traffic.lane"));
        level.unique("a vehicle", makes.iter().map(|make| &make.id));
        level.unique("a lane", lanes.iter().map(|lane| &lane.id));
        let makes: Vec<_> = makes.into_iter().filter_map(|spec| Make::load(level, spec)).collect();
        let driving = driving?;
        let lanes = lanes.into_iter().filter_map(|spec| Lane::load(level, spec, signal.as_ref(), &driving));
        let lanes: Vec<_> = lanes.collect();
        let road = Road::survey(level, &lanes, &makes, driving.berth);
        Some(Self {
            flow: flow?,
            driving,
            beam: present::beam(&headlights?),
            sounds: sounds?,
            signal,
            makes,
            lanes,
            road,
        })
    }

    /// The street as a run begins, with vehicles already on their way and clear of `people`.
    pub(crate) fn start(&self, seed: u64, time: TimeOfDay, dark: bool, people: &[Passer]) -> TrafficState {
        let mut rng = Rng::new(seed, "traffic");
        let queues = self.lanes.iter().map(|lane| Queue::new(lane, &mut rng)).collect();
        let (signal, noises) = (SignalState::default(), Vec::with_capacity(self.lanes.len()));
        let mut state = TrafficState { rng, made: 0, queues, signal, lamps: f32::from(dark), noises };
        let mut unheard = Effects::default();
        let [least, most] = LEAD_IN.map(|seconds| seconds * TICKS_PER_SECOND);
        for tick in 0..most {
            if tick >= least && self.makes_an_opening(&state) {
                break;
            }
            self.tick(&mut state, time, dark, people, &mut unheard);
        }
        state
    }

    /// Whether a vehicle is driving through the place where the level wants one in its first frame.
    fn makes_an_opening(&self, state: &TrafficState) -> bool {
        self.flow.opening.as_ref().map(Spanned::get_ref).is_none_or(|opening| {
            self.vehicles(state).any(|(vehicle, place)| vehicle.speed > vehicle.cruise / 2.0 && opening.contains(place))
        })
    }

    /// Changes the lights, and drives every vehicle.
    pub(crate) fn tick(
        &self,
        state: &mut TrafficState,
        time: TimeOfDay,
        dark: bool,
        people: &[Passer],
        effects: &mut Effects,
    ) {
        let TrafficState { rng, made, queues, signal: showing, lamps, noises } = state;
        noises.clear();
        *lamps = glide(*lamps, dark, LAMP_SECONDS);
        let time_to_pass = self.signal.as_ref().map_or(f32::INFINITY, |signal| {
            let driven_over = self.lanes.iter().zip(&*queues).any(|(lane, queue)| queue.blocks_crossing(self, lane));
            signal.tick(showing, driven_over, people, effects);
            signal.time_to_pass(*showing)
        });
        people.iter().for_each(|person| self.warn_of(person, queues));
        let mut turn = Turn { traffic: self, rng, made, noises, effects, busy: self.flow.busy.at(time), time_to_pass };
        self.lanes.iter().zip(queues).for_each(|(lane, queue)| queue.tick(lane, &mut turn));
    }

    /// Tells drivers of someone who is in their lane, or about to be.
    fn warn_of(&self, person: &Passer, queues: &mut [Queue]) {
        let steps = if person.ahead == person.feet { &[0.0][..] } else { &[0.0, 0.5, 1.0] };
        for &step in steps {
            let place = person.feet.lerp(person.ahead, step);
            for (lane, along) in self.road.lanes_near(place) {
                queues[lane].warn(self, &self.lanes[lane], place, along, step == 0.0);
            }
        }
    }

    /// Whether people may step on to the crossing. No vehicle is on it then, and the lights wait for them to finish.
    pub(crate) fn may_cross(&self, state: &TrafficState) -> bool {
        self.signal.is_none() || state.signal.phase == Phase::Walk
    }

    /// The make that a level names. A bus has its own stops, and is never sent for.
    pub(crate) fn make(&self, level: &mut Level, id: &Name) -> Option<usize> {
        let make = level.find("vehicle", id, self.makes.iter().map(|make| make.id.as_str()))?;
        level
            .require(!self.makes[make].calls, id.span(), "a vehicle that calls at stops cannot be sent for")
            .map(|()| make)
    }

    /// Sends a car down the nearest lane, to stop for a while with its nose just short of someone at the kerb.
    pub(crate) fn summon(&self, state: &mut TrafficState, make: usize, kerb: Vec3) {
        if let Some((lane, along)) = self.nearest_lane(kerb) {
            state.queues[lane].summons = Some((make, along));
        }
    }

    fn nearest_lane(&self, place: Vec3) -> Option<(usize, f32)> {
        let spots = self.lanes.iter().map(|lane| lane.lines[0].spline.locate(place)).enumerate();
        spots.min_by_key(|&(lane, along)| self.lanes[lane].lines[0].spline.point(along).distance(place).to_bits())
    }

    /// A box round each vehicle.
    pub(crate) fn bulks<'s>(&'s self, state: &'s TrafficState) -> impl Iterator<Item = Aabb> {
        self.lanes.iter().zip(&state.queues).flat_map(move |(lane, queue)| {
            queue.vehicles.iter().map(move |vehicle| {
                let make = &self.makes[vehicle.make];
                make.bounds.transformed(&make.pose(&lane.lines[vehicle.line].spline, vehicle.distance).affine())
            })
        })
    }

    /// A vehicle as a trace has it, if `id` is a make's.
    pub(crate) fn likeness(&self, id: &str, at: Vec3, dark: bool) -> Option<Thing> {
        let (make, (lane, along)) = (self.makes.iter().find(|make| make.id == id)?, self.nearest_lane(at)?);
        let pose = Pose { position: at, ..make.pose(&self.lanes[lane].lines[0].spline, along) };
        Some(Thing { glow: dark.into(), moving: true, ..Thing::new(make.model, pose.affine()) })
    }

    /// Adds every vehicle to a trace.
    pub(crate) fn actors(&self, state: &TrafficState, actors: &mut Vec<Actor>) {
        actors.extend(self.vehicles(state).map(|(vehicle, pos)| {
            let state = match vehicle.held_by {
                _ if matches!(vehicle.call, Call::Boarding { .. }) => "boarding",
                _ if matches!(vehicle.call, Call::Summoned { .. })
                    && vehicle.held_by == Some(Cause::Stop)
                    && vehicle.speed < CREEP =>
                {
                    "meeting"
                }
                _ if vehicle.speed >= CREEP && vehicle.brake_glow > 0.5 => "braking",
                Some(Cause::Lights) if vehicle.speed < CREEP => "waiting",
                Some(Cause::Person) if vehicle.speed < CREEP => "yielding",
                Some(Cause::Vehicle) if vehicle.speed < CREEP => "queuing",
                _ => "driving",
            };
            Actor { id: self.id(vehicle), kind: "car", pos, state: state.into() }
        }));
    }

    /// Every vehicle, with where it is.
    fn vehicles<'s>(&self, state: &'s TrafficState) -> impl Iterator<Item = (&'s Vehicle, Vec3)> {
        self.lanes.iter().zip(&state.queues).flat_map(move |(lane, queue)| {
            let pose = move |vehicle: &Vehicle| {
                self.makes[vehicle.make].pose(&lane.lines[vehicle.line].spline, vehicle.distance)
            };
            queue.vehicles.iter().map(move |vehicle| (vehicle, pose(vehicle).position))
        })
    }

    fn id(&self, vehicle: &Vehicle) -> String {
        format!("{}-{}", self.makes[vehicle.make].id, vehicle.number)
    }
}
