//! The models, clips and sounds that the rules call for by name.

use glam::Affine3A;
use serde::Deserialize;
use sightline_core::{ClipId, ModelId, NodeId, Parts, Pose, Thing};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Animator, Level, Name, Sound, indexed, named};

/// Seconds in which one clip fades into the next.
pub(crate) const FADE: f32 = 0.12;

named! {
    /// The clips for standing still. Those for getting about are named by the level.
    Gesture {
        Idle "idle", Stand "stand", Peer "peer", Alarm "alarm", Knock "knock", Throw "throw", Reach "reach",
        Caught "caught", Cheer "cheer",
    }
}

named! {
    Sfx {
        March "march", Knock "knock", Throw "throw", Duck "duck", Locked "locked", Refuse "refuse", Hide "hide",
        Unhide "unhide", Switch "switch", Huh "huh", Shrug "shrug", Whistle "whistle", Siren "siren", Camera "camera",
        Caught "caught", Won "won", Sneak "sneak", Chase "chase",
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ModelsSpec {
    people: Name,
    kit: Name,
}

/// One node of a model.
#[derive(Clone, Copy)]
pub(crate) struct Piece(ModelId, NodeId);

impl Piece {
    pub(crate) fn at(self, world_from_model: Affine3A) -> Thing {
        Thing { parts: Parts::one(self.1), moving: true, ..Thing::new(self.0, world_from_model) }
    }

    pub(crate) fn posed(self, pose: Pose, animator: &Animator, blend: f32) -> Thing {
        Thing { layers: animator.layers(blend), ..self.at(pose.affine()) }
    }
}

pub(crate) struct Pieces {
    pub spy: Piece,
    pub guard: Piece,
    pub switch: Piece,
    pub post: Piece,
    pub camera: Piece,
    pub flame: Piece,
    pub moon: Piece,
    /// Flat triangles with corners at the origin, +Z and +X, through which the floor shows.
    pub dim: Piece,
    pub bright: Piece,
}

pub(crate) struct Stock {
    people: ModelId,
    pub pieces: Pieces,
    gestures: Vec<ClipId>,
    sounds: Vec<Sound>,
}

impl Stock {
    pub(crate) fn load(level: &mut Level) -> Option<Self> {
        let spec: ModelsSpec = level.section("agent.models")?;
        let mut piece = |file, name| Some(Piece(level.model(file)?, level.stock_node(file, name)?));
        let pieces = Pieces {
            spy: piece(&spec.people, "spy")?,
            guard: piece(&spec.people, "guard")?,
            switch: piece(&spec.kit, "switch")?,
            post: piece(&spec.kit, "camera-post")?,
            camera: piece(&spec.kit, "camera")?,
            flame: piece(&spec.kit, "flame")?,
            moon: piece(&spec.kit, "moon")?,
            dim: piece(&spec.kit, "glow-dim")?,
            bright: piece(&spec.kit, "glow-bright")?,
        };
        Some(Self {
            gestures: Gesture::NAMES.iter().map(|it| level.stock_clip(&spec.people, it)).collect::<Option<_>>()?,
            sounds: Sfx::NAMES.iter().map(|it| level.stock_sound("agent.sounds", it)).collect::<Option<_>>()?,
            people: pieces.spy.0,
            pieces,
        })
    }
}

indexed! {
    Stock { sounds[Sfx]: Sound, gestures[Gesture]: ClipId }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PaceSpec {
    clip: Name,
    /// The speed that its clip was made for.
    #[serde(deserialize_with = "positive")]
    made_for: f32,
    /// Metres a second.
    #[serde(deserialize_with = "positive")]
    speed: f32,
    /// Metres from one footfall to the next.
    #[serde(deserialize_with = "positive")]
    stride: f32,
    /// Metres that one carries, on a floor whose own `noise` is 1.
    #[serde(default, deserialize_with = "up_to::<_, 100>")]
    noise: f32,
}

/// One way of getting about.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub clip: ClipId,
    /// Metres a second that the clip was made for, and that a body goes at.
    made_for: f32,
    pub speed: f32,
    /// Metres from one footfall to the next.
    pub stride: f32,
    /// Metres that a footfall carries, before the floor has its say.
    pub noise: f32,
}

impl Pace {
    pub(crate) fn load(level: &mut Level, key: &str, stock: &Stock) -> Option<Self> {
        let PaceSpec { clip, made_for, speed, stride, noise } = level.section(key)?;
        Some(Self { clip: level.clip(stock.people, &clip)?, made_for, speed, stride, noise })
    }

    /// Plays its clip for a tick, so that the feet keep up with `speed`.
    pub(crate) fn animate(&self, animator: &mut Animator, speed: f32) {
        animator.play(self.clip, 0.0, FADE);
        animator.tick(speed / self.made_for);
    }
}
