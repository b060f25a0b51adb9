//! The spring, which is health and fuel at once. Its tension runs from 1, fully wound, to 0, at which the run is lost.

use serde::Deserialize;
use sightline_core::TICK_SECONDS;
use sightline_kit::tuning::{positive, positive_up_to, up_to};

/// What the spring is being spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    Standing,
    Walking,
    Running,
    Pushing,
    Climbing,
    Using,
}

/// Seconds that a full spring lasts.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Lasts {
    #[serde(deserialize_with = "positive")]
    standing: f32,
    #[serde(deserialize_with = "positive")]
    walking: f32,
    #[serde(deserialize_with = "positive")]
    running: f32,
    #[serde(deserialize_with = "positive")]
    pushing: f32,
    #[serde(deserialize_with = "positive")]
    climbing: f32,
    #[serde(deserialize_with = "positive")]
    using: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spring {
    /// The tension as a run begins, and as it is taken up at a checkpoint.
    #[serde(deserialize_with = "positive_up_to::<_, 1>")]
    pub start: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 1>")]
    pub restart: f32,
    lasts: Lasts,
    /// What a jump costs.
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub jump: f32,
    /// What one turn of the key gives, as it clicks, and the seconds to that click.
    #[serde(deserialize_with = "positive_up_to::<_, 1>")]
    pub turn: f32,
    #[serde(deserialize_with = "positive")]
    pub turn_seconds: f32,
    /// The tension under which the rabbit slows, and the share of its speed that it has left at the very end.
    #[serde(deserialize_with = "positive_up_to::<_, 1>")]
    flags_at: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 1>")]
    feeblest: f32,
    /// The key has turned by `1 - tension ^ this`, so that above 1 it slows as it goes.
    #[serde(deserialize_with = "positive_up_to::<_, 8>")]
    slowing: f32,
    /// How many times it ticks on the way down.
    ticks: u16,
}

impl Spring {
    /// What a tick of an effort takes from the tension.
    pub(super) fn cost(&self, effort: Effort) -> f32 {
        let Lasts { standing, walking, running, pushing, climbing, using } = self.lasts;
        TICK_SECONDS / [standing, walking, running, pushing, climbing, using][effort as usize]
    }

    /// Whether it is too tight for another turn to be worth making.
    pub(crate) fn is_wound(&self, tension: f32) -> bool {
        tension > 1.0 - self.turn / 2.0
    }

    /// The share of its speed that the rabbit has.
    pub(crate) fn vigour(&self, tension: f32) -> f32 {
        (self.feeblest + (1.0 - self.feeblest) * tension / self.flags_at).min(1.0)
    }

    /// From 0 to 1: how far round the key has gone, of all its turns.
    pub(super) fn unwound(&self, tension: f32) -> f32 {
        1.0 - libm::powf(tension.clamp(0.0, 1.0), self.slowing)
    }

    /// How many times it has ticked since it was fully wound.
    pub(super) fn ticked(&self, tension: f32) -> u32 {
        (self.unwound(tension) * f32::from(self.ticks)) as u32
    }
}
