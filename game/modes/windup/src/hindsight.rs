//! What Windup tells the debrief.

use glam::Vec3;
use sightline_ai::NoiseKind;
use sightline_core::Frame;
use sightline_kit::{Character, Fate, Framing, Hindsight, Truth, Witness};

use crate::{Windup, rabbit};

/// Metres, to the tips of the ears.
const HEIGHT: f32 = 1.0;
/// The most metres over the floor that the view from above shows, and how far under what is overhead it stops.
const HEADROOM: f32 = 7.0;
const CLEARANCE: f32 = 0.2;

impl Hindsight for Windup {
    fn cast(&self) -> Vec<Character> {
        vec![Character { name: "Long Jack".into(), role: None }]
    }

    fn witness(&self, _: usize, blend: f32) -> Option<Witness<'_>> {
        Some(self.nursery.watcher.witness(&self.state.watcher, blend))
    }

    fn truth(&self, blend: f32) -> Option<Truth> {
        let (toy, state) = (&self.nursery.rabbit, &self.state.rabbit);
        let fate = state.fate().map(|fate| match fate {
            rabbit::Fate::Burnt => Fate { by: Some(0), how: "burnt you" },
            rabbit::Fate::RanDown => Fate { by: None, how: "your spring ran down" },
            rabbit::Fate::Fell => Fate { by: None, how: "you fell" },
            rabbit::Fate::Escaped => Fate { by: None, how: "you floated away" },
        });
        let (feet, doing) = (toy.shown(state, blend).position, toy.describe(state));
        Some(Truth { feet, height: HEIGHT, shown: true, doing, gaze: None, fate })
    }

    fn overlook(&self, blend: f32, frame: &mut Frame) {
        self.nursery.present_scene(&self.state, blend, true, frame);
    }

    /// Whatever a toy is under is taken off.
    fn framing(&self, feet: Vec3) -> Framing {
        let above = self.sight(feet + Vec3::Y * HEIGHT, Vec3::Y, HEADROOM - HEIGHT);
        Framing { headroom: HEIGHT + (above - CLEARANCE).max(0.0), breadth: 13.0 }
    }

    fn sight(&self, from: Vec3, direction: Vec3, range: f32) -> f32 {
        self.nursery.cover.ray(from, direction, range).map_or(range, |hit| hit.distance)
    }

    fn noise(&self, kind: NoiseKind) -> &'static str {
        if kind == NoiseKind::Alarm { "a toy's din" } else { sightline_kit::noise_words(kind) }
    }
}
