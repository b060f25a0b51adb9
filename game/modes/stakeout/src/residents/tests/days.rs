//! Whole days, really walked. `SIGHTLINE_SOAK_DAYS` says how many; `--nocapture` shows the worst figures.

use sightline_ai::Need;
use sightline_core::{Frame, Parts, TICK_SECONDS, TICKS_PER_SECOND};

use super::watch::{Findings, watch};
use super::{Run, load};
use crate::residents::Residents;
use crate::test_level::soak_seeds;

/// Minutes on the clock, or 7.5 seconds of play, by which a must may fall short.
const TOLERANCE: f32 = 15.0;
/// Days lived from each seed. Half a day is added, so that each must has that many whole windows.
const DAYS_PER_SEED: u64 = 5;

fn live(changes: &str, days: u64) {
    let (level, mut findings) = (load(changes).unwrap(), Findings::default());
    let seeds = days.div_ceil(DAYS_PER_SEED);
    for seed in 0..seeds {
        watch(&level, seed, DAYS_PER_SEED as u32 * level.day() + level.day() / 2, &mut findings);
    }
    let (walking, overlapping) = (findings.walking / findings.awake, findings.overlapping / findings.walking);
    let Findings { musts, shortfall, stall, overlap, alone, events, activities, .. } = findings;
    println!("{} days {changes}", seeds * DAYS_PER_SEED);
    println!("walking: {:.1}% of waking time, overlapping for {:.2}% of that", 100.0 * walking, 100.0 * overlapping);
    println!("{musts} musts, short by {:.1} minutes at worst: {}", shortfall.0, shortfall.1);
    for (what, worst) in [("standstill", &stall), ("overlap", &overlap), ("joint activity alone", &alone)] {
        println!("longest {what}, {:.1} s: {}", worst.0, worst.1);
    }
    println!("{events:?}");

    assert!(u64::from(musts) >= 30 * days && shortfall.0 <= TOLERANCE);
    assert!(stall.0 < 25.0 && overlap.0 < 4.0 && alone.0 < 0.5);
    assert!(walking < 0.35 && overlapping < 0.01);
    assert_eq!(activities.len(), level.system.repertoire.activities.len(), "some activity never happened");
}

#[test]
fn planned_days_keep_every_must_and_nobody_jumps_sticks_or_walks_through_anything() {
    live("", soak_seeds().end);
}

#[test]
fn so_do_days_with_the_planner_off() {
    live("stakeout.days.planner = false", soak_seeds().end.div_ceil(4));
}

#[test]
fn there_is_plenty_to_watch_from_the_first_frame() {
    let level = load("").unwrap();
    for (time, busy, afoot) in [("18:20", 6, 3), ("12:00", 5, 0), ("22:30", 6, 0), ("3:00", 1, 0)] {
        for seed in 0..20 {
            let clock = sightline_kit::Clock::new(time.parse().unwrap(), level.day() as f32);
            let actors = Run { state: level.system.start(seed, &clock), ..Run::new(&level, seed) }.actors();
            let count = |states: &[&str]| actors.iter().filter(|actor| states.contains(&&*actor.state)).count();
            let doing = actors.len() - count(&["sleeping", "walking", "standing", "waiting"]);
            assert!(doing >= busy && count(&["walking"]) >= afoot, "at {time} of seed {seed}: {actors:?}");
        }
    }
}

#[test]
fn a_run_is_its_seed_and_goes_on_alike_after_being_saved() {
    let level = load("stakeout.days.planner = false").unwrap();
    let live = |seed, save_every: u32| {
        let mut run = Run::new(&level, seed);
        for tick in 1..=level.day() / 2 * TICKS_PER_SECOND {
            run.tick();
            if tick.is_multiple_of(save_every) {
                run.state = postcard::from_bytes(&postcard::to_stdvec(&run.state).unwrap()).unwrap();
            }
        }
        postcard::to_stdvec(&run.state).unwrap()
    };
    assert!(live(1, u32::MAX) == live(1, 97));
    assert!(live(1, u32::MAX) != live(2, u32::MAX));
}

