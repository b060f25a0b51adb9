//! Every number of the soldier's, as `soldier.toml` has them. Lengths are metres and times are seconds.

use serde::Deserialize;
use sightline_ai::{Ears, Eyes, Query, Temper, Tree};
use sightline_kit::Pace;
use sightline_kit::tuning::{count, positive, up_to};
use sightline_nav::Gait;
use toml::Spanned;

use super::actions::Action;
use super::dart::DartTuning;
use super::mind::Key;
use crate::stock::Drill;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Queries {
    pub hunch: Query,
    pub noise: Query,
}

/// A level's `[dollhouse.hunter]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    #[serde(deserialize_with = "positive")]
    pub eye_height: f32,
    pub eyes: Eyes,
    pub ears: Ears,
    pub temper: Temper,
    pub gait: Spanned<Gait>,
    pub march: Pace,
    pub run: Pace,
    pub dash: Pace,
    /// How far his boots are heard.
    #[serde(deserialize_with = "positive")]
    pub boots: f32,
    /// To smash a door, and one that is wedged.
    #[serde(deserialize_with = "positive")]
    pub batter: f32,
    #[serde(deserialize_with = "positive")]
    pub batter_wedged: f32,
    /// Of chasing, after which he lets up.
    #[serde(deserialize_with = "positive")]
    pub stamina: f32,
    /// In one hunt: the most places that he tries, and the most hideouts that he searches.
    #[serde(deserialize_with = "count::<_, 1, 100>")]
    pub hunches: usize,
    #[serde(deserialize_with = "count::<_, 0, 100>")]
    pub searches: usize,
    /// The longest walk to a hideout, and the chance that he searches one of a kind that has taught him nothing.
    #[serde(deserialize_with = "positive")]
    pub search_within: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub search_chance: f32,
    /// That he chooses the dart and not the dash.
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub dart_chance: f32,
    pub dart: DartTuning,
    pub queries: Queries,
    pub tree: Tree<Key, Action>,
}

impl Tuning {
    pub(super) fn pace(&self, drill: Drill) -> Option<Pace> {
        match drill {
            Drill::March | Drill::Carry => Some(self.march),
            Drill::Run => Some(self.run),
            Drill::Dash => Some(self.dash),
            _ => None,
        }
    }
}
