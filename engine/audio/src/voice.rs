//! One sound that is playing. Whatever changes about it glides, so that nothing clicks.

use std::f32::consts::TAU;

use glam::Vec2;
use kira::Frame;
use sightline_core::{Cue, Emitter, Pose};

use crate::hearing::Hearing;
use crate::recording::Recording;

/// Seconds in which a change is two thirds made: longer than a frame, so that movement is smooth.
const GLIDE: f32 = 0.03;
/// An amplitude that nobody hears.
pub(crate) const INAUDIBLE: f32 = 1e-4;

#[derive(Debug)]
pub(crate) struct Voice {
    pub(crate) cue: Cue,
    /// The emitter's key, if it loops.
    pub(crate) key: Option<u64>,
    /// Whether it is fading out for good.
    pub(crate) released: bool,
    /// Samples into the recording.
    pub(crate) position: f64,
    now: Hearing,
    /// What each ear's low-pass filter last gave.
    filtered: Vec2,
}

impl Voice {
    /// Starts at full volume, to keep its attack.
    pub(crate) fn once(cue: Cue, listener: &Pose) -> Self {
        let now = Hearing::new(&cue, listener);
        Self { cue, key: None, released: false, position: 0.0, now, filtered: Vec2::ZERO }
    }

    /// Fades in from `position` samples.
    pub(crate) fn looped(emitter: &Emitter, position: f64, listener: &Pose) -> Self {
        let mut voice = Self { key: Some(emitter.key), position, ..Self::once(emitter.cue, listener) };
        voice.now.gain = Vec2::ZERO;
        voice
    }

    /// Adds itself to `out`, whose frames are `dt` seconds apart. Returns whether it has more to play.
    pub(crate) fn mix(&mut self, recording: &Recording, listener: &Pose, out: &mut [Frame], dt: f64) -> bool {
        let mut target = Hearing::new(&self.cue, listener);
        if self.released {
            target.gain = Vec2::ZERO;
        }
        let (now, loops, glide) = (&mut self.now, self.key.is_some(), dt as f32 / GLIDE);
        now.cutoff = now.cutoff.lerp(target.cutoff, (glide * out.len() as f32).min(1.0));
        let openness = 1.0 - (-TAU * dt as f32 * now.cutoff).exp();
        for frame in out {
            now.gain += (target.gain - now.gain) * glide;
            now.delay += (target.delay - now.delay) * glide;
            now.rate += (target.rate - now.rate) * glide;
            let heard = now.delay.map(|delay| recording.at(self.position - f64::from(delay) * recording.rate, loops));
            self.filtered += (heard - self.filtered) * openness;
            *frame += Frame::new(self.filtered.x * now.gain.x, self.filtered.y * now.gain.y);
            self.position += f64::from(now.rate) * recording.rate * dt;
        }
        // Left to decay for ever, these would become denormal numbers, which are very slow.
        for value in [&mut now.gain, &mut now.delay, &mut self.filtered] {
            *value = value.map(|part| if part.abs() < 1e-12 { 0.0 } else { part });
        }
        if loops {
            self.position %= recording.length();
        }
        self.position < recording.length() && !(self.released && now.gain.max_element() < INAUDIBLE)
    }
}
