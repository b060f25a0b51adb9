//! Traffic on the shipped street, judged by what it draws and what it writes in traces.

use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::TAU;

use glam::{Affine3A, Vec3, Vec3Swizzles};
use sightline_core::{Aabb, Effects, Frame, Rng, TICK_SECONDS, Thing};
use sightline_kit::{Clock, Keys, Passer, SceneryState};

use super::{Traffic, TrafficState};
use crate::test_level::{TestLevel, soak_seeds};

/// The street as its set was built: the kerbs' z, the middle of the crossing's x, and the x of each stop line.
const KERBS: [f32; 2] = [-3.0, -10.4];
const CROSSING: f32 = 14.0;
const STOP_LINES: [f32; 2] = [11.5, 16.5];
const PERSON_RADIUS: f32 = 0.24;

/// A vehicle as it is drawn.
#[derive(Clone, Debug)]
struct Seen {
    id: String,
    state: String,
    body: Thing,
    brakes: Thing,
    wheels: Thing,
    bounds: Aabb,
}

impl Seen {
    fn place(&self) -> Affine3A {
        self.wheels.world_from_model
    }

    fn middle(&self) -> Vec3 {
        self.place().translation.into()
    }

    fn corners(&self) -> [Vec3; 8] {
        self.bounds.corners().map(|corner| self.place().transform_point3(corner))
    }

    /// Whether a side of this one has all of the other beyond it.
    fn excludes(&self, other: &Self) -> bool {
        let local = Aabb::around(other.corners().map(|corner| self.place().inverse().transform_point3(corner)));
        local.min.xz().cmpgt(self.bounds.max.xz()).any() || local.max.xz().cmplt(self.bounds.min.xz()).any()
    }

    fn gap_to(&self, feet: Vec3) -> f32 {
        let local = self.place().inverse().transform_point3(feet).xz();
        local.distance(local.clamp(self.bounds.min.xz(), self.bounds.max.xz()))
    }
}

struct Run<'l> {
    level: &'l TestLevel<Traffic>,
    state: TrafficState,
    scenery: SceneryState,
    bounds: Vec<Aabb>,
    frame: Frame,
    effects: Effects,
}

impl<'l> Run<'l> {
    fn new(level: &'l TestLevel<Traffic>, seed: u64) -> Self {
        let time = level.daylight.clock().time();
        let models = level.library.models();
        Self {
            level,
            state: level.system.start(seed, time, true, &[]),
            scenery: level.scenery.start(time, true, &[]),
            bounds: models
                .map(|it| it.roots().fold(Aabb::EMPTY, |all, (root, _)| all.union(it.bounds(root))))
                .collect(),
            frame: Frame::default(),
            effects: Effects::default(),
        }
    }

    fn tick(&mut self, clock: Clock, people: &[Passer]) {
        let dark = self.level.daylight.is_dark(clock.time());
        self.level.system.tick(&mut self.state, clock.time(), dark, people, &mut self.effects);
    }

    fn look(&mut self, blend: f32) -> Vec<Seen> {
        self.frame.clear();
        self.level.scenery.present(&self.scenery, blend, &mut self.frame);
        self.frame.lights.clear();
        let (first, mut actors) = (self.frame.things.len(), Vec::new());
        self.level.system.present(&self.state, blend, &mut self.frame);
        self.level.system.actors(&self.state, &mut actors);
        let seen = actors.into_iter().zip(self.frame.things[first..].as_chunks().0);
        seen.map(|(actor, &[body, brakes, wheels])| Seen {
            id: actor.id,
            state: actor.state,
            body,
            brakes,
            wheels,
            bounds: self.bounds[body.model.0 as usize],
        })
        .collect()
    }

    /// Whether a lens of the lights was lit in the last look.
    fn shows(&self, lens: &str) -> bool {
        self.frame.things.iter().any(|thing| {
            let node = self.level.library.model(thing.model).node(lens);
            thing.glow > 0.0 && node.is_some_and(|node| thing.parts == sightline_core::Parts::one(node))
        })
    }

