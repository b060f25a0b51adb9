//! Every number of the paladin's, as `paladin.toml` has them. Lengths are metres, times are seconds and angles are degrees.

use std::collections::BTreeMap;

use serde::Deserialize;
use sightline_ai::{Director, Ears, Eyes, NoiseKind, Temper, Tree};
use sightline_core::Colour;
use sightline_kit::Pace;
use sightline_kit::tuning::{positive, positive_up_to, span, up_to};
use sightline_nav::Gait;
use toml::Spanned;

use super::actions::Action;
use super::mind::Key;
use crate::stock::Bearing;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lantern {
    pub colour: Colour,
    #[serde(deserialize_with = "up_to::<_, 60_000>")]
    pub candela: f32,
    #[serde(deserialize_with = "positive")]
    pub range: f32,
    /// From its axis, at which it ends; and the share of that in which it is at its brightest.
    #[serde(deserialize_with = "positive_up_to::<_, 90>")]
    pub cone: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub hot_spot: f32,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub danger: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Blow {
    /// At which its clip is played.
    #[serde(deserialize_with = "positive")]
    pub rate: f32,
    /// From when he raises the sword, for which he turns with his target.
    #[serde(deserialize_with = "up_to::<_, 60>")]
    pub commits: f32,
    /// Into its clip, at which the blade comes down.
    #[serde(deserialize_with = "positive")]
    pub lands: f32,
    /// The speed of his step forwards until then.
    #[serde(deserialize_with = "up_to::<_, 30>")]
    pub lunge: f32,
    /// It hits what is within so much ahead of him, and so much to either side.
    #[serde(deserialize_with = "positive")]
    pub reach: f32,
    #[serde(deserialize_with = "positive")]
    pub width: f32,
    /// The share of the player's health that it takes.
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub harm: f32,
}

/// What each holy light that is out adds to his speed, and takes from his threshold, as shares of them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fury {
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub speed: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub threshold: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    #[serde(deserialize_with = "positive")]
    pub eye_height: f32,
    pub eyes: Eyes,
    /// The share of someone that shows while they crouch.
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub crouched: f32,
    /// The least clarity at which he makes anything of a sight.
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub faintest: f32,
    pub ears: Ears,
    /// The suspicion that each kind of noise adds where it is made. Less is added as it dies away.
    pub startles: BTreeMap<NoiseKind, f32>,
    /// Over which a noise that he is going to stops being more pressing than a new one.
    #[serde(deserialize_with = "positive")]
    pub attention: f32,
    /// From that noise, beyond which a new one makes him stop and listen again.
    #[serde(deserialize_with = "positive")]
    pub elsewhere: f32,
    pub temper: Temper,
    /// The suspicion, up to 1, at which he goes to look at a glimpse, and at which he gives chase.
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub curious: f32,
    #[serde(deserialize_with = "positive_up_to::<_, 1>")]
    pub threshold: f32,
    /// From a safe room, within which a trail that ends has led into it.
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub doorstep: f32,
    /// From where he lost someone, the least and the most at which he searches.
    #[serde(deserialize_with = "span")]
    pub searches: std::ops::Range<f32>,
    /// Within which he notices a dark lamp, and into his clip at which it is lit.
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub tends: f32,
    #[serde(deserialize_with = "positive")]
    pub relights: f32,
    /// How many times further than it looks he will walk, to a lamp or a place to search.
    #[serde(deserialize_with = "positive")]
    pub detour: f32,
    /// The nearest that he comes to someone, and how far along his way he opens a door.
    #[serde(deserialize_with = "positive")]
    pub arms_length: f32,
    #[serde(deserialize_with = "positive")]
    pub opens: f32,
    /// Of getting nowhere, after which he is stuck.
    #[serde(deserialize_with = "positive")]
    pub stuck: f32,
    /// Between the times that he speaks, in one state.
    #[serde(deserialize_with = "positive")]
    pub mutters: f32,
    pub gait: Spanned<Gait>,
    patrol: Pace,
    investigate: Pace,
    chase: Pace,
    search: Pace,
    withdraw: Pace,
    pub lantern: Lantern,
    pub blow: Blow,
    pub fury: Fury,
    pub director: Spanned<Director>,
    pub tree: Tree<Key, Action>,
}

impl Tuning {
    /// The seconds into a bearing's clip at which its deed is done.
    pub(super) fn event(&self, bearing: Bearing) -> Option<f32> {
        match bearing {
            Bearing::Strike => Some(self.blow.lands),
            Bearing::Relight => Some(self.relights),
            _ => None,
        }
    }

    /// Of a bearing that walks, with the one that he has while he stands in it.
    pub(super) fn pace(&self, bearing: Bearing) -> Option<(Pace, Bearing)> {
        match bearing {
            Bearing::Patrol => Some((self.patrol, Bearing::Stand)),
            Bearing::Investigate => Some((self.investigate, Bearing::Listen)),
            Bearing::Chase => Some((self.chase, Bearing::Scan)),
            Bearing::Search => Some((self.search, Bearing::Scan)),
            Bearing::Withdraw => Some((self.withdraw, Bearing::Stand)),
            _ => None,
        }
    }
}
