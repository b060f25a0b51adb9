//! Laying out a day, each morning.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sightline_core::Rng;

use super::{Diary, INSTANT, Task};
use crate::Schedule;
use crate::schedule::{DAY, Fixture};

/// Days ahead that musts are booked at their usual times. A day's are moved about once both its neighbours' are in, so
/// that they never take a neighbour's room; and before any pastime, which may run past the next morning, is near them.
const BOOKED_AHEAD: u8 = 3;
const VARIED_AHEAD: u8 = 2;
/// How many other times are tried for a must before it is left at its usual one.
const TRIES: usize = 8;

impl Diary {
    /// A diary in which everyone is already in the middle of their day at `now`.
    pub fn begin(schedule: &Schedule, now: f64, rng: &mut Rng) -> Self {
        let morning = now - (now - f64::from(schedule.habits.morning.minutes())).rem_euclid(DAY);
        let mut diary = Self::blank(schedule, morning.round() - f64::from(BOOKED_AHEAD + 1) * DAY);
        while diary.next_morning <= now {
            diary.book_musts(schedule, rng);
        }
        let until = if schedule.habits.planner { diary.next_morning } else { now };
        diary.plan(schedule, now - DAY / 2.0, until, rng);
        diary
    }

    /// Lays out every day up to `until` now, so that what will happen can be read ahead.
    pub fn plan_ahead(&mut self, schedule: &Schedule, until: f64, rng: &mut Rng) {
        while self.next_morning <= until {
            let morning = self.next_morning;
            self.book_musts(schedule, rng);
            self.plan(schedule, morning, self.next_morning, rng);
        }
    }

    /// Lays out the new day if `now` is its morning, and forgets the one before last. Returns whether it did.
    pub fn keep_up(&mut self, schedule: &Schedule, now: f64, rng: &mut Rng) -> bool {
        let dawned = now >= self.next_morning;
        if dawned {
            self.forget(now - DAY);
            self.book_musts(schedule, rng);
            if schedule.habits.planner {
                self.plan(schedule, now, self.next_morning, rng);
            }
        }
        dawned
    }

    fn forget(&mut self, before: f64) {
        for page in &mut self.pages {
            // The last of the old entries says where they are.
            let old = page.partition_point(|entry| entry.task.end < before);
            page.drain(..old.saturating_sub(1));
        }
        self.bookings.iter_mut().for_each(|bookings| bookings.retain(|(_, task)| task.end >= before));
    }

    fn book_musts(&mut self, schedule: &Schedule, rng: &mut Rng) {
        let morning = |days: u8| self.next_morning + f64::from(days) * DAY;
        let (booked, varied) = (morning(BOOKED_AHEAD), morning(VARIED_AHEAD));
        for fixture in &schedule.fixtures {
            self.write(schedule, fixture.on(schedule, booked));
        }
        // From the last, since each is packed as early as it can go and only has room to move later.
        for fixture in schedule.fixtures.iter().rev() {
            self.vary(schedule, fixture, varied, rng);
        }
        self.next_morning += DAY;
    }

    /// Moves a must to any time in its window at which it fits, and lets it last as long as it likes and can.
    fn vary(&mut self, schedule: &Schedule, fixture: &Fixture, morning: f64, rng: &mut Rng) {
        let (rule, usual) = (&schedule.rules[fixture.rule], fixture.on(schedule, morning));
        if !self.holds(schedule, &usual) {
            return;
        }
        self.unwrite(schedule, &usual);
        let (opens, window) = (usual.start - fixture.delay, rule.window.minutes());
        let minutes = rule.minutes.map_or(window, |[least, most]| rng.between(least..most).min(window));
        let starts = (0..TRIES).map(|_| opens + f64::from(rng.between(0.0..window - minutes))).chain([usual.start]);
        let mut tasks = starts.map(|start| {
            let latest = self.limit(schedule, usual.rule, usual.stand, start).end.min(opens + f64::from(window));
            Task { start, end: latest.min(start + f64::from(minutes)), ..usual }
        });
        let task = tasks.find(|task| task.end - task.start >= fixture.minutes - INSTANT).unwrap_or(usual);
        self.write(schedule, task);
    }

    /// Lives everyone's time from `from` to `until` in advance, always going on with whoever is free soonest.
    fn plan(&mut self, schedule: &Schedule, from: f64, until: f64, rng: &mut Rng) {
        // The queue holds minutes after `from` as bits, which sort as positive floats do.
        let mut queue: BinaryHeap<_> = (0..schedule.people.len()).map(|person| Reverse((0, person))).collect();
        while let Some(Reverse((elapsed, person))) = queue.pop() {
            let now = from + f64::from_bits(elapsed);
            if now > until {
                break;
            }
            if self.due(person, now + INSTANT).is_none()
                && let Some(task) = self.choose(schedule, person, now, rng)
            {
                self.book(schedule, task, now);
            }
            let again = now + f64::from(schedule.habits.shortest) / 2.0;
            let next = self.due(person, now + INSTANT).map_or(again, |entry| entry.task.end);
            queue.push(Reverse(((next - from).to_bits(), person)));
        }
    }
}

impl Fixture {
    /// Its task for the first window that opens at or after `morning`.
    pub(super) fn on(&self, schedule: &Schedule, morning: f64) -> Task {
        let opens = morning + (f64::from(schedule.rules[self.rule].window.0.minutes()) - morning).rem_euclid(DAY);
        Task { rule: self.rule, stand: self.stand, start: opens + self.delay, end: opens + self.delay + self.minutes }
    }
}