    fn heard(&self, kind: &str) -> usize {
        self.effects.events.iter().filter(|event| event.kind == kind).count()
    }
}

fn street(changes: &str) -> TestLevel<Traffic> {
    TestLevel::load(changes, Traffic::load).unwrap()
}

/// Someone who crosses the road again and again.
struct Walker {
    feet: Vec3,
    /// The kerb that they are making for.
    bound_for: usize,
    pause: f32,
    walking: bool,
}

impl Walker {
    fn new(x: f32) -> Self {
        Self { feet: Vec3::new(x, 0.0, KERBS[0] + 0.3), bound_for: 1, pause: 0.0, walking: false }
    }

    /// Waits until they `may_start`. They will not walk into a vehicle that is in their way, but look out for no other.
    fn tick(&mut self, may_start: bool, vehicles: &[Seen], rng: &mut Rng) -> Passer {
        let (way, speed) = (Vec3::Z * [1.0, -1.0][self.bound_for], 1.5);
        self.pause -= TICK_SECONDS;
        self.walking |= may_start && self.pause < 0.0;
        if self.walking && vehicles.iter().all(|vehicle| vehicle.gap_to(self.feet + way * 0.3) > 0.4) {
            self.feet += way * speed * TICK_SECONDS;
        }
        if (self.feet.z - KERBS[self.bound_for]) * way.z > 0.3 {
            (self.bound_for, self.walking, self.pause) = (1 - self.bound_for, false, rng.between(2.0..60.0));
        }
        Passer { feet: self.feet, ahead: self.feet + way * 2.0 * f32::from(self.walking), awake: true, keys: Keys::ALL }
    }
}

fn assert_apart(vehicles: &[Seen]) {
    for (index, a) in vehicles.iter().enumerate() {
        for b in vehicles[..index].iter().filter(|b| a.middle().distance(b.middle()) < 12.0) {
            assert!(a.excludes(b) || b.excludes(a), "{} overlaps {} at {}", a.id, b.id, a.middle());
        }
    }
}

/// Whether a vehicle's nose went over its stop line between two looks.
fn crossed_the_line(before: &Seen, now: &Seen) -> bool {
    let [from, to] = [before, now].map(|seen| seen.place().transform_point3(Vec3::Z * seen.bounds.min.z).x);
    from < STOP_LINES[0] && to >= STOP_LINES[0] || from > STOP_LINES[1] && to <= STOP_LINES[1]
}

#[test]
fn all_day_nothing_overlaps_runs_a_red_light_hits_anyone_or_jams() {
    let level = street("");
    for seed in soak_seeds() {
        let (mut run, mut rng) = (Run::new(&level, seed), Rng::new(seed, "walkers"));
        // Two keep to the crossing and its lights. Two step out anywhere, at any time.
        let mut walkers = [CROSSING - 0.8, CROSSING + 0.8, -24.0, 2.0].map(Walker::new);
        let (mut before, mut arrivals, mut states) = (run.look(1.0), BTreeMap::new(), BTreeSet::new());
        for clock in level.ticks(level.day()) {
            let may_cross = level.system.may_cross(&run.state);
            let people = walkers.each_mut().map(|it| it.tick(may_cross || it.feet.x < 10.0, &before, &mut rng));
            run.tick(clock, &people);
            let now = run.look(1.0);
            assert_apart(&now);
            for vehicle in &now {
                let context = || format!("{} at {}, {} s, seed {seed}", vehicle.id, vehicle.middle(), clock.seconds());
                assert!(
                    people.iter().all(|person| vehicle.gap_to(person.feet) > PERSON_RADIUS),
                    "hit by {}",
                    context()
                );
                let passed = before.iter().any(|it| it.id == vehicle.id && crossed_the_line(it, vehicle));
                assert!(!(passed && run.shows("signal-red")), "red light run by {}", context());
                let on_crossing = vehicle.gap_to(vehicle.middle().with_x(CROSSING)) < 1.5;
                assert!(!(on_crossing && level.system.may_cross(&run.state)), "crossing blocked by {}", context());
                let arrived = *arrivals.entry(vehicle.id.clone()).or_insert(clock.seconds());
                assert!(clock.seconds() - arrived < 120.0, "stuck: {}", context());
                states.insert(vehicle.state.clone());
            }
            before = now;
        }
        assert!(arrivals.len() > 60 && run.heard("horn") > 0, "{} vehicles", arrivals.len());
        assert_eq!(Vec::from_iter(states), ["boarding", "braking", "driving", "queuing", "waiting", "yielding"]);
    }
}

