//! What Dollhouse tells the debrief.

use glam::Vec3;
use sightline_ai::{Alertness, NoiseKind};
use sightline_core::Frame;
use sightline_kit::{Character, Fate, Framing, Hindsight, Scenery, Truth, Witness};

use crate::endings::{Ending, Why};
use crate::{Dollhouse, present};

impl Hindsight for Dollhouse {
    fn cast(&self) -> Vec<Character> {
        vec![Character { name: "the soldier".into(), role: None }]
    }

    fn witness(&self, _: usize, blend: f32) -> Option<Witness<'_>> {
        let witness = self.house.hunter.witness(&self.house, &self.state.hunter, blend);
        // His mind is cleared as he makes his catch.
        let (alertness, belief) = (Alertness::Certain, Some(self.state.rabbit.body.feet()));
        let has_caught = matches!(self.state.telling.ending, Some((Ending::Caught(_), _)));
        Some(if has_caught { Witness { alertness, suspicion: 1.0, belief, ..witness } } else { witness })
    }

    fn truth(&self, _: f32) -> Option<Truth> {
        let rabbit = &self.state.rabbit;
        let fate = self.state.telling.ending.map(|(ending, _)| match ending {
            Ending::Out => Fate { by: None, how: "you got out" },
            Ending::Caught(Why::RunDown) => Fate { by: Some(0), how: "ran you down" },
            Ending::Caught(Why::AtWork) => Fate { by: Some(0), how: "caught you at work" },
            Ending::Caught(Why::Marked) => Fate { by: Some(0), how: "followed the dart to you" },
            Ending::Caught(Why::SeenHiding(_)) => Fate { by: Some(0), how: "dragged you out" },
            Ending::Caught(Why::Found(_)) => Fate { by: Some(0), how: "found your hiding place" },
        });
        let feet = rabbit.hiding.map_or(rabbit.body.feet(), |hiding| self.house.hideouts[hiding.hideout].at);
        Some(Truth { feet, height: 1.45, shown: false, doing: rabbit.word(), gaze: None, fate })
    }

    fn overlook(&self, blend: f32, frame: &mut Frame) {
        present::overlook(&self.house, &self.state, blend, frame);
    }

    fn framing(&self, _: Vec3) -> Framing {
        Framing { headroom: 2.4, breadth: 12.0 }
    }

    fn walls(&self) -> Option<&Scenery> {
        Some(&self.house.scenery)
    }

    fn sight(&self, from: Vec3, direction: Vec3, range: f32) -> f32 {
        self.house.around(&self.state.scenery).reach(from, direction, range)
    }

    fn noise(&self, kind: NoiseKind) -> &'static str {
        if kind == NoiseKind::Alarm { "a doll call out" } else { sightline_kit::noise_words(kind) }
    }
}
