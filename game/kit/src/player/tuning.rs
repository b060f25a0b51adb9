//! A level's `[player]`, as it is written. The shipped level's file says what each key does, and its unit.

use glam::Vec3;
use serde::Deserialize;
use toml::Spanned;

use crate::tuning::{positive_up_to, signed_up_to, up_to};
use crate::{Name, Placement, SoundSpec};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlayerSpec {
    pub(super) room: Name,
    pub(super) start: Spanned<Placement>,
    pub(super) stage: Spanned<Placement>,
    pub(super) body: BodyTuning,
    pub(super) view: ViewTuning,
    pub(super) carry: CarryTuning,
    pub(super) head: HeadTuning,
    pub(super) hands: HandTuning,
    pub(super) gloves: GloveSpec,
    pub(super) things: ThingTuning,
    pub(super) sounds: SoundsSpec,
    /// Loose things of an included file that this level does without.
    #[serde(default)]
    pub(super) without: Vec<Name>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BodyTuning {
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) radius: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) step: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) gravity: f32,
    pub(super) standing: Stance,
    pub(super) crouching: Stance,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) ease_seconds: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) stride: f32,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub(super) lean: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stance {
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) eyes: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) speed: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ViewTuning {
    #[serde(deserialize_with = "positive_up_to::<_, 170>")]
    pub(super) fov: f32,
    #[serde(deserialize_with = "signed_up_to::<_, 90>")]
    pub(super) pitch: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CarryTuning {
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) reach: f32,
    pub(super) at: Spanned<Vec3>,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) move_seconds: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) raise_seconds: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) throw_speed: f32,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub(super) throw_spin: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HeadTuning {
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) radius: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) fade_depth: f32,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub(super) outreach: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HandTuning {
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) reach: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) close_seconds: f32,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub(super) least_throw: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) fastest_throw: f32,
    pub(super) touch: Buzz,
    pub(super) grab: Buzz,
    pub(super) release: Buzz,
    pub(super) impact: Buzz,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Buzz {
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub(super) strength: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 1>")]
    pub(super) seconds: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GloveSpec {
    pub(super) model: Name,
    pub(super) nodes: [Name; 2],
    pub(super) open: Name,
    pub(super) fist: Name,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ThingTuning {
    #[serde(deserialize_with = "positive_up_to::<_, 1000>")]
    pub(super) range: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 1000>")]
    pub(super) return_seconds: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    pub(super) loud_speed: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SoundsSpec {
    pub(super) steps: Vec<SoundSpec>,
    pub(super) grab: SoundSpec,
    pub(super) throw: SoundSpec,
    pub(super) focus: SoundSpec,
}