#[test]
fn reckless_tuning_on_a_packed_road_still_overlaps_nothing_and_keeps_the_red_light() {
    let level = street(
        "[traffic.driving]\nbraking = 60\nhardest_braking = 0.5\nheadway = 0.01\ngap = 0.01\n\
         [[traffic.vehicle]]\nid = 'racer'\nmodel = 'coupe.glb'\nweight = 20\nspeed = [2, 40]\nacceleration = 30\n\
         engine = { file = 'sounds/engine-car.ogg', volume = 1, range = 9 }",
    );
    let mut run = Run::new(&level, 1);
    let mut before = run.look(1.0);
    for clock in level.ticks(150) {
        run.tick(clock, &[]);
        let now = run.look(1.0);
        let mut pairs = now.iter().flat_map(|now| before.iter().filter(|it| it.id == now.id).map(move |it| (it, now)));
        assert!(!(pairs.any(|(before, now)| crossed_the_line(before, now)) && run.shows("signal-red")));
        assert_apart(&now);
        before = now;
    }
}

#[test]
fn vehicles_come_and_go_only_where_the_window_cannot_see_and_keep_their_wheels_off_the_pavement() {
    let level = street("");
    let walls = level.faces(|name| !name.contains("glass"));
    // Up to half a metre out, for someone who leans.
    let window = Aabb { min: Vec3::new(-1.29, 7.66, -0.5), max: Vec3::new(1.29, 9.34, 0.0) };
    let eyes: Vec<_> = window.corners().into_iter().chain([window.centre()]).collect();
    let in_sight = |vehicle: &Seen| {
        let lines =
            vehicle.corners().into_iter().flat_map(|to| eyes.iter().map(move |&eye| (eye, to.with_y(to.y + 0.2))));
        lines.into_iter().any(|(eye, to)| !walls.iter().any(|wall| wall.cuts(eye, to)))
    };
    let ground = level.faces(|name| name.contains("road") || name.contains("walk"));
    let mut run = Run::new(&level, 2);
    let (mut before, mut changes) = (run.look(1.0), 0);
    assert!(before.iter().any(in_sight), "the first frame is empty");
    for clock in level.ticks(200) {
        run.tick(clock, &[]);
        let now = run.look(1.0);
        for (these, those) in [(&before, &now), (&now, &before)] {
            for vehicle in these.iter().filter(|it| those.iter().all(|other| other.id != it.id)) {
                assert!(!in_sight(vehicle), "{} is seen at {}", vehicle.id, vehicle.middle());
                changes += 1;
            }
        }
        for vehicle in now.iter().filter(|_| clock.ticks() % 6 == 0) {
            let make = level.system.makes.iter().find(|make| make.model == vehicle.body.model).unwrap();
            let half = Vec3::new(make.half_width - 0.1, 0.0, make.half_wheelbase);
            for corner in &(Aabb { min: -half, max: half }).corners()[..] {
                let tyre = vehicle.place().transform_point3(*corner);
                let raised = ground.iter().any(|face| face.cuts(tyre + Vec3::Y, tyre + Vec3::Y * 0.05));
                assert!(!raised, "{} mounts the kerb at {tyre}", vehicle.id);
            }
        }
        before = now;
    }
    assert!(changes > 40, "{changes}");
}

