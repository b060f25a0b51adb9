//! The `[birds]` tables that are plain numbers. birds.toml gives each one's meaning and unit.

use std::ops::Range;

use serde::Deserialize;
use sightline_ai::Agility;
use sightline_kit::tuning::{Hourly, count, positive, positive_up_to, span, up_to};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Manager {
    #[serde(deserialize_with = "count::<_, 0, 5000>")]
    pub count: usize,
    #[serde(deserialize_with = "count::<_, 1, 5000>")]
    pub flock_size: usize,
    #[serde(deserialize_with = "count::<_, 1, 5000>")]
    pub rays: usize,
    #[serde(deserialize_with = "span")]
    pub stray_radius: Range<f32>,
    #[serde(deserialize_with = "positive")]
    pub reset_radius: f32,
    #[serde(deserialize_with = "span")]
    pub over_the_roofs: Range<f32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Flight {
    #[serde(deserialize_with = "span")]
    pub speed: Range<f32>,
    #[serde(deserialize_with = "positive")]
    acceleration: f32,
    #[serde(deserialize_with = "positive")]
    braking: f32,
    #[serde(deserialize_with = "positive")]
    turn_rate: f32,
    #[serde(deserialize_with = "up_to::<_, 80>")]
    steepest: f32,
    #[serde(deserialize_with = "positive")]
    radius: f32,
    #[serde(deserialize_with = "positive")]
    ray_length: f32,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub flock_length: f32,
    #[serde(deserialize_with = "up_to::<_, 20>")]
    pub flock_width: f32,
    #[serde(deserialize_with = "positive")]
    pub spacing: f32,
    #[serde(deserialize_with = "span")]
    pub flapping: Range<f32>,
    #[serde(deserialize_with = "span")]
    pub gliding: Range<f32>,
}

impl Flight {
    pub(super) fn agility(&self) -> Agility {
        Agility {
            radius: self.radius,
            reach: self.ray_length,
            turn_rate: self.turn_rate.to_radians(),
            steepest: self.steepest.to_radians(),
            acceleration: self.acceleration,
            braking: self.braking,
        }
    }

    /// Metres a second at which a flock goes round, which leaves stragglers speed in hand.
    pub(super) fn cruise(&self) -> f32 {
        self.speed.start.midpoint(self.speed.end)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Catch {
    /// Bounded, as proving a long funnel empty takes in every face near it.
    #[serde(deserialize_with = "positive_up_to::<_, 12>")]
    pub distance: f32,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(deserialize_with = "positive")]
    pub hardest: f32,
    #[serde(deserialize_with = "positive")]
    pub breast: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Habits {
    pub lively: Hourly,
    #[serde(deserialize_with = "span")]
    pub wheeling: Range<f32>,
    #[serde(deserialize_with = "positive")]
    pub rise_every: f32,
    #[serde(deserialize_with = "span")]
    pub hop: Range<f32>,
    #[serde(deserialize_with = "positive")]
    pub hop_every: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub roaming: f32,
    #[serde(deserialize_with = "positive")]
    pub coo_every: f32,
    #[serde(deserialize_with = "span")]
    pub fidget: Range<f32>,
    #[serde(deserialize_with = "up_to::<_, 1000>")]
    pub shy_of_things: f32,
    #[serde(deserialize_with = "up_to::<_, 1000>")]
    pub shy_of_noise: f32,
}
