//! Days and times, as a level writes them and as the player reads them. A case begins on a Monday.

use serde::Deserialize;
use sightline_core::{MINUTES_PER_DAY, TimeOfDay, Words, words};
use sightline_kit::tuning::count;

/// A day of the case, from 1, and a time on it.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct When {
    /// Day 1 is the one that play begins on.
    #[serde(deserialize_with = "count::<_, 1, 7>")]
    day: usize,
    at: TimeOfDay,
}

impl When {
    pub(super) fn minutes(self) -> f64 {
        (self.day - 1) as f64 * f64::from(MINUTES_PER_DAY) + f64::from(self.at.minutes())
    }
}

/// The name of the day on which the clock shows so many minutes.
pub(super) fn weekday(minutes: f64) -> &'static str {
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
        [(minutes / f64::from(MINUTES_PER_DAY)) as usize % 7]
}

/// Such as "Tuesday 21:30".
pub(super) fn date(minutes: f64) -> Words {
    words!("{} {}", weekday(minutes), TimeOfDay::from_minutes(minutes))
}