#[test]
fn the_street_is_usually_busy_and_thins_in_the_small_hours_with_every_make_on_a_line_of_its_own() {
    let level = street("");
    let mut run = Run::new(&level, 3);
    let (mut counts, mut lines) = ([vec![], vec![]], BTreeMap::new());
    for clock in level.ticks(level.day()) {
        run.tick(clock, &[]);
        if clock.ticks() % 10 == 0 {
            let (now, hour) = (run.look(1.0), clock.time().minutes() / 60.0);
            counts[0].extend((hour > 8.0 && hour < 22.0).then_some(now.len()));
            counts[1].extend((hour > 2.0 && hour < 5.5).then_some(now.len()));
            for vehicle in now.into_iter().filter(|it| it.middle().x.abs() < 1.0) {
                assert!(vehicle.state != "boarding");
                lines.insert(vehicle.id.clone(), (vehicle.middle().z * 20.0).round() as i32);
            }
        }
    }
    let usual = counts[0].iter().filter(|count| (3..=6).contains(*count)).count();
    let [day, night] = counts.each_ref().map(|counts| counts.iter().sum::<usize>() as f32 / counts.len() as f32);
    assert!(usual * 10 > counts[0].len() * 7 && night < day / 2.0, "{usual} of {}; {day}, {night}", counts[0].len());
    let makes: BTreeSet<_> = lines.keys().filter_map(|id| id.split('-').next()).collect();
    assert_eq!(Vec::from_iter(makes), ["bus", "coupe", "sedan", "taxi", "van"]);
    assert!(lines.values().collect::<BTreeSet<_>>().len() >= 8, "{lines:?}");
}

#[test]
fn the_bus_halts_by_its_stop_and_bodies_dip_with_their_brake_lamps_lit() {
    let level = street("");
    let (mut run, mut boarding, mut deepest) = (Run::new(&level, 4), 0, 0.0_f32);
    for clock in level.ticks(200) {
        run.tick(clock, &[]);
        for vehicle in run.look(1.0) {
            if vehicle.state == "boarding" {
                assert!(
                    vehicle.id.starts_with("bus") && (vehicle.middle().x + 13.0).abs() < 0.5,
                    "{}",
                    vehicle.middle()
                );
                boarding += 1;
            }
            let nose = vehicle.body.world_from_model.transform_vector3(Vec3::NEG_Z).y.to_degrees();
            assert!(nose > -0.9 || vehicle.brakes.glow > 0.5, "{} dips {nose} degrees unlit", vehicle.id);
            deepest = deepest.min(nose);
        }
    }
    assert!(run.heard("bus-leaves") > 0 && boarding >= 290 * (run.heard("bus-leaves") - 1).max(1), "{boarding}");
    assert!((-4.0..-0.9).contains(&deepest), "{deepest}");
}

#[test]
fn at_headset_rates_vehicles_move_evenly_wheels_keep_pace_and_lights_keep_their_places() {
    let level = street("");
    for hertz in [72.0, 90.0, 120.0, 144.0] {
        let (mut run, mut ticks, mut ticked) = (Run::new(&level, 5), level.ticks(41), 0.0);
        let mut tracks: BTreeMap<String, Vec<(Vec3, f32, Option<usize>)>> = BTreeMap::new();
        for due in (0..40 * hertz as u32).map(|frame| f64::from(frame) / f64::from(hertz) * 60.0) {
            while ticked <= due {
                run.tick(ticks.next().unwrap(), &[]);
                ticked += 1.0;
            }
            for vehicle in run.look(due.fract() as f32) {
                let make = level.system.makes.iter().find(|make| make.model == vehicle.body.model).unwrap();
                let rim = vehicle.wheels.layers[0].unwrap().seconds / make.roll_seconds;
                let mut lights = run.frame.lights.iter();
                let light = lights.position(|it| it.is_on() && (0.01..0.2).contains(&vehicle.gap_to(it.pose.position)));
                let track = tracks.entry(vehicle.id.clone()).or_default();
                if let Some(&(from, old_rim, _)) = track.last() {
                    let rolled = (rim - old_rim + 1e-3).rem_euclid(1.0) - 1e-3;
                    let (rolled, moved) = (rolled * TAU * make.wheel_radius, from.distance(vehicle.middle()));
                    assert!((rolled - moved).abs() <= 0.02 * moved + 1e-4, "rolled {rolled}, moved {moved} at {from}");
                }
                track.push((vehicle.middle(), rim, light));
            }
            assert_eq!(run.frame.lights.len(), 8);
        }
        for (id, track) in tracks.iter().filter(|(_, track)| track.len() > 200) {
            let track = &track[4..track.len() - 4];
            assert!(track[0].2.is_some() && track.iter().all(|frame| frame.2 == track[0].2), "{id} changes lights");
            // A tick shown twice or skipped would make this the whole of the speed.
            let jolt = |at: &[(Vec3, _, _)]| (at[0].0 + at[2].0 - 2.0 * at[1].0).length() * hertz;
            let worst = track.windows(3).map(jolt).fold(0.0, f32::max);
            assert!(worst < 0.3, "{id} jolts by {worst} m/s at {hertz} Hz");
        }
    }
}

