//! How a bird carries itself: which way it points, how it banks, and which clip it plays.

use std::f32::consts::PI;

use glam::{Affine3A, EulerRot, Quat, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{ClipId, ModelId, Pose, Rng, TICK_SECONDS, Thing, turn_towards, yaw_of};
use sightline_kit::tuning::positive;
use sightline_kit::{Animator, Level, Name, Sound, SoundSpec};

use super::tuning::Flight;

/// Metres a second, each second. A bird banks until its lift balances this and its turn.
const GRAVITY: f32 = 9.81;
/// The steepest bank, in radians.
const STEEPEST_BANK: f32 = 0.95;
/// Seconds in which its body follows its motion, and in which one clip fades into the next.
const POISE_SECONDS: f32 = 0.1;
const FADE_SECONDS: f32 = 0.16;
/// Metres a second below which it flutters, and above which a climb cannot be glided.
const STALL_SPEED: f32 = 1.5;
const GLIDING_CLIMB: f32 = 0.7;
/// Radians a second at which it shuffles round on a perch.
const SHUFFLE_RATE: f32 = 4.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpeciesSpec {
    id: Name,
    model: Name,
    #[serde(deserialize_with = "positive")]
    scale: f32,
    wings: SoundSpec,
    coo: SoundSpec,
}

/// The model, clips and sounds that all the birds share.
#[derive(Debug)]
pub(super) struct Species {
    pub id: String,
    model: ModelId,
    scale: f32,
    pub flap: ClipId,
    pub glide: ClipId,
    pub land: ClipId,
    pub perch: ClipId,
    pub peck: ClipId,
    pub wings: Sound,
    pub coo: Sound,
}

impl Species {
    /// One that flaps if it moves, and otherwise sits.
    pub(super) fn likeness(&self, feet: Vec3, velocity: Vec3, seconds: f32) -> Thing {
        let placed = Pose::upright(feet, yaw_of(velocity)).affine() * Affine3A::from_scale(Vec3::splat(self.scale));
        let layers = Animator::new(if velocity == Vec3::ZERO { self.perch } else { self.flap }, seconds).layers(1.0);
        Thing { layers, moving: true, ..Thing::new(self.model, placed) }
    }

    pub(super) fn load(level: &mut Level) -> Option<Self> {
        let spec: SpeciesSpec = level.section("birds.species")?;
        let (wings, coo, model) = (level.sound(&spec.wings), level.sound(&spec.coo), level.model(&spec.model)?);
        let [flap, glide, land, perch, peck] =
            ["flap", "glide", "land", "perch", "peck"].map(|name| level.stock_clip(&spec.model, name));
        let (flap, glide, land, perch, peck) = (flap?, glide?, land?, perch?, peck?);
        level.unique("a species", [&spec.id])?;
        Some(Self {
            id: spec.id.into_inner(),
            model,
            scale: spec.scale,
            flap,
            glide,
            land,
            perch,
            peck,
            wings: wings?,
            coo: coo?,
        })
    }
}

/// One bird, as it is seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Body {
    /// Of its middle, at the last tick and the one before.
    pub pose: Pose,
    before: Pose,
    velocity: Vec3,
    /// Radians.
    yaw: f32,
    pitch: f32,
    bank: f32,
    animator: Animator,
    /// How fast it does everything, so that no two keep time.
    tempo: f32,
    /// Seconds until it may change from flapping to gliding, or back.
    beat: f32,
}

impl Body {
    pub(super) fn new(position: Vec3, yaw: f32, velocity: Vec3, clip: ClipId, rng: &mut Rng) -> Self {
        let (pose, animator) = (Pose::upright(position, yaw), Animator::new(clip, rng.between(0.0..10.0)));
        let tempo = rng.between(0.88..1.15);
        Self { pose, before: pose, velocity, yaw, pitch: 0.0, bank: 0.0, animator, tempo, beat: rng.unit() }
    }

    /// The clip for free flight: bouts of flapping and of gliding, but no glide uphill.
    pub(super) fn wingbeat(&mut self, species: &Species, flight: &Flight, rng: &mut Rng) -> ClipId {
        self.beat -= TICK_SECONDS;
        let (playing, climbing) = (self.animator.clip(), self.velocity.y > GLIDING_CLIMB);
        if self.beat > 0.0 && !(climbing && playing == species.glide) {
            return playing;
        }
        let (clip, bout) = match playing == species.flap && !climbing {
            _ if self.velocity.length() < STALL_SPEED => (species.land, &flight.flapping),
            true => (species.glide, &flight.gliding),
            false => (species.flap, &flight.flapping),
        };
        self.beat = rng.between(bout.clone());
        clip
    }

    /// Goes to `position` playing `clip`, pointing the way that it moves, or turning to `facing` if it has one.
    pub(super) fn tick(&mut self, position: Vec3, clip: ClipId, facing: Option<f32>) {
        self.animator.play(clip, 0.0, FADE_SECONDS);
        self.animator.tick(self.tempo);
        self.before = self.pose;
        self.velocity = (position - self.pose.position) / TICK_SECONDS;

        let (ease, speed) = (TICK_SECONDS / POISE_SECONDS, self.velocity.with_y(0.0).length());
        // The slower it goes, the less its motion says about which way it points.
        let airborne = (speed / STALL_SPEED).min(1.0);
        let turn = match facing {
            Some(yaw) => turn_towards(0.0, yaw - self.yaw, SHUFFLE_RATE * TICK_SECONDS),
            None => turn_towards(0.0, yaw_of(self.velocity) - self.yaw, PI) * ease * airborne.sqrt(),
        };
        self.yaw = turn_towards(self.yaw, self.yaw + turn, PI);
        let bank = libm::atanf(turn / TICK_SECONDS * speed / GRAVITY).clamp(-STEEPEST_BANK, STEEPEST_BANK);
        self.bank += (bank - self.bank) * ease;
        self.pitch += (libm::atan2f(self.velocity.y, speed + STALL_SPEED) * airborne - self.pitch) * ease;
        self.pose = Pose { position, rotation: Quat::from_euler(EulerRot::YXZ, self.yaw, self.pitch, self.bank) };
    }

    /// As it looks `blend` of the way through the last tick. Its feet are `breast` metres below its middle.
    pub(super) fn thing(&self, species: &Species, breast: f32, blend: f32) -> Thing {
        let feet = self.before.lerp(&self.pose, blend) * Pose::upright(Vec3::NEG_Y * breast, 0.0);
        let placed =
            Affine3A::from_scale_rotation_translation(Vec3::splat(species.scale), feet.rotation, feet.position);
        Thing { layers: self.animator.layers(blend), moving: true, ..Thing::new(species.model, placed) }
    }
}
