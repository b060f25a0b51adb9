//! His dart. It turns towards whoever it was fired at, but only so fast, and it sticks to the first thing that it meets.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::Guise;
use sightline_core::{Effects, Pose, TICK_SECONDS, Thing};
use sightline_kit::tuning::{positive, positive_up_to, up_to};

use super::{Prey, Who};
use crate::house::{House, State};
use crate::stock::{Item, Sfx, Stock};

/// From his eyes to the muzzle. It is close, so that no dart starts beyond a wall.
const MUZZLE: Vec3 = Vec3::new(0.15, -0.3, -0.2);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DartTuning {
    /// Metres a second, and degrees a second.
    #[serde(deserialize_with = "positive_up_to::<_, 20>")]
    speed: f32,
    #[serde(deserialize_with = "up_to::<_, 3600>")]
    turning: f32,
    /// Metres from a chest at which it hits.
    #[serde(deserialize_with = "positive")]
    hits_within: f32,
    /// Seconds for which it flies, and for which it stays in.
    #[serde(deserialize_with = "positive")]
    flight: f32,
    #[serde(deserialize_with = "positive")]
    marks: f32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Dart {
    /// At the last two ticks.
    at: [Vec3; 2],
    way: Vec3,
    after: Who,
    age: f32,
}

impl Dart {
    pub(super) fn new(eye: Pose, target: Vec3, after: Who) -> Self {
        let muzzle = eye.point(MUZZLE);
        Self { at: [muzzle; 2], way: (target - muzzle).normalize_or(eye.forward()), after, age: 0.0 }
    }

    pub(super) fn thing(&self, stock: &Stock, blend: f32) -> Thing {
        let at = self.at[0].lerp(self.at[1], blend);
        stock.item(Item::Dart, Pose::looking_at(at, at + self.way))
    }
}

pub(super) fn fly(house: &House, state: &mut State, prey: &[Prey], effects: &mut Effects) {
    let Some(dart) = &mut state.hunter.dart else { return };
    let (tuning, around, at) = (&house.hunter.tuning.dart, house.around(&state.scenery), dart.at[1]);
    let quarry =
        prey.iter().find(|it| it.who == dart.after && it.guise != Guise::Hidden && around.is_clear(at, it.chest));
    if let Some(wanted) = quarry.and_then(|it| (it.chest - at).try_normalize()) {
        dart.way = dart.way.rotate_towards(wanted, tuning.turning.to_radians() * TICK_SECONDS).normalize();
    }
    (dart.at, dart.age) = ([at, at + dart.way * tuning.speed * TICK_SECONDS], dart.age + TICK_SECONDS);
    let hit = quarry.filter(|it| it.chest.distance(dart.at[1]) < tuning.hits_within);
    if hit.is_some_and(|it| it.who == Who::Rabbit) {
        state.rabbit.marked = tuning.marks;
        effects.event("marked", "player");
    }
    if hit.is_some() || dart.age > tuning.flight || !around.is_clear(at, dart.at[1]) {
        effects.cues.push(house.stock[Sfx::DartHit].at(at));
        state.hunter.dart = None;
    }
}
