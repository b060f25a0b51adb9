//! The rabbit's numbers. Lengths are metres, speeds are metres a second, and times are seconds.

use serde::Deserialize;
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Level, Placement, Sound};
use sightline_physics::Mover;

use crate::racket::sound;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(deserialize_with = "positive")]
    pub height: f32,
    #[serde(deserialize_with = "positive")]
    pub step: f32,
    #[serde(deserialize_with = "positive")]
    pub gravity: f32,
    /// The height of the one point that beams must fall on, standing and lying.
    pub heart: [f32; 2],
    #[serde(deserialize_with = "positive")]
    pub walk: f32,
    #[serde(deserialize_with = "positive")]
    pub run: f32,
    #[serde(deserialize_with = "positive")]
    pub push: f32,
    #[serde(deserialize_with = "positive")]
    pub climb: f32,
    /// Its least speed through the air, however feeble it is, so that a jump that can be made always can.
    #[serde(deserialize_with = "positive")]
    pub leap: f32,
    /// Metres a second each second.
    #[serde(deserialize_with = "positive")]
    pub acceleration: f32,
    /// Degrees a second.
    #[serde(deserialize_with = "positive")]
    pub turning: f32,
    #[serde(deserialize_with = "positive")]
    pub jump_height: f32,
    /// For how long a jump can still be made after leaving an edge, or is remembered before a landing.
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub jump_grace: f32,
    /// The fall that ends in a clatter, and the one that breaks it.
    #[serde(deserialize_with = "positive")]
    pub loud_fall: f32,
    #[serde(deserialize_with = "positive")]
    pub fatal_fall: f32,
    #[serde(deserialize_with = "positive")]
    pub rise_seconds: f32,
    /// Alive in the light until it burns, and in the dark until it is cold again.
    #[serde(deserialize_with = "positive")]
    pub burn_seconds: f32,
    #[serde(deserialize_with = "positive")]
    pub cool_seconds: f32,
    /// From a mishap to the end of the run.
    #[serde(deserialize_with = "positive")]
    pub dying_seconds: f32,
    pub start: Placement,
}

impl Tuning {
    pub(super) fn mover(&self) -> Mover {
        Mover { radius: self.radius, height: self.height, step: self.step, gravity: self.gravity }
    }
}

#[derive(Debug)]
pub(super) struct Sounds {
    pub tick: Sound,
    pub step: Sound,
    pub stamp: Sound,
    pub jump: Sound,
    pub land: Sound,
    pub flop: Sound,
    pub rise: Sound,
    pub wind: Sound,
    pub catch: Sound,
    pub sizzle: Sound,
    /// In the order of [`Fate`](super::Fate).
    pub fates: [Sound; 4],
}

impl Sounds {
    pub(super) fn load(level: &mut Level) -> Option<Self> {
        let names = ["tick", "step", "stamp", "jump", "land", "flop", "rise", "wind", "catch", "sizzle"];
        let [tick, step, stamp, jump, land, flop, rise, wind, catch, sizzle] = names.map(|name| sound(level, name));
        let [burn, run_down, smash, escape] = ["burn", "run_down", "smash", "escape"].map(|name| sound(level, name));
        Some(Self {
            tick: tick?,
            step: step?,
            stamp: stamp?,
            jump: jump?,
            land: land?,
            flop: flop?,
            rise: rise?,
            wind: wind?,
            catch: catch?,
            sizzle: sizzle?,
            fates: [burn?, run_down?, smash?, escape?],
        })
    }
}
