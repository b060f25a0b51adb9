//! What has been witnessed of each resident in each hour. It is all that a player, or the solver, reasons from.

use serde::{Deserialize, Serialize};
use sightline_ai::PersonId;
use sightline_core::{Words, words};

use super::crafts::CraftId;
use super::file::File;
use crate::residents::{ActivityId, AreaId, Glimpse};
use crate::street::Street;

/// Minutes of an hour for which someone must be watched for the rest to hide nothing. A secret that lasts twice the rest
/// has more than that in one hour or the next.
const WATCHED: f32 = 40.0;
pub(super) const SHORTEST_SECRET: f32 = 45.0;
/// Minutes by which a deed may begin early or end late. So little must not make another hour look guilty.
const SPILL: f32 = 6.0;

/// Hours since the midnight before the case began.
pub(super) type Hour = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Seen {
    /// Their window was watched, and nothing could be told.
    #[default]
    Unclear,
    /// So they are asleep, or out.
    Dark,
    Out,
    Home(Option<ActivityId>),
    Elsewhere(AreaId),
    /// Up to something, which needed a closer look. What it was is never shown, and only tells one oddity from the next.
    Odd(CraftId),
    Craft(CraftId),
}

/// How things stand between a watcher and one resident.
pub(super) struct Regard {
    /// Them, if they are on stage, and whether they are in view and behind nothing.
    pub glimpse: Option<(Glimpse, bool)>,
    pub home_in_view: bool,
    pub home_is_dark: bool,
    pub magnified: bool,
}

impl Regard {
    /// What the watcher learns, if anything.
    pub(super) fn learns(&self, person: PersonId, street: &Street, file: &File) -> Option<Seen> {
        let blind = self.home_is_dark && !self.magnified;
        let placed = self.glimpse.map(|(glimpse, plain)| (glimpse.activity, street.area_of(glimpse.base), plain));
        let is_home = |area| area == street.residents.home(person);
        Some(match placed {
            Some((activity, area, true)) if !(blind && is_home(area)) => match file.craft_of(activity) {
                Some(craft) if self.magnified => Seen::Craft(craft),
                Some(craft) => Seen::Odd(craft),
                None if is_home(area) => Seen::Home(activity),
                None => Seen::Elsewhere(area),
            },
            _ if !self.home_in_view => return None,
            // So that a van which passes in front of a deed does not undo the close look that has explained it.
            Some((activity, area, _)) if !is_home(area) && file.craft_of(activity).is_some() => Seen::Unclear,
            _ if blind => Seen::Dark,
            Some((_, area, _)) if is_home(area) => Seen::Unclear,
            _ => Seen::Out,
        })
    }
}

impl Seen {
    /// As it is written down.
    pub(super) fn words(self, street: &Street, file: &File) -> Words {
        match self {
            Self::Unclear => "...".into(),
            Self::Dark => "dark".into(),
            Self::Out => "out".into(),
            Self::Home(activity) => activity.map_or("at home", |id| &street.residents.activities()[id].doing).into(),
            Self::Elsewhere(area) => words!("out:{}", street.residents.areas()[area]),
            Self::Odd(_) => "ODD?".into(),
            Self::Craft(craft) => Words::from(&file.crafts[craft].note),
        }
    }

    /// As a lens gives it, where there is room for more.
    pub(super) fn spelt_out(self, street: &Street, file: &File) -> Words {
        let (Self::Elsewhere(area), residents) = (self, &street.residents) else { return self.words(street, file) };
        let is_a_home = (0..residents.cast().len()).any(|person| residents.home(person) == area);
        words!("{} {}", if is_a_home { "visiting" } else { "in the" }, residents.areas()[area])
    }

    pub(super) fn is_suspicious(self) -> bool {
        matches!(self, Self::Odd(_) | Self::Craft(_))
    }
}

/// One person's hour: for how many minutes each thing was seen.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Entry(Vec<(Seen, f32)>);

impl Entry {
    /// The one thing that is written down, with its minutes: what was suspicious, or else what was seen for longest.
    pub(super) fn headline(&self) -> Option<(Seen, f32)> {
        let rank =
            |&(seen, minutes): &(Seen, f32)| (matches!(seen, Seen::Craft(_)), seen.is_suspicious(), minutes.to_bits());
        self.0.iter().copied().max_by_key(rank)
    }

    /// Whether it was watched for so long that no secret could have been missed.
    pub(super) fn is_whole(&self) -> bool {
        self.0.iter().map(|(_, minutes)| minutes).sum::<f32>() >= WATCHED
    }

    pub(super) fn has(&self, wanted: Seen) -> bool {
        self.0.iter().any(|(seen, _)| *seen == wanted)
    }

    /// Whether something in it still wants a closer look.
    pub(super) fn is_odd(&self) -> bool {
        self.0.iter().any(|(seen, _)| matches!(seen, Seen::Odd(_)))
    }

    /// The latest comes last.
    fn add(&mut self, seen: Seen, minutes: f32) {
        let before = self.0.iter().position(|tally| tally.0 == seen).map_or(0.0, |index| self.0.remove(index).1);
        self.0.push((seen, before + minutes));
    }

