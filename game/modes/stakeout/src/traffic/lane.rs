//! Lanes, and the several slightly different lines that drivers take along each.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::Vec3;
use serde::Deserialize;
use sightline_ai::{PlaceIndex, Spline};
use sightline_core::Aabb;
use sightline_kit::{Level, Name};
use toml::Spanned;

use super::signal::Signal;
use super::tuning::Driving;
use crate::tuning::{count, positive, span, up_to};

/// Metres in which a line drifts from side to side and back.
const DRIFT_LENGTH: f32 = 45.0;
/// Metres before and after its stop over which a bus is off its line, and over which it is square with the kerb.
const PULL_IN_LENGTH: f32 = 16.0;
const BAY_LENGTH: f32 = 4.0;
/// The most metres that a bus stop may be from its lane.
const STOP_REACH: f32 = 6.0;
/// Metres between the places that a lane is filed under.
const FILING_STEP: usize = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LaneSpec {
    id: Name,
    points: Spanned<Vec<Vec3>>,
    #[serde(deserialize_with = "count::<_, 1, 16>")]
    lines: usize,
    #[serde(deserialize_with = "up_to::<_, 2>")]
    wander: f32,
    #[serde(deserialize_with = "span")]
    every: Range<f32>,
    #[serde(deserialize_with = "count::<_, 1, 64>")]
    most: usize,
    stop: Option<StopSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StopSpec {
    at: Spanned<Vec3>,
    #[serde(deserialize_with = "up_to::<_, 3>")]
    pull_in: f32,
    #[serde(deserialize_with = "positive")]
    seconds: f32,
}

/// Where buses halt.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    /// Metres along to the middle of a halted bus.
    pub distance: f32,
    pub seconds: f32,
}

/// One way of driving along a lane. Distances are its own.
#[derive(Debug)]
pub(super) struct Line {
    pub spline: Spline,
    /// From its stop line to the far side of the crossing.
    pub crossing: Option<Range<f32>>,
    /// Only the lines that buses take have one.
    pub stop: Option<Stop>,
    /// For each metre, the speed from which every bend ahead can be taken in comfort.
    limits: Vec<f32>,
}

impl Line {
    fn new(spline: Spline, stop: Option<&StopSpec>, signal: Option<&Signal>, driving: &Driving) -> Self {
        let bends = metres(&spline).map(|distance| spline.curvature(distance).max(1e-6));
        let mut limits: Vec<_> = bends.map(|curvature| (driving.cornering / curvature).sqrt()).collect();
        for metre in (1..limits.len()).rev() {
            // At half the usual braking, as a driver only lifts off for a bend.
            limits[metre - 1] = limits[metre - 1].min((limits[metre] * limits[metre] + driving.braking).sqrt());
        }
        let stop = stop.map(|stop| Stop { distance: spline.locate(*stop.at.get_ref()), seconds: stop.seconds });
        Self { crossing: signal.and_then(|signal| signal.stretch_of(&spline)), stop, limits, spline }
    }

    /// Metres a second.
    pub(super) fn limit(&self, distance: f32) -> f32 {
        self.limits[(distance as usize).min(self.limits.len() - 1)]
    }
}

/// A one-way road from out of sight to out of sight. Nobody overtakes in it, and it meets no other.
#[derive(Debug)]
pub(super) struct Lane {
    id: Name,
    pub centre: Spline,
    /// The most metres that any line is from the centre.
    sway: f32,
    /// As many again for buses, if there is a stop.
    pub lines: Vec<Line>,
    /// Seconds between vehicles when the street is at its busiest.
    pub every: Range<f32>,
    /// The most vehicles in it at once, which is how many places it keeps in a frame's list of lights.
    pub most: usize,
}

impl Lane {
    pub(super) fn load(level: &mut Level, spec: LaneSpec, signal: Option<&Signal>, driving: &Driving) -> Option<Self> {
        let mut spline =
            |points: &[Vec3]| Spline::open(points).map_or_else(|e| level.report(spec.points.span(), e), Some);
        let centre = spline(spec.points.get_ref())?;
        let mut lines = Vec::new();
        for stop in std::iter::once(None).chain(spec.stop.as_ref().map(Some)) {
            for index in 0..spec.lines {
                lines.push(Line::new(spline(&controls(&centre, &spec, index, stop))?, stop, signal, driving));
            }
        }
        if let Some(StopSpec { at, .. }) = &spec.stop {
            let along = centre.locate(*at.get_ref()).clamp(0.0, centre.length());
            let beside = centre.point(along).distance(*at.get_ref()) <= STOP_REACH;
            level.require(beside, at.span(), format!("a stop must be within {STOP_REACH} m of its lane"))?;
        }
        let sway = spec.wander.max(spec.stop.map_or(0.0, |stop| stop.pull_in));
        Some(Self { id: spec.id, centre, sway, lines, every: spec.every, most: spec.most })
    }

