//! Whether a task fits: between its people's other tasks, within the areas that they must keep to, and in its places.

use super::{Diary, INSTANT, Task};
use crate::{Need, PersonId, PlaceId, RuleId, Schedule};

/// The latest that a task can end, and the rule that sets that.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    pub end: f64,
    pub by: Option<RuleId>,
}

impl Limit {
    fn tighten(&mut self, end: f64, by: RuleId) {
        if end < self.end {
            *self = Self { end, by: Some(by) };
        }
    }
}

impl Diary {
    /// How long a rule could be followed at a stand from `start`. If it cannot even begin, the limit is before `start`.
    pub(super) fn limit(&self, schedule: &Schedule, rule: RuleId, stand: usize, start: f64) -> Limit {
        let task = Task { rule, stand, start, end: start };
        let mut limit = Limit { end: f64::INFINITY, by: None };
        for (person, place) in schedule.rules[rule].seats(stand) {
            self.limit_by_tasks(schedule, &task, person, place, &mut limit);
            self.limit_by_bookings(schedule, &task, place, &mut limit);
            limit_by_stays(schedule, &task, person, place, &mut limit);
        }
        limit
    }

    pub(super) fn fits(&self, schedule: &Schedule, task: &Task) -> bool {
        self.limit(schedule, task.rule, task.stand, task.start).end + INSTANT >= task.end
    }

    fn limit_by_tasks(&self, schedule: &Schedule, task: &Task, person: PersonId, place: PlaceId, limit: &mut Limit) {
        let page = &self.pages[person];
        let (before, after) = page.split_at(page.partition_point(|entry| entry.task.start <= task.start));
        if let Some(last) = before.iter().rfind(|entry| !gives_way(schedule, &entry.task, task))
            && last.task.end + schedule.travel(person, last.place, place) > task.start + INSTANT
        {
            limit.tighten(f64::NEG_INFINITY, last.task.rule);
        }
        if let Some(next) = after.iter().find(|entry| !gives_way(schedule, &entry.task, task)) {
            limit.tighten(next.task.start - schedule.travel(person, place, next.place), next.task.rule);
        }
    }

    fn limit_by_bookings(&self, schedule: &Schedule, task: &Task, place: PlaceId, limit: &mut Limit) {
        let (who, handover) = (&schedule.rules[task.rule].who, f64::from(schedule.habits.handover));
        for (holder, booked) in schedule.places[place].clashes.iter().flat_map(|&clash| &self.bookings[clash]) {
            // Its own people are somewhere else by then, or their pages would not allow it.
            if booked.end + handover > task.start + INSTANT && !who.contains(holder) {
                limit.tighten(booked.start - handover, booked.rule);
            }
        }
    }

    /// Cuts short, or takes out, whatever one person must give up for a task that fits.
    pub(super) fn make_room(&mut self, schedule: &Schedule, task: &Task, person: PersonId, now: f64) {
        let place = task.place(schedule, person);
        for index in (0..self.pages[person].len()).rev() {
            let other = self.pages[person][index];
            let travel = schedule.travel(person, other.place, place);
            let clear =
                other.task.end + travel <= task.start + INSTANT || task.end + travel <= other.task.start + INSTANT;
            if clear || !gives_way(schedule, &other.task, task) {
                continue;
            }
            let end = task.start - travel;
            if other.leave <= now + INSTANT || end >= other.task.start + f64::from(schedule.habits.shortest) {
                self.shorten(person, index, end.max(other.task.start));
            } else {
                self.erase(schedule, person, index);
            }
        }
    }
}

/// Whether what is `booked` is dropped for the `new` task: only a solo pastime is, and only for an invitation.
pub(super) fn gives_way(schedule: &Schedule, booked: &Task, new: &Task) -> bool {
    let new = &schedule.rules[new.rule];
    new.is_joint() && new.need != Need::Must && !schedule.rules[booked.rule].is_firm()
}

fn limit_by_stays(schedule: &Schedule, task: &Task, person: PersonId, place: PlaceId, limit: &mut Limit) {
    let grace = if schedule.rules[task.rule].need == Need::Must { schedule.habits.grace.into() } else { 0.0 };
    for &stay in &schedule.people[person].stays {
        let anchor = schedule.rules[stay].stands[0][0];
        if schedule.places[anchor].area != schedule.places[place].area {
            let travel = schedule.travel(person, anchor, place);
            let (opens, _) = schedule.rules[stay].occasion(task.start - travel + grace + INSTANT);
            limit.tighten(opens - travel, stay);
        }
    }
}
