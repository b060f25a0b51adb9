//! How traffic looks and sounds between two ticks.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Quat, Vec3};
use sightline_core::{Emitter, Falloff, Frame, Layer, Light, Parts, Pose, TICK_SECONDS, Thing};

use super::driver::Vehicle;
use super::lane::Line;
use super::make::Make;
use super::tuning::Headlights;
use super::{Traffic, TrafficState};

/// Metres ahead of the bumper that the light stands, so that the body casts no shadow in it.
const LIGHT_LEAD: f32 = 0.1;

/// Headlights at full brightness, placed from the road under the middle of the front bumper.
pub(super) fn beam(headlights: &Headlights) -> Light {
    let turn = Quat::from_rotation_y(-headlights.kerbwards.to_radians());
    Light {
        pose: Pose {
            position: Vec3::new(0.0, headlights.height, -LIGHT_LEAD),
            rotation: turn * Quat::from_rotation_x(-headlights.down.to_radians()),
        },
        intensity: headlights.colour.linear() * headlights.candela,
        range: headlights.range,
        inner: headlights.cone.start.to_radians().min(FRAC_PI_2),
        outer: headlights.cone.end.to_radians().min(FRAC_PI_2),
        falloff: Falloff::Physical,
        indoors: None,
    }
}

impl Traffic {
    /// Lights the signals, and adds every vehicle. It adds the same number of lights to every frame.
    pub(crate) fn present(&self, state: &TrafficState, blend: f32, frame: &mut Frame) {
        if let Some(signal) = &self.signal {
            signal.present(state.signal, frame);
        }
        for (lane, queue) in self.lanes.iter().zip(&state.queues) {
            let first_light = frame.lights.len();
            frame.lights.resize(first_light + lane.most, Light { intensity: Vec3::ZERO, ..self.beam });
            for vehicle in &queue.vehicles {
                let light = self.show(vehicle, &lane.lines[vehicle.line], state.lamps, blend, frame);
                frame.lights[first_light + vehicle.light] = light;
            }
        }
    }

    /// Adds a vehicle and the sound of its engine, and returns its headlights.
    fn show(&self, vehicle: &Vehicle, line: &Line, lamps: f32, blend: f32, frame: &mut Frame) -> Light {
        let make = &self.makes[vehicle.make];
        let distance = vehicle.distance - vehicle.step * (1.0 - blend);
        let chassis = make.pose(&line.spline, distance);
        let pitch = vehicle.pitch - vehicle.pitch_rate * TICK_SECONDS * (1.0 - blend);
        let body = chassis * sprung(make, pitch);

        let part = |nodes, at: Affine3A, glow| Thing { parts: nodes, glow, moving: true, ..Thing::new(make.model, at) };
        let turns = (vehicle.rolled - vehicle.roll_step * (1.0 - blend)) / (TAU * make.wheel_radius);
        let roll = Layer { clip: make.roll, seconds: turns.rem_euclid(1.0) * make.roll_seconds, weight: 1.0 };
        frame.things.extend([
            part(Parts::Only([Some(make.body), Some(make.lamps), None, None]), body.affine(), lamps),
            part(Parts::one(make.brakes), body.affine(), vehicle.brake_glow),
            Thing { layers: [Some(roll), None, None], ..part(Parts::one(make.wheels), chassis.affine(), 0.0) },
        ]);

        // Light and sound go round corners, so they must not begin or end as suddenly as the vehicle does.
        let presence = (distance.min(line.spline.length() - distance) / self.flow.fade).clamp(0.0, 1.0);
        frame.emitters.push(self.engine(vehicle, make, chassis.position, presence));
        let bumper = body * Pose::upright(Vec3::NEG_Z * make.half_length, 0.0);
        Light { pose: bumper * self.beam.pose, intensity: self.beam.intensity * lamps * presence, ..self.beam }
    }

    /// Higher with speed, and a little higher and louder under the throttle.
    fn engine(&self, vehicle: &Vehicle, make: &Make, place: Vec3, presence: f32) -> Emitter {
        let throttle = (vehicle.acceleration / make.acceleration).clamp(0.0, 1.0);
        let effort = (vehicle.speed / make.speed.end + 0.25 * throttle).min(1.0);
        let (mut emitter, rates) = (make.engine.looped(vehicle.number.into(), place), &self.driving.engine_rate);
        emitter.cue.rate = rates.start + (rates.end - rates.start) * effort;
        emitter.cue.volume *= presence * (0.55 + 0.45 * effort);
        emitter
    }
}

/// The body on its chassis, rocked about the height of its axles. A long body rocks less, to dip by as much.
fn sprung(make: &Make, pitch: f32) -> Pose {
    let (pivot, rotation) = (Vec3::Y * make.wheel_radius, Quat::from_rotation_x(pitch / make.half_wheelbase.max(1.0)));
    Pose { position: pivot - rotation * pivot, rotation }
}
