//! Values that move smoothly from tick to tick, and can be read between ticks.

use serde::{Deserialize, Serialize};
use sightline_core::TICK_SECONDS;

/// How far along some movement is, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    before: f32,
    now: f32,
}

impl Progress {
    /// Goes towards `target` for a tick, at a rate that would take it all the way in `seconds`.
    pub(crate) fn towards(&mut self, target: f32, seconds: f32) {
        let step = TICK_SECONDS / seconds;
        self.before = self.now;
        self.now = target.clamp(self.now - step, self.now + step);
    }

    /// Its value `blend` of the way through the last tick, eased in and out.
    pub(crate) fn at(&self, blend: f32) -> f32 {
        ease(self.before + (self.now - self.before) * blend)
    }
}

/// An S-curve from 0 to 1, level outside them.
pub fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A `share` a tick later, on its way to 1 while it is `rising` and else to 0. The whole way takes `seconds`.
pub fn glide(share: f32, rising: bool, seconds: f32) -> f32 {
    (share + if rising { TICK_SECONDS } else { -TICK_SECONDS } / seconds).clamp(0.0, 1.0)
}

/// The share of a gap to close in each tick, so that about a third of it is left after `seconds`.
pub(crate) fn closing(seconds: f32) -> f32 {
    1.0 - libm::expf(-TICK_SECONDS / seconds)
}
