//! Security cameras. They sweep to and fro, hear nothing, and tell the guards where they have seen someone.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};
use sightline_ai::{Alertness, Awareness, Eyes, Noise, NoiseKind, Temper};
use sightline_core::{Effects, Frame, Pose, TICK_SECONDS};
use sightline_kit::tuning::{positive, up_to};
use sightline_kit::{Actor, Level, Name, Scenery, Sensed, Spot, Witness};
use toml::Spanned;

use crate::cones::Gaze;
use crate::mission::Showing;
use crate::site::{EYES, Site, State};
use crate::stock::Sfx;

/// From the middle of its square to the top of its post.
const PIVOT: Vec3 = Vec3::new(0.0, 1.3, 0.35);
/// Radians by which one hangs its head when its power is cut.
const DROOP: f32 = 1.1;
/// Ticks between its calls, while it has someone in sight.
const CALLS_EVERY: u32 = 45;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tuning {
    eyes: Eyes,
    temper: Temper,
    /// Metres that its call carries.
    #[serde(deserialize_with = "positive")]
    call: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CameraSpec {
    id: Name,
    at: Spanned<Spot>,
    facing: f32,
    /// Degrees to each side.
    #[serde(deserialize_with = "up_to::<_, 180>")]
    sweep: f32,
    /// There and back.
    #[serde(deserialize_with = "positive")]
    seconds: f32,
    /// The share of that which has gone by as the level begins.
    #[serde(default, deserialize_with = "up_to::<_, 1>")]
    phase: f32,
}

pub(crate) struct Cameras {
    tuning: Tuning,
    /// Each with the foot of its post.
    all: Vec<(CameraSpec, Pose)>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Lookout {
    /// For which it has swept, at the last two ticks. It stops to stare.
    ticks: [u32; 2],
    awareness: Awareness,
    /// Until it may call again.
    hoarse: u32,
    #[serde(skip)]
    sensed: Sensed,
}

impl Lookout {
    pub(crate) fn is_alarmed(&self) -> bool {
        self.awareness.alertness() >= Alertness::Searching
    }
}

impl Cameras {
    pub(crate) fn load(level: &mut Level, scenery: &Scenery) -> Option<Self> {
        let specs: Vec<CameraSpec> = level.list("agent.camera");
        level.unique("a camera", specs.iter().map(|spec| &spec.id));
        let placed = specs.into_iter().filter_map(|spec| {
            let pose = Pose::upright(scenery.spot(level, &spec.at)?, spec.facing.to_radians());
            Some((spec, pose))
        });
        Some(Self { all: placed.collect(), tuning: level.section("agent.cameras")? })
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(|(spec, _)| spec.id.get_ref().as_str())
    }

    pub(crate) fn start(&self) -> Vec<Lookout> {
        vec![Lookout::default(); self.all.len()]
    }

    /// From -1, hard right, to 1.
    fn swing(&self, index: usize, lookout: &Lookout, blend: f32) -> f32 {
        let (spec, [before, now]) = (&self.all[index].0, lookout.ticks.map(|ticks| ticks as f32 * TICK_SECONDS));
        libm::sinf(TAU * ((before + (now - before) * blend) / spec.seconds + spec.phase))
    }

    fn eye(&self, index: usize, lookout: &Lookout, blend: f32) -> Pose {
        let (spec, post) = &self.all[index];
        *post * Pose::upright(PIVOT.with_y(EYES.y), spec.sweep.to_radians() * self.swing(index, lookout, blend))
    }

    pub(crate) fn tick(&self, site: &Site, state: &mut State, showing: Showing, effects: &mut Effects) {
        let (around, Tuning { eyes, temper, call }) = (site.around(&state.scenery), &self.tuning);
        for (index, lookout) in state.lookouts.iter_mut().enumerate() {
            let (eye, live) = (self.eye(index, lookout, 1.0), !site.lighting.has_cut(&state.switches, index));
            let sighting = eyes.see(eye, showing.target, |a, b| around.is_clear(a, b)).filter(|_| live);
            if sighting.is_some() && lookout.awareness.suspicion() == 0.0 {
                effects.cues.push(site.stock[Sfx::Camera].at(eye.position));
            }
            lookout.sensed.saw = sighting.map(|_| if showing.entering.is_some() { "you hide" } else { "you" });
            lookout.awareness.watch(sighting, TICK_SECONDS, *temper);
            lookout.ticks = [lookout.ticks[1], lookout.ticks[1] + u32::from(live && sighting.is_none())];
            lookout.hoarse = lookout.hoarse.saturating_sub(1);

            let bolt_hole = sighting.and(showing.entering).map(|hideout| site.hideouts[hideout].at + EYES);
            let certain = lookout.awareness.alertness() == Alertness::Certain && lookout.hoarse == 0;
            if let Some(at) = bolt_hole.or(sighting.filter(|_| certain).map(|sighting| sighting.at)) {
                lookout.awareness.startle(at, 1.0);
                lookout.hoarse = CALLS_EVERY;
                state.noises.push(Noise { at, kind: NoiseKind::Alarm, loudness: *call });
                effects.event("alarm", self.all[index].0.id.get_ref());
            }
        }
    }

    /// Of those that have power.
    pub(crate) fn gazes<'a>(&'a self, site: &'a Site, state: &'a State, blend: f32) -> impl Iterator<Item = Gaze> {
        let live =
            state.lookouts.iter().enumerate().filter(|(index, _)| !site.lighting.has_cut(&state.switches, *index));
        live.map(move |(index, lookout)| Gaze {
            eye: self.eye(index, lookout, blend),
            eyes: self.tuning.eyes,
            alertness: lookout.awareness.alertness(),
        })
    }

    pub(crate) fn witness(&self, site: &Site, state: &State, index: usize, blend: f32) -> Witness<'static> {
        let lookout @ Lookout { awareness, sensed, .. } = &state.lookouts[index];
        let gaze =
            Gaze { eye: self.eye(index, lookout, blend), eyes: self.tuning.eyes, alertness: awareness.alertness() };
        let doing = if site.lighting.has_cut(&state.switches, index) { "switched off" } else { "watch" };
        gaze.witness(doing, awareness.suspicion(), awareness.last_known().map(|at| at - EYES), *sensed)
    }

    pub(crate) fn present(&self, site: &Site, state: &State, blend: f32, frame: &mut Frame) {
        for (index, ((_, post), lookout)) in self.all.iter().zip(&state.lookouts).enumerate() {
            let droop = DROOP * f32::from(site.lighting.has_cut(&state.switches, index));
            let rotation = self.eye(index, lookout, blend).rotation * Quat::from_rotation_x(-droop);
            let (pieces, head) = (&site.stock.pieces, Pose { position: post.point(PIVOT), rotation });
            frame.things.extend([pieces.post.at(post.affine()), pieces.camera.at(head.affine())]);
        }
    }

    pub(crate) fn actors<'a>(&'a self, site: &'a Site, state: &'a State) -> impl Iterator<Item = Actor> {
        self.all.iter().zip(&state.lookouts).enumerate().map(|(index, ((spec, post), lookout))| {
            let doing = match self.swing(index, lookout, 1.0) {
                _ if site.lighting.has_cut(&state.switches, index) => "off",
                _ if lookout.is_alarmed() => "alarm",
                0.7.. => "left",
                ..-0.7 => "right",
                _ => "ahead",
            };
            Actor { id: spec.id.get_ref().clone(), kind: "camera", pos: post.position, state: doing.into() }
        })
    }
}
