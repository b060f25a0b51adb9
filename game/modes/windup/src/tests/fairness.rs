//! Whoever does everything right is never caught.

use sightline_core::Rng;
use sightline_kit::{Outcome, Walkthrough};

use super::*;
use crate::rabbit::{Fate, Peril};

/// Plays the walkthrough, and calls `visit` after every tick.
fn along_the_way(run: &mut Windup, mut visit: impl FnMut(&Windup, u32)) {
    let mut player = Walkthrough::new(run.walkthrough());
    for tick in 0.. {
        run.tick(&player.input(run), &mut Effects::default());
        visit(run, tick);
        if run.outcome() != Outcome::Running {
            break;
        }
    }
}

#[test]
fn every_checkpoint_is_a_safe_place_to_stand_and_to_wind() {
    let (mut run, mut checkpoints) = (bedroom(), Vec::new());
    along_the_way(&mut run, |run, _| checkpoints.extend(run.checkpoint().filter(|it| checkpoints.last() != Some(it))));
    assert_eq!(checkpoints.len(), 10);
    for checkpoint in checkpoints {
        run.resume(&checkpoint).unwrap();
        let moods = [run.moods(WIND, 5 * SECOND), run.moods(IDLE, 30 * SECOND)].concat();
        assert!(!moods.contains(&Mood::Glare) && run.state.rabbit.fate().is_none(), "{checkpoint}");
    }
}

#[test]
fn his_round_of_the_desk_leaves_the_monkey_in_the_dark_for_long_enough_to_reach_it_and_wind_it() {
    let mut run = bedroom();
    run.put(Vec3::new(19.2, 9.0, -22.2), WEST);
    let (mut dark, mut longest) = (0, 0);
    for _ in 0..40 * SECOND {
        run.hold(FLOP, 1);
        dark = if run.detects(Vec3::new(8.2, 9.5, -20.9)) { 0 } else { dark + 1 };
        longest = longest.max(dark);
    }
    assert!((7 * SECOND..20 * SECOND).contains(&longest), "{longest}");
}

#[test]
fn whoever_runs_hard_against_the_desk_s_wall_is_not_stopped_by_the_window_s_frame() {
    let mut run = bedroom();
    run.put(Vec3::new(8.0, 9.0, -25.0), WEST - 15.0).hold(RUN, 2 * SECOND);
    run.hold(DesktopInput { jump: true, ..RUN }, SECOND);
    assert!(run.body().x < 1.0 && run.body().y > 9.5, "{}", run.body());
}

/// From all along the way, blunders about until it is seen, takes most of a second to flop, and lies still until the
/// light has been gone for a while.
#[test]
fn a_flop_in_time_always_ends_in_darkness_long_enough_to_cool_and_get_up() {
    let (mut run, mut places, mut rng) = (bedroom(), Vec::new(), Rng::new(1, "blunders"));
    along_the_way(&mut run, |run, tick| places.extend((tick % (3 * SECOND) == 0).then(|| run.snapshot())));
    let mut escapes = 0;
    for place in places {
        run.restore(&place).unwrap();
        run.state.rabbit.spring = 1.0;
        run.hold(DesktopInput { look: Vec2::X * rng.between(-1.0..1.0), ..IDLE }, 1);
        let was_calm = run.nursery.rabbit.heat(&run.state.rabbit) == 0.0;
        let seen = (0..4 * SECOND).any(|_| (run.hold(RUN, 1), run.state.rabbit.peril()).1 == Peril::Detected);
        if !(was_calm && seen) {
            continue;
        }
        run.hold(IDLE, 55);
        let mut dark = 0;
        let left_alone = (0..25 * SECOND).any(|_| {
            run.hold(FLOP, 1);
            dark = if run.state.rabbit.lit { 0 } else { dark + 1 };
            dark > 7 * SECOND / 4
        });
        let fate = run.state.rabbit.fate();
        assert!(left_alone && fate.is_none() || fate == Some(Fate::Fell), "at {}: {fate:?}", run.body());
        escapes += 1;
    }
    assert!(escapes > 25, "{escapes}");
}
