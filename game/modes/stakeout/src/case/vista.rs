//! What can be seen from the flat, by rays through the very triangles that are drawn. The eye, the camera and the solver
//! all ask here, so none needs a GPU.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_ai::light_at;
use sightline_core::{Aabb, Frame, Pose};
use sightline_kit::tuning::{positive, up_to};
use sightline_physics::Solids;

use crate::residents::Glimpse;

/// Where a body is looked for: shares of its height, and metres to either side. Legs say nothing of who or what.
const HEIGHTS: [f32; 4] = [0.93, 0.79, 0.66, 0.53];
const SIDES: [f32; 3] = [-0.12, 0.0, 0.12];
/// Metres short of a body at which a ray has reached it.
const SKIN: f32 = 0.2;

/// `[stakeout.watching]`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Standards {
    /// The eyes of someone who stands at the window, and what they look at to take in the whole building.
    pub vantage: Vec3,
    pub middle: Vec3,
    /// Degrees across what the naked eye takes in.
    #[serde(deserialize_with = "positive")]
    pub field: f32,
    /// The magnification at which a dark room, or what is odd about someone, can be made out.
    #[serde(deserialize_with = "positive")]
    pub close: f32,
    /// The least that a photograph needs: the share of its height that a standing person would fill, the share of them
    /// that shows, and the lux on them.
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub size: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub shown: f32,
    #[serde(deserialize_with = "positive")]
    pub lux: f32,
}

/// How someone comes out in a photograph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Likeness {
    /// The share of its height that they would fill if they stood up.
    pub size: f32,
    /// The share of their head and body that is in the frame and behind nothing.
    pub shown: f32,
    /// The light on them.
    pub lux: f32,
}

/// Why a photograph of someone will not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Flaw {
    Small,
    Hidden,
    Dark,
}

impl Standards {
    pub(super) fn flaw(&self, likeness: Likeness) -> Option<Flaw> {
        let flaws = [
            (likeness.size < self.size, Flaw::Small),
            (likeness.shown < self.shown, Flaw::Hidden),
            (likeness.lux < self.lux, Flaw::Dark),
        ];
        flaws.into_iter().find_map(|(has, flaw)| has.then_some(flaw))
    }
}

/// The scenery, and boxes for whatever else is in the way just now.
#[derive(Clone, Copy)]
pub(super) struct Vista<'a> {
    pub scenery: &'a Solids,
    pub passing: &'a [Aabb],
}

impl Vista<'_> {
    pub(super) fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let cuts = |bounds: &Aabb| {
            let [a, b] = [bounds.min, bounds.max].map(|corner| (corner - from) / (to - from));
            a.min(b).max_element().max(0.0) <= a.max(b).min_element().min(1.0)
        };
        !self.passing.iter().any(cuts) && self.scenery.is_clear(from, to)
    }

    /// For each point of a body that an eye looks for, whether it is `wanted` and in plain sight.
    fn sees(&self, eye: Vec3, glimpse: &Glimpse, wanted: impl Fn(Vec3) -> bool) -> impl Iterator<Item = bool> {
        let (across, Glimpse { base, height, .. }) =
            ((glimpse.base - eye).cross(Vec3::Y).normalize_or_zero(), *glimpse);
        let points =
            HEIGHTS.into_iter().flat_map(move |up| SIDES.map(|side| base + Vec3::Y * up * height + across * side));
        points.map(move |point| wanted(point) && self.is_clear(eye, point.move_towards(eye, SKIN)))
    }

    pub(super) fn shown(&self, eye: Vec3, glimpse: &Glimpse, wanted: impl Fn(Vec3) -> bool) -> f32 {
        self.sees(eye, glimpse, wanted).filter(|&seen| seen).count() as f32 / (HEIGHTS.len() * SIDES.len()) as f32
    }

    /// Whether enough of someone shows to tell who they are.
    pub(super) fn makes_out(&self, eye: Vec3, glimpse: &Glimpse) -> bool {
        self.sees(eye, glimpse, |_| true).filter(|&seen| seen).nth(2).is_some()
    }

    /// How someone comes out through a lens `fov` radians across, in the light of a frame. `None` if they are not in it.
    pub(super) fn appraise(&self, lens: Pose, fov: f32, glimpse: &Glimpse, lit: &Frame) -> Option<Likeness> {
        let (half, lens_from_world) = (libm::tanf(fov / 2.0), lens.inverse());
        let in_frame = |point| {
            let point = lens_from_world.point(point);
            point.truncate().abs().max_element() < -point.z * half
        };
        let (chest, shown) = (glimpse.chest(), self.shown(lens.position, glimpse, in_frame));
        let size = crate::residents::Activity::STANDING / (2.0 * half * chest.distance(lens.position));
        // Light is taken on the side of them that is in the picture.
        let lux = || light_at(lit, chest.move_towards(lens.position, SKIN), |from, to| self.scenery.is_clear(from, to));
        (shown > 0.0).then(|| Likeness { size, shown, lux: lux() })
    }
}
