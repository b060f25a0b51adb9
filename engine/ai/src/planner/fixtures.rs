//! Finding a time and a place for every must, in a day that repeats for ever; or the rules that stand in the way.
//!
//! Musts are packed as early as they go, the least free first. Any that finds no room goes to the head of the queue
//! for the next round. What this finds is certain to hold; a puzzle of many tight windows may have an answer that it
//! misses, and is then reported like one that has none.

use super::{Diary, INSTANT};
use crate::schedule::{DAY, Fixture};
use crate::{Conflict, Need, RuleId, Schedule};

/// Minutes between the starts that are tried.
const STEP: usize = 2;
/// How many orders are tried.
const ROUNDS: usize = 12;

/// The usual time and place of every must, in order of time.
pub(crate) fn fixtures(schedule: &Schedule) -> Result<Vec<Fixture>, Vec<Conflict>> {
    let mut order: Vec<_> = (0..schedule.rules.len()).filter(|&id| schedule.rules[id].need == Need::Must).collect();
    order.sort_by_key(|&id| (slack(schedule, id) as i64, schedule.rules[id].stands.len()));
    let mut best = pack(schedule, &order);
    let mut failed = best.1.clone();
    for _ in 1..ROUNDS {
        if best.1.is_empty() {
            break;
        }
        order.sort_by_key(|&id| failed.iter().all(|conflict| conflict.rule != id));
        let packed = pack(schedule, &order);
        failed.clone_from(&packed.1);
        best = if packed.1.len() < best.1.len() { packed } else { best };
    }
    let (mut fixtures, mut conflicts) = best;
    conflicts.extend(clashing_stays(schedule));
    let morning = f64::from(schedule.habits.morning.minutes());
    fixtures.sort_by(|a, b| a.on(schedule, morning).start.total_cmp(&b.on(schedule, morning).start));
    if conflicts.is_empty() { Ok(fixtures) } else { Err(conflicts) }
}

/// The fewest minutes that keep a must.
fn least(schedule: &Schedule, id: RuleId) -> f64 {
    let (rule, grace) = (&schedule.rules[id], schedule.habits.grace);
    let window = rule.window.minutes();
    rule.minutes.map_or((window - grace).max(window / 2.0), |[least, _]| least).into()
}

/// How long after its window opens a must may begin.
fn slack(schedule: &Schedule, id: RuleId) -> f64 {
    let rule = &schedule.rules[id];
    if rule.minutes.is_some() { f64::from(rule.window.minutes()) - least(schedule, id) } else { 0.0 }
}

fn pack(schedule: &Schedule, order: &[RuleId]) -> (Vec<Fixture>, Vec<Conflict>) {
    let (mut diary, mut fixtures, mut conflicts) = (Diary::blank(schedule, 0.0), Vec::new(), Vec::new());
    for &rule in order {
        match first_fit(schedule, &diary, rule) {
            Ok(fixture) => {
                (-2..=2).for_each(|day| diary.write(schedule, fixture.on(schedule, f64::from(day) * DAY)));
                fixtures.push(fixture);
            }
            Err(against) => conflicts.push(Conflict { rule, against }),
        }
    }
    (fixtures, conflicts)
}

/// The earliest that a must fits, or every rule that kept it out somewhere.
fn first_fit(schedule: &Schedule, diary: &Diary, rule: RuleId) -> Result<Fixture, Vec<RuleId>> {
    let (minutes, slack) = (least(schedule, rule), slack(schedule, rule));
    let delays = (0..slack as u32).step_by(STEP).map(f64::from).chain((slack >= 0.0).then_some(slack));
    let mut against = Vec::new();
    for (delay, stand) in delays.flat_map(|delay| (0..schedule.rules[rule].stands.len()).map(move |at| (delay, at))) {
        let fixture = Fixture { rule, stand, delay, minutes };
        let task = fixture.on(schedule, 0.0);
        let limit = diary.limit(schedule, rule, stand, task.start);
        if limit.end + INSTANT >= task.end {
            return Ok(fixture);
        }
        against.extend(limit.by.filter(|by| !against.contains(by)));
    }
    Err(against)
}

/// Stays that want one person in two areas, with too little time between them for the walk.
fn clashing_stays(schedule: &Schedule) -> impl Iterator<Item = Conflict> {
    schedule.people.iter().enumerate().flat_map(move |(id, person)| {
        person.stays.iter().filter_map(move |&rule| {
            let clashes = |&other: &RuleId| {
                let (this, that) = (&schedule.rules[rule], &schedule.rules[other]);
                let (here, there) = (this.stands[0][0], that.stands[0][0]);
                let travel = (schedule.travel(id, here, there) - f64::from(schedule.habits.grace)).max(0.0);
                let (opens, closes) = this.occasion(0.0);
                let apart = schedule.places[here].area != schedule.places[there].area;
                other < rule && apart && that.occasion(opens - travel).0 < closes + travel
            };
            let against: Vec<_> = person.stays.iter().copied().filter(clashes).collect();
            (!against.is_empty()).then_some(Conflict { rule, against })
        })
    })
}
