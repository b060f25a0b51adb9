//! Kinds of number that tuning files are made of. Each is checked as it is read, so a bad one is reported at its place.
//!
//! The functions are for `#[serde(deserialize_with = "…")]`.

use std::ops::{Range, RangeInclusive};

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use sightline_core::{TimeOfDay, Window};

/// No length, time or speed in a street is outside these, and no product of a few of them overflows.
const LEAST: f32 = 0.01;
const MOST: f32 = 10_000.0;

fn within<E: Error>(number: f32, range: RangeInclusive<f32>) -> Result<f32, E> {
    let wrong = || E::custom(format!("this must be from {} to {}, not {number}", range.start(), range.end()));
    range.contains(&number).then_some(number).ok_or_else(wrong)
}

/// A number above zero.
pub(crate) fn positive<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    within(f32::deserialize(from)?, LEAST..=MOST)
}

/// A number above zero, and no more than `MOST`.
pub(crate) fn positive_up_to<'de, D: Deserializer<'de>, const MOST: u16>(from: D) -> Result<f32, D::Error> {
    within(f32::deserialize(from)?, LEAST..=f32::from(MOST))
}

/// A number from 0 to `MOST`.
pub(crate) fn up_to<'de, D: Deserializer<'de>, const MOST: u16>(from: D) -> Result<f32, D::Error> {
    within(f32::deserialize(from)?, 0.0..=f32::from(MOST))
}

/// A whole number from `LEAST` to `MOST`.
pub(crate) fn count<'de, D: Deserializer<'de>, const LEAST: u16, const MOST: u16>(from: D) -> Result<usize, D::Error> {
    let number = i64::deserialize(from)?;
    within(number as f32, f32::from(LEAST)..=f32::from(MOST)).map(|_| number as usize)
}

/// Two numbers above zero, written `[least, most]`.
pub(crate) fn span<'de, D: Deserializer<'de>>(from: D) -> Result<Range<f32>, D::Error> {
    let [least, most] = <[f32; 2]>::deserialize(from)?;
    Ok(within(least, LEAST..=MOST)?..within(most, least..=MOST)?)
}

/// A share from 0 to 1 that follows the clock, written `[["3:00", 0.1], ["8:00", 1]]`, in straight lines between those.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<(TimeOfDay, f32)>")]
pub(crate) struct Hourly(Vec<(TimeOfDay, f32)>);

impl TryFrom<Vec<(TimeOfDay, f32)>> for Hourly {
    type Error = &'static str;

    fn try_from(mut keys: Vec<(TimeOfDay, f32)>) -> Result<Self, Self::Error> {
        keys.sort_by(|a, b| a.0.minutes().total_cmp(&b.0.minutes()));
        let sound = !keys.is_empty() && keys.iter().all(|(_, share)| (0.0..=1.0).contains(share));
        sound.then_some(Self(keys)).ok_or("this needs at least one time, each with a share from 0 to 1")
    }
}

impl Hourly {
    pub(crate) fn at(&self, time: TimeOfDay) -> f32 {
        let (keys, next) = (&self.0, self.0.partition_point(|key| key.0 <= time));
        let ((start, from), (end, to)) = (keys[(next + keys.len() - 1) % keys.len()], keys[next % keys.len()]);
        from + (to - from) * start.until(time) / Window(start, end).minutes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_runs_on_through_midnight() {
        let at = |text: &str| text.parse::<TimeOfDay>().unwrap();
        let hourly = Hourly::try_from(vec![(at("22:00"), 1.0), (at("2:00"), 0.0)]).unwrap();
        assert_eq!(["22:00", "23:00", "1:00", "12:00"].map(|time| hourly.at(at(time))), [1.0, 0.75, 0.25, 0.5]);
    }
}
