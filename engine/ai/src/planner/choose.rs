//! Deciding what to do next: gather the rules that are allowed now, and pick one by chance.

use sightline_core::Rng;

use super::fit::gives_way;
use super::{Diary, INSTANT, Task};
use crate::{Need, PersonId, RuleId, Schedule};

impl Diary {
    /// Something for a person with nothing due to set off for at `now`. It is not booked yet. `None` if nothing fits
    /// before their next task.
    pub fn choose(&self, schedule: &Schedule, person: PersonId, now: f64, rng: &mut Rng) -> Option<Task> {
        let (rules, shortest) = (&schedule.people[person].rules, f64::from(schedule.habits.shortest));
        let last = self.last_begun(person, now).map(|entry| entry.task.rule);
        // Weighing draws from a stream of its own, as `rng` is busy while the options are being made.
        let mut weighing = Rng::new(rng.bits(), "weighing");
        let mut pastime = |hurried: bool| {
            weighing.weighted(rules.iter().filter_map(|&id| {
                let rule = &schedule.rules[id];
                let Need::Weight(weight) = rule.need else { return None };
                let least = rule.minutes.map_or(shortest, |[least, _]| least.into());
                let least = if hurried && !rule.is_joint() { least.min(shortest) } else { least };
                let weight = if last == Some(id) { weight * schedule.habits.repeat } else { weight };
                Some((self.offer(schedule, id, now, least, rng)?, weight))
            }))
        };
        // Better to do something for less than its usual time than to stand about.
        pastime(false).or_else(|| pastime(true)).or_else(|| {
            let needing = |need| rules.iter().copied().filter(move |&id| schedule.rules[id].need == need);
            needing(Need::Stay).chain(needing(Need::Fallback)).find_map(|id| self.offer(schedule, id, now, 1.0, rng))
        })
    }

    /// Books a task with all its people, who drop the solo pastimes that are in its way. If they cannot all be there in
    /// time it starts later, so what is returned is the task as booked. `None`, with nothing changed, if it does not
    /// fit: someone is busy, or another booking got there first.
    pub fn book(&mut self, schedule: &Schedule, wanted: Task, now: f64) -> Option<Task> {
        let task = Task { start: self.earliest(schedule, &wanted, now)?.max(wanted.start), ..wanted };
        // It is not worth the walk for less than half of what was wanted.
        if 2.0 * task.start > wanted.start + wanted.end || !self.fits(schedule, &task) {
            return None;
        }
        for &person in &schedule.rules[task.rule].who {
            self.make_room(schedule, &task, person, now);
        }
        self.write(schedule, task);
        Some(task)
    }

    /// A task for a rule, at any one of the stands where it could last `least` minutes.
    fn offer(&self, schedule: &Schedule, id: RuleId, now: f64, least: f64, rng: &mut Rng) -> Option<Task> {
        let rule = &schedule.rules[id];
        let first = rng.below(rule.stands.len());
        (first..rule.stands.len()).chain(0..first).find_map(|stand| {
            let start = self.earliest(schedule, &Task { rule: id, stand, start: now, end: now }, now)?;
            let (opens, closes) = rule.occasion(start);
            // Whoever must soon be somewhere may as well go early.
            let early = if rule.need == Need::Stay { schedule.habits.shortest.into() } else { 0.0 };
            if start + early < opens || rule.once && self.has_followed(schedule, id, opens, closes) {
                return None;
            }
            let latest = self.limit(schedule, id, stand, start).end;
            let end = end(schedule, id, start, latest, closes, rng);
            (end - start >= least - INSTANT).then_some(Task { rule: id, stand, start, end })
        })
    }

    /// When all of a task's people could be at their places, setting off no sooner than `now`. `None` if one is busy.
    fn earliest(&self, schedule: &Schedule, task: &Task, now: f64) -> Option<f64> {
        schedule.rules[task.rule].seats(task.stand).try_fold(now, |start, (person, place)| {
            let free = match self.last_begun(person, now) {
                Some(entry) if entry.task.end <= now + INSTANT => now,
                // Having walked all that way, they stay a little.
                Some(entry) if gives_way(schedule, &entry.task, task) => {
                    entry.task.end.min(entry.task.start + f64::from(schedule.habits.shortest)).max(now)
                }
                Some(entry) if entry.task.start == entry.task.end => entry.task.end,
                Some(_) => return None,
                None => now,
            };
            Some(start.max(free + schedule.travel(person, self.whereabouts(schedule, person, now), place)))
        })
    }

    fn has_followed(&self, schedule: &Schedule, id: RuleId, opens: f64, closes: f64) -> bool {
        let page = &self.pages[schedule.rules[id].who[0]];
        page.iter().any(|entry| entry.task.rule == id && (opens..closes).contains(&entry.task.start))
    }
}

/// When a task ends that may go on until `latest`, in a window that `closes`.
fn end(schedule: &Schedule, id: RuleId, start: f64, latest: f64, closes: f64, rng: &mut Rng) -> f64 {
    let (rule, shortest) = (&schedule.rules[id], f64::from(schedule.habits.shortest));
    let wanted = match (rule.need, rule.minutes) {
        (Need::Stay | Need::Fallback, _) => start + shortest,
        (_, Some([least, most])) => start + f64::from(rng.between(least..most)),
        (_, None) => closes,
    };
    // It runs on rather than leave a gap that is too short for anything else.
    let end = if wanted + 1.5 * shortest > latest { latest } else { wanted };
    if rule.window.0 == rule.window.1 { end } else { end.min(closes) }
}
