//! How long walks take, and so which rules can all be kept.

use std::collections::BTreeMap;

use sightline_ai::{Conflict, Habits, PersonId, Place, PlaceId, Rule, Schedule};
use sightline_nav::Search;

use super::cast::Resident;
use super::ground::Ground;
use super::tuning::Walking;

/// Makes schedules, and remembers every route that it has measured.
#[derive(Debug)]
pub(super) struct Walks {
    habits: Habits,
    minutes_per_second: f32,
    places: Vec<Place>,
    /// Metres between two points, and whether the road is crossed. Several places are often one chair.
    known: BTreeMap<[[u32; 3]; 2], (f32, bool)>,
}

impl Walks {
    pub(super) fn new(ground: &Ground, walking: &Walking, habits: Habits, minutes_per_second: f32) -> Self {
        Self { habits, minutes_per_second, places: ground.clashes(walking.elbow_room), known: BTreeMap::new() }
    }

    pub(super) fn schedule(
        &mut self,
        rules: Vec<Rule>,
        ground: &Ground,
        cast: &[Resident],
        walking: &Walking,
    ) -> Result<Schedule, Vec<Conflict>> {
        let mut search = Search::default();
        let travel = |person: PersonId, from: PlaceId, to: PlaceId| {
            let key = [from, to].map(|place| ground.point(place).to_array().map(f32::to_bits));
            let (metres, crosses) = *self.known.entry(key).or_insert_with(|| {
                let route = ground.mesh.route(&mut search, ground.places[from].at, ground.places[to].at);
                (route.length(), ground.crosses(&route))
            });
            let on_foot = metres / (walking.speed * cast[person].pace) * walking.slack;
            (on_foot + walking.overhead + if crosses { walking.kerb_patience } else { 0.0 }) * self.minutes_per_second
        };
        let homes: Vec<_> = cast.iter().map(|resident| resident.home).collect();
        Schedule::new(&homes, rules, self.places.clone(), self.habits, travel)
    }
}
