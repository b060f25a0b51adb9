//! What can be seen: how far, how wide, past what and in what light; and how seeing grows into suspicion.
//!
//! Occlusion is asked of the caller, as a function that says whether the line between two points is clear. Light comes
//! from the very [`Frame`] that is drawn.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sightline_core::{Frame, Pose};

/// The lux under which a white surface is white on the screen.
const WHITE_LUX: f32 = 60.0;
/// Metres towards the sun within which anything shades a point.
const SUN_REACH: f32 = 200.0;

/// How someone sees.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Eyes {
    /// Metres at which they make out nothing. Sight starts to fail at half of this.
    pub range: f32,
    /// Degrees from one edge of their view to the other. It is keenest in the middle.
    pub field: f32,
    /// The lux at and under which a target is invisible, and the lux at which it is plain.
    pub light: [f32; 2],
}

/// Something to be seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// Where it is.
    pub at: Vec3,
    /// The light on it.
    pub lux: f32,
    /// From 0 to 1: how much of it is not hidden by its own doing.
    pub exposed: f32,
}

impl Eyes {
    /// From 0 to 1: how plainly a head sees a target.
    pub fn see(&self, head: Pose, target: Target, is_clear: impl Fn(Vec3, Vec3) -> bool) -> f32 {
        let (towards, distance) = (target.at - head.position).normalize_and_length();
        let off_axis = libm::acosf(towards.dot(head.forward()).clamp(-1.0, 1.0)).to_degrees();
        let fading = |value: f32, limit: f32| (2.0 - 2.0 * value / limit).clamp(0.0, 1.0);
        let [dark, plain] = self.light;
        let lit = ((target.lux - dark) / (plain - dark).max(f32::EPSILON)).clamp(0.0, 1.0);
        let clarity = fading(distance, self.range) * fading(off_axis, self.field / 2.0) * lit * target.exposed;
        if clarity > 0.0 && is_clear(head.position, target.at) { clarity } else { 0.0 }
    }
}

/// The lux at a point from everything that lights a frame, as if it faced each light in turn.
pub fn light_at(frame: &Frame, point: Vec3, is_clear: impl Fn(Vec3, Vec3) -> bool) -> f32 {
    let lamps = frame.lights.iter().map(|light| {
        let bounce = light.indoors.filter(|room| room.bounds.contains(point)).map_or(Vec3::ZERO, |room| room.bounce);
        let direct = light.illuminance(point);
        // A lamp's shadows begin a little way from it, outside its own bulb.
        let reaches = direct != Vec3::ZERO && is_clear(light.pose.position.move_towards(point, 0.1), point);
        bounce * WHITE_LUX + if reaches { direct } else { Vec3::ZERO }
    });
    let sun = frame.sun.filter(|sun| is_clear(point, point + sun.towards * SUN_REACH)).map(|sun| sun.illuminance);
    let ambient = frame.atmosphere.ambient_above.midpoint(frame.atmosphere.ambient_below) * WHITE_LUX;
    lamps.chain(sun).fold(ambient, |sum, light| sum + light).dot(Vec3::new(0.2126, 0.7152, 0.0722))
}

/// How quickly someone grows suspicious, and forgets.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temper {
    /// Seconds of a plain sight that make them certain.
    pub rise_seconds: f32,
    /// Seconds of seeing nothing in which certainty would fade away.
    pub fall_seconds: f32,
}

/// From 0, for none, to 1, for certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Suspicion(pub f32);

impl Suspicion {
    /// Goes on for `seconds` of seeing something with that `clarity`. A glimpse too faint to outrun forgetting is nothing.
    pub fn watch(&mut self, clarity: f32, seconds: f32, temper: Temper) {
        self.startle(seconds * (clarity / temper.rise_seconds - (1.0 - clarity) / temper.fall_seconds));
    }

    /// Jumps by `amount`.
    pub fn startle(&mut self, amount: f32) {
        self.0 = (self.0 + amount).clamp(0.0, 1.0);
    }
}

#[cfg(test)]
mod tests {
    use sightline_core::{Falloff, Light};

    use super::*;

    #[test]
    fn range_field_light_cover_and_walls_each_hide_a_target() {
        let eyes = Eyes { range: 20.0, field: 120.0, light: [5.0, 25.0] };
        let plain = Target { at: Vec3::NEG_Z * 9.0, lux: 30.0, exposed: 1.0 };
        let see = |target| eyes.see(Pose::IDENTITY, target, |_, _| true);
        assert_eq!((see(plain), eyes.see(Pose::IDENTITY, plain, |_, _| false)), (1.0, 0.0));
        let halves = [
            Target { at: Vec3::NEG_Z * 15.0, ..plain },
            Target { at: Vec3::new(5.0, 0.0, -5.0), ..plain },
            Target { lux: 15.0, ..plain },
            Target { exposed: 0.5, ..plain },
        ];
        assert!(halves.iter().all(|&target| (see(target) - 0.5).abs() < 1e-4));
        assert_eq!([Vec3::NEG_Z * 21.0, Vec3::Z].map(|at| see(Target { at, ..plain })), [0.0; 2]);
    }

    #[test]
    fn a_lamp_lights_only_what_it_reaches() {
        let (pose, intensity, falloff) = (Pose::IDENTITY, Vec3::splat(40.0), Falloff::Beam);
        let lights = vec![Light { pose, intensity, range: 5.0, inner: 0.3, outer: 0.4, falloff, indoors: None }];
        let frame = Frame { lights, ..Frame::default() };
        let lux = |point, clear: bool| light_at(&frame, point, |_, _| clear).round();
        assert_eq!([lux(Vec3::NEG_Z, true), lux(Vec3::NEG_Z, false), lux(Vec3::Z, true)], [40.0, 0.0, 0.0]);
    }

    #[test]
    fn suspicion_rises_with_a_plain_sight_and_fades_with_a_faint_one() {
        let (mut suspicion, temper) = (Suspicion::default(), Temper { rise_seconds: 4.0, fall_seconds: 16.0 });
        suspicion.watch(1.0, 2.0, temper);
        assert_eq!(suspicion, Suspicion(0.5));
        suspicion.watch(0.1, 1.0, temper);
        assert!(suspicion.0 < 0.5);
        suspicion.watch(0.0, 8.0, temper);
        assert_eq!(suspicion, Suspicion(0.0));
    }
}
