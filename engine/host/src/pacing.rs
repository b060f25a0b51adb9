//! Trades pixels for frames: the scene is shaded at whatever share of its target keeps up the frame rate.

use glam::UVec2;

/// What one step down leaves of the width and the height.
const STEP: f32 = 0.87;
/// Frames in each judgment. Their median counts, so that one stall changes nothing.
const SAMPLE: usize = 11;

pub(crate) struct Pacing {
    /// Seconds that a frame may take.
    pub budget: f32,
    /// The scene is never shaded at less than this, unless the target is smaller still.
    smallest: UVec2,
    /// How many judgments in a row must find room for a step up, and how many have.
    patience: u32,
    easy: u32,
    scale: f32,
    recent: Vec<f32>,
}

impl Pacing {
    /// It begins with every pixel.
    pub(crate) fn new(budget: f32, smallest: UVec2, patience: u32) -> Self {
        Self { budget, smallest, patience, easy: 0, scale: 1.0, recent: Vec::with_capacity(SAMPLE) }
    }

    pub(crate) fn of_window(software: bool) -> Self {
        // A GPU's budget leaves room above one refresh at 60 Hz, or waiting for that would count as slowness.
        let (budget, scale) = if software { (1.0 / 18.0, 0.0) } else { (1.0 / 42.0, 1.0) };
        Self { scale, ..Self::new(budget, UVec2::new(426, 240), 1) }
    }

    /// The share of a target of this size at which to shade.
    pub(crate) fn scale(&self, target: UVec2) -> f32 {
        self.scale.max((self.smallest.as_vec2() / target.as_vec2()).max_element()).min(1.0)
    }

    /// Takes the time that a frame took in a target of this size.
    pub(crate) fn record(&mut self, seconds: f32, target: UVec2) {
        self.recent.push(seconds);
        if self.recent.len() < SAMPLE {
            return;
        }
        let load = *self.recent.select_nth_unstable_by(SAMPLE / 2, f32::total_cmp).1 / self.budget;
        self.recent.clear();
        // Even if all the cost is in pixels, a step up from such a load stays within the budget, and so is not taken back.
        self.easy = if load < STEP * STEP { self.easy + 1 } else { 0 };
        if load > 1.0 {
            self.scale = self.scale(target) * STEP.min(load.powf(-0.5));
        } else if self.easy == self.patience {
            (self.scale, self.easy) = (self.scale(target) / STEP, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: UVec2 = UVec2::new(1280, 720);

    /// The scales of the last 100 of 400 frames, each of which takes `fixed` seconds and `full` more at full scale.
    fn settled(fixed: f32, full: f32) -> Vec<f32> {
        let mut pacing = Pacing::of_window(true);
        let frame = |_| {
            pacing.record(fixed + full * pacing.scale(WINDOW).powi(2), WINDOW);
            pacing.scale(WINDOW)
        };
        let mut scales = (0..400).map(frame).collect::<Vec<_>>().split_off(300);
        scales.dedup();
        scales
    }

    #[test]
    fn it_settles_on_one_scale_that_nearly_fills_the_budget() {
        for full in [0.06, 0.1, 0.2, 0.3] {
            let [scale] = settled(0.01, full)[..] else { panic!("it hunts at {full}") };
            assert!((0.041..0.056).contains(&(0.01 + full * scale * scale)), "{scale} at {full}");
        }
    }

    #[test]
    fn it_stays_between_the_smallest_picture_and_the_whole_window() {
        assert_eq!(settled(0.001, 0.001), [1.0]);
        assert_eq!(settled(1.0, 1.0), [1.0 / 3.0]);
    }
}
