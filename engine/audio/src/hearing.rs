//! How a cue reaches each ear: fainter and duller with distance, and later, fainter and duller round the head.

use glam::{Vec2, Vec3};
use sightline_core::{Cue, Pose};

/// The share of its range within which a cue is at full volume.
const FULL_VOLUME: f32 = 1.0 / 8.0;
/// Metres within which a sound drifts to the middle, so that it does not flip as it passes through the head.
const INSIDE_THE_HEAD: f32 = 0.3;
/// The share of the far ear's power that moves to the near ear, for a sound square to one side.
const PANNING: f32 = 0.8;
/// Seconds that a sound takes to go round the head.
const ROUND_THE_HEAD: f32 = 0.000_6;
/// Hertz above which a near sound from in front is cut, and the octaves by which that falls at the far ear, from
/// behind, and at the end of its range.
const BRIGHTEST: f32 = 20_000.0;
const SHADOW_OCTAVES: f32 = 2.2;
const BEHIND_OCTAVES: f32 = 1.3;
const DISTANCE_OCTAVES: f32 = 2.0;
/// Bounds on what a cue may ask for.
const LOUDEST: f32 = 16.0;
const RATES: (f32, f32) = (1.0 / 16.0, 16.0);

/// Each pair is for the left ear and the right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hearing {
    pub(crate) gain: Vec2,
    /// Seconds.
    pub(crate) delay: Vec2,
    /// Hertz.
    pub(crate) cutoff: Vec2,
    /// Playback speed.
    pub(crate) rate: f32,
}

impl Hearing {
    /// Always finite, whatever the cue holds.
    pub(crate) fn new(cue: &Cue, listener: &Pose) -> Self {
        let volume = loudness(cue, listener);
        let local = cue.at.filter(|_| volume > 0.0).map_or(Vec3::ZERO, |at| listener.inverse().point(at));
        let direction = local / local.length().max(INSIDE_THE_HEAD);
        let near = Vec2::new(-direction.x, direction.x);
        let shadow = (-near).max(Vec2::ZERO);
        let far = if local == Vec3::ZERO { 0.0 } else { local.length() / cue.range };
        let octaves = shadow * SHADOW_OCTAVES + direction.z.max(0.0) * BEHIND_OCTAVES + far * DISTANCE_OCTAVES;
        Self {
            gain: (1.0 + near * PANNING).map(f32::sqrt) * volume,
            delay: shadow * ROUND_THE_HEAD,
            cutoff: BRIGHTEST / octaves.map(f32::exp2),
            rate: if cue.rate.is_nan() { 1.0 } else { cue.rate.clamp(RATES.0, RATES.1) },
        }
    }
}

/// The cue's amplitude at the listener. It halves as the distance doubles, and is eased to nothing at its range.
pub(crate) fn loudness(cue: &Cue, listener: &Pose) -> f32 {
    let falloff = cue.at.map_or(1.0, |at| {
        let far = at.distance(listener.position) / cue.range;
        if cue.range > 0.0 && far < 1.0 { FULL_VOLUME / far.max(FULL_VOLUME) * (1.0 - far * far) } else { 0.0 }
    });
    if cue.volume > 0.0 { cue.volume.min(LOUDEST) * falloff } else { 0.0 }
}
