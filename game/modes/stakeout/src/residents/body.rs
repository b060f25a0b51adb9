//! The movement component. It turns a brain's wish into getting up, walking, waiting one's turn and settling down.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::{PersonId, PlaceId};
use sightline_core::{TICK_SECONDS, heading};
use sightline_kit::glide;
use sightline_nav::{Crowd, Intent, Walker};

use super::Residents;
use super::repertoire::ActivityId;

/// Metres from a place at which it is claimed, or waited for.
const CLAIM: f32 = 1.8;
/// Metres from a place at which someone hovers.
const HOVER: f32 = 0.9;
/// Metres from a place within which there is no need to walk to it.
const THERE: f32 = 0.05;
/// Metres from a crossing at which people stop for the signal, and how far back a queue for it reaches.
const KERB: f32 = 0.5;
const QUEUE: f32 = 2.0;

/// What a brain wants of its body.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Wish {
    Stop,
    GoTo(PlaceId, Then),
}

/// What to do on getting there and facing the right way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Then {
    /// Nothing yet. Someone who is there already carries on as they are.
    Arrive,
    /// Stop just short, and leave the place free: it is not theirs yet.
    Hover,
    Stand,
    Wait,
    Perform(ActivityId),
}

/// Who has the use of each place.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Claims(pub Vec<Option<PersonId>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Body {
    pub wish: Wish,
    /// The place that it has claimed, and whether it is there and facing its way.
    claim: Option<PlaceId>,
    arrived: bool,
    /// What it is doing, or still getting up from, and how far it has settled into that, from 0 to 1.
    pub activity: Option<ActivityId>,
    pub poise: f32,
    /// Whether it is getting up.
    pub rising: bool,
    /// Whether it is waiting: for company, a place or the signal.
    pub waiting: bool,
    /// What it has turned from its activity to stare at.
    pub staring: Option<Vec3>,
    /// Seconds for which it has stood at the kerb.
    at_kerb: f32,
}

impl Body {
    /// On its feet, somewhere between two places.
    pub(super) fn afoot() -> Self {
        let (claim, activity) = (None, None);
        Self {
            wish: Wish::Stop,
            claim,
            arrived: false,
            activity,
            poise: 0.0,
            rising: false,
            waiting: false,
            staring: None,
            at_kerb: 0.0,
        }
    }

    /// At a place that is claimed for it, and deep in an activity.
    pub(super) fn settled(place: PlaceId, activity: Option<ActivityId>) -> Self {
        let wish = Wish::GoTo(place, activity.map_or(Then::Stand, Then::Perform));
        Self { wish, claim: Some(place), arrived: true, activity, poise: activity.is_some().into(), ..Self::afoot() }
    }

    pub(super) fn is_at(&self, place: PlaceId) -> bool {
        self.arrived && self.claim == Some(place)
    }

    /// Acts on the wish for one tick, before the crowd moves.
    pub(super) fn direct(
        &mut self,
        residents: &Residents,
        person: PersonId,
        crowd: &mut Crowd,
        claims: &mut Claims,
        may_cross: bool,
    ) {
        let wanted = match self.wish {
            Wish::GoTo(place, Then::Arrive) if self.is_at(place) => self.activity,
            Wish::GoTo(place, Then::Perform(activity)) if self.is_at(place) => Some(activity),
            _ => None,
        };
        self.settle(residents, wanted, &mut crowd[person]);
        self.waiting = matches!(self.wish, Wish::GoTo(_, Then::Wait));
        match self.wish {
            Wish::Stop => crowd.order(person, Intent::Stop, &residents.ground.mesh),
            // Nobody walks off before they are on their feet.
            Wish::GoTo(place, _) if self.is_at(place) || self.activity.is_some() => {}
            Wish::GoTo(place, _) => {
                let is_free = self.claim(residents, person, place, crowd[person].feet(), claims);
                self.approach(residents, person, place, crowd);
                self.waiting = !is_free | self.waits_at_kerb(residents, &crowd[person], may_cross);
                crowd[person].held = self.waiting;
            }
        }
    }

    /// Gets up from one activity before it settles into the next.
    fn settle(&mut self, residents: &Residents, wanted: Option<ActivityId>, walker: &mut Walker) {
        if self.poise == 0.0 && self.activity != wanted {
            self.activity = wanted;
            let back = wanted.map_or(0.0, |activity| residents.repertoire.activities[activity].sits_back);
            walker.bulk = heading(walker.yaw()) * -back;
        }
        self.rising = self.activity != wanted;
        self.poise = glide(self.poise, !self.rising && wanted.is_some(), residents.repertoire.settle_seconds);
    }

    /// Gives up the last place, and takes the next once it is near. `false` while someone else has it. Whoever waits
    /// has no claim, so no two can wait for each other.
    fn claim(
        &mut self,
        residents: &Residents,
        person: PersonId,
        place: PlaceId,
        feet: Vec3,
        claims: &mut Claims,
    ) -> bool {
        if let Some(old) = self.claim.take_if(|&mut old| old != place) {
            (claims.0[old], self.arrived) = (None, false);
        }
        let distance = feet.distance(residents.ground.point(place));
        if self.wish == Wish::GoTo(place, Then::Hover) {
            return distance > HOVER;
        }
        if self.claim.is_some() || distance > CLAIM {
            return true;
        }
        let is_free = residents.schedule.places()[place].clashes.iter().all(|&clash| claims.0[clash].is_none());
        if is_free {
            (claims.0[place], self.claim) = (Some(person), Some(place));
        }
        is_free
    }

    fn approach(&mut self, residents: &Residents, person: PersonId, place: PlaceId, crowd: &mut Crowd) {
        let (mesh, goal) = (&residents.ground.mesh, residents.ground.places[place]);
        if crowd[person].feet().distance(goal.at.point()) > THERE {
            crowd.order(person, Intent::GoTo(goal.at), mesh);
        } else {
            crowd.order(person, Intent::Face(goal.yaw), mesh);
            self.arrived = self.claim == Some(place) && crowd[person].is_done();
        }
    }

    fn waits_at_kerb(&mut self, residents: &Residents, walker: &Walker, may_cross: bool) -> bool {
        let ground = &residents.ground;
        let reach = if self.at_kerb > 0.0 || walker.is_blocked() { QUEUE } else { KERB };
        let barred = !may_cross && !ground.is_on_crossing(walker.feet()) && ground.is_on_crossing(walker.ahead(reach));
        self.at_kerb = if barred { self.at_kerb + TICK_SECONDS } else { 0.0 };
        barred && self.at_kerb < residents.walking.kerb_patience
    }
}
