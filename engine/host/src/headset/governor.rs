//! Keeps a headset at its frame rate by shading fewer pixels.
//!
//! It goes by the GPU's own clock. The time between frames says little, as a runtime that finds one late halves the rate.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use glam::UVec2;

use crate::pacing::Pacing;

/// The share of a refresh that is ours. The compositor needs the rest.
const SHARE: f32 = 0.85;
/// No headset refreshes faster, whatever its runtime says at first.
const SHORTEST_REFRESH: Duration = Duration::from_millis(4);
/// With fewer pixels than this in an eye, nobody could tell what the neighbours are up to.
const SMALLEST: UVec2 = UVec2::new(900, 1000);
/// Between the frames that are timed, so that a judgment takes half a second.
const INTERVAL: Duration = Duration::from_millis(40);
/// About ten seconds. A change makes large textures anew, so a glance at a bare wall must not cause one.
const PATIENCE: u32 = 20;

pub(super) struct Governor {
    pacing: Pacing,
    untimed: Duration,
    times: (Sender<Duration>, Receiver<Duration>),
}

impl Governor {
    pub(super) fn new() -> Self {
        Self { pacing: Pacing::new(f32::INFINITY, SMALLEST, PATIENCE), untimed: Duration::ZERO, times: channel() }
    }

    /// Takes a frame's beat, and says where to send its time if it is to be timed. The shortest `period` is the display's.
    pub(super) fn beat(&mut self, elapsed: Duration, period: Duration) -> Option<Sender<Duration>> {
        if period >= SHORTEST_REFRESH {
            self.pacing.budget = self.pacing.budget.min(SHARE * period.as_secs_f32());
        }
        self.untimed += elapsed;
        (self.untimed >= INTERVAL).then(|| {
            self.untimed = Duration::ZERO;
            self.times.0.clone()
        })
    }

    /// The share of an eye of this size at which to shade, by the times that have come in.
    pub(super) fn scale(&mut self, eye: UVec2) -> f32 {
        let before = self.pacing.scale(eye);
        self.times.1.try_iter().for_each(|time| self.pacing.record(time.as_secs_f32(), eye));
        let scale = self.pacing.scale(eye);
        if scale != before {
            tracing::info!("to keep up the frame rate, each eye is shaded at {:.0}% of its width", 100.0 * scale);
        }
        scale
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EYE: UVec2 = UVec2::new(1852, 2056);
    const REFRESH: f32 = 1.0 / 90.0;

    /// Each scale in turn, over some `seconds` of a view that takes `full` seconds to draw whole. Late frames halve the rate.
    fn play(governor: &mut Governor, full: f32, seconds: f32) -> Vec<f32> {
        let (mut scales, mut now) = (Vec::new(), 0.0);
        while now < seconds {
            let scale = governor.scale(EYE);
            let cost = full * scale * scale;
            let period = Duration::from_secs_f32(REFRESH * (cost / REFRESH).ceil());
            governor.beat(period, period).inspect(|time| time.send(Duration::from_secs_f32(cost)).unwrap());
            scales.push(scale);
            now += period.as_secs_f32();
        }
        scales.dedup();
        scales
    }

    #[test]
    fn a_slow_card_is_back_at_the_full_rate_within_two_seconds_and_stays_there() {
        for full in [0.012, 0.02, 0.03] {
            let mut governor = Governor::new();
            governor.beat(Duration::ZERO, Duration::ZERO);
            assert_eq!(play(&mut governor, 0.001, 1.0), [1.0]);
            play(&mut governor, full, 2.0);
            let [scale] = play(&mut governor, full, 60.0)[..] else { panic!("it hunts at {full}") };
            assert!((0.6..=SHARE).contains(&(full * scale * scale / REFRESH)), "{scale} at {full}");
        }
    }

    #[test]
    fn a_glance_at_something_cheap_changes_nothing_and_a_long_look_does() {
        let mut governor = Governor::new();
        play(&mut governor, 0.001, 1.0);
        let lowered = play(&mut governor, 1.0, 30.0).pop().unwrap();
        assert_eq!((EYE.as_vec2() * lowered).round().y, 1000.0);
        assert_eq!(play(&mut governor, 0.002, 5.0), [lowered]);
        assert_eq!(play(&mut governor, 0.002, 90.0).pop(), Some(1.0));
    }
}
