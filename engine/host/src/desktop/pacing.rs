//! Trades pixels for frames: the scene is shaded at whatever share of the window keeps up the frame rate.

use glam::UVec2;

/// The scene is never shaded at less than this, unless the window is smaller still.
const SMALLEST: UVec2 = UVec2::new(426, 240);
/// What one step down leaves of the width and the height.
const STEP: f32 = 0.87;
/// Frames in each judgment. Their median counts, so that one stall changes nothing.
const SAMPLE: usize = 11;

pub(super) struct Pacing {
    /// Seconds that a frame may take.
    budget: f32,
    scale: f32,
    recent: Vec<f32>,
}

impl Pacing {
    pub(super) fn new(software: bool) -> Self {
        // A GPU's budget leaves room above one refresh at 60 Hz, or waiting for that would count as slowness.
        let (budget, scale) = if software { (1.0 / 18.0, 0.0) } else { (1.0 / 42.0, 1.0) };
        Self { budget, scale, recent: Vec::with_capacity(SAMPLE) }
    }

    /// The share of a window of this size at which to shade.
    pub(super) fn scale(&self, window: UVec2) -> f32 {
        self.scale.max((SMALLEST.as_vec2() / window.as_vec2()).max_element()).min(1.0)
    }

    /// Takes the time that a frame took in a window of this size.
    pub(super) fn record(&mut self, seconds: f32, window: UVec2) {
        self.recent.push(seconds);
        if self.recent.len() < SAMPLE {
            return;
        }
        let load = *self.recent.select_nth_unstable_by(SAMPLE / 2, f32::total_cmp).1 / self.budget;
        self.recent.clear();
        if load > 1.0 {
            self.scale = self.scale(window) * STEP.min(load.powf(-0.5));
        } else if load < STEP * STEP {
            // Even if all the cost is in pixels, this step stays within the budget, and so is not taken back.
            self.scale = self.scale(window) / STEP;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: UVec2 = UVec2::new(1280, 720);

    /// The scales of the last 100 of 400 frames, each of which takes `fixed` seconds and `full` more at full scale.
    fn settled(fixed: f32, full: f32) -> Vec<f32> {
        let mut pacing = Pacing::new(true);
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
