//! Turns passing time into fixed ticks.

use sightline_core::TICK_SECONDS;

/// After a stall the game catches up by no more than this many seconds, so that a slow tick cannot feed on itself.
const MOST_CATCH_UP: f32 = 0.5;

/// Counts out fixed ticks.
#[derive(Default)]
pub(crate) struct Metronome {
    /// Seconds that have passed and that no tick has covered.
    owed: f32,
}

impl Metronome {
    pub(crate) fn ticks_in(&mut self, seconds: f32) -> u32 {
        self.owed += seconds.clamp(0.0, MOST_CATCH_UP);
        let ticks = (self.owed / TICK_SECONDS).floor();
        self.owed -= ticks * TICK_SECONDS;
        ticks as u32
    }

    pub(crate) fn blend(&self) -> f32 {
        (self.owed / TICK_SECONDS).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moment_drawn_advances_evenly_at_any_frame_rate() {
        for hertz in [15.0, 59.94, 72.0, 90.0, 144.0] {
            let (mut metronome, mut ticks) = (Metronome::default(), 0);
            for frame in 1..500 {
                ticks += metronome.ticks_in(1.0 / hertz);
                let drawn = (ticks as f32 + metronome.blend()) * TICK_SECONDS;
                assert!((drawn - frame as f32 / hertz).abs() < 1e-4, "frame {frame} at {hertz} Hz");
            }
        }
    }

    #[test]
    fn a_long_stall_is_not_caught_up() {
        assert!(Metronome::default().ticks_in(3600.0) <= 30);
    }
}
