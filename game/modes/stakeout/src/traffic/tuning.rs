//! The `[traffic]` tables that are plain numbers. traffic.toml gives each one's meaning and unit.

use std::ops::Range;

use serde::Deserialize;
use sightline_core::{Aabb, Colour};
use sightline_kit::tuning::{Hourly, positive, span, up_to};
use sightline_kit::{Level, Sound, SoundSpec};
use toml::Spanned;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Flow {
    pub busy: Hourly,
    pub opening: Option<Spanned<Aabb>>,
    #[serde(deserialize_with = "positive")]
    pub fade: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Driving {
    #[serde(deserialize_with = "positive")]
    pub braking: f32,
    #[serde(deserialize_with = "positive")]
    pub hardest_braking: f32,
    #[serde(deserialize_with = "positive")]
    pub cornering: f32,
    #[serde(deserialize_with = "positive")]
    pub headway: f32,
    #[serde(deserialize_with = "positive")]
    pub gap: f32,
    #[serde(deserialize_with = "up_to::<_, 3>")]
    pub berth: f32,
    #[serde(deserialize_with = "span")]
    pub patience: Range<f32>,
    #[serde(deserialize_with = "up_to::<_, 5>")]
    pub dip: f32,
    #[serde(deserialize_with = "span")]
    pub engine_rate: Range<f32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Headlights {
    pub colour: Colour,
    #[serde(deserialize_with = "up_to::<_, 60_000>")]
    pub candela: f32,
    #[serde(deserialize_with = "positive")]
    pub range: f32,
    #[serde(deserialize_with = "span")]
    pub cone: Range<f32>,
    #[serde(deserialize_with = "positive")]
    pub height: f32,
    #[serde(deserialize_with = "up_to::<_, 90>")]
    pub down: f32,
    #[serde(deserialize_with = "up_to::<_, 90>")]
    pub kerbwards: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SoundsSpec {
    horn: SoundSpec,
    brakes: SoundSpec,
    doors: SoundSpec,
}

#[derive(Debug)]
pub(super) struct Sounds {
    pub horn: Sound,
    pub brakes: Sound,
    pub doors: Sound,
}

impl Sounds {
    pub(super) fn load(level: &mut Level) -> Option<Self> {
        let spec: SoundsSpec = level.section("traffic.sounds")?;
        let [horn, brakes, doors] = [spec.horn, spec.brakes, spec.doors].map(|sound| level.sound(&sound));
        Some(Self { horn: horn?, brakes: brakes?, doors: doors? })
    }
}
