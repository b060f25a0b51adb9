//! What a game gives out besides its picture: sounds, pulses in the hands, and events for traces.

use glam::Vec3;

use crate::{Pose, Side};

/// A sound's place in the game's library of assets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoundId(pub u32);

/// A sound, where it is, and how it is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// What is played.
    pub sound: SoundId,
    /// Where it comes from, or `None` for a sound that is all around.
    pub at: Option<Vec3>,
    /// Amplitude: 1 is as recorded and 0 is silent.
    pub volume: f32,
    /// Playback speed, and so pitch: 1 is as recorded.
    pub rate: f32,
    /// Metres at which it has faded to nothing.
    pub range: f32,
}

/// A sound that loops for as long as each frame lists it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Emitter {
    /// With the sound, tells this emitter from the others from frame to frame.
    pub key: u64,
    /// How it sounds now.
    pub cue: Cue,
}

/// A buzz in a controller.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pulse {
    /// Which controller.
    pub side: Side,
    /// From 0 to 1.
    pub strength: f32,
    /// How long it lasts.
    pub seconds: f32,
}

/// Something that happened, as a trace records it.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Event {
    /// What happened, such as `grab` or `invite`.
    pub kind: &'static str,
    /// The id of the actor who did it.
    pub by: String,
}

/// A square photograph to be taken of the moment at which a tick ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exposure {
    /// What it is known by from then on, as a [`Picture`](crate::Picture).
    pub number: u32,
    /// Where the lens is.
    pub pose: Pose,
    /// Radians from edge to edge.
    pub fov: f32,
}

/// What ticks have given out since the host last took it.
#[derive(Debug, Default)]
pub struct Effects {
    /// Sounds to play once.
    pub cues: Vec<Cue>,
    /// Words to speak, which have a volume of their own.
    pub speech: Vec<Cue>,
    /// Photographs to take.
    pub exposures: Vec<Exposure>,
    /// Buzzes for the hands.
    pub pulses: Vec<Pulse>,
    /// What happened.
    pub events: Vec<Event>,
}

impl Effects {
    /// Notes that the actor `by` did something.
    pub fn event(&mut self, kind: &'static str, by: impl Into<String>) {
        self.events.push(Event { kind, by: by.into() });
    }

    /// Forgets everything, keeping the memory.
    pub fn clear(&mut self) {
        self.cues.clear();
        self.speech.clear();
        self.exposures.clear();
        self.pulses.clear();
        self.events.clear();
    }
}
