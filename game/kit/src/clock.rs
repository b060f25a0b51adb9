//! The time in the game's world.

use serde::{Deserialize, Serialize};
use sightline_core::{MINUTES_PER_DAY, TICKS_PER_SECOND, TimeOfDay};

/// Counts ticks, and tells the time of day from them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    ticks: u64,
    start_minutes: f32,
    day_seconds: f32,
}

impl Clock {
    /// A clock that shows `start`, and whose days last `day_seconds` of play.
    pub fn new(start: TimeOfDay, day_seconds: f32) -> Self {
        Self { ticks: 0, start_minutes: start.minutes(), day_seconds }
    }

    /// Moves on by one tick.
    pub fn tick(&mut self) {
        self.ticks += 1;
    }

    /// The same clock, when it shows so many [`minutes`](Self::minutes).
    pub fn at(self, minutes: f64) -> Self {
        let seconds = (minutes - f64::from(self.start_minutes)) / f64::from(self.minutes_per_second());
        Self { ticks: (seconds * f64::from(TICKS_PER_SECOND)).round() as u64, ..self }
    }

    /// Ticks since the run began.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Seconds of play since the run began.
    pub fn seconds(&self) -> f64 {
        self.ticks as f64 / f64::from(TICKS_PER_SECOND)
    }

    /// Minutes on the clock that pass in one second of play.
    pub fn minutes_per_second(&self) -> f32 {
        MINUTES_PER_DAY / self.day_seconds
    }

    /// Minutes on the clock since the midnight before the run began.
    pub fn minutes(&self) -> f64 {
        f64::from(self.start_minutes) + self.seconds() * f64::from(self.minutes_per_second())
    }

    /// What it shows.
    pub fn time(&self) -> TimeOfDay {
        TimeOfDay::from_minutes(self.minutes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_of_a_twelve_minute_day_is_thirty_seconds() {
        let mut clock = Clock::new("23:30".parse().unwrap(), 720.0);
        (0..30 * TICKS_PER_SECOND).for_each(|_| clock.tick());
        assert_eq!((clock.time().to_string(), clock.minutes()), ("00:30".into(), 1470.0));
    }
}
