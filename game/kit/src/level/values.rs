//! Values that many sections of a level write in the same way.

use glam::Vec3;
use serde::Deserialize;
use sightline_assets::Library;
use sightline_core::{Cue, Emitter, Pose, SoundId};

use super::{Level, Name};
use crate::tuning::{positive, up_to};

/// A place to stand, written `{ at = [1, 0, 2], facing = 90 }`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    /// Metres.
    pub at: Vec3,
    /// Degrees about +Y: 0 looks along -Z, and 90 along -X.
    #[serde(default)]
    pub facing: f32,
}

impl Placement {
    /// The same as a pose.
    pub fn pose(&self) -> Pose {
        Pose::upright(self.at, self.facing.to_radians())
    }
}

/// A sound as a level gives it: `{ file = "bell.ogg", volume = 0.5, range = 30 }`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoundSpec {
    /// An Ogg Vorbis file.
    file: Name,
    /// 1 is as it was recorded.
    #[serde(deserialize_with = "up_to::<_, 16>")]
    volume: f32,
    /// Metres at which it has faded to nothing.
    #[serde(deserialize_with = "positive")]
    range: f32,
}

/// A sound that is ready to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    id: SoundId,
    volume: f32,
    range: f32,
}

impl Sound {
    /// To be played once at a place. Change the cue's volume or rate to vary it.
    pub fn at(&self, place: Vec3) -> Cue {
        Cue { at: Some(place), ..self.all_around() }
    }

    /// To be played once, from no place.
    pub fn all_around(&self) -> Cue {
        Cue { sound: self.id, at: None, volume: self.volume, rate: 1.0, range: self.range }
    }

    /// To be looped from no place, at a `share` of its volume. At none, it is left out.
    pub fn looped_all_around(&self, share: f32) -> Option<Emitter> {
        (share > 0.0).then(|| Emitter { key: 0, cue: Cue { volume: self.volume * share, ..self.all_around() } })
    }

    /// To be looped at a place. `key` tells it from other emitters of the same sound.
    pub fn looped(&self, key: u64, place: Vec3) -> Emitter {
        Emitter { key, cue: self.at(place) }
    }
}

impl Level<'_> {
    /// Reads the sound's file.
    pub fn sound(&mut self, spec: &SoundSpec) -> Option<Sound> {
        let id = self.stock(&spec.file, Library::load_sound)?;
        Some(Sound { id, volume: spec.volume, range: spec.range })
    }
}
