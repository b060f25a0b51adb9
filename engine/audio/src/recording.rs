//! A decoded sound, which can be read between its samples.

use std::io::Cursor;

use kira::sound::static_sound::StaticSoundData;
use sightline_assets::Sound;

/// One channel of sound. The default is empty, and stands in for a file that could not be decoded.
#[derive(Debug, Default)]
pub(crate) struct Recording {
    pub(crate) samples: Box<[f32]>,
    /// Samples a second.
    pub(crate) rate: f64,
}

impl Recording {
    /// Stereo is mixed down, since a cue comes from one place.
    pub(crate) fn decode(sound: Sound) -> Self {
        match StaticSoundData::from_cursor(Cursor::new(sound.bytes)) {
            Ok(data) => Self {
                samples: data.frames.iter().map(|frame| (frame.left + frame.right) / 2.0).collect(),
                rate: data.sample_rate.into(),
            },
            Err(error) => {
                tracing::warn!("{} will be silent, as it cannot be decoded: {error}", sound.name);
                Self::default()
            }
        }
    }

    /// In samples.
    pub(crate) fn length(&self) -> f64 {
        self.samples.len() as f64
    }

    /// The value at `position` samples, on a Catmull-Rom curve. Past either end it `loops` or is silent.
    pub(crate) fn at(&self, position: f64, loops: bool) -> f32 {
        let first = position.floor() as isize - 1;
        let sample = |index: isize| match self.samples.get(index as usize) {
            Some(&sample) => sample,
            None if loops => self.samples[index.rem_euclid(self.samples.len() as isize) as usize],
            None => 0.0,
        };
        let [a, b, c, d] = [0, 1, 2, 3].map(|offset| sample(first + offset));
        let t = (position - (first + 1) as f64) as f32;
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
    }
}
