//! The character mover: an upright capsule that floats a step above its feet.
//!
//! It goes a little way, and is then pushed level out of whatever it has entered. With no sweep to catch on an edge
//! and no contact with the floor, it slides along slanted walls and round door frames, and takes stairs at full speed.
//! Every margin is a share of the radius, so a toy moves as a person does.

#[cfg(test)]
mod tests;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Aabb, TICK_SECONDS};

use crate::Solids;

/// The longest move between two looks at the walls, in radii. Under 1, so that none is passed through.
const STRIDE: f32 = 0.4;
/// Bounds the work of a tick. Motion beyond this many strides is dropped.
const MAX_STRIDES: f32 = 32.0;
/// How deep an overlap is let be, in radii.
const SLACK: f32 = 0.004;
/// How far from the middle the ground is felt for, in radii, so that a crack is not a hole.
const SOLE: f32 = 0.2;
/// The least upward part of a surface's normal that can be stood on: a slope of 50 degrees.
const WALKABLE: f32 = 0.642;
/// Metres a second: as good as still, but not on the ground. For the top of a jump.
const ADRIFT: f32 = 1e-6;

/// A character's size, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    /// Half its width.
    pub radius: f32,
    /// From its feet to the top of its head.
    pub height: f32,
    /// The highest ledge that it walks up or down.
    pub step: f32,
    /// How fast it gains speed in a fall, in metres a second each second.
    pub gravity: f32,
}

/// Where a character is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Footing {
    /// The middle of its soles.
    pub feet: Vec3,
    /// Metres a second downwards: 0 on the ground, and under 0 on the way up.
    pub falling: f32,
}

impl Footing {
    /// Whether it stands on something.
    pub fn is_grounded(&self) -> bool {
        self.falling == 0.0
    }
}

impl Mover {
    /// Moves a character for one tick, by as much of the level `motion` as there is room for.
    pub fn walk(&self, solids: &Solids, footing: &mut Footing, motion: Vec3) {
        let stride = STRIDE * self.radius;
        let motion = motion.with_y(0.0).clamp_length_max(stride * MAX_STRIDES);
        let strides = (motion.length() / stride).ceil().max(1.0);
        for _ in 0..strides as u32 {
            self.shift(solids, footing, motion / strides);
        }
        if footing.falling < -self.gravity * TICK_SECONDS {
            self.rise(solids, footing);
        } else if !footing.is_grounded() || self.ground(solids, footing.feet, self.step).is_none() {
            self.fall(solids, footing);
        }
    }

    /// Sends a character upwards, fast enough to lift its feet by `height` metres. It can then land on a ledge that
    /// is up to a step higher than that. Whether it may jump, on the ground or just off it, is up to the caller.
    pub fn jump(&self, footing: &mut Footing, height: f32) {
        // Each tick slows it before it moves, which would cost half a tick's rise.
        footing.falling = -(2.0 * self.gravity * height).sqrt() - 0.5 * self.gravity * TICK_SECONDS;
    }

    /// Whether a character whose feet are at `feet` is clear of every surface.
    pub fn fits(&self, solids: &Solids, feet: Vec3) -> bool {
        self.overlap(solids, feet).length() <= 2.0 * SLACK * self.radius
    }

    /// The height of the highest ground from a step above `feet` to `drop` below them.
    pub fn ground(&self, solids: &Solids, feet: Vec3, drop: f32) -> Option<f32> {
        let (knee, sole, range) = (feet + Vec3::Y * self.step, SOLE * self.radius, self.step + drop);
        let floors = solids.within(Aabb::around([knee, knee - Vec3::Y * range]).grown(sole));
        let depths = floors.filter(|triangle| triangle.normal.y >= WALKABLE).flat_map(|triangle| {
            [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|side| triangle.ray(knee + side * sole, Vec3::NEG_Y))
        });
        depths.flatten().filter(|&depth| depth <= range).min_by(f32::total_cmp).map(|depth| knee.y - depth)
    }

    fn rise(&self, solids: &Solids, footing: &mut Footing) {
        footing.falling += self.gravity * TICK_SECONDS;
        let lift = -footing.falling * TICK_SECONDS;
        let strides = (lift / (STRIDE * self.radius)).ceil().clamp(1.0, MAX_STRIDES);
        if !(0..strides as u32).all(|_| self.shift(solids, footing, Vec3::Y * lift / strides)) {
            footing.falling = ADRIFT;
        }
    }

    fn fall(&self, solids: &Solids, footing: &mut Footing) {
        let stride = STRIDE * self.radius;
        let fastest = stride * MAX_STRIDES / TICK_SECONDS;
        footing.falling = (footing.falling + self.gravity * TICK_SECONDS).clamp(ADRIFT, fastest.max(ADRIFT));
        let strides = (footing.falling * TICK_SECONDS / stride).ceil().max(1.0);
        let drop = footing.falling * TICK_SECONDS / strides;
        for _ in 0..strides as u32 {
            if let Some(ground) = self.ground(solids, footing.feet, drop) {
                *footing = Footing { feet: footing.feet.with_y(ground), falling: 0.0 };
                return;
            }
            if !self.shift(solids, footing, Vec3::NEG_Y * drop) {
                // Wedged over a gap that is narrower than the body, which is as good as standing.
                footing.falling = 0.0;
                return;
            }
        }
    }

    /// Makes one short move, unless it would end further inside something than it began.
    fn shift(&self, solids: &Solids, footing: &mut Footing, by: Vec3) -> bool {
        let mut feet = self.pushed_out(solids, footing.feet + by);
        if footing.is_grounded()
            && let Some(ground) = self.ground(solids, feet, self.step)
        {
            feet = self.pushed_out(solids, feet.with_y(ground));
        }
        let depth = self.overlap(solids, feet).length();
        let free = depth <= SLACK * self.radius || depth < self.overlap(solids, footing.feet).length();
        if free {
            footing.feet = feet;
        }
        free
    }

    /// The feet, moved level until the body is clear, or as nearly so as a few pushes get it.
    fn pushed_out(&self, solids: &Solids, mut feet: Vec3) -> Vec3 {
        const PUSHES: usize = 8;
        for _ in 0..PUSHES {
            let overlap = self.overlap(solids, feet);
            let level = overlap.with_y(0.0);
            if level.length() <= 0.1 * SLACK * self.radius {
                break;
            }
            // Against a slope, it takes a longer level push to get as far from it.
            feet += (level * overlap.length_squared() / level.length_squared()).clamp_length_max(STRIDE * self.radius);
        }
        feet
    }

    /// The least move that would take the body out of the surface that it is deepest in.
    fn overlap(&self, solids: &Solids, feet: Vec3) -> Vec3 {
        let high = self.height - self.radius;
        let [low, high] = [(self.step + self.radius).min(high), high].map(|height| feet + Vec3::Y * height);
        let near = solids.within(Aabb { min: low, max: high }.grown(self.radius));
        let gaps = near.map(|triangle| triangle.gap_to_segment(low, high));
        let least = gaps.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        least.map_or(Vec3::ZERO, |gap| gap.normalize_or(Vec3::Y) * (self.radius - gap.length()).max(0.0))
    }
}
