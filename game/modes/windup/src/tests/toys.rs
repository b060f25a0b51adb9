//! Carts, decoys, rattles, climbs and falls.

use super::*;
use crate::rabbit::{Doing, Fate};

#[test]
fn the_wagon_s_shadow_is_the_only_way_down_the_line() {
    let mut run = bedroom();
    run.put(Vec3::new(19.4, 0.0, -2.0), WEST).state.rabbit.spring = 1.0;
    assert_eq!(run.moods(WALK, 20 * SECOND), [Mood::Patrol, Mood::Listen]);
    assert!(run.body().x < 0.0 && run.detects(run.body() + Vec3::new(0.0, 0.5, 1.9)));
    assert!(run.put(Vec3::new(12.0, 0.0, -4.0), WEST).moods(WALK, 6 * SECOND).contains(&Mood::Glare));
}

#[test]
fn a_cart_stops_at_the_end_of_its_track_and_goes_back_but_not_sideways() {
    let mut run = bedroom();
    run.put(Vec3::new(-24.0, 0.0, 14.0), 180.0).hold(WALK, 7 * SECOND);
    assert!(run.place_of("lorry").abs_diff_eq(Vec3::new(-24.0, 0.0, 20.6), 1e-4) && run.body().z < 18.9);
    let (back, right) = (DesktopInput { walk: Vec2::NEG_Y, ..IDLE }, DesktopInput { walk: Vec2::X, ..IDLE });
    run.state.rabbit.footing.feet = Vec3::new(-22.0, 0.0, 20.6);
    run.hold(right, 2 * SECOND);
    assert!(run.place_of("lorry").z > 20.59 && run.body().x > -22.9);
    run.state.rabbit.footing.feet = Vec3::new(-24.0, 0.0, 22.4);
    run.hold(back, SECOND);
    assert!(run.place_of("lorry").z < 19.8);
}

#[test]
fn nobody_squeezes_or_jumps_past_a_cart() {
    let mut run = bedroom();
    for (x, facing) in [(-25.0, 180.0), (-25.0, 170.0), (-23.0, 180.0), (-23.0, 195.0), (-24.0, 180.0)] {
        run.put(Vec3::new(x, 0.0, 13.5), facing);
        for tick in 0..3 * SECOND {
            run.hold(DesktopInput { jump: tick % 20 == 0, ..RUN }, 1);
            assert!(run.body().z < run.place_of("lorry").z - 1.4, "{x} {facing}: {}", run.body());
        }
    }
}

#[test]
fn a_decoy_waits_and_then_holds_his_eyes_against_any_other_noise_and_can_be_used_again() {
    let mut run = bedroom();
    assert_eq!(count(&run.put(Vec3::new(26.0, 0.0, 13.6), EAST).hold(GRAB, 2 * SECOND), "decoy"), 0, "out of reach");
    let beside = Vec3::new(26.5, 0.0, 13.2);
    run.put(beside, WEST);
    for _ in 0..2 {
        assert_eq!(count(&run.hold(GRAB, 72), "decoy"), 1);
        assert_eq!(run.moods(IDLE, 3 * SECOND - 2), [Mood::Patrol]);
        assert_eq!(run.moods(IDLE, SECOND).last(), Some(&Mood::Gawp));
        run.state.rabbit.footing.feet = beside.with_x(23.4);
        assert_eq!(count(&run.hold(RUN, 2 * SECOND), "rattle"), 6);
        assert!(run.state.watcher.mood == Mood::Gawp && run.place_of("beam").x > 28.0);
        run.hold(IDLE, SECOND / 2);
        run.state.rabbit.footing.feet = beside;
        assert_eq!(run.moods(IDLE, 12 * SECOND), [Mood::Gawp, Mood::Patrol]);
    }
}

#[test]
fn bells_ring_if_they_are_walked_through_and_not_if_they_are_jumped_however_feebly() {
    let mut run = bedroom();
    for (input, spring, rung) in [(WALK, 1.0, 1), (JUMP, 1.0, 0), (JUMP, 0.06, 0)] {
        run.put(Vec3::new(-15.6, 0.0, -8.0), EAST).state.rabbit.spring = spring;
        assert_eq!(count(&run.hold(input, SECOND), "rattle"), rung);
        assert!(run.body().x > -14.8 && (run.state.watcher.mood != Mood::Patrol) == (rung > 0));
    }
}

#[test]
fn a_climb_goes_up_and_down_and_whoever_plays_dead_on_it_drops_unhurt() {
    let mut run = bedroom();
    let foot = Vec3::new(19.9, 5.6, -18.0);
    run.put(foot, 0.0).hold(WALK, 5 * SECOND);
    assert!((run.body().y - 9.0).abs() < 1e-3 && run.state.rabbit.doing == Doing::Walking);
    for letting_go in [FLOP, DesktopInput { walk: Vec2::NEG_Y, ..IDLE }] {
        run.put(foot, 0.0).hold(WALK, 2 * SECOND);
        assert!(run.body().y > 7.0);
        run.hold(letting_go, 2 * SECOND + 10);
        assert!((run.body().y - 5.6).abs() < 1e-3 && run.state.rabbit.fate().is_none());
    }
}

#[test]
fn a_fall_is_silent_or_loud_or_fatal_by_its_height() {
    let mut run = bedroom();
    for (height, heard, fate) in
        [(1.95, false, None), (2.05, true, None), (4.95, true, None), (5.05, false, Some(Fate::Fell))]
    {
        let moods = run.put(ON_THE_RUG.with_y(height), EAST).moods(IDLE, SECOND);
        assert_eq!((moods.contains(&Mood::Listen), run.state.rabbit.fate()), (heard, fate), "{height}");
    }
}

#[test]
fn the_balloon_takes_the_rabbit_up_from_the_sill_and_never_down_into_it() {
    let mut run = bedroom();
    let sill = run.put(Vec3::new(-13.4, 9.6, -25.9), WEST).body().y;
    let asleep = run.nursery.watcher.start(UNDER_THE_BED);
    for _ in 0..6 * SECOND {
        run.state.watcher = asleep.clone();
        run.hold(GRAB, 1);
        assert!(run.body().y > sill - 0.01, "{}", run.body());
    }
    assert!(run.state.rabbit.fate() == Some(Fate::Escaped) && run.body().y > sill + 1.0);
    run.hold(IDLE, 4 * SECOND);
    assert!(run.body().z < -45.0 && run.head().position.distance(run.body()) < 10.0, "the camera goes with it");
}
