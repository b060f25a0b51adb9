//! The fixed tick, and times on a game's clock.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How often every game ticks.
pub const TICKS_PER_SECOND: u32 = 60;
/// How long a tick lasts.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// Minutes from one midnight to the next.
pub const MINUTES_PER_DAY: f32 = 1440.0;

/// A time on the clock, written `8:00` or `08:00`. `24:00` is midnight.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeOfDay(f32);

impl TimeOfDay {
    /// The time that many minutes after some midnight.
    pub fn from_minutes(minutes: f64) -> Self {
        Self(minutes.rem_euclid(f64::from(MINUTES_PER_DAY)) as f32 % MINUTES_PER_DAY)
    }

    /// Minutes since the last midnight.
    pub fn minutes(self) -> f32 {
        self.0
    }

    /// Minutes until the clock next shows `later`: 0 if it does now.
    pub fn until(self, later: Self) -> f32 {
        (later.0 - self.0).rem_euclid(MINUTES_PER_DAY)
    }
}

impl FromStr for TimeOfDay {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let minutes = text.trim().split_once(':').filter(|(_, minutes)| minutes.len() == 2).and_then(|(h, m)| {
            let (hours, minutes) = (h.parse::<u8>().ok()?, m.parse::<u8>().ok()?);
            (minutes < 60 && (hours, minutes) <= (24, 0)).then(|| f64::from(hours) * 60.0 + f64::from(minutes))
        });
        minutes.map(Self::from_minutes).ok_or(format!("`{text}` is not a time: write it like \"8:00\" or \"20:30\""))
    }
}

impl TryFrom<String> for TimeOfDay {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<TimeOfDay> for String {
    fn from(time: TimeOfDay) -> Self {
        time.to_string()
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 as u32 / 60, self.0 as u32 % 60)
    }
}

/// A stretch of every day, written `["20:00", "5:00"]`. It may cross midnight, and equal ends mean all day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Window(pub TimeOfDay, pub TimeOfDay);

impl Window {
    /// How many minutes it lasts.
    pub fn minutes(self) -> f32 {
        if self.0 == self.1 { MINUTES_PER_DAY } else { self.0.until(self.1) }
    }

    /// Whether `time` is in it: its start is, and its end is not.
    pub fn contains(self, time: TimeOfDay) -> bool {
        self.0 == self.1 || self.0.until(time) < self.minutes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> TimeOfDay {
        text.parse().unwrap()
    }

    #[test]
    fn reads_times_as_people_type_them() {
        assert_eq!(at("8:05"), at(" 08:05"));
        assert_eq!(at("24:00"), at("0:00"));
        assert_eq!(at("8:05").to_string(), "08:05");
        for bad in ["8", "8:5", "24:01", "7:60", "8:00 pm", "-1:00"] {
            assert!(bad.parse::<TimeOfDay>().unwrap_err().contains(bad));
        }
    }

    #[test]
    fn a_window_may_cross_midnight() {
        let night = Window(at("20:00"), at("5:00"));
        assert_eq!(night.minutes(), 540.0);
        assert_eq!(
            ["19:59", "20:00", "0:00", "4:59", "5:00"].map(|t| night.contains(at(t))),
            [false, true, true, true, false]
        );
        assert!(Window(at("0:00"), at("24:00")).contains(at("23:59")));
    }
}
