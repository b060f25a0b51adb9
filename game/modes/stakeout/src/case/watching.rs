//! Seeing and being seen, a few times a second: what goes in the notebook, and who notices the player.

use glam::Vec3;
use sightline_ai::light_at;
use sightline_core::{Aabb, Frame, Lens, Pose, TICK_SECONDS};
use sightline_kit::glide;

use super::notebook::Regard;
use super::verdict::Ending;
use super::vista::Vista;
use super::wariness::{self, Showing, Stage};
use super::{Case, Turn};
use crate::residents::Glimpse;
use crate::street::{State, Street};

/// Ticks from one look round to the next.
pub(super) const PERIOD: u32 = 15;
/// Metres towards a room that must be clear for it to be in view: enough to be out of the flat.
const OUT_OF_DOORS: f32 = 5.0;
/// Radians by which a lens may miss the middle of a room and still take it in.
const ROOM_SLACK: f32 = 0.05;
/// Seconds in which curtains are drawn.
const CURTAIN_SECONDS: f32 = 0.9;

/// Whether a point is within `half` radians of where a pose is pointing.
fn within(pose: Pose, half: f32, point: Vec3) -> bool {
    (point - pose.position).normalize_or_zero().dot(pose.forward()) > libm::cosf(half)
}

impl Case {
    /// Boxes round the vehicles, and round each pair of curtains that is drawn.
    pub(super) fn obstacles(&self, street: &Street, state: &State, curtains: &[f32]) -> Vec<Aabb> {
        let drawn = street.scenery.rooms().iter().zip(curtains).filter(|(_, drawn)| **drawn > 0.7);
        let panes = drawn.map(|(room, _)| Aabb { min: room.bounds.min.with_z(room.bounds.max.z - 0.1), ..room.bounds });
        street.traffic.bulks(&state.traffic).chain(panes).collect()
    }
}

