//! Switches, and how much light each square of the floor has. That is measured from the lights that are drawn.

use glam::{Affine3A, IVec2, Vec3, Vec3Swizzles};
use serde::Deserialize;
use sightline_ai::{Noise, NoiseKind, light_at};
use sightline_core::{Aabb, Effects, Frame, Pose, TICK_SECONDS};
use sightline_kit::tuning::positive;
use sightline_kit::{Daylight, LampId, Level, Name, Scenery, Spot};
use sightline_physics::Solids;
use toml::Spanned;

use crate::cameras::Cameras;
use crate::facts::Rule;
use crate::site::{EYES, Site, State};
use crate::stock::Sfx;

/// The most squares along either side of a level.
const LARGEST: i32 = 130;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tuning {
    /// Metres from which a switch can be thrown, and that its clunk carries.
    #[serde(deserialize_with = "positive")]
    reach: f32,
    #[serde(deserialize_with = "positive")]
    noise: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SwitchSpec {
    at: Spanned<Spot>,
    facing: f32,
    /// The ids of those that it cuts.
    #[serde(default)]
    lights: Vec<Name>,
    /// The same.
    #[serde(default)]
    cameras: Vec<Name>,
    /// After which it springs back.
    seconds: Option<f32>,
}

pub(crate) struct Switch {
    pub pose: Pose,
    lamps: Vec<LampId>,
    cameras: Vec<usize>,
    /// After which it springs back on.
    seconds: Option<f32>,
    /// For each square, the lux that it takes away.
    lux: Vec<f32>,
}

pub(crate) struct Lighting {
    tuning: Tuning,
    pub switches: Vec<Switch>,
    /// The first square, and how many there are each way.
    corner: IVec2,
    size: IVec2,
    /// For each square, row by row, with everything on.
    lux: Vec<f32>,
}

impl Switch {
    /// Seconds until it comes on again, if it is off and ever will.
    pub(crate) fn seconds_left(&self, off_for: Option<u32>) -> Option<f32> {
        Some(self.seconds? - off_for? as f32 * TICK_SECONDS)
    }

    pub(crate) fn works(&self) -> &'static str {
        if self.lamps.is_empty() { "cameras" } else { "lights" }
    }
}

impl Lighting {
    pub(crate) fn load(
        level: &mut Level,
        scenery: &Scenery,
        solids: &Solids,
        daylight: &Daylight,
        cameras: &Cameras,
    ) -> Option<Self> {
        let tuning: Spanned<Tuning> = level.section("agent.switches")?;
        let bounds = Aabb::around(scenery.triangles().flatten());
        let corner = bounds.min.xz().round().as_ivec2();
        let size = bounds.max.xz().round().as_ivec2() - corner + 1;
        level.require(
            size.max_element() <= LARGEST,
            tuning.span(),
            format!("a level is up to {LARGEST} m each way"),
        )?;
        let survey = |off: &[LampId]| -> Vec<f32> {
            let (time, mut frame) = (daylight.clock().time(), Frame::default());
            let mut state = scenery.start(time, true, &[]);
            off.iter().for_each(|&lamp| state.switch(lamp, false));
            scenery.present(&state.settled(), 1.0, &mut frame);
            daylight.present(time, &mut frame);
            let squares = (0..size.y).flat_map(|z| (0..size.x).map(move |x| (corner + IVec2::new(x, z)).as_vec2()));
            squares
                .map(|at| light_at(&frame, Vec3::new(at.x, 0.0, at.y) + EYES, |a, b| solids.is_clear(a, b)))
                .collect()
        };

        let (lux, mut switches, mut wired) = (survey(&[]), Vec::new(), Vec::new());
        for spec in level.list::<SwitchSpec>("agent.switch") {
            let lamps: Vec<_> = spec.lights.iter().filter_map(|id| scenery.lamp(level, id)).collect();
            let cameras = spec.cameras.iter().filter_map(|id| level.find("camera", id, cameras.ids())).collect();
            let Some(at) = scenery.spot(level, &spec.at) else { continue };
            let lux = lux.iter().zip(survey(&lamps)).map(|(with, without)| with - without).collect();
            switches.push(Switch {
                pose: Pose::upright(at, spec.facing.to_radians()),
                lamps,
                cameras,
                seconds: spec.seconds,
                lux,
            });
            wired.extend(spec.lights);
        }
        level.unique("a switch for the light", &wired);
        Some(Self { tuning: tuning.into_inner(), switches, corner, size, lux })
    }

    pub(crate) fn start(&self) -> Vec<Option<u32>> {
        vec![None; self.switches.len()]
    }

    /// On whoever stands in the square that a point is in.
    pub(crate) fn lux(&self, off: &[Option<u32>], at: Vec3) -> f32 {
        let square = (at.xz().round().as_ivec2() - self.corner).clamp(IVec2::ZERO, self.size - 1);
        let index = (square.y * self.size.x + square.x) as usize;
        self.lux[index] - self.those_off(off).map(|switch| switch.lux[index]).sum::<f32>()
    }

    pub(crate) fn has_cut(&self, off: &[Option<u32>], camera: usize) -> bool {
        self.those_off(off).any(|switch| switch.cameras.contains(&camera))
    }

    fn those_off<'a>(&'a self, off: &'a [Option<u32>]) -> impl Iterator<Item = &'a Switch> {
        self.switches.iter().zip(off).filter_map(|(switch, off)| off.map(|_| switch))
    }

    pub(crate) fn near(&self, feet: Vec3) -> Option<usize> {
        self.switches.iter().position(|switch| switch.pose.position.distance(feet) < self.tuning.reach)
    }

    /// The spy throws a switch.
    pub(crate) fn flip(&self, index: usize, site: &Site, state: &mut State, effects: &mut Effects) {
        let at = self.switches[index].pose.position + EYES;
        state.noises.push(Noise { at, kind: NoiseKind::Mechanism, loudness: self.tuning.noise });
        state.quest.set(Rule::HasSwitched.fact(), true);
        self.set(index, state.switches[index].is_some(), site, state, effects);
    }

    fn set(&self, index: usize, on: bool, site: &Site, state: &mut State, effects: &mut Effects) {
        state.switches[index] = (!on).then_some(0);
        self.switches[index].lamps.iter().for_each(|&lamp| state.scenery.switch(lamp, on));
        effects.cues.push(site.stock[Sfx::Switch].all_around());
    }

    pub(crate) fn tick(&self, site: &Site, state: &mut State, effects: &mut Effects) {
        for (index, switch) in self.switches.iter().enumerate() {
            state.switches[index] = state.switches[index].map(|ticks| ticks + 1);
            if switch.seconds_left(state.switches[index]).is_some_and(|left| left <= 0.0) {
                self.set(index, true, site, state, effects);
            }
        }
    }

    pub(crate) fn present(&self, site: &Site, off: &[Option<u32>], frame: &mut Frame) {
        for (switch, off) in self.switches.iter().zip(off) {
            let lever = Affine3A::from_scale(Vec3::ONE.with_x(if off.is_some() { -1.0 } else { 1.0 }));
            frame.things.push(site.stock.pieces.switch.at(switch.pose.affine() * lever));
        }
    }
}
