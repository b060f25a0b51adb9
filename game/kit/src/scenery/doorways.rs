//! Helping a body that is steered from afar into a doorway that it has only just missed.

use glam::Vec3;
use sightline_physics::Mover;

use super::Surroundings;

/// In radii of the body: how near a jamb must be, how far aside an opening is looked for, and how deep it must go.
const AHEAD: f32 = 0.5;
const ASIDE: f32 = 2.0;
const DEPTH: f32 = 2.0;
/// The most radii to spare in an opening. Beside anything wider, a body that walks into something is taken to mean to.
const TIGHT: f32 = 1.5;
/// How many places are tried on each side.
const TRIES: u8 = 8;
/// The share of the body's width that feels the way, so that it is clear of whatever the body is touching.
const FEELER: f32 = 0.95;

impl Surroundings<'_> {
    /// A tick's `motion`, turned towards a narrow opening if it would take the body into the wall beside that.
    pub fn through_doorways(&self, mover: &Mover, feet: Vec3, motion: Vec3) -> Vec3 {
        let Some(way) = motion.try_normalize() else { return motion };
        let (radius, hips) = (mover.radius, feet + Vec3::Y * (mover.step + mover.radius));
        let is_clear = |from, way, radii: f32| self.solids.sweep(from, FEELER * radius, way, radii * radius).is_none();
        if is_clear(hips, way, AHEAD) {
            return motion;
        }
        let offsets = (1..=TRIES).map(|step| ASIDE * f32::from(step) / f32::from(TRIES));
        let mut tries = offsets.flat_map(|radii| [1.0, -1.0].map(|sign| (way.cross(Vec3::Y) * sign, radii)));
        let opening = tries
            .find(|&(side, radii)| is_clear(hips, side, radii) && is_clear(hips + side * radii * radius, way, DEPTH));
        let is_tight =
            |&(side, radii): &(Vec3, f32)| !is_clear(hips + (side * radii + way * DEPTH) * radius, side, TIGHT);
        opening.filter(is_tight).map_or(motion, |(side, _)| (way + side).normalize() * motion.length())
    }
}

#[cfg(test)]
mod tests {
    use sightline_core::{Aabb, TICK_SECONDS};
    use sightline_physics::{Footing, Solids};

    use super::*;
    use crate::{Keys, Scenery};

    /// Where two seconds along +X take a body that starts so far `off` the middle of a gap in a wall from x = 1 to 2.
    fn after(width: f32, off: f32) -> Vec3 {
        let jambs = [1.0, -1.0].map(|side| [Vec3::new(1.0, 0.0, side * width / 2.0), Vec3::new(2.0, 1.5, side * 9.0)]);
        let boxes = jambs.into_iter().chain([[Vec3::splat(-9.0), Vec3::new(9.0, 0.0, 9.0)]]).map(Aabb::around);
        let (solids, scenery) = (Solids::new(boxes.flat_map(Solids::box_triangles)), Scenery::default());
        let state = scenery.start(Default::default(), false, &[]);
        let around = Surroundings { solids: &solids, scenery: &scenery, state: &state };
        let mover = Mover { radius: 0.3, height: 1.4, step: 0.2, gravity: 10.0 };
        let mut footing = Footing { feet: Vec3::Z * off, falling: 0.0 };
        for _ in 0..120 {
            let motion = around.through_doorways(&mover, footing.feet, Vec3::X * 2.0 * TICK_SECONDS);
            around.walk(&mover, &mut footing, motion, Keys::NONE);
        }
        footing.feet
    }

    #[test]
    fn a_near_miss_of_a_doorway_goes_through_with_hardly_a_pause() {
        for off in (-15..=15).map(|step| step as f32 * 0.05) {
            assert!(after(1.0, off).x > 3.2, "{off}: {}", after(1.0, off));
        }
        assert!(after(1.0, 0.1).abs_diff_eq(Vec3::new(4.0, 0.0, 0.1), 1e-3));
    }

    #[test]
    fn a_wide_miss_and_the_edge_of_a_wide_gap_stop_the_body_where_it_meets_them() {
        for (width, off) in [(1.0, 1.0), (2.0, 1.1)] {
            assert!(after(width, off).abs_diff_eq(Vec3::new(0.7, 0.0, off), 0.01), "{}", after(width, off));
        }
    }
}
