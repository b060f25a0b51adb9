//! Three people in a row of places, ten minutes' walk apart, with two places to an area.

use sightline_core::{Rng, Window};

use super::{Diary, Entry, Task};
use crate::schedule::DAY;
use crate::{Conflict, Habits, Need, PersonId, Place, PlaceId, Rule, Schedule};

const NOON: f64 = 720.0;

fn rule(who: &[PersonId], hours: [&str; 2], need: Need, minutes: Option<[f32; 2]>, places: &[PlaceId]) -> Rule {
    let window = Window(hours[0].parse().unwrap(), hours[1].parse().unwrap());
    Rule { who: who.into(), window, need, minutes, once: who.len() > 1, stands: vec![places.into()] }
}

fn pastime(who: &[PersonId], places: &[PlaceId]) -> Rule {
    rule(who, ["0:00", "0:00"], Need::Weight(1.0), Some([40.0, 90.0]), places)
}

fn walk(from: PlaceId, to: PlaceId) -> f32 {
    10.0 * from.abs_diff(to) as f32
}

fn schedule(planner: bool, rules: Vec<Rule>) -> Result<Schedule, Vec<Conflict>> {
    let morning = "4:00".parse().unwrap();
    let habits = Habits { planner, morning, shortest: 20.0, grace: 10.0, handover: 4.0, repeat: 0.2 };
    let places = (0..8).map(|place| Place { area: place / 2, clashes: vec![place] }).collect();
    Schedule::new(&[0, 2, 4], rules, places, habits, |_, from, to| walk(from, to))
}

fn household() -> Vec<Rule> {
    vec![
        rule(&[0], ["20:00", "5:00"], Need::Stay, None, &[0]),
        rule(&[0], ["22:00", "7:00"], Need::Must, Some([400.0, 460.0]), &[1]),
        rule(&[1], ["9:00", "17:00"], Need::Must, None, &[7]),
        rule(&[1, 2], ["17:00", "21:00"], Need::Must, Some([60.0, 90.0]), &[4, 5]),
        pastime(&[0, 2], &[2, 3]),
        pastime(&[2, 1], &[5, 4]),
        pastime(&[0], &[0]),
        pastime(&[0], &[6]),
        pastime(&[1], &[2]),
        pastime(&[1], &[6]),
        pastime(&[2], &[4]),
        pastime(&[2], &[6]),
    ]
}

/// Nobody is booked in two places or without time for the walk, no place is booked twice, and joint tasks are in the
/// diaries of all their people.
fn assert_possible(schedule: &Schedule, diary: &Diary) {
    let all: Vec<(PersonId, &Entry)> =
        (0..3).flat_map(|who| diary.entries(who).iter().map(move |e| (who, e))).collect();
    for (index, (who, a)) in all.iter().enumerate() {
        for (other, b) in &all[index + 1..] {
            let gap = (b.task.start - a.task.end).max(a.task.start - b.task.end);
            let needed = if who == other { walk(a.place, b.place).into() } else { 0.0 };
            assert!(who != other && a.place != b.place || gap > needed - 0.01, "{a:?} clashes with {b:?}");
        }
        for &companion in schedule.rules[a.task.rule].who.iter().filter(|_| a.task.end > diary.next_morning - DAY) {
            assert!(diary.entries(companion).iter().any(|entry| entry.task == a.task), "{companion} lacks {a:?}");
        }
    }
}

#[test]
fn planned_days_are_possible_full_and_varied_and_keep_every_must() {
    let schedule = schedule(true, household()).unwrap();
    let (mut bedtimes, mut followed) = (Vec::new(), [false; 12]);
    for seed in 0..60 {
        let mut rng = Rng::new(seed, "planner");
        let mut diary = Diary::begin(&schedule, NOON, &mut rng);
        for morning in (1..4).map(|day| 240.0 + f64::from(day) * DAY) {
            assert!(diary.keep_up(&schedule, morning, &mut rng) && !diary.keep_up(&schedule, morning, &mut rng));
            assert_possible(&schedule, &diary);
            let today = |who, rule| {
                let tasks = diary.entries(who).iter().map(|entry| entry.task);
                tasks.filter(move |task| task.rule == rule && (morning..morning + DAY).contains(&task.start))
            };
            for (who, rule, least) in [(0, 1, 400.0), (1, 2, 470.0), (2, 3, 60.0)] {
                let [task] = today(who, rule).collect::<Vec<_>>()[..] else { panic!("rule {rule} is not kept once") };
                let (opens, closes) = schedule.rules[rule].occasion(task.start);
                assert!(opens <= task.start && task.end <= closes + 0.01 && task.end - task.start > least - 0.01);
            }
            let at_home = |time| diary.whereabouts(&schedule, 0, time) < 2;
            assert!((0..480).all(|minute| at_home(morning + 960.0 + f64::from(minute))));
            let idle = (0..1440).filter(|&minute| diary.due(2, morning + f64::from(minute)).is_none());
            assert!(idle.count() < 90);
            bedtimes.extend(today(0, 1).map(|task| (task.start - morning) as u32));
            (0..12).for_each(|rule| followed[rule] |= (0..3).any(|who| today(who, rule).count() > 0));
        }
    }
    bedtimes.sort_unstable();
    assert!(bedtimes[135] - bedtimes[45] > 30, "{bedtimes:?}");
    assert!(followed[1..].iter().all(|&followed| followed), "{followed:?}");
}

