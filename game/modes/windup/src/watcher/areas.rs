//! The areas of a level, each with the round that the eyes make while the player is in it.

use glam::Vec3;
use serde::Deserialize;
use sightline_ai::{Round, Waypoint};
use sightline_core::Aabb;
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Level, Name};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WaypointSpec {
    at: Vec3,
    /// Seconds that his eyes rest on it.
    #[serde(deserialize_with = "up_to::<_, 3600>")]
    wait: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AreaSpec {
    id: Name,
    /// Two corners of a box. He keeps to this round while the player is in it, or last was.
    between: [Vec3; 2],
    /// Where his head goes.
    perch: Vec3,
    /// Seconds that it takes to get there.
    #[serde(deserialize_with = "positive")]
    arrival: f32,
    /// Metres a second at which his gaze moves.
    #[serde(deserialize_with = "positive")]
    speed: f32,
    waypoints: Vec<WaypointSpec>,
}

/// Where the head lies until it wakes, and what it droops towards.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bed {
    at: Vec3,
    towards: Vec3,
}

#[derive(Debug)]
pub(super) struct Areas {
    bounds: Vec<Aabb>,
    /// One for each area, and then one for sleep.
    pub rounds: Vec<Round>,
}

impl Areas {
    pub(super) fn load(level: &mut Level) -> Option<Self> {
        let (specs, bed) = (level.list::<AreaSpec>("windup.area"), level.section::<Bed>("windup.asleep"));
        level.unique("an area", specs.iter().map(|spec| &spec.id));
        let read = |AreaSpec { id, between, perch, arrival, speed, waypoints }| {
            level.require(!waypoints.is_empty(), id.span(), format!("area `{id}` needs a waypoint"))?;
            let waypoints = waypoints.into_iter().map(|WaypointSpec { at, wait }| Waypoint { at, wait }).collect();
            Some((Aabb::around(between), Round { perch, arrival, speed, waypoints }))
        };
        let (bounds, mut rounds): (_, Vec<_>) = specs.into_iter().filter_map(read).unzip();
        let Bed { at, towards } = bed?;
        rounds.push(Round {
            perch: at,
            arrival: 1.0,
            speed: 1.0,
            waypoints: vec![Waypoint { at: towards, wait: 1.0 }],
        });
        Some(Self { bounds, rounds })
    }

    /// The first area that holds a point.
    pub(super) fn at(&self, point: Vec3) -> Option<usize> {
        self.bounds.iter().position(|bounds| bounds.contains(point))
    }

    /// The round for an area, or for none.
    pub(super) fn round(&self, area: Option<usize>) -> usize {
        area.unwrap_or(self.bounds.len())
    }
}
