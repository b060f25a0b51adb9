//! Looking, walking, crouching and leaning with a keyboard and mouse.
//!
//! The keys move the head, and the body follows it. So where a sill or a desk stops the body, the head leans over it.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{DesktopInput, Pose, TICK_SECONDS};
use sightline_physics::{Footing, Mover, Solids};

use crate::easing::closing;
use crate::player::tuning::{BodyTuning, Stance};

/// Radians. Just short of straight up.
const MAX_PITCH: f32 = 1.55;
/// The share of full speed below which a body that is slowing down stops, so that the picture comes to rest.
const STOPPED: f32 = 0.01;
/// The head is this much of the body's width, so that it is free wherever the body is.
const HEAD_WIDTH: f32 = 0.9;
/// Metres that the eyes sink at a lean of one metre. It goes as the square of the lean.
const LEAN_DIP: f32 = 0.4;

impl BodyTuning {
    pub(in crate::player) fn mover(&self, stance: Stance) -> Mover {
        let radius = self.radius;
        Mover { radius, height: stance.eyes + radius, step: self.step, gravity: self.gravity }
    }
}

/// A body on foot.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Walker {
    footing: Footing,
    /// Where the eyes were at the tick before last, and where they are.
    before: Vec3,
    eyes: Vec3,
    /// Yaw and pitch, in radians.
    angles: Vec2,
    /// What the keys ask for, eased.
    velocity: Vec3,
    crouching: bool,
    /// Metres since the last footstep.
    paced: f32,
}

impl Walker {
    pub(super) fn new(tuning: &BodyTuning, feet: Vec3, yaw: f32, pitch: f32) -> Self {
        let eyes = feet + Vec3::Y * tuning.standing.eyes;
        Self {
            footing: Footing { feet, falling: 0.0 },
            before: eyes,
            eyes,
            angles: Vec2::new(yaw, pitch),
            velocity: Vec3::ZERO,
            crouching: false,
            paced: 0.0,
        }
    }

    pub(super) fn feet(&self) -> Vec3 {
        self.footing.feet
    }

    pub(super) fn is_crouching(&self) -> bool {
        self.crouching
    }

    /// Metres a second over the ground.
    pub(super) fn speed(&self) -> f32 {
        (self.eyes - self.before).with_y(0.0).length() / TICK_SECONDS
    }

    /// The eyes between the last two ticks, turned further by a `look` that no tick has had yet.
    pub(super) fn view(&self, blend: f32, look: Vec2) -> Pose {
        let Vec2 { x: yaw, y: pitch } = self.turned(look);
        let rotation = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(pitch);
        Pose { position: self.before.lerp(self.eyes, blend), rotation }
    }

    fn turned(&self, look: Vec2) -> Vec2 {
        let look = if look.is_finite() { look } else { Vec2::ZERO };
        Vec2::new((self.angles.x - look.x) % TAU, (self.angles.y + look.y).clamp(-MAX_PITCH, MAX_PITCH))
    }

    /// Moves for a tick, in a view magnified by `zoom`. Returns whether a foot came down.
    pub(super) fn tick(&mut self, tuning: &BodyTuning, solids: &Solids, input: &DesktopInput, zoom: f32) -> bool {
        self.angles = self.turned(input.look / zoom);
        self.crouching = input.crouch || self.crouching && !tuning.mover(tuning.standing).fits(solids, self.feet());
        let stance = if self.crouching { tuning.crouching } else { tuning.standing };
        let keys = if input.walk.is_finite() { input.walk.clamp_length_max(1.0) } else { Vec2::ZERO };
        let wanted = Quat::from_rotation_y(self.angles.x) * Vec3::new(keys.x, 0.0, -keys.y) * stance.speed;
        let share = closing(tuning.ease_seconds);
        self.velocity = self.velocity.lerp(wanted, share);
        if keys == Vec2::ZERO && self.velocity.length() < STOPPED * stance.speed {
            self.velocity = Vec3::ZERO;
        }

        let from = self.feet();
        self.before = self.eyes;
        self.go(tuning, solids, stance, share);
        self.paced += (self.feet() - from).with_y(0.0).length();
        let footfall = self.paced >= tuning.stride && self.footing.falling == 0.0;
        self.paced %= tuning.stride;
        footfall
    }

