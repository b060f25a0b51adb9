//! One thing that can be picked up, as a level gives it: its shape, its sound, and how it is held and shown.

use glam::{Affine3A, Quat, Vec3};
use serde::Deserialize;
use sightline_core::{Aabb, Cue, Parts, Pose, Side, Thing};
use sightline_physics::{Body, Shape};
use toml::Spanned;

use super::optics::Optics;
use crate::tuning::{positive_up_to, up_to};
use crate::{Level, Name, Sound, SoundSpec};

/// The gap left under a thing that is stood somewhere, in metres, so that it does not begin in contact.
pub(super) const CLEARANCE: f32 = 0.002;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LooseSpec {
    pub(super) id: Name,
    name: String,
    model: Name,
    node: Option<Name>,
    /// Without a place, it begins put away.
    pub(super) at: Option<Spanned<Vec3>>,
    #[serde(default)]
    facing: f32,
    #[serde(default)]
    pitch: f32,
    shape: ShapeSpec,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    mass: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    bounce: f32,
    knock: SoundSpec,
    #[serde(default)]
    shown: Shown,
    grip: Option<Spanned<GripSpec>>,
    optics: Option<Optics>,
    #[serde(default)]
    reads: bool,
}

/// Each is fitted to the model.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ShapeSpec {
    Box,
    Cylinder,
    Ball,
    Hull,
}

/// How a thing is turned to show its best side to a player at a flat screen: degrees about Y, and then about X.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Shown {
    pub(super) facing: f32,
    pub(super) pitch: f32,
}

/// Where a right fist lies on a thing: metres from its middle, and degrees about its X.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct GripSpec {
    at: Vec3,
    pitch: f32,
}

/// One thing that can be picked up. Its pose is that of the middle of its model's bounds.
#[derive(Debug)]
pub(super) struct Item {
    pub(super) id: String,
    /// What prompts call it.
    pub(super) name: String,
    /// Of the box, and of the ball, that hold it.
    pub(super) half_size: Vec3,
    pub(super) radius: f32,
    pub(super) knock: Sound,
    pub(super) optics: Option<Optics>,
    /// Whether a flat screen's player raises it to read its +Z side.
    pub(super) reads: bool,
    pub(super) begins_away: bool,
    pub(super) shown: Shown,
    grip: Option<GripSpec>,
    /// Drawn at the origin.
    pub(super) thing: Thing,
    pub(super) body: Body,
    pub(super) home: Pose,
}

impl Item {
    pub(super) fn load(level: &mut Level, spec: LooseSpec) -> Option<Self> {
        let (model, knock) = (level.model(&spec.model), level.sound(&spec.knock));
        let (model, knock, name) = (model?, knock?, spec.node.as_ref().unwrap_or(&spec.id));
        let node = level.node(model, name)?;
        let corners: Vec<Vec3> = level.library().model(model).triangles(node).flatten().collect();
        let bounds = Aabb::around(corners.iter().copied());
        let (middle, half_size) = (bounds.centre(), bounds.half_size());
        let handy = (0.001..=1.0).contains(&half_size.max_element());
        level.require(handy, name.span(), format!("`{name}` needs a mesh from 2 mm to 2 m across"))?;
        if let Some(grip) = &spec.grip {
            level.require(grip.get_ref().at.length() <= 2.0, grip.span(), "a grip lies within 2 m of its thing")?;
        }
        let corners: Vec<Vec3> = corners.into_iter().map(|corner| corner - middle).collect();
        let radius = corners.iter().map(|corner| corner.length()).fold(0.0, f32::max);
        let rotation = Quat::from_rotation_y(spec.facing.to_radians()) * Quat::from_rotation_x(spec.pitch.to_radians());
        let over_base = Aabb { min: -half_size, max: half_size }.transformed(&Affine3A::from_quat(rotation)).max.y;
        let shape = match spec.shape {
            ShapeSpec::Box => Shape::Box(half_size),
            ShapeSpec::Cylinder => Shape::Cylinder { radius: half_size.x.max(half_size.z), half_height: half_size.y },
            ShapeSpec::Ball => Shape::Ball(half_size.y),
            ShapeSpec::Hull => Shape::Hull(corners),
        };
        Some(Self {
            id: spec.id.into_inner(),
            name: spec.name,
            half_size,
            radius,
            knock,
            optics: spec.optics,
            reads: spec.reads,
            begins_away: spec.at.is_none(),
            shown: spec.shown,
            grip: spec.grip.map(Spanned::into_inner),
            thing: Thing { parts: Parts::one(node), ..Thing::new(model, Affine3A::from_translation(-middle)) },
            body: Body { shape, mass: spec.mass, bounce: spec.bounce },
            home: Pose {
                position: spec.at.map_or(Vec3::ZERO, Spanned::into_inner) + Vec3::Y * (over_base + CLEARANCE),
                rotation,
            },
        })
    }

    /// Where it lies in a hand's grip space, if there is one right way to hold it.
    pub(super) fn snapped(&self, side: Side) -> Option<Pose> {
        let GripSpec { at, pitch } = self.grip?;
        let position = if side == Side::Right { at } else { at.with_x(-at.x) };
        Some(Pose { position, rotation: Quat::from_rotation_x(pitch.to_radians()) }.inverse())
    }

    /// The sound of its being touched, or stood down gently.
    pub(super) fn tap(&self, at: Vec3) -> Cue {
        const GENTLE: f32 = 0.25;
        let knock = self.knock.at(at);
        Cue { volume: GENTLE * knock.volume, ..knock }
    }

    /// How it is drawn, in motion at `pose`.
    pub(super) fn drawn(&self, pose: Pose) -> Thing {
        Thing { world_from_model: pose.affine() * self.thing.world_from_model, moving: true, ..self.thing }
    }
}
