//! A body seen from inside, on a flat screen: it walks, sprints until it is out of breath, crouches, and peeks round corners.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use sightline_core::{Camera, DesktopInput, Pose, TICK_SECONDS};
use sightline_physics::{Footing, Mover};

use crate::easing::closing;
use crate::tuning::{positive, positive_up_to, up_to};
use crate::{Keys, Placement, Surroundings};

/// Radians. Just short of straight up.
const MAX_PITCH: f32 = 1.5;
/// Radians that the head rolls at a full peek.
const ROLL: f32 = 0.16;
/// The share of their breath that someone who has run out must get back before they sprint again.
const SECOND_WIND: f32 = 0.35;
/// Metres a second under which they are standing still.
const STILL: f32 = 0.1;

/// A way of getting about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stride {
    /// Low and slow.
    Crouch,
    /// The usual.
    Walk,
    /// Forwards only, and not for long.
    Sprint,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pace {
    /// Metres: the eyes' height, and from one footfall to the next.
    #[serde(deserialize_with = "positive")]
    eyes: f32,
    #[serde(deserialize_with = "positive")]
    stride: f32,
    /// Metres a second.
    #[serde(deserialize_with = "positive")]
    speed: f32,
}

/// A level's numbers for it. Lengths are metres.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FirstPerson {
    #[serde(deserialize_with = "positive")]
    radius: f32,
    #[serde(deserialize_with = "positive")]
    step: f32,
    /// Degrees from the top of the view to its bottom.
    #[serde(deserialize_with = "positive_up_to::<_, 120>")]
    fov: f32,
    /// Seconds in which most of a change of speed, height or lean is made.
    #[serde(deserialize_with = "positive")]
    ease: f32,
    /// Seconds of sprinting in one breath, and of rest that bring it all back.
    #[serde(deserialize_with = "positive")]
    stamina: f32,
    #[serde(deserialize_with = "positive")]
    recovery: f32,
    /// How far the head leans to peek, and how far it bobs at a sprint.
    #[serde(deserialize_with = "up_to::<_, 10>")]
    peek: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    bob: f32,
    crouch: Pace,
    walk: Pace,
    sprint: Pace,
}

/// What ticks change.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Strider {
    footing: Footing,
    /// At the last two ticks: the eyes, the lean from -1 to 1, and the footfalls so far.
    eyes: [Vec3; 2],
    lean: [f32; 2],
    steps: [f32; 2],
    /// Yaw and pitch, in radians.
    angles: Vec2,
    velocity: Vec3,
    speed: f32,
    stride: Stride,
    breath: f32,
    winded: bool,
}

impl FirstPerson {
    fn pace(&self, stride: Stride) -> Pace {
        [self.crouch, self.walk, self.sprint][stride as usize]
    }

    fn mover(&self, stride: Stride) -> Mover {
        Mover { radius: self.radius, height: self.pace(stride).eyes + self.radius, step: self.step, gravity: 10.0 }
    }

    /// Standing with its feet at a place, and looking the way that an `earlier` one did.
    pub fn put_back(&self, earlier: &Strider, at: Vec3) -> Strider {
        Strider { angles: earlier.angles, ..self.start(Placement { at, facing: 0.0 }) }
    }

    /// Standing at a place, rested.
    pub fn start(&self, Placement { at, facing }: Placement) -> Strider {
        Strider {
            footing: Footing { feet: at, falling: 0.0 },
            eyes: [at + Vec3::Y * self.walk.eyes; 2],
            lean: [0.0; 2],
            steps: [0.0; 2],
            angles: Vec2::new(facing.to_radians(), 0.0),
            velocity: Vec3::ZERO,
            speed: 0.0,
            stride: Stride::Walk,
            breath: 1.0,
            winded: false,
        }
    }

    /// Moves for a tick. While `using` is held, left and right lean the head and not the feet.
    /// Returns whether a foot came down.
    pub fn tick(&self, body: &mut Strider, input: DesktopInput, around: Surroundings, keys: Keys) -> bool {
        let (share, from) = (closing(self.ease), body.feet());
        let mut keys_held = input.walk.clamp_length_max(1.0);
        let lean = if input.using { std::mem::take(&mut keys_held.x) } else { 0.0 };
        body.angles = body.turned(input.look);
        body.stride = match body.stride {
            _ if input.crouch => Stride::Crouch,
            Stride::Crouch if !self.mover(Stride::Walk).fits(around.solids, from) => Stride::Crouch,
            _ if input.run && keys_held.y > 0.3 && !body.winded => Stride::Sprint,
            _ => Stride::Walk,
        };
        let spent = if body.stride == Stride::Sprint { 1.0 / self.stamina } else { -1.0 / self.recovery };
        body.breath = (body.breath - spent * TICK_SECONDS).clamp(0.0, 1.0);
        body.winded = body.breath == 0.0 || body.winded && body.breath < SECOND_WIND;

        let (pace, facing) = (self.pace(body.stride), Quat::from_rotation_y(body.angles.x));
        body.velocity = body.velocity.lerp(facing * Vec3::new(keys_held.x, 0.0, -keys_held.y) * pace.speed, share);
        if keys_held == Vec2::ZERO && body.velocity.length() < STILL {
            body.velocity = Vec3::ZERO;
        }
        around.walk(&self.mover(body.stride), &mut body.footing, body.velocity * TICK_SECONDS, keys);
        body.speed = (body.feet() - from).with_y(0.0).length() / TICK_SECONDS;
        body.steps = [body.steps[1], body.steps[1] + body.speed * TICK_SECONDS / pace.stride];

        body.lean = [body.lean[1], body.lean[1] + (lean - body.lean[1]) * share];
        let neck = body.feet().with_y(body.eyes[1].y + (body.feet().y + pace.eyes - body.eyes[1].y) * share);
        let (aside, wanted) = (facing * Vec3::X * body.lean[1].signum(), body.lean[1].abs() * self.peek);
        let room = (around.reach(neck, aside, wanted + self.radius) - self.radius).max(0.0);
        body.eyes = [body.eyes[1], neck + aside * room];
        body.steps[1].floor() > body.steps[0].floor()
    }

