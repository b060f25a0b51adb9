//! The watcher's head, its neck and its beams, all worked out from two points: where it is, and what it looks at.

use glam::{Affine3A, Quat, Vec3};
use serde::Deserialize;
use sightline_core::{Colour, Falloff, Frame, Layer, Light, ModelId, NodeId, Parts, Pose, Thing};
use sightline_kit::tuning::{count, positive, positive_up_to, up_to};
use sightline_kit::{Level, Name};

/// Where the head is, and what it looks at.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attitude {
    pub head: Vec3,
    pub spot: Vec3,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Beams {
    /// From the middle of the head to where the right one begins.
    eye: Vec3,
    /// Degrees from the axis within which it detects, and the degrees more in which it fades out.
    #[serde(deserialize_with = "positive_up_to::<_, 60>")]
    half_angle: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 5>")]
    fade: f32,
    /// Degrees that each is turned outwards from what is looked at.
    #[serde(deserialize_with = "up_to::<_, 30>")]
    squint: f32,
    #[serde(deserialize_with = "positive")]
    range: f32,
    #[serde(deserialize_with = "positive")]
    lux: f32,
    /// Metres from a shadow or the cap within which the player has the benefit of the doubt.
    #[serde(deserialize_with = "up_to::<_, 10>")]
    edge: f32,
    /// How thickly they show in the air.
    #[serde(deserialize_with = "up_to::<_, 10>")]
    dust: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Neck {
    /// Where it leaves the box.
    root: Vec3,
    /// Metres that it rises from both ends for each metre between them, and the most that it does.
    arch: [f32; 2],
    #[serde(deserialize_with = "count::<_, 1, 200>")]
    pleats: usize,
    #[serde(deserialize_with = "positive")]
    radius: f32,
}

/// The glow of its own eyes on its face, from below. It detects nothing.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Footlight {
    from: Vec3,
    #[serde(deserialize_with = "positive_up_to::<_, 60>")]
    half_angle: f32,
    #[serde(deserialize_with = "up_to::<_, 60_000>")]
    candela: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Spec {
    model: Name,
    beams: Beams,
    neck: Neck,
    footlight: Footlight,
}

#[derive(Debug)]
pub(super) struct Body {
    spec: Spec,
    pub model: ModelId,
    head: Parts,
    pleat: NodeId,
}

impl Attitude {
    pub(super) fn pose(self) -> Pose {
        Pose::looking_at(self.head, self.spot)
    }
}

impl Body {
    pub(super) fn load(level: &mut Level) -> Option<Self> {
        let spec: Spec = level.section("windup.watcher")?;
        let model = level.model(&spec.model)?;
        let [head, eyes, neck] = ["head", "eyes", "neck"].map(|it| level.stock_node(&spec.model, it));
        Some(Self { spec, model, head: Parts::Only([Some(head?), Some(eyes?), None, None]), pleat: neck? })
    }

    pub(super) fn edge(&self) -> f32 {
        self.spec.beams.edge
    }

    /// The two lights, which are both drawn and asked. With no colour, they are off.
    pub(super) fn beams(&self, attitude: Attitude, colour: Option<Colour>) -> [Light; 2] {
        let Beams { eye, half_angle, fade, squint, range, lux, .. } = self.spec.beams;
        [-1.0, 1.0].map(|side| {
            let pose = Pose::looking_at(attitude.pose().point(eye.with_x(side * eye.x)), attitude.spot);
            Light {
                pose: pose * Pose::upright(Vec3::ZERO, -side * squint.to_radians()),
                intensity: colour.map_or(Vec3::ZERO, |colour| colour.linear() * lux),
                range,
                inner: half_angle.to_radians(),
                outer: (half_angle + fade).to_radians(),
                falloff: Falloff::Beam,
                indoors: None,
            }
        })
    }

    /// Whether its own neck is clear of a line.
    pub(super) fn is_clear(&self, head: Vec3, from: Vec3, to: Vec3) -> bool {
        let (way, length) = (to - from).normalize_and_length();
        self.spine(head).all(|joint| {
            joint.distance(from + way * (joint - from).dot(way).min(length).max(0.0)) > self.spec.neck.radius
        })
    }

    /// `moving` is whether the head is changing its place.
    pub(super) fn present(&self, attitude: Attitude, look: Look, moving: bool, frame: &mut Frame) {
        let pose = attitude.pose();
        let glow = f32::from(look.colour.is_some());
        let head = Thing::new(self.model, pose.affine());
        frame.things.push(Thing { parts: self.head, layers: look.layers, glow, moving: true, ..head });
        self.spine(attitude.head).reduce(|from, to| {
            let ((way, length), width) = ((to - from).normalize_and_length(), self.spec.neck.radius);
            let (scale, turn) = (Vec3::new(width, width, length), Quat::from_rotation_arc(Vec3::NEG_Z, way));
            let pleat = Thing::new(self.model, Affine3A::from_scale_rotation_translation(scale, turn, from));
            frame.things.push(Thing { parts: Parts::one(self.pleat), moving, ..pleat });
            to
        });

        let Footlight { from, half_angle, candela } = self.spec.footlight;
        frame.lights.push(Light {
            pose: Pose::looking_at(pose.point(from), attitude.head),
            intensity: look.colour.map_or(Vec3::ZERO, |colour| colour.linear() * candela),
            range: 1.4 * from.length().max(1.0),
            inner: half_angle.to_radians() / 2.0,
            outer: half_angle.to_radians(),
            falloff: Falloff::Physical,
            indoors: None,
        });
        frame.lights.extend(self.beams(attitude, look.colour.filter(|_| look.shining)));
        frame.atmosphere.dust = self.spec.beams.dust;
    }

    /// The joints between pleats: an arch that goes straight up from the box, and comes down on the head.
    fn spine(&self, head: Vec3) -> impl Iterator<Item = Vec3> {
        let Neck { root, arch: [steepness, most], pleats, .. } = self.spec.neck;
        let lift = Vec3::Y * (steepness * (head - root).with_y(0.0).length()).min(most);
        let behind = (root - head).with_y(0.0) / 4.0;
        (0..=pleats).map(move |joint| {
            let (t, s) = (joint as f32 / pleats as f32, 1.0 - joint as f32 / pleats as f32);
            root * s * s * s + ((root + lift) * s + (head + lift + behind) * t) * 3.0 * s * t + head * t * t * t
        })
    }
}

/// How the head looks at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub layers: [Option<Layer>; 3],
    /// Of its eyes, unless they are shut.
    pub colour: Option<Colour>,
    /// Whether they throw beams.
    pub shining: bool,
}