impl Turn<'_> {
    /// Everyone who is on stage.
    pub(super) fn glimpses(&self) -> Vec<Option<Glimpse>> {
        let residents = &self.street.residents;
        (0..residents.cast().len()).map(|person| residents.glimpse(&self.state.residents, person)).collect()
    }

    pub(super) fn look_round(&mut self) {
        let lens = self.street.player.held(&self.state.player).find_map(|held| held.lens.filter(|_| held.raised));
        let glimpses = self.glimpses();
        self.inquiry.regarded = None;
        if !self.inquiry.dozing {
            self.witness(&glimpses, lens);
        }
        self.be_seen(&glimpses, lens);
    }

    fn witness(&mut self, glimpses: &[Option<Glimpse>], lens: Option<Lens>) {
        let (case, street, clock) = (self.case, self.street, self.state.clock);
        let passing = case.obstacles(street, self.state, &self.inquiry.curtains);
        let vista = Vista { scenery: &case.scenery, passing: &passing };
        let naked = (self.state.player.head(), case.standards.field.to_radians() / 2.0);
        let (eye, half) = lens.map_or(naked, |lens| (lens.objective, lens.fov / 2.0));
        let magnified = lens.is_some_and(|lens| lens.magnification >= case.standards.close);
        let minutes = PERIOD as f32 * TICK_SECONDS * clock.minutes_per_second();
        let mut nearest = f32::MIN;
        for (person, glimpse) in glimpses.iter().enumerate() {
            let home = street.residents.home(person);
            let middle = street.scenery.rooms()[home].bounds.centre();
            let plain = |it: &Glimpse| within(eye, half, it.chest()) && vista.makes_out(eye.position, it);
            let regard = Regard {
                glimpse: glimpse.map(|it| (it, plain(&it))),
                home_in_view: self.inquiry.curtains[home] == 0.0
                    && within(eye, half + ROOM_SLACK, middle)
                    && vista.is_clear(eye.position, eye.position.move_towards(middle, OUT_OF_DOORS)),
                home_is_dark: street.daylight.is_dark(clock.time())
                    && !glimpses.iter().flatten().any(|it| street.lights(it, home)),
                magnified,
            };
            let Some(seen) = regard.learns(person, street, &case.file) else { continue };
            self.inquiry.record.notebook.note(clock.minutes(), minutes, person, seen);
            if let Some((it, true)) = regard.glimpse.filter(|_| magnified) {
                let aim = (it.chest() - eye.position).normalize_or_zero().dot(eye.forward());
                if aim > nearest {
                    (nearest, self.inquiry.regarded) = (aim, Some((person, seen)));
                }
            }
        }
        if self.inquiry.regarded.is_some() && !self.inquiry.record.deeds.contains("recognise") {
            self.did("recognise");
        }
    }

    fn be_seen(&mut self, glimpses: &[Option<Glimpse>], lens: Option<Lens>) {
        let (case, street, head) = (self.case, self.street, self.state.player.head().position);
        let (vista, mut lamps) = (Vista { scenery: &case.scenery, passing: &[] }, Frame::default());
        street.scenery.present(&self.state.scenery, 1.0, &mut lamps);
        let showing = Showing {
            tuning: &case.wariness,
            vista,
            head,
            lux: light_at(&lamps, head, |from, to| vista.is_clear(from, to)),
            dark: street.daylight.is_dark(self.state.clock.time()),
            behind_blind: self.inquiry.blind_is_down,
            flashed: std::mem::take(&mut self.inquiry.camera.flashed),
            wariness: case.file.wariness,
            most: case.file.most_suspicion,
            seconds: PERIOD as f32 * TICK_SECONDS,
        };
        for (person, glimpse) in glimpses.iter().enumerate() {
            let awake = glimpse.as_ref().filter(|it| !it.walking && !street.is_asleep(it));
            let in_lens = lens.zip(awake).is_some_and(|(lens, it)| within(lens.objective, lens.fov / 2.0, it.chest()));
            let neighbour = &mut self.inquiry.record.neighbours[person];
            let step = neighbour.watch(awake, in_lens, &showing);
            // They stare while there is something to stare at, and then keep an eye out as they go on.
            let sleeping = glimpse.is_none_or(|it| it.walking || street.is_asleep(&it));
            let stares = neighbour.stage == Stage::Staring && neighbour.suspicion.0 >= wariness::STEPS[0] && !sleeping;
            self.state.residents.stare(person, stares.then_some(head));
            step.into_iter().for_each(|stage| self.warn(person, stage, glimpse.map_or(head, |it| it.chest())));
        }
    }

    fn warn(&mut self, person: usize, stage: Stage, at: Vec3) {
        let (case, resident) = (self.case, &self.street.residents.cast()[person]);
        let first = self.inquiry.record.neighbours.iter().filter(|other| other.stage >= stage).count() == 1;
        wariness::record(stage, &resident.id, self.effects);
        self.inquiry.dozing = false;
        if stage == Stage::Curtained {
            self.effects.cues.push(case.desk.sounds.curtains.at(at));
            self.caption(format!("{} draws the curtains", resident.name));
        }
        if first {
            self.inquiry.record.times_noticed += 1;
            self.effects.cues.push(case.desk.sounds.noticed.all_around());
            self.buzz(None, 0.3 * stage as u8 as f32);
            let line = [None, None, Some("curtains"), Some("last-warning")][stage as usize];
            line.into_iter().for_each(|id| self.say(id));
        }
    }

    /// Moves curtains, and ends a case whose time or cover is gone.
    pub(super) fn close_in(&mut self) {
        let neighbours = &self.inquiry.record.neighbours;
        for (room, drawn) in self.inquiry.curtains.iter_mut().enumerate() {
            let wanted = neighbours
                .iter()
                .enumerate()
                .any(|(person, it)| it.stage >= Stage::Curtained && self.street.residents.home(person) == room);
            *drawn = glide(*drawn, wanted, CURTAIN_SECONDS);
        }
        if let Some(person) = neighbours.iter().position(|it| it.has_told(&self.case.wariness)) {
            self.end(Ending::Blown(person));
        } else if self.state.clock.minutes() >= self.case.file.deadline {
            self.end(Ending::TooLate);
        }
    }
}