    /// The view between the last two ticks, turned further by a `look` that no tick has had yet.
    pub fn camera(&self, body: &Strider, blend: f32, look: Vec2) -> Camera {
        let phase = PI * (body.steps[0] + (body.steps[1] - body.steps[0]) * blend);
        let (head, size) = (body.view(blend, look), self.bob * body.speed / self.sprint.speed);
        let bob = head.rotation * Vec3::new(0.5 * phase.cos(), phase.sin().abs() - 0.5, 0.0) * size;
        Camera { head, bob, fov: self.fov.to_radians(), ..Camera::default() }
    }
}

impl Strider {
    /// The middle of the soles.
    pub fn feet(&self) -> Vec3 {
        self.footing.feet
    }

    /// As of the last tick.
    pub fn head(&self) -> Pose {
        self.view(1.0, Vec2::ZERO)
    }

    /// How they are getting about, or would be.
    pub fn stride(&self) -> Stride {
        self.stride
    }

    /// Whether their feet are going anywhere.
    pub fn is_moving(&self) -> bool {
        self.speed > STILL
    }

    /// What they are doing, for a trace.
    pub fn word(&self) -> &'static str {
        if self.is_moving() { ["crouch", "walk", "sprint"][self.stride as usize] } else { "still" }
    }

    /// From 0 to 1.
    pub fn breath(&self) -> f32 {
        self.breath
    }

    /// Stays put for a tick, and gets some breath back.
    pub fn rest(&mut self, tuning: &FirstPerson) {
        (self.velocity, self.speed, self.eyes[0], self.steps[0]) = (Vec3::ZERO, 0.0, self.eyes[1], self.steps[1]);
        self.breath = (self.breath + TICK_SECONDS / tuning.recovery).min(1.0);
    }

    /// Turns the head to a yaw, in radians, and level.
    pub fn face(&mut self, yaw: f32) {
        self.angles = Vec2::new(yaw, 0.0);
    }

    fn view(&self, blend: f32, look: Vec2) -> Pose {
        let (Vec2 { x: yaw, y: pitch }, lean) =
            (self.turned(look), self.lean[0] + (self.lean[1] - self.lean[0]) * blend);
        let rotation = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(pitch) * Quat::from_rotation_z(-ROLL * lean);
        Pose { position: self.eyes[0].lerp(self.eyes[1], blend), rotation }
    }

    fn turned(&self, look: Vec2) -> Vec2 {
        Vec2::new((self.angles.x - look.x) % TAU, (self.angles.y + look.y).clamp(-MAX_PITCH, MAX_PITCH))
    }
}

#[cfg(test)]
mod tests {
    use sightline_core::Aabb;
    use sightline_physics::Solids;

    use super::*;
    use crate::Scenery;

    /// Holds each input for so many ticks, on a long floor with a wall 0.7 m to the right.
    fn after(inputs: &[(DesktopInput, u32)]) -> Strider {
        let tuning = "radius = 0.3\nstep = 0.3\nfov = 60\nease = 0.05\nstamina = 2\nrecovery = 4\npeek = 0.6\nbob = 0.05\n\
            crouch = { eyes = 0.8, stride = 0.5, speed = 1 }\nwalk = { eyes = 1.4, stride = 0.7, speed = 2 }\n\
            sprint = { eyes = 1.4, stride = 1, speed = 4 }";
        let boxes = [([-9.0, -1.0, -99.0], [9.0, 0.0, 9.0]), ([0.7, 0.0, -99.0], [1.0, 3.0, 9.0])];
        let boxes = boxes.map(|(min, max)| Aabb { min: min.into(), max: max.into() });
        let (tuning, scenery): (FirstPerson, _) = (toml::from_str(tuning).unwrap(), Scenery::default());
        let (solids, state) = (
            Solids::new(boxes.into_iter().flat_map(Solids::box_triangles)),
            scenery.start(Default::default(), false, &[]),
        );
        let mut body = tuning.start(Placement::default());
        for input in inputs.iter().flat_map(|&(input, ticks)| std::iter::repeat_n(input, ticks as usize)) {
            tuning.tick(
                &mut body,
                input,
                Surroundings { solids: &solids, scenery: &scenery, state: &state },
                Keys::NONE,
            );
        }
        body
    }

    #[test]
    fn a_sprint_lasts_one_breath_and_needs_a_second_wind() {
        let sprint = DesktopInput { walk: Vec2::Y, run: true, ..Default::default() };
        let strides = [119, 123, 203, 208].map(|ticks| after(&[(sprint, ticks)]).stride());
        assert_eq!(strides, [Stride::Sprint, Stride::Walk, Stride::Walk, Stride::Sprint]);
    }

    #[test]
    fn a_peek_moves_the_head_and_not_the_feet_and_stops_short_of_a_wall() {
        for (side, x) in [(-1.0, -0.6), (1.0, 0.4)] {
            let body =
                after(&[(DesktopInput { walk: Vec2::X * side, using: true, crouch: true, ..Default::default() }, 60)]);
            assert!(body.feet().length() < 1e-3 && body.head().position.abs_diff_eq(Vec3::new(x, 0.8, 0.0), 0.01));
        }
    }
}
