//! The paladin as others have him: his figure and his lantern, and what the debrief and the debug overlay are told.

use glam::Vec3;
use sightline_core::{Falloff, Frame, Light, Pose, Thing, yaw_of};
use sightline_kit::{Animator, Sketch, Witness};
use sightline_nav::Location;

use super::tuning::Tuning;
use super::{Paladin, PaladinState};
use crate::abbey::{Abbey, EARS, State};
use crate::stock::{Bearing, Sfx, Stock};

/// Metres that the lantern's light keeps from a wall that he has pushed it into.
const CLEARANCE: f32 = 0.15;

impl Paladin {
    pub(crate) fn lantern_danger(&self) -> f32 {
        self.tuning.lantern.danger
    }

    /// As it is drawn, and as it burns.
    pub(crate) fn lantern(&self, abbey: &Abbey, state: &State, blend: f32) -> Light {
        let (lantern, body) = (&self.tuning.lantern, &state.paladin.body);
        let (held, chest) =
            (body.pose(blend) * abbey.stock.beam.pose(body.animator.layers(blend)), body.pose(blend).position + EARS);
        let (way, metres) = (held.position - chest).normalize_and_length();
        let room = abbey.around(&state.scenery).reach(chest, way, metres + CLEARANCE) - CLEARANCE;
        Light {
            pose: Pose { position: chest + way * room.max(0.0), ..held },
            intensity: lantern.colour.linear() * lantern.candela,
            range: lantern.range,
            inner: lantern.cone.to_radians() * lantern.hot_spot,
            outer: lantern.cone.to_radians(),
            falloff: Falloff::Physical,
            indoors: None,
        }
    }

    pub(crate) fn present(&self, abbey: &Abbey, state: &State, blend: f32, frame: &mut Frame) {
        let body = &state.paladin.body;
        frame.things.push(body.thing(&abbey.stock, blend));
        frame.lights.push(self.lantern(abbey, state, blend));
        if body.is_praying() {
            let mut prayer = abbey.stock[Sfx::Prayer].looped(0, state.paladin.feet() + EARS);
            abbey.around(&state.scenery).muffle(&mut prayer.cue, frame.camera.head.position, abbey.muffling);
            frame.emitters.push(prayer);
        }
    }

    /// So many `seconds` into the closing shots, he is on his knees at his post, and his lantern is out.
    pub(crate) fn beaten(&self, stock: &Stock, seconds: f32) -> Thing {
        let pose = Pose::upright(self.post.0.point(), self.post.1);
        Thing { glow: 0.0, ..Animator::new(stock[Bearing::Pray], seconds).thing(stock.paladin, pose, 1.0) }
    }

    pub(crate) fn witness<'a>(
        &self,
        PaladinState { mind, body, doing, .. }: &'a PaladinState,
        blend: f32,
    ) -> Witness<'a> {
        let (Tuning { eyes, eye_height, .. }, pose, (alertness, belief)) =
            (&self.tuning, body.pose(blend), mind.belief());
        Witness {
            feet: pose.position,
            eyes: pose * Pose::upright(Vec3::Y * eye_height, 0.0),
            nose: 0.3,
            fov: 1.55,
            cone: (!mind.is_asleep()).then_some((eyes.field.to_radians() / 2.0, eyes.range)),
            doing,
            alertness,
            suspicion: mind.alarm().min(1.0),
            belief,
            sensed: mind.sensed,
            secret: None,
        }
    }

    /// Him as a trace has him.
    pub(crate) fn likeness(stock: &Stock, doing: &str, at: Vec3, velocity: Vec3, seconds: f32) -> Thing {
        let bearing = match doing {
            "dormant" => Bearing::Pray,
            _ if velocity == Vec3::ZERO => Bearing::Stand,
            "chase" => Bearing::Chase,
            _ => Bearing::Patrol,
        };
        Animator::new(stock[bearing], seconds).thing(stock.paladin, Pose::upright(at, yaw_of(velocity)), 1.0)
    }

    pub(crate) fn inspect(&self, PaladinState { mind, pacing, body, .. }: &PaladinState, sketch: &mut Sketch) {
        let (Tuning { eyes, eye_height, tree, .. }, pose) = (&self.tuning, body.pose(1.0));
        sketch.cone(pose * Pose::upright(Vec3::Y * eye_height, 0.0), eyes.field.to_radians() / 2.0, eyes.range);
        self.wings.iter().for_each(|wing| sketch.path(wing.round.iter().map(Location::point)));
        sketch.walk(&body.crowd[0]);
        sketch.brain(pose.position + Vec3::Y, tree.branch(&mind.cursor), format_args!("{:?}\n{mind}", pacing.mood()));
    }
}
