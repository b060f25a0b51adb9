//! Whole runs, saves, and faulty levels.

use std::collections::BTreeSet;

use sightline_core::Aabb;
use sightline_kit::{Masher, Outcome, Walkthrough};

use super::*;

#[test]
fn the_walkthrough_is_noticed_and_gets_away_and_wins_in_over_five_minutes() {
    let (mut run, mut moods, mut effects) = (bedroom(), BTreeSet::new(), Effects::default());
    let mut player = Walkthrough::new(run.walkthrough());
    let ticks = (0..600 * SECOND).position(|_| {
        run.tick(&player.input(&run), &mut effects);
        moods.insert(run.state.watcher.mood);
        run.outcome() != Outcome::Running
    });
    assert!(run.outcome() == Outcome::Won && ticks > Some(300 * SECOND as usize), "{ticks:?} {}", run.body());
    assert!(moods.len() >= 7 && count(&effects, "sniff") > 0 && count(&effects, "decoy") == 2, "{moods:?}");
}

#[test]
fn doing_nothing_loses() {
    let mut run = bedroom();
    run.hold(IDLE, 60 * SECOND);
    assert_eq!(run.outcome(), Outcome::Lost);
}

#[test]
fn a_saved_run_goes_on_exactly_as_one_that_was_not() {
    let (mut run, mut loaded) = (bedroom(), bedroom());
    let mut player = Walkthrough::new(run.walkthrough());
    for tick in 0..340 * SECOND {
        if tick % 397 == 0 {
            loaded.put(ON_THE_RUG, EAST).restore(&run.snapshot()).unwrap();
        }
        let input = player.input(&run);
        run.tick(&input, &mut Effects::default());
        loaded.tick(&input, &mut Effects::default());
        assert!(run.snapshot() == loaded.snapshot(), "{tick}");
    }
}

#[test]
fn a_retry_finds_the_carts_behind_it_pushed_and_those_ahead_not() {
    let mut run = bedroom();
    let mut player = Walkthrough::new(run.walkthrough());
    (0..155 * SECOND).for_each(|_| run.tick(&player.input(&run), &mut Effects::default()));
    assert!(run.place_of("wagon").x < 10.0);
    run.resume(&run.checkpoint().unwrap()).unwrap();
    assert_eq!((run.body(), run.place_of("wagon").x), (Vec3::new(27.2, 0.0, -0.6), 17.0));
    assert!(run.place_of("lorry").z > 20.5);
}

#[test]
fn the_press_that_asks_for_a_retry_is_not_a_jump() {
    let mut run = bedroom();
    run.resume(&run.checkpoints()[0].1).unwrap();
    let mut height = |input| (run.hold(input, 10), run.body().y).1;
    assert!(height(JUMP) < 0.01 && height(IDLE) < 0.01 && height(JUMP) > 0.3);
}

#[test]
fn mashing_from_anywhere_on_the_way_keeps_the_rabbit_in_the_room_and_the_camera_out_of_walls() {
    let (mut run, mut mashed) = (bedroom(), bedroom());
    let room = Aabb { min: Vec3::new(-30.0, -0.01, -28.0), max: Vec3::new(30.0, 13.0, 26.0) };
    let mut player = Walkthrough::new(run.walkthrough());
    for seed in 0..20 {
        (0..15 * SECOND).for_each(|_| run.tick(&player.input(&run), &mut Effects::default()));
        mashed.state = run.state.clone();
        let mut masher = Masher::new(seed);
        for _ in 0..20 * SECOND {
            mashed.tick(&masher.input(), &mut Effects::default());
            let (solids, eye) = (mashed.nursery.room(&mashed.state.toys).surroundings.solids, mashed.head().position);
            assert!(room.contains(mashed.body()), "{seed}: {}", mashed.body());
            assert!(!solids.contains(eye) && solids.nearest(eye, 0.15).is_none(), "{seed}: {eye}");
        }
    }
}

#[test]
fn faults_in_a_level_are_told_at_their_places() {
    let faults = "[[windup.area]]\nid = 'attic'\nbetween = [[0, 0, 0], [1, 1, 1]]\nperch = [0, 9, 0]\n\
                  arrival = 1\nspeed = 1\nwaypoints = []\n\
                  [[windup.cart]]\nnode = 'pram'\nfrom = [0, 0, 0]\nto = [1, 0, 0]\n\
                  [[windup.climb]]\nfoot = [0, 1, 0]\ntop = [0, 0, 1]\n\
                  [windup.spring]\nturn = 2";
    let told = changed(faults).err().unwrap();
    for fault in [
        ":3:6: area `attic` needs a waypoint",
        ":10:8: the model has no node `pram`",
        "above its `foot`",
        ":17:8: this must be",
    ] {
        assert!(told.contains(fault), "{fault} in {told}");
    }
}
