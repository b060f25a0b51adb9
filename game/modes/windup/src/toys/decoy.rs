//! A toy that is wound up, waits while the rabbit gets away, and then makes a din. It can be used again and again.

use glam::{Quat, Vec3};
use serde::Deserialize;
use sightline_ai::NoiseKind;
use sightline_core::{Cue, Emitter, Frame, ModelId, Pose, TICK_SECONDS};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Level, Name, Placement, Sound, SoundSpec, ease};

use super::{Handling, Shape};
use crate::racket::Racket;

/// Seconds in which it gets up to speed, and in which it flags at the end.
const FADE: f32 = 2.0;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Spec {
    node: Name,
    place: Placement,
    handling: Handling,
    /// Seconds before the din, and of it.
    #[serde(deserialize_with = "up_to::<_, 600>")]
    delay: f32,
    #[serde(deserialize_with = "positive")]
    lasts: f32,
    sound: SoundSpec,
    /// Whole turns that it makes in all that time.
    #[serde(default)]
    spins: u16,
    /// Degrees that it rocks, and how many times a second.
    rocks: [f32; 2],
}

#[derive(Debug)]
pub(super) struct Decoy {
    spec: Spec,
    shape: Shape,
    sound: Sound,
}

impl Decoy {
    pub(super) fn load(level: &mut Level, model: ModelId, spec: Spec) -> Option<Self> {
        let (shape, sound) = (Shape::load(level, model, &spec.node), level.sound(&spec.sound));
        Some(Self { spec, shape: shape?, sound: sound? })
    }

    pub(super) fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.shape.placed(self.spec.place.pose())
    }

    pub(super) fn handling(&self) -> (Vec3, &Handling) {
        (self.spec.place.at, &self.spec.handling)
    }

    /// Whether it has been started, and has yet to make its din.
    pub(super) fn is_waiting(&self, ticks: Option<u32>) -> bool {
        ticks.is_some_and(|ticks| ticks as f32 * TICK_SECONDS < self.spec.delay)
    }

    pub(super) fn tick(&self, ticks: &mut Option<u32>, racket: &mut Racket) {
        let end = self.spec.delay + self.spec.lasts;
        *ticks = ticks.map(|ticks| ticks + 1).filter(|&ticks| ticks as f32 * TICK_SECONDS < end);
        if let Some(cue) = ticks.and_then(|ticks| self.din(ticks as f32 * TICK_SECONDS)) {
            racket.keep_up(cue, NoiseKind::Alarm);
        }
    }

    pub(super) fn present(&self, key: u64, ticks: Option<u32>, blend: f32, frame: &mut Frame) {
        let Spec { place, delay, lasts, spins, rocks: [degrees, hertz], .. } = self.spec;
        let seconds = ticks.map_or(0.0, |ticks| (ticks as f32 + blend - 1.0) * TICK_SECONDS);

        let turn = std::f32::consts::TAU * f32::from(spins) * ease(seconds / (delay + lasts));
        let rock = degrees.to_radians() * self.vigour(seconds) * (std::f32::consts::TAU * hertz * seconds).sin();
        let motion = Pose { position: Vec3::ZERO, rotation: Quat::from_rotation_z(rock) * Quat::from_rotation_y(turn) };
        frame.things.push(self.shape.thing((place.pose() * motion).affine(), ticks.is_some()));
        frame.emitters.extend(ticks.and_then(|_| self.din(seconds)).map(|cue| Emitter { key, cue }));
    }

    /// From 0 to 1.
    fn vigour(&self, seconds: f32) -> f32 {
        (seconds.min(self.spec.delay + self.spec.lasts - seconds) / FADE).clamp(0.0, 1.0)
    }

    /// It comes from just over the toy, or the toy itself would muffle it. It drops in pitch to warn of its end.
    fn din(&self, seconds: f32) -> Option<Cue> {
        let cue = self.sound.at(self.spec.place.at + Vec3::Y * 1.01 * self.shape.bounds.max.y);
        (seconds >= self.spec.delay).then_some(Cue { rate: 0.6 + 0.4 * self.vigour(seconds), ..cue })
    }
}
