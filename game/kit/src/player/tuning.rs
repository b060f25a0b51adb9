//! A level's `[player]`, as it is written. The shipped level's file says what each key does, and its unit.

use glam::Vec3;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Spanned;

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
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BodyTuning {
    pub(super) radius: Amount,
    pub(super) step: Amount,
    pub(super) gravity: Amount,
    pub(super) standing: Stance,
    pub(super) crouching: Stance,
    pub(super) ease_seconds: Amount,
    pub(super) stride: Amount,
    pub(super) lean: Amount,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stance {
    pub(super) eyes: Amount,
    pub(super) speed: Amount,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ViewTuning {
    pub(super) fov: Amount<170>,
    pub(super) pitch: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CarryTuning {
    pub(super) reach: Amount,
    pub(super) at: Spanned<Vec3>,
    pub(super) move_seconds: Amount,
    pub(super) raise_seconds: Amount,
    pub(super) throw_speed: Amount,
    pub(super) throw_spin: Amount,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HeadTuning {
    pub(super) radius: Amount,
    pub(super) fade_depth: Amount,
    pub(super) outreach: Amount,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HandTuning {
    pub(super) reach: Amount,
    pub(super) close_seconds: Amount,
    pub(super) least_throw: Amount,
    pub(super) fastest_throw: Amount,
    pub(super) touch: Buzz,
    pub(super) grab: Buzz,
    pub(super) release: Buzz,
    pub(super) impact: Buzz,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Buzz {
    pub(super) strength: Amount<1>,
    pub(super) seconds: Amount<1>,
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
    pub(super) range: Amount<1000>,
    pub(super) return_seconds: Amount<1000>,
    pub(super) loud_speed: Amount,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SoundsSpec {
    pub(super) steps: Vec<SoundSpec>,
    pub(super) grab: SoundSpec,
    pub(super) throw: SoundSpec,
    pub(super) focus: SoundSpec,
}

/// A number that is safe to divide by and to multiply with: from a thousandth up to `MOST`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Amount<const MOST: u16 = 100>(f32);

impl<const MOST: u16> Amount<MOST> {
    pub(super) fn get(self) -> f32 {
        self.0
    }
}

impl<'de, const MOST: u16> Deserialize<'de> for Amount<MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f32::deserialize(deserializer)?;
        let fits = (0.001..=f32::from(MOST)).contains(&number);
        fits.then_some(Self(number)).ok_or_else(|| D::Error::custom(format!("this runs from 0.001 to {MOST}")))
    }
}
