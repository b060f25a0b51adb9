//! The way out of the last level: a part that the spy leaves in, for the Moon.

use glam::{Affine3A, Quat, Vec3};
use serde::Deserialize;
use sightline_core::{Effects, Frame, Pose, TICK_SECONDS, Thing};
use sightline_kit::tuning::positive_up_to;
use sightline_kit::{Level, Name, PartId, Scenery, Sound, SoundSpec, ease};

use crate::glow;
use crate::score::{Ending, LINGER_TICKS, Score};
use crate::stock::{Piece, Stock};

/// The shares of the flight in which the view turns to it, and in which it gets to its own place.
const TURNING: f32 = 0.3;
const DRAWING_BACK: f32 = 0.7;
/// Radians by which the view has tilted up at the end, so that the last page of the menu does not cover it.
const HEADROOM: f32 = 0.17;
/// From its foot to what the view is on.
const MIDDLE: Vec3 = Vec3::new(0.0, 2.5, 0.0);
/// The rings of its blast: how many there are, and the metres that each spreads in its second.
const RINGS: u8 = 5;
const BLAST: f32 = 4.5;

/// A level's `[agent.rocket]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RocketSpec {
    /// It takes off with the spy in it, when he wins.
    part: Name,
    /// Where it flies to.
    to: Vec3,
    /// Where the Moon is.
    moon: Vec3,
    /// Where it is watched from.
    view: Vec3,
    /// That the flight takes.
    #[serde(deserialize_with = "positive_up_to::<_, 60>")]
    seconds: f32,
    sound: SoundSpec,
}

pub(crate) struct Rocket {
    spec: RocketSpec,
    part: PartId,
    pad: Vec3,
    sound: Sound,
}

impl Rocket {
    /// `None` also if the level has none.
    pub(crate) fn load(level: &mut Level, scenery: &Scenery) -> Option<Self> {
        let spec: RocketSpec = level.has("agent.rocket").then(|| level.section("agent.rocket"))??;
        let (part, sound) = (scenery.part(level, &spec.part), level.sound(&spec.sound));
        Some(Self { part: part?, pad: scenery.origin(part?), sound: sound?, spec })
    }

    /// Seconds since it left, if it has. It waits for him to strike his pose.
    pub(crate) fn flown(&self, score: &Score, blend: f32) -> Option<f32> {
        let (Ending::Away, ticks @ LINGER_TICKS..) = score.ending? else { return None };
        Some(((ticks - LINGER_TICKS) as f32 + blend) * TICK_SECONDS)
    }

    pub(crate) fn has_arrived(&self, score: &Score) -> bool {
        self.flown(score, 0.0).is_some_and(|seconds| seconds >= self.spec.seconds)
    }

    /// A tick after the end.
    pub(crate) fn tick(&self, score: &Score, effects: &mut Effects) {
        effects.cues.extend((score.ending == Some((Ending::Away, LINGER_TICKS))).then(|| self.sound.all_around()));
    }

    /// Of its foot. It leaves slowly and straight up, and then leans over.
    fn pose(&self, seconds: f32) -> Pose {
        let gone = ease(seconds / self.spec.seconds).powi(2);
        let corner = self.pad.with_y(self.pad.y.midpoint(self.spec.to.y));
        let (near, far) = (self.pad.lerp(corner, gone), corner.lerp(self.spec.to, gone));
        let rotation = Quat::from_rotation_arc(Vec3::Y, (far - near).normalize_or(Vec3::Y));
        Pose { position: near.lerp(far, gone), rotation }
    }

    /// The view that follows it, from the one that it left.
    pub(crate) fn view(&self, seconds: f32, overhead: Pose) -> Pose {
        let share = seconds / self.spec.seconds;
        let position = overhead.position.lerp(self.spec.view, ease(share / DRAWING_BACK));
        let mut following = Pose::looking_at(position, self.pose(seconds).point(MIDDLE));
        following.rotation *= Quat::from_rotation_x(HEADROOM * ease((share - DRAWING_BACK) / (1.0 - DRAWING_BACK)));
        Pose { position, ..overhead }.lerp(&following, ease(share / TURNING))
    }

    /// The scenery must be in the frame.
    pub(crate) fn present(&self, seconds: f32, stock: &Stock, frame: &mut Frame) {
        let (thing, foot) = (self.part.thing(frame), self.pose(seconds).affine());
        thing.world_from_model = foot * Affine3A::from_translation(-self.pad) * thing.world_from_model;
        thing.moving = true;
        let flicker = Vec3::ONE.with_y(1.0 + 0.25 * (50.0 * seconds).sin());
        let flame = foot * Affine3A::from_rotation_y(20.0 * seconds) * Affine3A::from_scale(flicker);
        let shining = |piece: Piece, at| Thing { shadowless: true, ..piece.at(at) };
        let moon = Pose::looking_at(self.spec.moon, self.spec.view).affine();
        frame.things.extend([shining(stock.pieces.flame, flame), shining(stock.pieces.moon, moon)]);
        for age in (0..RINGS).map(|ring| seconds - f32::from(ring) / f32::from(RINGS)).filter(|&age| age > 0.0) {
            glow::ring(stock.pieces.bright, self.pad, |_| BLAST * age.fract(), frame);
        }
    }
}
