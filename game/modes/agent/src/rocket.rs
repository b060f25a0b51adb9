//! The way out of the last level: a part that the spy leaves in, straight up.

use glam::{Affine3A, Vec3};
use sightline_core::{Frame, TICK_SECONDS, TICKS_PER_SECOND};
use sightline_kit::{Level, Name, PartId, Scenery};

use crate::glow;
use crate::score::{Ending, LINGER_TICKS, Score};
use crate::stock::Stock;

/// How long it is watched for, once he has struck his pose and got in.
pub(crate) const FLIGHT_TICKS: u32 = 7 * TICKS_PER_SECOND / 2;
/// Metres a second, each second.
const THRUST: f32 = 2.2;
/// The rings of its blast: how many there are, and the metres that each spreads in its second.
const RINGS: u8 = 5;
const BLAST: f32 = 4.5;

pub(crate) struct Rocket {
    part: PartId,
    pad: Vec3,
}

impl Rocket {
    pub(crate) fn load(level: &mut Level, scenery: &Scenery, name: &Name) -> Option<Self> {
        scenery.part(level, name).map(|part| Self { part, pad: scenery.origin(part) })
    }

    /// Seconds since it left, if it has.
    pub(crate) fn flown(&self, score: &Score, blend: f32) -> Option<f32> {
        let (Ending::Away, ticks @ LINGER_TICKS..) = score.ending? else { return None };
        Some(((ticks - LINGER_TICKS) as f32 + blend) * TICK_SECONDS)
    }

    pub(crate) fn present(&self, seconds: f32, stock: &Stock, frame: &mut Frame) {
        let (thing, height) = (self.part.thing(frame), THRUST * seconds * seconds / 2.0);
        thing.world_from_model = Affine3A::from_translation(Vec3::Y * height) * thing.world_from_model;
        thing.moving = true;
        for age in (0..RINGS).map(|ring| seconds - f32::from(ring) / f32::from(RINGS)).filter(|&age| age > 0.0) {
            glow::ring(stock.pieces.bright, self.pad, |_| BLAST * age.fract(), frame);
        }
    }
}
