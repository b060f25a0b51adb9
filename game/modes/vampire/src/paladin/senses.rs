//! The only place where the paladin's mind meets the truth. What comes out is what he could have seen and heard, and the
//! one declared hint: the wing that the player is in, when the director gives it.

use glam::Vec3;
use sightline_ai::{Guise, Heard, Sighting, Target};
use sightline_core::Pose;
use sightline_kit::Stride;

use crate::abbey::{Abbey, EARS, State};
use crate::lights::Out;

/// Ticks between his looks at the lamps.
const LAMPS_EVERY: u32 = 45;

#[derive(Default)]
pub(super) struct Observations {
    /// Of the player's feet.
    pub seen: Option<Sighting>,
    pub heard: Option<Heard>,
    pub dark_lamp: Option<usize>,
    pub hint: Option<usize>,
}

/// Nothing in a safe room is seen or heard.
pub(super) fn sense(abbey: &Abbey, state: &State, hint: bool) -> Observations {
    let (tuning, body, shadows) = (&abbey.paladin.tuning, &state.player.body, abbey.shadows(state));
    let eye = state.paladin.body.pose(1.0) * Pose::upright(Vec3::Y * tuning.eye_height, 0.0);
    let target = Target {
        at: body.feet().lerp(body.head().position, 0.85),
        lux: state.player.flesh.lux,
        exposed: if body.stride() == Stride::Crouch { tuning.crouched } else { 1.0 },
        guise: if state.shelter.inside.is_some() { Guise::Hidden } else { Guise::Plain },
        moving: body.is_moving() && body.stride() != Stride::Crouch,
    };
    // He looks up and down as he needs to.
    let (level, is_clear) = (Pose { position: eye.position.with_y(target.at.y), ..eye }, |a, b| shadows.is_clear(a, b));
    let seen = tuning.eyes.see(level, target, |_, to| is_clear(eye.position, to)).map(|it| it.clarity);
    let seen =
        seen.filter(|&it| it >= tuning.faintest).or(tuning.eyes.notice(eye.position, target, is_clear).then_some(1.0));

    let (around, deaf) = (abbey.around(&state.scenery), abbey.devices.deafen(&state.quest));
    let carry = |from: Vec3, to| match abbey.refuges.near(from - EARS, 0.0) {
        None if !deaf => around.carry(from, to, abbey.muffling),
        _ => 0.0,
    };
    let is_dark = |&lamp: &usize| {
        let at = abbey.lights.lamps[lamp].at;
        state.flames[lamp].out == Some(Out::UntilRelit)
            && abbey.lights.lamps[lamp].stand.is_some()
            && at.distance(eye.position) < tuning.tends
            && is_clear(eye.position, at.move_towards(eye.position, 0.5))
    };
    Observations {
        seen: seen.map(|clarity| Sighting { at: body.feet(), clarity, guise: Guise::Plain }),
        heard: tuning.ears.hear(eye.position, &state.noises, carry),
        dark_lamp: (0..state.flames.len()).filter(|_| state.ticks.is_multiple_of(LAMPS_EVERY)).find(is_dark),
        hint: abbey.paladin.wings.iter().position(|wing| hint && wing.bounds.contains(target.at)),
    }
}
