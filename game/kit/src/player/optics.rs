//! Things that are looked through. A flat screen narrows its view; a headset never does, and gets a picture on the lens.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{Lens, Pose};

use crate::easing::closing;
use crate::tuning::positive_up_to;

/// The cosine of the widest angle between the head and an instrument that is being looked into.
const ALIGNED: f32 = 0.5;

/// An instrument that looks along its -Z, with eyepieces on its +Z side.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Optics {
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    magnification: f32,
    /// Degrees across the picture on its lenses.
    #[serde(deserialize_with = "positive_up_to::<_, 170>")]
    field: f32,
    /// Metres from the eyes within which that picture shows.
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    relief: f32,
    /// Seconds over which a tremor is smoothed away.
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    steady_seconds: f32,
    /// Degrees of lag at which it follows twice as fast, so that a pan is not held back as a tremor is.
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    steady_angle: f32,
    /// Whether it has a viewfinder that its mode draws, and not two round eyepieces.
    #[serde(default)]
    pub(super) finder: bool,
}

/// Which way an instrument in a tracked hand looks, with the tremor taken out.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Aim {
    before: Quat,
    now: Quat,
}

impl Optics {
    /// The same with its magnification multiplied, and its field narrowed to match.
    pub(super) fn zoomed(self, by: f32) -> Self {
        let field = 2.0 * libm::atanf(libm::tanf(self.field.to_radians() / 2.0) / by).to_degrees();
        Self { magnification: self.magnification * by, field, ..self }
    }

    /// Its picture on a flat screen, where it looks just as the eyes do.
    pub(super) fn at_eyes(&self, view: Pose) -> Lens {
        Lens {
            objective: view,
            fov: self.field.to_radians(),
            eyepiece: view.rotation,
            magnification: self.magnification,
        }
    }

    /// By how much a flat screen's view is magnified when it is `raised` that far, from 0 to 1.
    pub(super) fn zoom(&self, raised: f32) -> f32 {
        libm::powf(self.magnification, raised)
    }

    /// Whether a head is looking into it. `depth` is from its middle to its eyepieces.
    pub(super) fn is_at_face(&self, instrument: Pose, depth: f32, head: Pose) -> bool {
        instrument.point(Vec3::Z * depth).distance(head.position) < self.relief
            && instrument.forward().dot(head.forward()) > ALIGNED
    }

    /// The aim a tick later, with the instrument now held at `rotation`.
    pub(super) fn steady(&self, aim: Option<Aim>, rotation: Quat) -> Aim {
        let before = aim.map_or(rotation, |aim| aim.now);
        // From the turn's sine: its cosine is too near 1 to tell small angles apart.
        let lag = 2.0 * (rotation * before.conjugate()).xyz().length() / self.steady_angle.to_radians();
        Aim { before, now: before.lerp(rotation, closing(self.steady_seconds / (1.0 + lag * lag))) }
    }

    /// The picture on its lenses, taken from just ahead of it so that it does not see itself.
    pub(super) fn lens(&self, instrument: Pose, radius: f32, aim: Aim, blend: f32) -> Lens {
        let position = instrument.point(Vec3::NEG_Z * radius);
        Lens {
            objective: Pose { position, rotation: aim.before.lerp(aim.now, blend) },
            fov: self.field.to_radians(),
            eyepiece: instrument.rotation,
            magnification: self.magnification,
        }
    }
}