#[test]
fn with_the_planner_off_only_musts_are_booked_ahead() {
    let (schedule, mut rng) = (schedule(false, household()).unwrap(), Rng::new(1, "planner"));
    let mut diary = Diary::begin(&schedule, NOON, &mut rng);
    diary.keep_up(&schedule, DAY + 240.0, &mut rng);
    let ahead = (0..3).flat_map(|who| diary.entries(who)).filter(|entry| entry.leave > NOON + 120.0);
    let needs: Vec<_> = ahead.map(|entry| schedule.rules[entry.task.rule].need).collect();
    assert!(!needs.is_empty() && needs.iter().all(|&need| need == Need::Must));
}

#[test]
fn choices_follow_the_weights_of_the_rules_allowed_now() {
    let weighted = |hours, weight, place| rule(&[0], hours, Need::Weight(weight), Some([30.0, 30.0]), &[place]);
    let rules = vec![
        weighted(["9:00", "15:00"], 1.0, 0),
        weighted(["22:00", "14:00"], 3.0, 1),
        weighted(["15:00", "9:00"], 50.0, 2),
    ];
    let (schedule, mut rng) = (schedule(false, rules).unwrap(), Rng::new(1, "weights"));
    let (diary, mut counts) = (Diary::blank(&schedule, DAY), [0_i32; 3]);
    (0..2000).for_each(|_| counts[diary.choose(&schedule, 0, NOON, &mut rng).unwrap().rule] += 1);
    assert!((counts[0] - 500).abs() < 60 && counts[2] == 0, "{counts:?}");
}

#[test]
fn an_invitation_cuts_a_pastime_short_but_never_a_joint_task() {
    let schedule = schedule(false, household()).unwrap();
    let mut diary = Diary::blank(&schedule, DAY);
    let task = |rule, start: f64, end: f64| Task { rule, stand: 0, start: NOON + start, end: NOON + end };
    diary.book(&schedule, task(10, 0.0, 200.0), NOON).unwrap();
    assert_eq!(diary.book(&schedule, task(4, 30.0, 60.0), NOON + 30.0), None, "it would be nearly over");
    assert_eq!(diary.book(&schedule, task(4, 35.0, 120.0), NOON + 30.0), Some(task(4, 50.0, 120.0)));
    assert_eq!(diary.entries(2)[0].task, task(10, 0.0, 40.0));
    assert_eq!(diary.book(&schedule, task(5, 300.0, 360.0), NOON + 60.0), None, "the host is busy");

    diary.call_off(&schedule, &task(4, 50.0, 120.0), NOON + 70.0);
    assert!(diary.due(0, NOON + 70.0).is_none() && diary.due(2, NOON + 70.0).is_none());
    diary.book(&schedule, task(5, 300.0, 360.0), NOON + 70.0).unwrap();
    assert_possible(&schedule, &diary);
}

#[test]
fn rules_that_cannot_all_hold_are_named() {
    let must = |who, hours, place| rule(&[who], hours, Need::Must, None, &[place]);
    let stay = |hours, place| rule(&[0], hours, Need::Stay, None, &[place]);
    let floating = |minutes| rule(&[0], ["8:00", "10:00"], Need::Must, Some([minutes; 2]), &[0]);
    for (why, rules, expected) in [
        ("two at once", vec![must(0, ["23:00", "2:00"], 0), must(0, ["1:00", "3:00"], 1)], &[0, 1][..]),
        ("too far", vec![must(0, ["8:00", "9:00"], 0), must(0, ["9:30", "11:00"], 5)], &[0, 1]),
        ("near enough", vec![must(0, ["8:00", "9:00"], 0), must(0, ["9:30", "11:00"], 4)], &[]),
        (
            "one place",
            vec![must(0, ["8:00", "9:00"], 0), must(2, ["6:00", "7:00"], 0), must(1, ["8:30", "9:30"], 0)],
            &[0, 2],
        ),
        ("out when in", vec![stay(["20:00", "5:00"], 0), must(0, ["4:00", "6:00"], 2)], &[0, 1]),
        ("in when in", vec![stay(["20:00", "5:00"], 0), must(0, ["4:00", "6:00"], 1)], &[]),
        ("two stays", vec![stay(["20:00", "5:00"], 0), stay(["5:20", "7:00"], 6)], &[0, 1]),
        ("two stays in turn", vec![stay(["20:00", "5:00"], 0), stay(["6:00", "19:00"], 6)], &[]),
        ("too long", vec![floating(121.0)], &[0]),
        ("two that fit", vec![floating(60.0), floating(60.0)], &[]),
        ("two that do not", vec![floating(60.0), floating(70.0)], &[0, 1]),
    ] {
        let conflicts = schedule(true, rules).err().unwrap_or_default();
        let mut named: Vec<_> = conflicts.iter().flat_map(|c| c.against.iter().copied().chain([c.rule])).collect();
        named.sort_unstable();
        assert_eq!(named, expected, "{why}");
    }
}