#[test]
fn drawn_feet_keep_pace_with_the_ground_and_props_show_only_in_use() {
    let level = load("").unwrap();
    let (mut run, mut frame, mut strides) = (Run::new(&level, 3), Frame::default(), 0);
    let repertoire = &level.system.repertoire;
    for _ in level.ticks(60) {
        run.tick();
        frame.clear();
        [0.0, 1.0].into_iter().for_each(|blend| level.system.present(&run.state, blend, &mut frame));
        let (before, after) = frame.things.split_at(frame.things.len() / 2);
        for ((before, after), actor) in before.iter().zip(after).zip(run.actors()) {
            let (Some(from), Some(to), Parts::Only([_, prop, ..])) = (before.layers[2], after.layers[2], after.parts)
            else {
                panic!("{} is not posed", actor.id)
            };
            let (moved, turned) = (
                after.world_from_model.translation - before.world_from_model.translation,
                after.world_from_model.z_axis - before.world_from_model.z_axis,
            );
            assert!(moved.y.abs() < 0.03 && turned.length() < 0.14, "{} snapped", actor.id);
            let metres = moved.with_y(0.0).length();
            if metres > 1.0 * TICK_SECONDS {
                let stepped = (to.seconds - from.seconds) * repertoire.walk_speed * after.world_from_model.y_axis.y;
                assert!(
                    to.clip == repertoire.walk && prop.is_none() && (stepped - metres).abs() < 1e-3,
                    "{} skates",
                    actor.id
                );
                strides += 1;
            } else if to.weight == 1.0
                && to.clip != repertoire.idle
                && to.clip != repertoire.walk
                && to.clip != repertoire.wait
            {
                assert!(prop.is_some(), "{} is {} with nothing", actor.id, actor.state);
            }
        }
    }
    assert!(strides > 1000);
}

#[test]
fn people_wait_at_the_kerb_for_the_signal_but_not_for_ever() {
    let level = load("").unwrap();
    let patience = level.system.walking.kerb_patience;
    for signal_after in [5.0, f32::INFINITY] {
        let mut run = Run::new(&level, 1);
        let (sailor, mut waited, mut passers) = (run.person("sailor"), 0.0, Vec::new());
        while !level.system.ground.is_on_crossing(run.state.crowd[sailor].feet()) {
            run.tick_with_signal(waited >= signal_after);
            assert!(run.clock.seconds() < 60.0, "he never crossed");
            if run.doing("sailor") == "waiting" {
                waited += TICK_SECONDS;
                level.system.passers(&run.state, &mut passers);
                let passer = passers.iter().find(|passer| passer.feet == run.state.crowd[sailor].feet()).unwrap();
                assert!(passer.ahead == passer.feet && passer.feet.y > 0.1, "he waits on the pavement");
            }
        }
        assert!((waited - signal_after.min(patience)).abs() < 0.1, "he waited {waited} s");
    }
}

#[test]
fn every_rule_of_the_street_is_followed_on_some_day() {
    let level = load("").unwrap();
    let Residents { schedule, purposes, cast, .. } = &level.system;
    let mut followed = vec![false; purposes.len()];
    for seed in 0..300 {
        let diary = Run::new(&level, seed).state.diary;
        (0..cast.len()).flat_map(|person| diary.entries(person)).for_each(|entry| followed[entry.task.rule] = true);
    }
    let wanted = |&id: &usize| matches!(schedule.rules()[id].need, Need::Weight(_) | Need::Must);
    let never: Vec<_> =
        (0..purposes.len()).filter(wanted).filter(|&id| !followed[id]).map(|id| &purposes[id].name).collect();
    assert!(never.is_empty(), "{never:?}");
}
