//! Something that sounds when it is trodden on: a bar of a xylophone, or a string of bells.

use glam::Vec3;
use serde::Deserialize;
use sightline_ai::NoiseKind;
use sightline_core::{Aabb, Cue};
use sightline_kit::tuning::positive_up_to;
use sightline_kit::{Level, Sound, SoundSpec};

use crate::racket::Racket;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Spec {
    /// Two corners of the box in which feet set it off.
    between: [Vec3; 2],
    sound: SoundSpec,
    #[serde(deserialize_with = "positive_up_to::<_, 16>")]
    pitch: f32,
}

#[derive(Debug)]
pub(super) struct Rattle {
    bounds: Aabb,
    sound: Sound,
    pitch: f32,
}

impl Rattle {
    pub(super) fn load(level: &mut Level, spec: Spec) -> Option<Self> {
        Some(Self { bounds: Aabb::around(spec.between), sound: level.sound(&spec.sound)?, pitch: spec.pitch })
    }

    pub(super) fn is_under(&self, feet: Vec3) -> bool {
        self.bounds.contains(feet)
    }

    pub(super) fn ring(&self, feet: Vec3, racket: &mut Racket) {
        racket.make(Cue { rate: self.pitch, ..self.sound.at(feet.with_y(self.bounds.max.y)) }, NoiseKind::Clatter);
        racket.effects.event("rattle", "player");
    }
}
