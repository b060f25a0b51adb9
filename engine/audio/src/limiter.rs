//! Turns the whole mix down for as long as it would otherwise clip.

use kira::Frame;

/// The greatest amplitude that is let through.
const CEILING: f32 = 0.9;
/// Seconds in which a peak is two thirds forgotten. Much less would distort the bass.
const RELEASE: f32 = 0.4;

#[derive(Debug)]
pub(crate) struct Limiter {
    /// The recent peak, and never under the ceiling.
    peak: f32,
}

impl Limiter {
    pub(crate) fn new() -> Self {
        Self { peak: CEILING }
    }

    /// Both ears are turned down alike, so that nothing seems to move.
    pub(crate) fn limit(&mut self, frame: Frame, dt: f32) -> Frame {
        self.peak = (self.peak * (1.0 - dt / RELEASE)).max(CEILING).max(frame.left.abs()).max(frame.right.abs());
        frame * (CEILING / self.peak)
    }
}