#[test]
fn someone_who_waits_at_the_kerb_cuts_the_green_short() {
    let level = street("");
    let feet = Vec3::new(CROSSING, 0.15, KERBS[0] + 0.4);
    let (mut run, mut waited, mut longest) = (Run::new(&level, 6), 0.0, 0.0_f32);
    for clock in level.ticks(200) {
        run.tick(clock, &[Passer { feet, ahead: feet, awake: true, keys: Keys::ALL }]);
        waited = if level.system.may_cross(&run.state) { 0.0 } else { waited + TICK_SECONDS };
        longest = longest.max(waited);
        assert!(waited > 0.0 || run.look(1.0).is_empty() || run.shows("signal-walk") && run.shows("signal-red"));
    }
    // The shortest hurry and green, amber and red, and a little for the last vehicle to clear the crossing.
    assert!((12.4..15.5).contains(&longest), "{longest}");
}

#[test]
fn a_run_goes_on_alike_from_a_save_and_another_seed_differs() {
    let level = street("");
    let [mut kept, mut saved, mut other] = [7, 7, 8].map(|seed| Run::new(&level, seed));
    for clock in level.ticks(60) {
        saved.state = postcard::from_bytes(&postcard::to_allocvec(&saved.state).unwrap()).unwrap();
        [&mut kept, &mut saved, &mut other].into_iter().for_each(|run| run.tick(clock, &[]));
    }
    assert!(kept.state == saved.state && kept.state != other.state);
}

#[test]
fn mistakes_are_all_reported_with_their_lines() {
    let lane = |id: &str, points: &str, rest: &str| {
        format!("[[traffic.lane]]\nid = '{id}'\npoints = {points}\nwander = 0\nevery = [1, 2]\nmost = 1\n{rest}\n")
    };
    let changes = [
        lane("across", "[[0, 0, 9], [0, 0, -20]]", "lines = 1"),
        lane("dot", "[[0, 0, 0]]", "lines = 1"),
        lane("none", "[[0, 0, 90], [9, 0, 90]]", "lines = 0"),
        lane("far", "[[0, 0, 99], [9, 0, 99]]", "lines = 1\nstop = { at = [0, 0, 0], pull_in = 0, seconds = 1 }"),
        "[traffic.headlights]\ncone = [30, 10]\n[traffic.signal]\nred = 'signal-rouge'\n".into(),
        lane("far", "[[0, 0, 80], [9, 0, 80]]", "lines = 1"),
    ];
    let problems = TestLevel::load(&changes.concat(), Traffic::load).err().unwrap();
    for (line, cause) in [
        (":11:", "must make a line"),
        (":22:", "from 1 to 16, not 0"),
        (":30:", "within 6 m of its lane"),
        (":32:", "from 30 to 10000, not 10"),
        (":34:", "no part `signal-rouge`"),
        (":36:", "already a lane `far`"),
        (":", "would hit those in `across`"),
    ] {
        assert!(problems.lines().any(|it| it.contains(line) && it.contains(cause)), "{cause} is not in\n{problems}");
    }
}
