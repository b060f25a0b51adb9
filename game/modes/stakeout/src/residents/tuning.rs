//! The `[stakeout.…]` tables that apply to every resident.

use serde::Deserialize;
use sightline_ai::Habits;
use sightline_kit::Level;
use sightline_kit::tuning::{positive, up_to};
use sightline_nav::Gait;
use toml::Spanned;

/// `[stakeout.walking]`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Walking {
    /// Metres a second, for someone whose `pace` is 1.
    #[serde(deserialize_with = "positive")]
    pub speed: f32,
    pub gait: Gait,
    /// Two places that are nearer than this many metres are never used at once.
    #[serde(deserialize_with = "positive")]
    pub elbow_room: f32,
    /// Seconds at the kerb after which someone crosses without the signal.
    #[serde(deserialize_with = "up_to::<_, 600>")]
    pub kerb_patience: f32,
    /// A walk is planned to take its length over the speed, times `slack`, plus `overhead` seconds for getting up and
    /// turning round, plus `kerb_patience` if it crosses the road.
    #[serde(deserialize_with = "positive")]
    pub slack: f32,
    #[serde(deserialize_with = "positive")]
    pub overhead: f32,
    /// Minutes on the clock after which those who wait for a companion give up.
    #[serde(deserialize_with = "up_to::<_, 1440>")]
    pub company_patience: f32,
}

impl Walking {
    pub(super) fn load(level: &mut Level) -> Option<Self> {
        let walking: Spanned<Self> = level.section("stakeout.walking")?;
        level.require(
            walking.get_ref().gait.is_usable(),
            walking.span(),
            "every value of `gait` must be above zero",
        )?;
        Some(walking.into_inner())
    }
}

/// Reads `[stakeout.days]`.
pub(super) fn habits(level: &mut Level) -> Option<Habits> {
    let habits: Spanned<Habits> = level.section("stakeout.days")?;
    let cause = "`shortest` runs from 1 to 240 minutes, and `grace`, `handover` and `repeat` from 0 to under 1440";
    level.require(habits.get_ref().is_usable(), habits.span(), cause).map(|()| habits.into_inner())
}
