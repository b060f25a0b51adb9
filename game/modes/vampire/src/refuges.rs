//! Safe rooms: where he cannot come, where wounds close and progress is kept, and where a coffin passes the hours.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Aabb, Effects, MINUTES_PER_DAY, TICK_SECONDS, TimeOfDay};
use sightline_kit::{Errand, Fact, Level, Name, Placement, Quest, all};
use sightline_nav::{Location, NavMesh};
use toml::Spanned;

use crate::abbey::{Abbey, State, floor_at};
use crate::facts::Rule;
use crate::stock::Sfx;

/// Seconds in which the eyes close, and in which they open again.
const DROWSE: f32 = 1.2;
/// From feet to the point of a body that must be inside.
const KNEE: Vec3 = Vec3::new(0.0, 0.5, 0.0);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RefugeSpec {
    /// The fact that entering it makes so.
    pub id: Name,
    pub name: String,
    /// Two corners of a box.
    between: [Vec3; 2],
    /// Where the player stands after a retry.
    pub wake: Placement,
    /// Where he waits.
    outside: Spanned<Vec3>,
    /// In which the player sleeps until the next waking.
    pub coffin: Option<Vec3>,
}

/// A time that a sleep may last until.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Waking {
    at: TimeOfDay,
    pub name: String,
}

pub(crate) struct Refuge {
    pub spec: RefugeSpec,
    /// Where he waits.
    pub outside: Location,
    fact: Fact,
}

pub(crate) struct Refuges {
    pub list: Vec<Refuge>,
    wakings: Vec<Waking>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Shelter {
    /// The one that the player is in, and the last that they were.
    pub inside: Option<usize>,
    pub last: Option<usize>,
    /// Seconds since they lay down, while they sleep.
    sleep: Option<f32>,
}

impl RefugeSpec {
    pub(crate) fn bounds(&self) -> Aabb {
        Aabb::around(self.between)
    }
}

impl Shelter {
    /// From 0 to 1: how far the eyes are closed, while asleep.
    pub(crate) fn drowsiness(&self) -> Option<f32> {
        self.sleep.map(|seconds| (1.2 * (1.0 - (seconds / DROWSE - 1.0).abs())).min(1.0))
    }

    pub(crate) fn lie_down(&mut self) {
        self.sleep = Some(0.0);
    }
}

impl Refuges {
    pub(crate) fn read(level: &mut Level) -> Vec<RefugeSpec> {
        level.list("vampire.refuge")
    }

    pub(crate) fn load(level: &mut Level, specs: Vec<RefugeSpec>, mesh: &NavMesh, quest: &Quest) -> Option<Self> {
        let wakings: Vec<Waking> = level.list("vampire.wakings");
        let list = all(specs.into_iter().map(|spec| {
            level.require(
                spec.bounds().contains(spec.wake.at + KNEE),
                spec.id.span(),
                "its `wake` is not inside it",
            )?;
            let cause = "its coffin needs `vampire.wakings` to sleep until";
            level.require(spec.coffin.is_none() || !wakings.is_empty(), spec.id.span(), cause)?;
            Some(Refuge { outside: floor_at(level, mesh, &spec.outside)?, fact: quest.fact(level, &spec.id)?, spec })
        }));
        Some(Self { list: list?, wakings })
    }

    /// Entering each.
    pub(crate) fn errands(&self) -> impl Iterator<Item = Errand> {
        self.list.iter().map(|it| Errand { place: Some((it.spec.wake.at, 1.0)), ..Errand::new(&it.spec.id, [it.fact]) })
    }

    /// The one that feet are in, or are within so many `metres` of.
    pub(crate) fn near(&self, feet: Vec3, metres: f32) -> Option<usize> {
        self.list.iter().position(|refuge| {
            let Aabb { min, max } = refuge.spec.bounds();
            (feet + KNEE).clamp(min, max).distance(feet + KNEE) <= metres
        })
    }

    /// The end of a sleep that begins now, with the minutes until it. One that would be very short is passed over.
    pub(crate) fn waking(&self, now: TimeOfDay) -> Option<(&Waking, f32)> {
        const LEAST_MINUTES: f32 = 10.0;
        let minutes = |it: &Waking| (now.until(it.at) - LEAST_MINUTES).rem_euclid(MINUTES_PER_DAY) + LEAST_MINUTES;
        self.wakings.iter().map(|it| (it, minutes(it))).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub(crate) fn tick(&self, abbey: &Abbey, state: &mut State, effects: &mut Effects) {
        let inside = self.near(state.player.body.feet(), 0.0);
        let was = std::mem::replace(&mut state.shelter.inside, inside);
        if let Some(refuge) = inside.filter(|_| inside != was).map(|index| &self.list[index]) {
            state.shelter.last = inside;
            state.quest.set(refuge.fact, true);
            state.telling.remarks.caption(&format!("{}: safe, and saved", refuge.spec.name));
            effects.cues.push(abbey.stock[Sfx::Save].all_around());
            effects.event("checkpoint", "player");
        }
        if let Some(before) = state.shelter.sleep {
            let now = before + TICK_SECONDS;
            state.shelter.sleep = (now < 2.0 * DROWSE).then_some(now);
            if let Some((_, minutes)) = self.waking(state.clock.time()).filter(|_| before < DROWSE && now >= DROWSE) {
                state.clock = state.clock.at(state.clock.minutes() + f64::from(minutes));
                state.quest.set(Rule::HasSlept.fact(), true);
                effects.cues.push(abbey.stock[Sfx::Coffin].all_around());
                effects.event("sleep", "player");
            }
        }
    }
}
