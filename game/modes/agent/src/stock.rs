//! The models, clips and sounds that the rules call for by name.

use glam::Affine3A;
use serde::Deserialize;
use sightline_core::{ClipId, ModelId, NodeId, Parts, Pose, Thing};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Animator, Level, Name, Sound};

/// Seconds in which one clip fades into the next.
pub(crate) const FADE: f32 = 0.12;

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
    /// Flat triangles with corners at the origin, +Z and +X, through which the floor shows.
    pub dim: Piece,
    pub bright: Piece,
}

/// Those for getting about are named by the level.
pub(crate) struct Clips {
    pub idle: ClipId,
    pub stand: ClipId,
    pub peer: ClipId,
    pub alarm: ClipId,
    pub knock: ClipId,
    pub throw: ClipId,
    pub reach: ClipId,
    pub caught: ClipId,
    pub cheer: ClipId,
}

pub(crate) struct Sounds {
    pub march: Sound,
    pub knock: Sound,
    pub throw: Sound,
    pub duck: Sound,
    pub locked: Sound,
    pub refuse: Sound,
    pub hide: Sound,
    pub unhide: Sound,
    pub switch: Sound,
    pub huh: Sound,
    pub shrug: Sound,
    pub whistle: Sound,
    pub siren: Sound,
    pub camera: Sound,
    pub caught: Sound,
    pub won: Sound,
    pub sneak: Sound,
    pub chase: Sound,
}

pub(crate) struct Stock {
    pub people: ModelId,
    pub pieces: Pieces,
    pub clips: Clips,
    pub sounds: Sounds,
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
            dim: piece(&spec.kit, "glow-dim")?,
            bright: piece(&spec.kit, "glow-bright")?,
        };
        let people = pieces.spy.0;
        let mut clip = |name| level.stock_clip(&spec.people, name);
        let clips = Clips {
            idle: clip("idle")?,
            stand: clip("stand")?,
            peer: clip("peer")?,
            alarm: clip("alarm")?,
            knock: clip("knock")?,
            throw: clip("throw")?,
            reach: clip("reach")?,
            caught: clip("caught")?,
            cheer: clip("cheer")?,
        };
        let mut sound = |name| level.stock_sound("agent.sounds", name);
        let sounds = Sounds {
            march: sound("march")?,
            knock: sound("knock")?,
            throw: sound("throw")?,
            duck: sound("duck")?,
            locked: sound("locked")?,
            refuse: sound("refuse")?,
            hide: sound("hide")?,
            unhide: sound("unhide")?,
            switch: sound("switch")?,
            huh: sound("huh")?,
            shrug: sound("shrug")?,
            whistle: sound("whistle")?,
            siren: sound("siren")?,
            camera: sound("camera")?,
            caught: sound("caught")?,
            won: sound("won")?,
            sneak: sound("sneak")?,
            chase: sound("chase")?,
        };
        Some(Self { people, pieces, clips, sounds })
    }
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
