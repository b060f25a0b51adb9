//! The one way in which toys make a sound, so that the watcher hears what the player does, and from as far.

use sightline_ai::{Noise, NoiseKind};
use sightline_core::{Cue, Effects};
use sightline_kit::{Level, Sound};

/// Gathers a tick's sounds.
pub(crate) struct Racket<'a> {
    pub effects: &'a mut Effects,
    pub noises: &'a mut Vec<Noise>,
}

impl Racket<'_> {
    /// Plays a sound once.
    pub(crate) fn make(&mut self, cue: Cue, kind: NoiseKind) {
        self.effects.cues.push(cue);
        self.keep_up(cue, kind);
    }

    /// Notes that a loop, which frames list as an emitter, is going on.
    pub(crate) fn keep_up(&mut self, cue: Cue, kind: NoiseKind) {
        self.noises.extend(cue.at.map(|at| Noise { at, kind, loudness: cue.range }));
    }
}

/// Reads `windup.sounds.NAME`.
pub(crate) fn sound(level: &mut Level, name: &str) -> Option<Sound> {
    level.stock_sound("windup.sounds", name)
}
