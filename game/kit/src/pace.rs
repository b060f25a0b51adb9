//! A way of getting about on foot, which keeps a clip and its footfalls in step with the ground.

use serde::Deserialize;
use sightline_core::TICK_SECONDS;

use crate::tuning::{positive, positive_up_to};

/// A way of getting about.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// Metres a second.
    #[serde(deserialize_with = "positive_up_to::<_, 30>")]
    pub speed: f32,
    /// The speed that its clip was made for.
    #[serde(deserialize_with = "positive")]
    made_for: f32,
    /// Metres from one footfall to the next.
    #[serde(deserialize_with = "positive")]
    stride: f32,
}

impl Pace {
    /// The rate for its clip, in a body that is really going at `speed`.
    pub fn rate(&self, speed: f32) -> f32 {
        speed / self.made_for
    }

    /// The steps that such a body takes in a tick.
    pub fn steps(&self, speed: f32) -> f32 {
        speed * TICK_SECONDS / self.stride
    }
}
