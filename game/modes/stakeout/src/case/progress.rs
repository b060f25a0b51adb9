//! How far a case has got, in the form that every later release will read.

use serde::{Deserialize, Serialize};
use sightline_core::MINUTES_PER_DAY;

use super::desk::{Layout, Leaf, PER_DOSSIER, Spot};
use super::handler::Telephone;
use super::notebook::Seen;
use super::plot::Plot;
use super::{Case, Inquiry, Record};
use crate::street::{State, Street};

/// The version of [`Progress`].
const FORMAT: u32 = 1;
/// Minutes on the clock, which no case comes near.
const LONGEST: f64 = 100.0 * MINUTES_PER_DAY as f64;

#[derive(Serialize, Deserialize)]
struct Progress {
    format: u32,
    minutes: f64,
    plot: Plot,
    /// How many residents, activities, areas, crafts and messages there were, since the record knows them by number.
    counts: [usize; 5],
    record: Record,
}

impl Record {
    /// Whether all that it knows by number is there, since it may be from a stranger.
    fn fits(&self, case: &Case, street: &Street) -> bool {
        let [people, activities, areas, crafts, messages] = case.counts(street);
        let is_known = |seen| match seen {
            Seen::Home(Some(activity)) => activity < activities,
            Seen::Elsewhere(area) => area < areas,
            Seen::Odd(craft) | Seen::Craft(craft) => craft < crafts,
            _ => true,
        };
        let exists = |&(leaf, spot): &(Leaf, Spot)| {
            let is_placed = !matches!(spot, Spot::Board(slot) if slot >= Layout::new(&case.desk, None).slots());
            is_placed
                && match leaf {
                    Leaf::Brief | Leaf::Form => true,
                    Leaf::Dossier(page) => page < people.div_ceil(PER_DOSSIER),
                    Leaf::Clue(clue) => clue < case.plot.clues.len(),
                    Leaf::Letter(message) => message < messages,
                    Leaf::Print(photograph) => photograph < self.photographs.len(),
                }
        };
        let mut subjects = self.photographs.iter().flat_map(|photograph| &photograph.subjects);
        [self.roles.len(), self.neighbours.len()] == [people; 2]
            && self.notebook.fits(people, is_known)
            && self.leaves.iter().all(exists)
            && subjects.all(|it| it.person < people && it.craft.is_none_or(|craft| craft < crafts))
            && self.clues <= case.plot.clues.len()
            && self.messages <= messages
    }
}

impl Case {
    fn counts(&self, Street { residents, .. }: &Street) -> [usize; 5] {
        [
            residents.cast().len(),
            residents.activities().len(),
            residents.areas().len(),
            self.file.crafts.len(),
            self.file.messages.len(),
        ]
    }

    pub(crate) fn progress(&self, street: &Street, state: &State, inquiry: &Inquiry) -> String {
        let (plot, record) = (self.plot.clone(), inquiry.record.clone());
        let progress =
            Progress { format: FORMAT, minutes: state.clock.minutes(), plot, counts: self.counts(street), record };
        serde_json::to_string(&progress).expect("progress is plain data")
    }

    /// Everyone goes to where their plans have them. Tools are back in their places, and what was in hand is in the tray.
    pub(crate) fn resume(
        &self,
        street: &Street,
        state: &mut State,
        inquiry: &mut Inquiry,
        progress: &str,
    ) -> Result<(), String> {
        let Progress { format, minutes, plot, counts, mut record } =
            serde_json::from_str(progress).map_err(|error| error.to_string())?;
        let same_case = (&plot.ring, &plot.secrets) == (&self.plot.ring, &self.plot.secrets)
            && plot.clues.iter().map(|clue| clue.says).eq(self.plot.clues.iter().map(|clue| clue.says));
        if format != FORMAT || !same_case || counts.iter().zip(self.counts(street)).any(|(then, now)| *then > now) {
            return Err("its level has been changed, and its seed now gives another case".into());
        }
        if !(0.0..LONGEST).contains(&minutes) || !record.fits(self, street) {
            return Err("it tells of something that its level does not have".into());
        }
        state.clock = state.clock.at(minutes);
        street.residents.skip_to(&mut state.residents, minutes);
        self.desk.switch_lamp(&mut state.scenery, false);
        record
            .leaves
            .iter_mut()
            .filter(|(_, spot)| !matches!(spot, Spot::Board(_)))
            .for_each(|(_, spot)| *spot = Spot::Tray);
        (inquiry.record, inquiry.telephone) = (record, Telephone::default());
        Ok(())
    }
}