    pub(super) fn has_stop(&self) -> bool {
        self.lines.last().is_some_and(|line| line.stop.is_some())
    }
}

/// The control points of a lane's line number `index`: the centre, moved a little to one side or the other.
fn controls(centre: &Spline, spec: &LaneSpec, index: usize, stop: Option<&StopSpec>) -> Vec<Vec3> {
    const GOLDEN_TURN: f32 = 0.618;
    // Each line keeps to its own side of the lane, and drifts out of step with the others.
    let side = (2 * index + 1) as f32 / spec.lines as f32 - 1.0;
    let bay = stop.map(|stop| {
        let along = centre.locate(*stop.at.get_ref());
        let kerb = (*stop.at.get_ref() - centre.point(along)).dot(centre.direction(along).cross(Vec3::Y));
        (along, stop.pull_in.copysign(kerb))
    });
    let moved = |distance: f32| {
        let drift = libm::sinf(TAU * (distance / DRIFT_LENGTH + GOLDEN_TURN * index as f32));
        let mut right = spec.wander * (0.65 * side + 0.35 * drift);
        if let Some((along, pull_in)) = bay {
            let near = ((PULL_IN_LENGTH - (distance - along).abs()) / (PULL_IN_LENGTH - BAY_LENGTH)).clamp(0.0, 1.0);
            right += (pull_in - right) * near * near * (3.0 - 2.0 * near);
        }
        centre.point(distance) + centre.direction(distance).cross(Vec3::Y) * right
    };
    metres(centre).map(moved).collect()
}

/// Every whole metre along a spline.
fn metres(spline: &Spline) -> impl Iterator<Item = f32> + use<> {
    (0..=spline.length().ceil() as usize).map(|metre| metre as f32)
}

/// A stretch of one lane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    pub lane: usize,
    /// Metres along the lane's centre.
    pub distance: f32,
}

/// Files every stretch of lane under the ground within `half_width` of its lines, and reports lanes that meet.
pub(super) fn survey(level: &mut Level, lanes: &[Lane], half_width: f32, berth: f32) -> PlaceIndex<Stretch> {
    /// Metres of height within which two lanes are on the same level.
    const HEADROOM: f32 = 4.0;
    let stretches =
        |lane: usize| metres(&lanes[lane].centre).step_by(FILING_STEP).map(move |distance| Stretch { lane, distance });
    let place = |stretch: &Stretch| lanes[stretch.lane].centre.point(stretch.distance);
    let reach = |lane: &Lane| 2.0 * (half_width + lane.sway) + berth + FILING_STEP as f32;
    let filed = (0..lanes.len()).flat_map(stretches);
    let filed = filed.map(|stretch| (Aabb::around([place(&stretch)]).grown(reach(&lanes[stretch.lane])), stretch));
    let index = PlaceIndex::new(2.0 * FILING_STEP as f32, filed);

    for (number, lane) in lanes.iter().enumerate() {
        let meeting = stretches(number).find_map(|here| {
            let others = index.near(place(&here)).iter().filter(|other| other.lane <= number);
            let mut others = others.filter(|it| it.lane < number || here.distance - it.distance > 4.0 * reach(lane));
            others.find_map(|other| {
                let other_lane = &lanes[other.lane];
                let along = other_lane.centre.locate_from(place(&here), other.distance);
                let along = along.clamp(other.distance - 1.0, other.distance + 1.0);
                let offset = other_lane.centre.point(along) - place(&here);
                let meets = offset.with_y(0.0).length() < 2.0 * half_width + lane.sway + other_lane.sway;
                (meets && offset.y.abs() < HEADROOM).then(|| (&other_lane.id, place(&here).round()))
            })
        });
        if let Some((other, at)) = meeting {
            let cause = format!("vehicles in lane `{}` would hit those in lane `{other}` near {at}", lane.id);
            level.report::<()>(lane.id.span(), cause);
        }
    }
    index
}
