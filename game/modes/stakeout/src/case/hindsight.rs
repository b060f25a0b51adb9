//! What a case tells the debrief: who noticed the player, and what the guilty did, seen or not.

use glam::Vec3;
use sightline_ai::{Alertness, PersonId};
use sightline_core::{Pose, TICK_SECONDS};
use sightline_kit::{Character, Fate, Secret, Sensed, Truth, Witness};

use super::notebook::Seen;
use super::verdict::Ending;
use super::wariness::{Giveaway, Stage};
use super::{Case, Inquiry, watching};
use crate::residents::Activity;
use crate::street::{State, Street};

/// The share of someone's height at which their eyes are, and how steeply they look down at their hands.
const EYES: f32 = 0.93;
const BUSY: f32 = 0.35;

impl Case {
    pub(crate) fn cast(&self, street: &Street) -> Vec<Character> {
        let role = |person| Some(["the spy", "accomplice"][self.plot.ring.iter().position(|&it| it == person)?]);
        let residents = street.residents.cast().iter().enumerate();
        residents.map(|(person, resident)| Character { name: resident.name.clone(), role: role(person) }).collect()
    }

    pub(crate) fn witness<'a>(
        &'a self,
        street: &'a Street,
        state: &State,
        inquiry: &Inquiry,
        person: PersonId,
    ) -> Option<Witness<'a>> {
        let (glimpse, neighbour) =
            (street.residents.glimpse(&state.residents, person)?, inquiry.record.neighbours[person]);
        let (eyes, doing) =
            (glimpse.base + Vec3::Y * EYES * glimpse.height, street.residents.doing(&state.residents, person));
        let facing = match state.residents.stare_of(person) {
            Some(at) => Pose::looking_at(eyes, at),
            None => {
                let ahead = Pose::upright(eyes, glimpse.yaw).point(Vec3::NEG_Z);
                Pose::looking_at(eyes, ahead - Vec3::Y * BUSY * f32::from(!glimpse.walking))
            }
        };
        let saw = neighbour.saw.map(|giveaway| match giveaway {
            Giveaway::Lamp => "you by your lamp",
            Giveaway::Lens => "your lens",
            Giveaway::Flash => "your flash",
        });
        let craft = self.file.craft_of(glimpse.activity).filter(|_| self.plot.ring.contains(&person));
        let alertness = [Alertness::Calm, Alertness::Curious, Alertness::Searching, Alertness::Certain];
        Some(Witness {
            feet: glimpse.base,
            eyes: facing,
            nose: 0.26,
            fov: 1.2,
            cone: None,
            doing,
            alertness: alertness[neighbour.stage as usize],
            suspicion: neighbour.suspicion.0,
            belief: (neighbour.stage > Stage::Easy).then(|| feet(street, state)),
            sensed: Sensed { saw, heard: None },
            secret: craft
                .map(|craft| Secret { deed: &self.file.crafts[craft].guilty, missed: missed(state, inquiry, person) }),
        })
    }

    pub(crate) fn sight(&self, from: Vec3, direction: Vec3, range: f32) -> f32 {
        self.scenery.ray(from, direction, range).map_or(range, |hit| hit.distance)
    }
}

impl Inquiry {
    pub(crate) fn truth(&self, street: &Street, state: &State) -> Truth {
        let raised = street.player.held(&state.player).find(|held| held.raised);
        let lens = raised.and_then(|held| held.lens);
        let doing = match raised {
            _ if self.dozing => "dozing",
            Some(_) if lens.is_some() => "watching",
            Some(_) => "reading",
            None => "in the flat",
        };
        let fate = self.ending.map(|ending| match ending {
            Ending::Caught(_) => Fate { by: None, how: "you closed the case" },
            Ending::Wrong => Fate { by: None, how: "you named the wrong neighbour" },
            Ending::TooLate => Fate { by: None, how: "time ran out" },
            Ending::Blown(person) => Fate { by: Some(person), how: "told the whole stair" },
        });
        let gaze = (!self.dozing).then(|| lens.map_or(state.player.head(), |lens| lens.objective));
        Truth { feet: feet(street, state), height: Activity::STANDING, shown: false, doing, gaze, fate }
    }
}

fn feet(street: &Street, state: &State) -> Vec3 {
    state.player.head().position.with_y(street.player.stage().position.y)
}

/// A secret is seen for as long as it is going into the notebook.
fn missed(state: &State, inquiry: &Inquiry, person: PersonId) -> Option<&'static str> {
    let lately = 2.0 * watching::PERIOD as f32 * TICK_SECONDS * state.clock.minutes_per_second();
    match inquiry.record.notebook.since(state.clock.minutes() - f64::from(lately), person) {
        Some(Seen::Craft(_)) => None,
        Some(Seen::Odd(_)) => Some("looked on with no lens"),
        _ if inquiry.dozing => Some("dozed"),
        _ => Some("looked elsewhere"),
    }
}
