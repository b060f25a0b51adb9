//! Rubber ducks: picked up by walking over them, and thrown straight ahead to squeak where they land.

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};
use sightline_ai::{Noise, NoiseKind};
use sightline_core::{Cue, Effects, Frame, Pose, TICK_SECONDS};
use sightline_kit::tuning::{positive, positive_up_to};
use sightline_kit::{Level, Name, PartId, Scenery};

use crate::facts::Rule;
use crate::site::{EYES, Site, State};
use crate::stock::Sfx;

/// Metres by which a landing is brought back until it is on open floor.
const NUDGE: f32 = 0.2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tuning {
    /// Each part of that name is a duck.
    part: Option<Name>,
    /// Metres: at which one is picked up, that it flies, and that its squeak carries.
    #[serde(deserialize_with = "positive")]
    reach: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 100>")]
    throw: f32,
    #[serde(deserialize_with = "positive")]
    noise: f32,
    /// Seconds in the air.
    #[serde(deserialize_with = "positive")]
    flight: f32,
}

pub(crate) struct Ducks {
    tuning: Tuning,
    /// Each with where the level puts it.
    parts: Vec<(PartId, Vec3)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Duck {
    Lying(Vec3),
    Carried,
    /// With the share of the way that it has gone.
    Flying {
        from: Vec3,
        to: Vec3,
        gone: f32,
    },
}

pub(crate) fn carried(state: &State) -> usize {
    state.ducks.iter().filter(|&&duck| duck == Duck::Carried).count()
}

impl Ducks {
    pub(crate) fn load(level: &mut Level, scenery: &Scenery) -> Option<Self> {
        let tuning: Tuning = level.section("agent.ducks")?;
        let parts = tuning.part.as_ref().map_or(Some(Vec::new()), |part| scenery.parts(level, part))?;
        let parts = parts.into_iter().map(|part| (part, scenery.origin(part))).collect();
        Some(Self { tuning, parts })
    }

    pub(crate) fn start(&self) -> Vec<Duck> {
        self.parts.iter().map(|&(_, at)| Duck::Lying(at)).collect()
    }

    /// Where one would land if it were thrown now. It goes over low furniture, and drops short of a wall.
    pub(crate) fn landing(&self, site: &Site, state: &State) -> Vec3 {
        let pose = state.spy.pose();
        let reach = site.around(&state.scenery).reach(pose.position + EYES, pose.forward(), self.tuning.throw + NUDGE);
        let mut tries = (1..(reach / NUDGE) as u32).map(|back| pose.point(Vec3::NEG_Z * (reach - back as f32 * NUDGE)));
        tries.find(|&at| site.mesh.nearest(at, NUDGE / 2.0).is_some()).unwrap_or(pose.position)
    }

    /// The noise of one that lands at a place.
    pub(crate) fn squeak(&self, at: Vec3) -> Noise {
        Noise { at: at + EYES, kind: NoiseKind::Clatter, loudness: self.tuning.noise }
    }

    /// Returns whether he had one.
    pub(crate) fn throw(&self, site: &Site, state: &mut State, effects: &mut Effects) -> bool {
        let Some(duck) = state.ducks.iter().position(|&duck| duck == Duck::Carried) else { return false };
        state.ducks[duck] = Duck::Flying { from: state.spy.feet(), to: self.landing(site, state), gone: 0.0 };
        state.quest.set(Rule::HasThrown.fact(), true);
        effects.cues.push(site.stock[Sfx::Throw].all_around());
        true
    }

    pub(crate) fn tick(&self, site: &Site, state: &mut State, effects: &mut Effects) {
        let squeak = site.stock[Sfx::Duck];
        for duck in &mut state.ducks {
            match duck {
                Duck::Lying(at) if at.distance(state.spy.feet()) < self.tuning.reach => {
                    effects.cues.push(Cue { rate: 1.6, ..squeak.all_around() });
                    *duck = Duck::Carried;
                }
                Duck::Flying { to, gone: 1.0.., .. } => {
                    state.noises.push(self.squeak(*to));
                    effects.cues.push(squeak.at(*to + EYES));
                    *duck = Duck::Lying(*to);
                }
                Duck::Flying { gone, .. } => *gone += TICK_SECONDS / self.tuning.flight,
                Duck::Lying(_) | Duck::Carried => {}
            }
        }
    }

    pub(crate) fn present(&self, ducks: &[Duck], blend: f32, frame: &mut Frame) {
        for (&(part, home), &duck) in self.parts.iter().zip(ducks) {
            let pose = match duck {
                Duck::Carried => {
                    part.hide(frame);
                    continue;
                }
                Duck::Lying(at) => Pose::upright(at, 0.0),
                Duck::Flying { from, to, gone } => {
                    let gone = (gone + (blend - 1.0) * TICK_SECONDS / self.tuning.flight).clamp(0.0, 1.0);
                    let height = EYES * (1.0 - gone) * (1.0 + 4.0 * gone);
                    Pose::upright(from.lerp(to, gone) + height, gone * std::f32::consts::TAU)
                }
            };
            let thing = part.thing(frame);
            thing.world_from_model = pose.affine() * Affine3A::from_translation(-home) * thing.world_from_model;
            thing.moving = true;
        }
    }
}
