//! A make of vehicle. Its size is measured from its model, so the two cannot disagree.

use std::ops::Range;

use glam::Vec3;
use serde::Deserialize;
use sightline_ai::Spline;
use sightline_core::{Aabb, ClipId, ModelId, NodeId, Pose};
use sightline_kit::tuning::{positive, span, up_to};
use sightline_kit::{Level, Name, Sound, SoundSpec};

/// The most metres that a vehicle may be long or wide.
const LARGEST: f32 = 30.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MakeSpec {
    pub id: Name,
    model: Name,
    #[serde(deserialize_with = "up_to::<_, 1000>")]
    weight: f32,
    #[serde(deserialize_with = "span")]
    speed: Range<f32>,
    #[serde(deserialize_with = "positive")]
    acceleration: f32,
    #[serde(default)]
    calls: bool,
    engine: SoundSpec,
}

#[derive(Debug)]
pub(super) struct Make {
    pub id: String,
    /// How often it is chosen, against the others.
    pub weight: f32,
    /// Metres a second on an empty road: each driver has their own.
    pub speed: Range<f32>,
    pub acceleration: f32,
    /// Whether it calls at bus stops. If so, it keeps to lanes that have one.
    pub calls: bool,
    pub engine: Sound,
    pub model: ModelId,
    pub body: NodeId,
    pub lamps: NodeId,
    pub brakes: NodeId,
    pub wheels: NodeId,
    pub roll: ClipId,
    /// Seconds of that clip to one turn of the wheels.
    pub roll_seconds: f32,
    pub bounds: Aabb,
    /// Metres from its origin to its bumpers, its sides and its axles.
    pub half_length: f32,
    pub half_width: f32,
    pub half_wheelbase: f32,
    pub wheel_radius: f32,
}

impl Make {
    pub(super) fn load(level: &mut Level, spec: MakeSpec) -> Option<Self> {
        let MakeSpec { id, weight, speed, acceleration, calls, .. } = spec;
        let (engine, model) = (level.sound(&spec.engine), level.model(&spec.model)?);

        let [body, lamps, brakes, wheels] =
            ["body", "lamps", "brakes", "wheels"].map(|n| level.stock_node(&spec.model, n));
        let roll = level.stock_clip(&spec.model, "roll")?;
        let (engine, body, lamps, brakes, wheels) = (engine?, body?, lamps?, brakes?, wheels?);

        let shape = level.library().model(model);
        let roll_seconds = shape.clips[roll.0 as usize].seconds;
        let tyres = shape.bounds(wheels);
        let whole = [body, lamps, brakes].into_iter().fold(tyres, |bounds, node| bounds.union(shape.bounds(node)));
        let (half, wheel_radius) = (whole.max.max(-whole.min), tyres.centre().y);
        let sized = wheel_radius > 0.0 && 2.0 * half.max_element() <= LARGEST;
        level.require(sized, spec.model.span(), format!("a vehicle needs wheels, and a size of up to {LARGEST} m"))?;
        Some(Self {
            id: id.into_inner(),
            weight,
            speed,
            acceleration,
            calls,
            engine,
            model,
            body,
            lamps,
            brakes,
            wheels,
            roll,
            roll_seconds,
            bounds: whole,
            half_length: half.z,
            half_width: half.x,
            half_wheelbase: (tyres.half_size().z - wheel_radius).max(wheel_radius),
            wheel_radius,
        })
    }

    /// Its front and rear axles, both on a line, when its middle is `distance` metres along.
    pub(super) fn axles(&self, line: &Spline, distance: f32) -> [Vec3; 2] {
        [line.point(distance + self.half_wheelbase), line.point(distance - self.half_wheelbase)]
    }

    /// Where it stands then.
    pub(super) fn pose(&self, line: &Spline, distance: f32) -> Pose {
        let [front, rear] = self.axles(line, distance);
        Pose::looking_at(rear.midpoint(front), front)
    }
}
