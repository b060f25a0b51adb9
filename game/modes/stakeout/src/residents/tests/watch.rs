//! Watches a run from outside, as a camera would, and keeps the worst of what it sees. It never reads the diary.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use sightline_ai::{Need, PersonId};
use sightline_core::{Aabb, TICK_SECONDS};

use super::Run;
use crate::residents::Residents;
use crate::residents::body::Wish;
use crate::test_level::{Face, TestLevel};

/// Ticks between the slower checks.
const GLANCE: u64 = 6;
/// Metres between two centres under which the bodies overlap visibly.
const OVERLAP: f32 = 0.3;

/// The largest of some figure, and where it was seen.
#[derive(Debug, Default)]
pub(super) struct Worst(pub f32, pub String);

impl Worst {
    fn note(&mut self, value: f32, place: impl FnOnce() -> String) {
        if value > self.0 {
            *self = Self(value, place());
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Findings {
    /// How many times a must was checked, and the most minutes by which one fell short.
    pub musts: u32,
    pub shortfall: Worst,
    /// Seconds for which someone who had somewhere to go, or company to wait for, stayed within half a metre.
    pub stall: Worst,
    /// Seconds for which two overlapped at a stretch, and for which someone did a joint activity alone.
    pub overlap: Worst,
    pub alone: Worst,
    /// Seconds summed over everyone.
    pub awake: f64,
    pub walking: f64,
    pub overlapping: f64,
    pub events: BTreeMap<&'static str, u32>,
    pub activities: BTreeSet<usize>,
}

/// What is remembered of one person.
#[derive(Default)]
struct Trail {
    feet: Vec3,
    /// The collision triangles around a point that they were at lately.
    faces: (Vec3, Vec<Face>),
    /// Where and when they last got anywhere.
    headway: (Vec3, f64),
    overlapping: f32,
    alone: f32,
    /// At each glance: their activity, and the room that they were in.
    glances: Vec<(Option<usize>, Option<usize>)>,
}

/// Lives so many seconds from a seed.
pub(super) fn watch(level: &TestLevel<Residents>, seed: u64, seconds: u32, findings: &mut Findings) {
    let (mut run, faces) = (Run::new(level, seed), level.faces(|_| true));
    let trail =
        |person| Trail { feet: run.state.crowd[person].feet(), faces: (Vec3::MAX, Vec::new()), ..Trail::default() };
    let mut trails: Vec<_> = (0..level.system.cast.len()).map(trail).collect();
    for _ in level.ticks(seconds) {
        run.tick();
        for (person, trail) in trails.iter_mut().enumerate() {
            trail.check_step(&run, person, &faces);
            if run.clock.ticks().is_multiple_of(GLANCE) {
                trail.glance(level, &run, person, seed, findings);
            }
        }
    }
    run.effects.events.iter().for_each(|event| *findings.events.entry(event.kind).or_default() += 1);
    check_musts(level, &run, &trails, seed, findings);
}

impl Trail {
    /// Nobody jumps, moves while sitting, or passes through anything solid; and their feet are on a floor.
    fn check_step(&mut self, run: &Run, person: PersonId, all_faces: &[Face]) {
        let walker = &run.state.crowd[person];
        let (from, to) = (std::mem::replace(&mut self.feet, walker.feet()), walker.feet());
        if from == to {
            return;
        }
        let (id, step) = (&run.residents.cast[person].id, to - from);
        assert!(
            step.with_y(0.0).length() < 1.01 * walker.pace * TICK_SECONDS && step.y.abs() < 0.25,
            "{id} jumped to {to}"
        );
        assert_eq!(run.state.bodies[person].poise, 0.0, "{id} slid to {to} without getting up");
        if to.distance_squared(self.faces.0) > 0.25 {
            let around = Aabb { min: to - 0.8, max: to + Vec3::new(0.8, 2.6, 0.8) };
            self.faces = (to, all_faces.iter().copied().filter(|face| face.is_near(around)).collect());
        }
        let cuts = |a: Vec3, b: Vec3| self.faces.1.iter().any(|face| face.cuts(a, b));
        assert!(!cuts(from + Vec3::Y * 0.3, to + Vec3::Y * 0.3), "{id} went through something at {to}");
        if run.clock.ticks().is_multiple_of(GLANCE) {
            assert!(!cuts(to + Vec3::Y * 0.3, to + Vec3::Y * 1.7), "{id} stands in something at {to}");
            // At the very lip of a step, either side of it will do.
            let sole = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|way| to + way * 0.005);
            let is_on_floor = |point: Vec3| cuts(point + Vec3::Y * 0.01, point - Vec3::Y * 0.01);
            assert!(sole.into_iter().any(is_on_floor), "{id} is not on a floor at {to}");
            assert!(run.residents.ground.mesh.nearest(to, 0.01).is_some(), "{id} is off the navmesh at {to}");
        }
    }

    fn glance(
        &mut self,
        level: &TestLevel<Residents>,
        run: &Run,
        person: PersonId,
        seed: u64,
        findings: &mut Findings,
    ) {
        const SECONDS: f32 = GLANCE as f32 * TICK_SECONDS;
        let (residents, state, feet) = (run.residents, &run.state, self.feet);
        let (body, now) = (&state.bodies[person], run.clock.seconds());
        let place =
            || format!("{} at {feet:.1}, {}, {now:.0} s into seed {seed}", residents.cast[person].id, run.clock.time());
        let activity = body.activity.map(|id| &residents.repertoire.activities[id]);
        let others = || (0..residents.cast.len()).filter(|&other| other != person);
        let distance = |other: PersonId| state.crowd[other].feet().distance(feet);

        let room = match self.glances.last() {
            Some(&(Some(_), room)) => room,
            _ => level.scenery.rooms().iter().position(|room| room.holds(feet)),
        };
        self.glances.push((body.activity, room));
        findings.activities.extend(body.activity.filter(|_| body.poise < 1.0));
        findings.awake += f64::from(SECONDS) * f64::from(activity.is_none_or(|it| !it.asleep && !it.off_stage));
        findings.walking += f64::from(SECONDS) * f64::from(state.crowd[person].speed() > 0.0);

        let content = !body.waiting && !matches!(body.wish, Wish::GoTo(place, _) if !body.is_at(place));
        if content || feet.distance(self.headway.0) > 0.5 {
            self.headway = (feet, now);
        }
        findings.stall.note((now - self.headway.1) as f32, place);

        let overlaps = (activity.is_none() || body.poise < 1.0) && others().any(|other| distance(other) < OVERLAP);
        assert!(
            !overlaps
                || activity.is_none()
                || !others().any(|other| distance(other) < OVERLAP && state.bodies[other].activity.is_some()),
            "two in one place: {}",
            place()
        );
        self.overlapping = if overlaps { self.overlapping + SECONDS } else { 0.0 };
        findings.overlapping += f64::from(SECONDS) * f64::from(overlaps);
        findings.overlap.note(self.overlapping, place);

        let is_partner = |other: PersonId| state.bodies[other].activity == body.activity && distance(other) < 2.0;
        let alone = activity.is_some_and(|activity| activity.joint) && !others().any(is_partner);
        self.alone = if alone { self.alone + SECONDS } else { 0.0 };
        findings.alone.note(self.alone, place);
    }
}

/// For each window of each must that lay wholly within the run: for how long was everyone really doing it, there?
fn check_musts(level: &TestLevel<Residents>, run: &Run, trails: &[Trail], seed: u64, findings: &mut Findings) {
    let (residents, start) = (&level.system, level.daylight.clock().minutes());
    let per_glance = f64::from(GLANCE as f32 * TICK_SECONDS * run.clock.minutes_per_second());
    let rules = residents.schedule.rules().iter().zip(&residents.purposes);
    for (rule, purpose) in rules.filter(|(rule, _)| matches!(rule.need, Need::Must | Need::Stay)) {
        let area =
            Some(residents.ground.places[rule.stands[0][0]].area).filter(|&area| area < level.scenery.rooms().len());
        let keeps = |glance: usize| {
            let mut seen = rule.who.iter().map(|&person| trails[person].glances[glance]);
            seen.all(|(activity, room)| room == area && (purpose.activity.is_none() || activity == purpose.activity))
        };
        let windows = (0..).map(|day| f64::from(rule.window.0.minutes() + 1440.0 * day as f32));
        let windows = windows.map(|opens| (opens, opens + f64::from(rule.window.minutes())));
        for (opens, closes) in windows.skip_while(|window| window.0 < start).take_while(|w| w.1 < run.clock.minutes()) {
            let glances = ((opens - start) / per_glance) as usize..((closes - start) / per_glance) as usize;
            let kept = (glances.filter(|&glance| keeps(glance)).count() as f64 * per_glance) as f32;
            let owed = rule.minutes.map_or(rule.window.minutes(), |[least, _]| least);
            let place = || {
                format!(
                    "{}'s `{}`, day {:.0} of seed {seed}",
                    residents.cast[rule.who[0]].id,
                    purpose.name,
                    (opens / 1440.0).floor()
                )
            };
            findings.shortfall.note(owed - kept, place);
            findings.musts += 1;
        }
    }
}
