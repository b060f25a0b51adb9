//! What the game's thread leaves for the audio thread.

use sightline_core::{Cue, Emitter, Pose, SoundId};

use crate::hearing::loudness;
use crate::voice::INAUDIBLE;

/// How many loops, and how many sounds that play once, are heard at a time. The loudest are chosen.
pub(crate) const MOST_LOOPS: usize = 32;
pub(crate) const MOST_CUES: usize = 16;

/// Its lists are bounded, so it does not grow while there is no device to empty it.
#[derive(Debug, Default)]
pub(crate) struct Orders {
    pub(crate) listener: Pose,
    /// The loops that should be playing.
    pub(crate) emitters: Vec<Emitter>,
    /// Sounds that have yet to be started.
    pub(crate) cues: Vec<Cue>,
    pub(crate) paused: bool,
    /// The last line of speech, and one before it that has yet to be cut off.
    pub(crate) spoken: Option<SoundId>,
    pub(crate) interrupted: Option<SoundId>,
}

impl Orders {
    pub(crate) fn play(&mut self, cue: &Cue) {
        if !self.paused {
            self.cues.push(*cue);
            keep_loudest(&mut self.cues, MOST_CUES, |cue| loudness(cue, &self.listener));
        }
    }

    pub(crate) fn say(&mut self, cue: &Cue) {
        let last = self.spoken.replace(cue.sound);
        // It may not have been started yet.
        self.cues.retain(|waiting| Some(waiting.sound) != last);
        self.interrupted = self.interrupted.or(last);
        self.play(cue);
    }

    pub(crate) fn update(&mut self, listener: Pose, emitters: &[Emitter]) {
        if listener.position.is_finite() && listener.rotation.is_normalized() {
            self.listener = listener;
        }
        let heard = |emitter: &Emitter| loudness(&emitter.cue, &self.listener);
        self.emitters.clear();
        self.emitters.extend(emitters.iter().filter(|emitter| heard(emitter) > INAUDIBLE));
        keep_loudest(&mut self.emitters, MOST_LOOPS, heard);
    }
}

fn keep_loudest<T>(sounds: &mut Vec<T>, most: usize, loudness: impl Fn(&T) -> f32) {
    if sounds.len() > most {
        sounds.select_nth_unstable_by(most, |a, b| loudness(b).total_cmp(&loudness(a)));
        sounds.truncate(most);
    }
}
