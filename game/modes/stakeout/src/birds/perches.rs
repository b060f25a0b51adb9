//! Where birds settle, and the catch volumes that bring them there.

use std::f32::consts::TAU;

use glam::Vec3;
use sightline_ai::{Funnel, PlaceIndex, Swoop};
use sightline_core::{Aabb, heading};
use sightline_kit::{Level, Placement};
use sightline_physics::Solids;
use toml::Spanned;

use super::tuning::Catch;

/// How many ways round a perch a catch volume is looked for.
const BEARINGS: usize = 6;
/// The shapes that are tried on each bearing, best first: radians above level, and shares of the usual distance
/// and radius.
const SHAPES: [(f32, f32, f32); 6] =
    [(0.15, 1.0, 1.0), (0.55, 1.0, 1.0), (0.9, 1.0, 1.0), (0.45, 1.0, 0.65), (0.8, 0.8, 0.55), (0.2, 0.9, 0.5)];

#[derive(Debug)]
pub(super) struct Perch {
    /// Where the middle of a sitting bird is.
    pub seat: Vec3,
    /// Radians.
    pub yaw: f32,
    /// Never empty. Each mouth is in air that birds may fly in.
    pub funnels: Vec<Funnel>,
}

impl Perch {
    /// The funnel that opens most nearly along `way`.
    pub(super) fn funnel_towards(&self, way: Vec3) -> &Funnel {
        let better = |a: &'_ Funnel, b: &'_ Funnel| a.outwards().dot(way) >= b.outwards().dot(way);
        self.funnels.iter().fold(&self.funnels[0], |best, other| if better(best, other) { best } else { other })
    }
}

#[derive(Debug)]
pub(super) struct Perches {
    pub all: Vec<Perch>,
    by_place: PlaceIndex<usize>,
    /// Metres a second, each second, that no landing asks more than.
    hardest: f32,
}

impl Perches {
    /// Reads every `[[perch]]`. A bird on its way in or out must miss what is `solid`, but may cross the invisible
    /// blocks that `air` also has. A perch with no way in is left out, with a warning.
    pub(super) fn load(level: &mut Level, catch: &Catch, solid: &Solids, air: &Solids, bird_radius: f32) -> Self {
        let mut all = Vec::new();
        for place in level.list::<Spanned<Placement>>("perch") {
            let (seat, yaw) = (place.get_ref().at + Vec3::Y * catch.breast, place.get_ref().facing.to_radians());
            if level.require(!solid.contains(seat), place.span(), "this perch is inside something solid").is_none() {
                continue;
            }
            let fit = |bearing: f32, (slope, far, wide): (f32, f32, f32)| {
                let mouth =
                    seat + (heading(bearing) * libm::cosf(slope) + Vec3::Y * libm::sinf(slope)) * catch.distance * far;
                let radius = (catch.radius * wide).min(catch.distance * far / 2.0);
                let open = air.nearest(mouth, radius + bird_radius).is_none() && !air.contains(mouth);
                open.then(|| Funnel::new(solid, seat, mouth, radius))?
            };
            let bearings = (0..BEARINGS).map(|index| yaw + index as f32 * TAU / BEARINGS as f32);
            let funnels: Vec<_> =
                bearings.filter_map(|on| SHAPES.into_iter().find_map(|shape| fit(on, shape))).collect();
            if funnels.is_empty() {
                level.warn(place.span(), "no bird will use this perch, as walls or blocks close every way to it");
            } else {
                all.push(Perch { seat, yaw, funnels });
            }
        }
        let mouths = |perch: &Perch| Aabb::around(perch.funnels.iter().map(Funnel::mouth));
        let reach = catch.radius.min(catch.distance);
        let filed = all.iter().enumerate().map(|(index, perch)| (mouths(perch).grown(reach), index));
        Self { by_place: PlaceIndex::new(catch.distance, filed), all, hardest: catch.hardest }
    }

    /// A free perch whose catch volume takes a bird that is passing like this, and the swoop down to it.
    pub(super) fn catch(&self, position: Vec3, velocity: Vec3, taken: &[bool]) -> Option<(usize, Swoop)> {
        self.by_place.near(position).iter().filter(|&&index| !taken[index]).find_map(|&index| {
            Some((
                index,
                self.all[index].funnels.iter().find_map(|funnel| funnel.catch(position, velocity, self.hardest))?,
            ))
        })
    }
}
