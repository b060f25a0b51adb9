//! What the Office knows of the guilty. Each clue is about something that can be seen from the window.

use serde::{Deserialize, Serialize};
use sightline_ai::PersonId;
use sightline_core::{TimeOfDay, Window, Words, words};

use super::calendar::weekday;
use super::crafts::CraftId;
use super::file::File;
use super::notebook::{Hour, Notebook, Seen};
use crate::street::Street;

/// Minutes for which the solver must have seen something to count on its being what a player's notebook will say.
const CERTAIN: f32 = 38.0;

/// Something that holds of a person for a whole hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Fact {
    Out,
    Up,
    Asleep,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Says {
    /// They do this every day, at some time within these hours.
    Habit(CraftId, Window),
    Hour(Hour, Fact),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Clue {
    /// 0 for the spy, and 1 for the accomplice.
    pub member: usize,
    pub arrives: f64,
    pub says: Says,
}

/// How much of a notebook may be reasoned from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rigour {
    /// All that is written in it.
    Written,
    /// Only what is beyond doubt, and was seen after the clue came that says to look for it.
    Proof,
}

impl Clue {
    /// Whether the notebook shows that this clue is not about `person`.
    fn clears(&self, person: PersonId, notebook: &Notebook, rigour: Rigour, street: &Street, file: &File) -> bool {
        let is_fair = |hour: Hour| rigour == Rigour::Written || (hour * 60) as f64 >= self.arrives;
        match self.says {
            Says::Habit(craft, hours) => {
                let innocent = |hour| {
                    let entry = notebook.entry(hour, person);
                    entry.is_some_and(|entry| entry.is_whole() && !entry.is_odd() && !entry.has(Seen::Craft(craft)))
                };
                let days = ((hours.0.minutes() / 60.0) as Hour..notebook.end()).step_by(24);
                days.filter(|&first| is_fair(first))
                    .any(|first| (first..first + (hours.minutes() / 60.0) as Hour).all(innocent))
            }
            Says::Hour(hour, fact) => {
                let written = notebook.entry(hour, person).and_then(|entry| entry.headline());
                let sure =
                    written.filter(|&(_, minutes)| is_fair(hour) && (rigour == Rigour::Written || minutes >= CERTAIN));
                sure.is_some_and(|(seen, _)| fact.is_belied_by(seen, street, file))
            }
        }
    }

    /// As it comes off the fax machine.
    pub(super) fn words(&self, file: &File) -> Words {
        let name = &file.wanted[self.member].codename;
        match self.says {
            Says::Habit(craft, hours) => {
                let craft = &file.crafts[craft];
                words!(
                    "{name} {}, every day, at some time between {} and {}.\n\nIf you see it, your notebook will say {}.",
                    craft.clue,
                    hours.0,
                    hours.1,
                    craft.note
                )
            }
            Says::Hour(hour, fact) => {
                let from = (hour * 60) as f64;
                let (reason, fact) = match fact {
                    Fact::Out => ("A courier is coming, and will find nobody in.", "will be OUT of the flat"),
                    Fact::Up => ("Orders are to wait by the telephone.", "will be at home and AWAKE"),
                    Fact::Asleep => ("A message says: do not ring, I need my rest.", "will be ASLEEP"),
                };
                let [from_time, to_time] = [from, from + 60.0].map(TimeOfDay::from_minutes);
                words!("{reason}\n\n{name} {fact} from {from_time} to {to_time} on {}.", weekday(from))
            }
        }
    }

    /// Whether this is one of the hours in which it says to watch.
    pub(super) fn names(&self, hour: Hour) -> bool {
        match self.says {
            Says::Habit(_, hours) => hours.contains(TimeOfDay::from_minutes((hour * 60) as f64)),
            Says::Hour(its, _) => its == hour,
        }
    }
}

impl Fact {
    fn is_belied_by(self, seen: Seen, street: &Street, file: &File) -> bool {
        match seen {
            Seen::Unclear => false,
            Seen::Dark => self == Self::Up,
            Seen::Odd(_) => self == Self::Asleep,
            Seen::Out | Seen::Elsewhere(_) => self != Self::Out,
            Seen::Craft(craft) => self != if file.crafts[craft].place.is_some() { Self::Out } else { Self::Up },
            Seen::Home(activity) => {
                self != if activity.is_some_and(|id| street.residents.activities()[id].asleep) {
                    Self::Asleep
                } else {
                    Self::Up
                }
            }
        }
    }
}

/// Everyone whom none of the clues about a member of the ring clears.
pub(super) fn suspects(
    member: usize,
    clues: &[Clue],
    notebook: &Notebook,
    rigour: Rigour,
    street: &Street,
    file: &File,
) -> Vec<PersonId> {
    let about = || clues.iter().filter(|clue| clue.member == member);
    (0..street.residents.cast().len())
        .filter(|&person| !about().any(|clue| clue.clears(person, notebook, rigour, street, file)))
        .collect()
}
