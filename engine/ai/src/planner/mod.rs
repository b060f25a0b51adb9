//! The day planner: a [`Diary`] of who does what, where and when, with the walks between allowed for.
//!
//! Musts are always booked, days ahead. Everything else goes in through [`Diary::choose`] and [`Diary::book`], either
//! each morning, as a dry run of the whole day, or on the spot when someone finds themselves with nothing to do.
//! Whichever it is, a diary never holds two things that cannot both be done.

mod choose;
mod day;
mod fit;
mod fixtures;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::{PersonId, PlaceId, RuleId, Schedule};
pub(crate) use fixtures::fixtures;

/// Minutes that count as none, so that rounding never makes a tight fit fail.
const INSTANT: f64 = 1e-3;

/// One occasion of following a rule. A joint task is the same for all who take part.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// The rule.
    pub rule: RuleId,
    /// Which of the rule's stands.
    pub stand: usize,
    /// When everyone should be there.
    pub start: f64,
    /// When it is over.
    pub end: f64,
}

impl Task {
    /// Where one of its people goes.
    pub fn place(&self, schedule: &Schedule, person: PersonId) -> PlaceId {
        let seat = schedule.rules[self.rule].seats(self.stand).find(|seat| seat.0 == person);
        seat.expect("a task is only asked about its own people").1
    }

    /// Whether the two are one booking, though one may have been cut short since.
    pub fn is(&self, other: &Task) -> bool {
        (self.rule, self.start) == (other.rule, other.start)
    }
}

/// A task in one person's diary.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// What they do.
    pub task: Task,
    /// Where they do it.
    pub place: PlaceId,
    /// When they must set off.
    pub leave: f64,
}

/// What everyone has booked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diary {
    /// For each person, in order of time.
    pages: Vec<Vec<Entry>>,
    /// For each place, who has it for which task.
    bookings: Vec<Vec<(PersonId, Task)>>,
    /// The morning on which the next day is laid out.
    next_morning: f64,
}

impl Diary {
    /// Someone's tasks, past and to come, in order. One that was called off before it began has no length.
    pub fn entries(&self, person: PersonId) -> &[Entry] {
        &self.pages[person]
    }

    /// The task that someone should be walking to or doing at `now`.
    pub fn due(&self, person: PersonId, now: f64) -> Option<&Entry> {
        self.last_begun(person, now).filter(|entry| now < entry.task.end && entry.task.start < entry.task.end)
    }

    /// Where someone is, or is on their way to, at `now`.
    pub fn whereabouts(&self, schedule: &Schedule, person: PersonId, now: f64) -> PlaceId {
        self.last_begun(person, now).map_or(schedule.people[person].home, |entry| entry.place)
    }

    /// Whether the task stands in the diaries of its people.
    fn holds(&self, schedule: &Schedule, task: &Task) -> bool {
        self.pages[schedule.rules[task.rule].who[0]].iter().any(|entry| entry.task.is(task))
    }

    /// For someone with nothing due: if the place that they linger in is now another's, where they are next expected.
    pub fn make_way(&self, schedule: &Schedule, person: PersonId, now: f64) -> Option<PlaceId> {
        let clashes = &schedule.places[self.whereabouts(schedule, person, now)].clashes;
        let mut others = clashes.iter().flat_map(|&place| &self.bookings[place]).filter(|booking| booking.0 != person);
        let wanted =
            others.any(|(_, task)| (task.start - f64::from(schedule.habits.handover)..task.end).contains(&now));
        let next = self.pages[person].iter().find(|entry| entry.leave > now);
        wanted.then(|| next.map_or(schedule.people[person].home, |entry| entry.place))
    }

    /// Ends a task at `now` for all its people, and takes it from those who have not set off.
    pub fn call_off(&mut self, schedule: &Schedule, task: &Task, now: f64) {
        for &person in &schedule.rules[task.rule].who {
            let Some(index) = self.pages[person].iter().position(|entry| entry.task.is(task)) else { continue };
            if self.pages[person][index].leave > now {
                self.erase(schedule, person, index);
            } else {
                self.shorten(person, index, now.max(task.start));
            }
        }
    }

    fn blank(schedule: &Schedule, next_morning: f64) -> Self {
        /// Enough that a page or a place's list seldom grows in play.
        const ROOM: usize = 32;
        Self {
            pages: schedule.people.iter().map(|_| Vec::with_capacity(2 * ROOM)).collect(),
            bookings: schedule.places.iter().map(|_| Vec::with_capacity(ROOM)).collect(),
            next_morning,
        }
    }

    /// The last entry that someone has set off for by `now`.
    fn last_begun(&self, person: PersonId, now: f64) -> Option<&Entry> {
        let page = &self.pages[person];
        page[..page.partition_point(|entry| entry.leave <= now + INSTANT)].last()
    }

    /// Writes a task in for all its people, whether it fits or not.
    fn write(&mut self, schedule: &Schedule, task: Task) {
        for (person, place) in schedule.rules[task.rule].seats(task.stand) {
            let index = self.pages[person].partition_point(|entry| entry.task.start <= task.start);
            self.pages[person].insert(index, Entry { task, place, leave: task.start });
            self.bookings[place].push((person, task));
            self.reroute(schedule, person, index);
            self.reroute(schedule, person, index + 1);
        }
    }

    /// Takes a task from all its people, as if it had never been booked.
    fn unwrite(&mut self, schedule: &Schedule, task: &Task) {
        self.call_off(schedule, task, f64::NEG_INFINITY);
    }

    fn erase(&mut self, schedule: &Schedule, person: PersonId, index: usize) {
        let entry = self.pages[person].remove(index);
        self.bookings[entry.place].retain(|(holder, task)| *holder != person || !task.is(&entry.task));
        self.reroute(schedule, person, index);
    }

    fn shorten(&mut self, person: PersonId, index: usize, end: f64) {
        let Entry { task, place, .. } = &mut self.pages[person][index];
        task.end = task.end.min(end);
        for booking in self.bookings[*place].iter_mut().filter(|booking| booking.0 == person && booking.1.is(task)) {
            booking.1 = *task;
        }
    }

    /// Works out when to leave for an entry, now that the one before it has changed.
    fn reroute(&mut self, schedule: &Schedule, person: PersonId, index: usize) {
        let page = &mut self.pages[person];
        let from = index.checked_sub(1).map_or(schedule.people[person].home, |before| page[before].place);
        if let Some(entry) = page.get_mut(index) {
            entry.leave = entry.task.start - schedule.travel(person, from, entry.place);
        }
    }
}
