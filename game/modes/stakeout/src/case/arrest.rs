//! What is seen of a win: the guilty are caught in searchlights, and turn to the window that they were watched from.

use glam::Vec3;
use sightline_ai::PersonId;
use sightline_core::{Frame, Light, Pose, Words};
use sightline_kit::{Outcome, ease, glide};

use super::desk::{Showing, tag};
use super::verdict::Ending;
use super::{Inquiry, Turn};
use crate::street::{State, Street};

/// Seconds in which the searchlights come up, and a flat screen's view goes to the window.
const SECONDS: f32 = 1.6;
/// Metres out from the window that a searchlight stands, and under it.
const OUTSIDE: f32 = 3.0;
const BELOW: f32 = 0.6;
/// Radians of a flat screen's view that are left round the guilty, and by which it dips to keep their names off the subtitles.
const MARGIN: f32 = 0.45;
const DIP: f32 = 0.06;

impl Inquiry {
    pub(super) fn is_won(&self) -> bool {
        matches!(self.ending, Some(Ending::Caught(_)))
    }
}

/// Where someone is, or their home if they are off stage.
fn scene_of(person: PersonId, street: &Street, state: &State) -> Vec3 {
    let home = || street.scenery.rooms()[street.residents.home(person)].bounds.centre();
    street.residents.glimpse(&state.residents, person).map_or_else(home, |it| it.chest())
}

impl Turn<'_> {
    pub(super) fn arrest(&mut self) {
        self.inquiry.arrest = glide(self.inquiry.arrest, true, SECONDS);
        for &person in &self.case.plot.ring {
            let glimpse = self.street.residents.glimpse(&self.state.residents, person);
            let turns = glimpse.is_some_and(|it| !it.walking && !self.street.is_asleep(&it));
            self.state.residents.stare(person, turns.then_some(self.case.standards.vantage));
        }
    }
}

impl Showing<'_> {
    /// Call it once the player has given the frame its camera. A headset's view is never moved.
    pub(super) fn arrest(&self, frame: &mut Frame) {
        let Self { case, street, state, inquiry, .. } = *self;
        let (ring, vantage, share) = (&case.plot.ring, case.standards.vantage, ease(inquiry.arrest));
        let scene = |person| scene_of(person, street, state);
        if !self.is_in_headset() {
            let [a, b] = [ring[0], ring[ring.len() - 1]].map(|person| (scene(person) - vantage).normalize());
            let camera = &mut frame.camera;
            camera.head = camera.head.lerp(&Pose::looking_at(vantage, vantage + a.midpoint(b) - Vec3::Y * DIP), share);
            camera.fov += (a.distance(b) + MARGIN - camera.fov) * share * share;
            frame.overlay.clear();
        }
        for (&person, wanted) in ring.iter().zip(&case.file.wanted) {
            let (at, lamp) = (scene(person), case.desk.searchlight);
            let pose = Pose::looking_at(vantage.move_towards(at, OUTSIDE) - Vec3::Y * BELOW, at);
            frame.lights.push(Light { pose, intensity: lamp.intensity * share, ..lamp });
            if share == 1.0 && inquiry.outcome() == Outcome::Running {
                let names = [&street.residents.cast()[person].name, &wanted.codename];
                tag(at - Vec3::Y, names.map(Words::from), frame);
            }
        }
    }
}
