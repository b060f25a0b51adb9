//! Place queries, as data: scatter points round somewhere, keep those that can be walked to, and score them.
//!
//! ```toml
//! around = "last-known"
//! radii = [3, 6]
//! spokes = 8
//! reachable = 15
//! weights = { unseen = 2, along-heading = 1 }
//! ```

use std::collections::{BTreeMap, VecDeque};
use std::f32::consts::TAU;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::heading;
use sightline_nav::{Location, NavMesh, Path, Search};

/// Metres from open floor at which a point is still a candidate.
const SNAP: f32 = 1.0;
/// Metres within which a place has been seen along with one that was looked at, and within which a noise counts.
const GLANCE: f32 = 4.0;
const EARSHOT: f32 = 10.0;
/// How many glances are remembered, and the most points that a query may try.
const MEMORY: usize = 48;
const MOST_POINTS: usize = 256;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Anchor {
    Me,
    LastKnown,
    Noise,
}

/// Each gives a point from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Test {
    /// It has not been looked at lately.
    Unseen,
    /// It is near the last noise.
    NearNoise,
    /// It lies the way that the quarry was going.
    AlongHeading,
    /// It is a short walk.
    Close,
}

/// The places that someone has looked at, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Glances(VecDeque<Vec3>);

impl Glances {
    /// Adds one, and forgets the oldest if there are too many.
    pub fn add(&mut self, place: Vec3) {
        self.0.push_back(place);
        self.0.drain(..self.0.len().saturating_sub(MEMORY));
    }

    /// From 0, for just looked at, to 1.
    fn staleness(&self, place: Vec3) -> f32 {
        let fresh =
            |(age, seen): (usize, &Vec3)| (1.0 - age as f32 / MEMORY as f32) * (1.0 - seen.distance(place) / GLANCE);
        1.0 - self.0.iter().rev().enumerate().map(fresh).fold(0.0, f32::max)
    }
}

/// All that a query may go by. It is what a brain remembers, and never the truth.
#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    /// Where the asker stands.
    pub feet: Vec3,
    /// Where the quarry last was.
    pub last_known: Option<Vec3>,
    /// The unit vector that it was going along, or zero.
    pub heading: Vec3,
    /// Where the last noise was.
    pub noise: Option<Vec3>,
    /// Where the asker has looked.
    pub glances: &'a Glances,
}

/// A point that passed the filter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scored {
    /// Where.
    pub at: Location,
    /// The sum of its tests, by their weights.
    pub score: f32,
}

/// One query.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Query {
    /// If that is not known, the asker.
    around: Anchor,
    /// Metres, of each ring of points.
    radii: Vec<f32>,
    /// Points to a ring.
    spokes: u8,
    /// The longest walk to a point, in metres.
    reachable: f32,
    weights: BTreeMap<Test, f32>,
}

impl Query {
    /// The points that can be walked to, the best first.
    pub fn run(&self, mesh: &NavMesh, search: &mut Search, known: Knowledge) -> Vec<Scored> {
        let middle = [None, known.last_known, known.noise][self.around as usize].unwrap_or(known.feet);
        let spokes = (0..self.spokes).map(|spoke| heading(TAU * f32::from(spoke) / f32::from(self.spokes)));
        let points = self.radii.iter().flat_map(|&radius| spokes.clone().map(move |way| middle + way * radius));
        let score = |point| {
            let at = mesh.nearest(point, SNAP)?;
            let Path::Complete(route) = mesh.path(search, known.feet, at.point(), SNAP) else { return None };
            let walk = Some(route.length() / self.reachable).filter(|&share| share <= 1.0)?;
            Some(Scored {
                at,
                score: self.weights.iter().map(|(&test, weight)| weight * test.of(at.point(), walk, known)).sum(),
            })
        };
        let mut scored: Vec<_> = points.take(MOST_POINTS).filter_map(score).collect();
        scored.sort_by(|a, b| b.score.total_cmp(&a.score));
        scored
    }
}

impl Test {
    /// `walk` is the way to the point, as a share of the longest allowed.
    fn of(self, point: Vec3, walk: f32, known: Knowledge) -> f32 {
        match self {
            Self::Unseen => known.glances.staleness(point),
            Self::NearNoise => known.noise.map_or(0.0, |noise| (1.0 - noise.distance(point) / EARSHOT).max(0.0)),
            Self::AlongHeading => {
                known.last_known.map_or(0.0, |last| (point - last).normalize_or_zero().dot(known.heading).max(0.0))
            }
            Self::Close => 1.0 - walk,
        }
    }
}

#[cfg(test)]
mod tests {
    use sightline_core::Aabb;
    use sightline_nav::{Body, Site};
    use sightline_physics::Solids;

    use super::*;

    #[test]
    fn each_test_draws_the_best_point_its_own_way_and_none_is_behind_the_wall() {
        let boxes = [([-9.0, -1.0, -9.0], [9.0, 0.0, 9.0]), ([-9.0, 0.0, 2.0], [9.0, 3.0, 2.2])];
        let boxes = boxes.map(|(min, max)| Aabb { min: min.into(), max: max.into() });
        let triangles: Vec<_> = boxes.into_iter().flat_map(Solids::box_triangles).collect();
        let body = Body { radius: 0.3, height: 1.8, step: 0.2, slope: 45.0, cell: 0.15 };
        let mesh = NavMesh::bake(&triangles, &body, Site::default()).unwrap();
        let mut glances = Glances::default();
        [Vec3::X, Vec3::NEG_X].into_iter().for_each(|way| glances.add(way * 5.0));
        let (feet, noise) = (Vec3::NEG_X, Some(Vec3::NEG_X * 6.0));
        let known = Knowledge { feet, last_known: Some(Vec3::ZERO), heading: Vec3::X, noise, glances: &glances };
        for (test, reachable, best, count) in [
            ("unseen", 30, Vec3::NEG_Z, 3),
            ("near-noise", 30, Vec3::NEG_X, 3),
            ("along-heading", 30, Vec3::X, 3),
            ("close", 30, Vec3::NEG_X, 3),
            ("along-heading", 5, Vec3::NEG_X, 1),
        ] {
            let text =
                format!("around = 'last-known'\nradii = [5]\nspokes = 4\nreachable = {reachable}\nweights.{test} = 1");
            let scored = toml::from_str::<Query>(&text).unwrap().run(&mesh, &mut Search::default(), known);
            assert!(scored.len() == count && scored[0].at.point().distance(best * 5.0) < 0.1, "{test}: {scored:?}");
        }
    }
}
