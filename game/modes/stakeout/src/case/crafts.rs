//! The kinds of tradecraft, as a level gives them, and what follows from each in the street.

use std::ops::Range;

use glam::Vec3;
use serde::Deserialize;
use sightline_core::Window;
use sightline_kit::tuning::span;
use sightline_kit::{Level, Name};
use toml::Spanned;

use super::Turn;
use super::notebook::SHORTEST_SECRET;
use crate::residents::{ActivityId, AreaId};
use crate::street::Street;

/// An index into a case's crafts.
pub(super) type CraftId = usize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CraftSpec {
    activity: Name,
    /// The activities whose spots will do.
    spots: Vec<Name>,
    /// Where it is done, if not at home.
    place: Option<Name>,
    /// Within one of which it is done. Each begins and ends on the hour.
    hours: Spanned<Vec<Window>>,
    /// The least and the most that it takes.
    #[serde(deserialize_with = "span")]
    minutes: Range<f32>,
    /// What the notebook calls it.
    note: String,
    /// What a clue says that someone does.
    clue: String,
    /// What it really was.
    guilty: String,
    /// What else it may have been.
    innocent: Spanned<Vec<String>>,
    flare: Option<FlareSpec>,
    /// A make of car that stops for it.
    summons: Option<Name>,
    #[serde(default)]
    frees_a_bird: bool,
}

/// Something bright, so many metres from the feet of someone who faces -Z.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FlareSpec {
    pub node: Name,
    pub at: Vec3,
    pub blinks: bool,
}

/// A kind of tradecraft. Its innocent look-alike looks just the same: only the clues tell them apart.
pub(super) struct Craft {
    pub activity: ActivityId,
    /// The activities whose spots will do, and the area that they must be in if it is not home.
    pub spots: Vec<ActivityId>,
    pub place: Option<AreaId>,
    pub hours: Vec<Window>,
    pub minutes: [f32; 2],
    /// What the notebook calls it, and what a clue says that someone does.
    pub note: String,
    pub clue: String,
    /// What it really was.
    pub guilty: String,
    pub innocent: Vec<String>,
    pub flare: Option<FlareSpec>,
    /// The make of car that stops for it.
    summons: Option<usize>,
    frees_a_bird: bool,
}

pub(super) fn on_the_hour(level: &mut Level, hours: &[Window], span: Range<usize>) -> Option<()> {
    let whole = hours.iter().flat_map(|hours| [hours.0, hours.1]).all(|time| time.minutes() % 60.0 == 0.0);
    level.require(
        whole && !hours.is_empty(),
        span,
        "tradecraft needs hours that begin and end on the hour, as the notebook's do",
    )
}

impl Craft {
    pub(super) fn load_all(level: &mut Level, street: &Street) -> Vec<Self> {
        level.list("stakeout.craft").into_iter().filter_map(|spec| Self::load(level, street, spec)).collect()
    }

    fn load(level: &mut Level, street: &Street, spec: CraftSpec) -> Option<Self> {
        let residents = &street.residents;
        let spots: Vec<_> = spec.spots.iter().filter_map(|id| residents.activity(level, id)).collect();
        let place = spec.place.and_then(|id| level.find("room", &id, residents.areas().iter().map(String::as_str)));
        let summons = spec.summons.and_then(|id| street.traffic.make(level, &id));
        on_the_hour(level, spec.hours.get_ref(), spec.hours.span())?;
        level.require(
            !spec.innocent.get_ref().is_empty(),
            spec.innocent.span(),
            "give at least one innocent reason",
        )?;
        let long_enough = spec.minutes.start >= SHORTEST_SECRET;
        let cause = format!("tradecraft lasts at least {SHORTEST_SECRET} minutes, or it could slip past a watcher");
        level.require(long_enough, spec.activity.span(), cause)?;
        let CraftSpec { note, clue, guilty, flare, frees_a_bird, .. } = spec;
        Some(Self {
            activity: residents.activity(level, &spec.activity)?,
            spots,
            place,
            hours: spec.hours.into_inner(),
            minutes: [spec.minutes.start, spec.minutes.end],
            note,
            clue,
            guilty,
            innocent: spec.innocent.into_inner(),
            flare,
            summons,
            frees_a_bird,
        })
    }
}

impl Turn<'_> {
    /// Sends for the car that someone has begun to wait for, and lets go the pigeon that someone has finished with.
    pub(super) fn follow_secrets(&mut self) {
        let (Street { residents, traffic, birds, .. }, crafts) = (self.street, &self.case.file.crafts);
        for person in 0..residents.cast().len() {
            let glimpse = residents.glimpse(&self.state.residents, person);
            let now = self.case.file.craft_of(glimpse.and_then(|it| it.activity));
            let before = std::mem::replace(&mut self.inquiry.at_work[person], now);
            let Some(glimpse) = glimpse.filter(|_| before != now) else { continue };
            if let Some(make) = now.and_then(|craft| crafts[craft].summons) {
                traffic.summon(&mut self.state.traffic, make, glimpse.base);
            }
            let room = self.street.scenery.rooms().get(self.street.area_of(glimpse.base));
            if let Some(room) = room.filter(|_| before.is_some_and(|craft| crafts[craft].frees_a_bird)) {
                let sill = glimpse.chest().with_z(room.bounds.max.z) + Vec3::Z;
                birds.release(&mut self.state.birds, sill, self.state.player.head().position, self.effects);
            }
        }
    }
}