    /// Moves the head, brings the body after it, and draws the head back to within a lean of the body.
    fn go(&mut self, tuning: &BodyTuning, solids: &Solids, stance: Stance, share: f32) {
        let head = HEAD_WIDTH * tuning.radius;
        let ahead = solids.slide(self.eyes, head, self.eyes + self.velocity * TICK_SECONDS);
        // Faster than the head, to catch up once it is free.
        let chase = (ahead - self.feet()).with_y(0.0).clamp_length_max(1.5 * stance.speed * TICK_SECONDS);
        tuning.mover(stance).walk(solids, &mut self.footing, chase);

        let lean = (ahead - self.feet()).with_y(0.0).clamp_length_max(tuning.lean);
        let height = self.feet().y + stance.eyes - LEAN_DIP * lean.length_squared();
        let eyes = (self.feet() + lean).with_y(self.eyes.y + (height - self.eyes.y) * share);
        self.eyes = solids.slide(ahead, head, eyes);
    }
}

#[cfg(test)]
mod tests {
    use sightline_core::Aabb;

    use super::*;

    /// A floor, with a beam 1.4 m up across the way from z = -1 to -2.
    fn under_a_beam() -> (BodyTuning, Solids, Walker) {
        let tuning = "radius = 0.2\nstep = 0.2\ngravity = 10\nease_seconds = 0.1\nstride = 0.5\nlean = 0.7\n\
                      standing = { eyes = 1.6, speed = 2 }\ncrouching = { eyes = 1, speed = 1 }";
        let tuning = toml::from_str(tuning).unwrap();
        let boxes = [([-9.0, -1.0, -9.0], [9.0, 0.0, 9.0]), ([-9.0, 1.4, -2.0], [9.0, 3.0, -1.0])];
        let boxes = boxes.map(|(min, max)| Aabb { min: min.into(), max: max.into() });
        let walker = Walker::new(&tuning, Vec3::ZERO, 0.0, 0.0);
        (tuning, Solids::new(boxes.into_iter().flat_map(Solids::box_triangles)), walker)
    }

    #[test]
    fn crouches_under_a_beam_and_stands_only_beyond_it() {
        let (tuning, solids, mut walker) = under_a_beam();
        let mut hold = |forwards: f32, crouch: bool, ticks: u32| {
            for _ in 0..ticks {
                walker.tick(
                    &tuning,
                    &solids,
                    &DesktopInput { walk: Vec2::Y * forwards, crouch, ..Default::default() },
                    1.0,
                );
            }
            walker.eyes
        };
        assert!(hold(1.0, false, 90).abs_diff_eq(Vec3::new(0.0, 1.6, -0.82), 0.01));
        assert!((-1.9..-1.3).contains(&hold(1.0, true, 50).z));
        assert!((hold(0.0, false, 60).y - 1.0).abs() < 0.01);
        assert!((hold(1.0, false, 120).y - 1.6).abs() < 0.01);
    }

    #[test]
    fn eases_to_its_speed_steps_by_distance_and_stops_dead() {
        let (tuning, solids, mut walker) = under_a_beam();
        let back = DesktopInput { walk: Vec2::NEG_Y, ..Default::default() };
        walker.tick(&tuning, &solids, &back, 1.0);
        assert!((0.1..0.5).contains(&walker.speed()));
        let steps = (0..150).filter(|_| walker.tick(&tuning, &solids, &back, 1.0)).count();
        assert!((walker.speed() - 2.0).abs() < 0.01);
        assert_eq!(steps, (walker.feet().z / 0.5) as usize);
        (0..40).for_each(|_| _ = walker.tick(&tuning, &solids, &DesktopInput::default(), 1.0));
        assert_eq!(walker.speed(), 0.0);
    }
}
