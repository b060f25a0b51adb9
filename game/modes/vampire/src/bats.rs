//! The bats that the vampire leaves as, in the closing shots. They are only drawn, and have no state.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};
use serde::Deserialize;
use sightline_core::{ModelId, Pose, Rng, Thing};
use sightline_kit::tuning::{count, positive, up_to};
use sightline_kit::{Level, Name};

/// Metres from the middle of the stream that a bat may stray, by its end, and the turns that it makes round that.
const SPREAD: f32 = 5.0;
const TURNS: f32 = 1.2;
/// Beats a second, and the radians that a wing goes either way.
const BEATS: f32 = 4.5;
const FLAP: f32 = 0.8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BatsSpec {
    /// The right half of one, flat and facing along -Z.
    wing: Name,
    #[serde(deserialize_with = "count::<_, 1, 200>")]
    count: usize,
    /// The ends of their way.
    from: Vec3,
    to: Vec3,
    /// Seconds into the closing shots at which the first sets out.
    #[serde(deserialize_with = "up_to::<_, 600>")]
    delay: f32,
    /// That each takes. The last sets out when the first is half way.
    #[serde(deserialize_with = "positive")]
    seconds: f32,
}

pub(crate) struct Bats {
    spec: BatsSpec,
    wing: ModelId,
}

impl Bats {
    pub(crate) fn load(level: &mut Level, spec: BatsSpec) -> Option<Self> {
        level.require(spec.from != spec.to, spec.wing.span(), "the bats' `from` and `to` must differ")?;
        Some(Self { wing: level.model(&spec.wing)?, spec })
    }

    /// The wings of those that are on their way, so many seconds into the closing shots.
    pub(crate) fn things(&self, now: f32) -> impl Iterator<Item = Thing> {
        let (BatsSpec { count, from, to, delay, seconds, .. }, mut rng) = (&self.spec, Rng::new(0, "bats"));
        let stream = Pose::looking_at(*from, *to).rotation;
        let bats = (0..*count).filter_map(move |bat| {
            let [stray, phase] = [rng.between(0.3..1.0), rng.between(0.0..TAU)];
            let gone = (now - delay) / seconds - 0.5 * bat as f32 / *count as f32;
            let at = |gone: f32| {
                let round = stream * Quat::from_rotation_z(phase + TAU * TURNS * gone) * Vec3::X;
                from.lerp(*to, gone) + round * SPREAD * stray * gone.sqrt()
            };
            let lift = FLAP * (TAU * BEATS * now + phase).sin();
            (0.0..1.0).contains(&gone).then(|| (Pose::looking_at(at(gone), at(gone + 0.01)), lift))
        });
        bats.flat_map(|(body, lift)| {
            [lift, PI - lift].map(|roll| {
                let wing = Pose { rotation: body.rotation * Quat::from_rotation_z(roll), ..body };
                Thing { moving: true, shadowless: true, ..Thing::new(self.wing, wing.affine()) }
            })
        })
    }
}