    /// Gives up its scraps of any deed that a neighbouring hour has the most of.
    fn spill_into(&mut self, other: &mut Self) {
        self.0.retain(|&(seen, minutes)| {
            let most = other.0.iter_mut().find(|it| it.0 == seen && it.1 > SPILL);
            most.filter(|_| seen.is_suspicious() && minutes <= SPILL).map(|most| most.1 += minutes).is_none()
        });
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Notebook {
    /// For each hour so far, an entry for each person.
    hours: Vec<Vec<Entry>>,
    /// What each was last seen to be doing, and when.
    last: Vec<(Seen, f64)>,
}

impl Notebook {
    pub(super) fn new(people: usize) -> Self {
        Self { hours: Vec::new(), last: vec![Default::default(); people] }
    }

    /// Writes down that something has been seen for so many `minutes`, up to `now`.
    pub(super) fn note(&mut self, now: f64, minutes: f32, person: PersonId, seen: Seen) {
        let (hour, people) = ((now / 60.0) as Hour, self.last.len());
        self.hours.resize_with(self.hours.len().max(hour + 1), || vec![Entry::default(); people]);
        // One close look explains the whole of an oddity, before it and after.
        let (last, then) = self.last[person];
        let seen = match (last, seen) {
            (Seen::Craft(known), Seen::Odd(craft))
                if craft == known && now - then < f64::from(SHORTEST_SECRET) / 2.0 =>
            {
                last
            }
            (Seen::Odd(craft), Seen::Craft(known)) if craft == known => {
                let recent = self.hours[hour.saturating_sub(2)..].iter_mut().rev().map(|hour| &mut hour[person].0);
                let ran_on = recent
                    .enumerate()
                    .take_while(|(back, tallies)| *back == 0 || tallies.last().is_some_and(|it| it.0 == last));
                ran_on
                    .flat_map(|(_, tallies)| tallies)
                    .filter(|tally| tally.0 == last)
                    .for_each(|tally| tally.0 = seen);
                seen
            }
            _ => seen,
        };
        if seen != Seen::Unclear {
            self.last[person] = (seen, now);
        }
        self.hours[hour][person].add(seen, minutes);
        if let [.., before, this] = &mut self.hours[..=hour]
            && (SPILL..2.0 * SPILL).contains(&((now % 60.0) as f32))
        {
            let (before, this) = (&mut before[person], &mut this[person]);
            before.spill_into(this);
            if !seen.is_suspicious() {
                this.spill_into(before);
            }
        }
    }

    /// What someone was last seen to be doing, if that was after a time.
    pub(super) fn since(&self, minutes: f64, person: PersonId) -> Option<Seen> {
        Some(self.last[person]).filter(|last| last.1 >= minutes).map(|last| last.0)
    }

    pub(super) fn entry(&self, hour: Hour, person: PersonId) -> Option<&Entry> {
        Some(&self.hours.get(hour)?[person])
    }

    /// Whether it has a row for each of so many people, and nothing in it is unknown.
    pub(super) fn fits(&self, people: usize, is_known: impl Fn(Seen) -> bool) -> bool {
        let written = self.hours.iter().flatten().flat_map(|entry| &entry.0).map(|tally| tally.0);
        self.hours.iter().map(Vec::len).chain([self.last.len()]).all(|rows| rows == people)
            && written.chain(self.last.iter().map(|last| last.0)).all(is_known)
    }

    /// As it stood when that hour began.
    pub(super) fn until(&self, hour: Hour) -> Self {
        Self { hours: self.hours[..hour].to_vec(), last: self.last.clone() }
    }

    /// The hour after the last that has been written in.
    pub(super) fn end(&self) -> Hour {
        self.hours.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_close_look_explains_the_oddity_that_it_is_part_of_and_no_other() {
        let mut notebook = Notebook::new(1);
        let story = [
            (0, Seen::Odd(3)),
            (20, Seen::Out),
            (110, Seen::Odd(3)),
            (130, Seen::Craft(3)),
            (132, Seen::Odd(3)),
            (150, Seen::Unclear),
            (155, Seen::Odd(3)),
            (188, Seen::Out),
            (250, Seen::Odd(3)),
        ];
        for minute in 0..260 {
            notebook.note(minute.into(), 1.0, 0, story.iter().rfind(|(from, _)| *from <= minute).unwrap().1);
        }
        let written: Vec<_> = (0..5).map(|hour| notebook.entry(hour, 0).unwrap().headline().unwrap().0).collect();
        assert_eq!(written, [Seen::Odd(3), Seen::Craft(3), Seen::Craft(3), Seen::Craft(3), Seen::Odd(3)]);
        assert!(notebook.entry(3, 0).unwrap().is_whole() && !notebook.entry(4, 0).unwrap().is_whole());
    }

    #[test]
    fn a_close_look_does_not_explain_another_deed_that_came_straight_before() {
        let mut notebook = Notebook::new(1);
        for (minute, seen) in [(20.0, Seen::Odd(5)), (30.0, Seen::Odd(7)), (31.0, Seen::Craft(7))] {
            notebook.note(minute, 1.0, 0, seen);
        }
        let entry = notebook.entry(0, 0).unwrap();
        assert!(entry.has(Seen::Odd(5)) && !entry.has(Seen::Odd(7)));
    }

    #[test]
    fn a_deed_that_spills_a_little_over_the_hour_is_not_held_against_its_neighbour() {
        for (deed, guilty) in [(56..124, [false, true, false]), (50..130, [true; 3]), (57..62, [true, true, false])] {
            let mut notebook = Notebook::new(1);
            for minute in 0..180 {
                notebook.note(minute.into(), 1.0, 0, if deed.contains(&minute) { Seen::Craft(0) } else { Seen::Out });
            }
            assert_eq!([0, 1, 2].map(|hour| notebook.entry(hour, 0).unwrap().has(Seen::Craft(0))), guilty, "{deed:?}");
        }
    }
}
