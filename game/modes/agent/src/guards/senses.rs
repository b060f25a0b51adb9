//! The only place where a guard meets the truth. What comes out is what he could have seen and heard.

use glam::Vec3;
use sightline_ai::{Heard, Noise, Sighting};
use sightline_core::Pose;
use sightline_kit::Surroundings;

use crate::mission::Showing;
use crate::site::Site;

/// Metres within which a noise is his own whistle.
const HIS_OWN: f32 = 0.1;

pub(super) struct Observations {
    pub sighting: Option<Sighting>,
    /// The hideout that he sees someone climbing into.
    pub entering: Option<usize>,
    /// Where something moves, close by.
    pub stir: Option<Vec3>,
    pub heard: Option<Heard>,
}

pub(super) fn sense(site: &Site, around: Surroundings, eye: Pose, showing: Showing, noises: &[Noise]) -> Observations {
    let (tuning, is_clear) = (&site.guards.tuning, |from, to| around.is_clear(from, to));
    let sighting = tuning.eyes.see(eye, showing.target, is_clear);
    let heard = tuning.ears.hear(eye.position, noises, |from, to| around.carry(from, to, site.muffling));
    Observations {
        sighting,
        entering: sighting.and(showing.entering),
        stir: tuning.eyes.notice(eye.position, showing.target, is_clear).then_some(showing.target.at),
        heard: heard.filter(|heard| heard.noise.at.distance(eye.position) > HIS_OWN),
    }
}
