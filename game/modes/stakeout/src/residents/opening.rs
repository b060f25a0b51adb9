//! Beginning in the middle of things: everyone is put where the diary says that they would be by now.

use sightline_ai::{Diary, PersonId, PlaceId};
use sightline_core::{Rng, yaw_of};
use sightline_nav::{Crowd, Intent, Search, Walker};

use super::body::{Body, Claims};
use super::brain::{Mind, Standing};
use super::figure::Figure;
use super::{Residents, ResidentsState};

pub(super) fn start(residents: &Residents, seed: u64, now: f64) -> ResidentsState {
    let mut rng = Rng::new(seed, "residents");
    let mut state = ResidentsState {
        diary: Diary::begin(&residents.schedule, now, &mut rng),
        minds: Vec::new(),
        bodies: Vec::new(),
        figures: Vec::new(),
        crowd: Crowd::default(),
        claims: Claims(Vec::new()),
        plans_are_fixed: false,
        rng,
    };
    place_everyone(residents, &mut state, now);
    state
}

pub(super) fn place_everyone(residents: &Residents, state: &mut ResidentsState, now: f64) {
    (state.minds, state.bodies, state.figures, state.crowd) = Default::default();
    state.claims = Claims(vec![None; residents.ground.places.len()]);
    (0..residents.cast.len()).for_each(|person| enter(residents, state, person, now));
}

fn enter(residents: &Residents, state: &mut ResidentsState, person: PersonId, now: f64) {
    let due = state.diary.due(person, now).copied();
    let mut mind = Mind::default();
    mind.take_up(due.map(|entry| entry.task), Standing::Booked);
    // The last task that they have got to.
    let last = state.diary.entries(person).iter().rfind(|entry| entry.task.start <= now);
    let place = last.map_or(residents.cast[person].home, |entry| entry.place);
    let pace = residents.walking.speed * residents.cast[person].pace;

    let body = if let Some(entry) = due.filter(|entry| now < entry.task.start) {
        let share = ((now - entry.leave) / (entry.task.start - entry.leave)) as f32;
        state.crowd.add(on_the_way(residents, place, entry.place, share, pace));
        state.crowd.order(person, Intent::GoTo(residents.ground.places[entry.place].at), &residents.ground.mesh);
        Body::afoot()
    } else {
        let activity = last.and_then(|entry| residents.purposes[entry.task.rule].activity);
        let alone = |&activity: &usize| due.is_some() || !residents.repertoire.activities[activity].joint;
        state.crowd.add(Walker::new(residents.ground.places[place].at, residents.ground.places[place].yaw, pace));
        state.claims.0[place] = Some(person);
        Body::settled(place, activity.filter(alone))
    };
    state.figures.push(Figure::new(residents, &body, &state.crowd[person], residents.phase(&mind, person)));
    state.bodies.push(body);
    state.minds.push(mind);
}

/// A walker who has covered a `share` of the way between two places.
fn on_the_way(residents: &Residents, from: PlaceId, to: PlaceId, share: f32, pace: f32) -> Walker {
    let (mesh, from, to) = (&residents.ground.mesh, residents.ground.places[from], residents.ground.places[to]);
    let route = mesh.route(&mut Search::default(), from.at, to.at);
    let (mut at, mut yaw, mut left) = (from.at, from.yaw, share * route.length());
    for &corner in &route.points[1..] {
        let leg = corner - at.point();
        if left > 0.0 {
            (at, yaw) = (mesh.slide(at, leg.clamp_length_max(left)), yaw_of(leg));
        }
        left -= leg.length();
    }
    Walker::new(at, yaw, pace)
}
