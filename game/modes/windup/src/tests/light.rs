//! Being caught in the beams, and playing dead.

use sightline_core::Frame;
use sightline_kit::Walkthrough;

use super::*;
use crate::rabbit::{Fate, Peril};

/// Ticks that can be lived in the light: 1.3 s.
const GRACE: u32 = 78;

#[test]
fn a_flop_on_the_last_tick_fools_him_and_one_a_tick_later_burns() {
    let mut run = bedroom();
    assert_eq!(run.put(STARED_AT, WEST).moods(IDLE, GRACE), [Mood::Glare]);
    assert_eq!(run.state.rabbit.peril(), Peril::Detected);
    assert_eq!(run.moods(FLOP, 3 * SECOND), [Mood::Sniff, Mood::Patrol]);
    assert_eq!((run.state.rabbit.peril(), run.state.rabbit.fate()), (Peril::PlayingDead, None));

    run.put(STARED_AT, WEST).hold(IDLE, GRACE + 1);
    run.hold(FLOP, 2 * SECOND);
    assert_eq!((run.state.rabbit.fate(), run.debrief().unwrap().headline.as_str()), (Some(Fate::Burnt), "Burnt"));
}

#[test]
fn the_warning_is_seen_and_heard_from_the_first_tick() {
    let (mut run, mut frame) = (bedroom(), Frame::default());
    let effects = run.put(STARED_AT, WEST).hold(IDLE, 1);
    run.present(1.0, &Input::default(), &mut frame);
    assert!(count(&effects, "glare") == 1 && effects.cues.iter().any(|cue| cue.volume > 1.0));
    assert!(frame.overlay.lines().any(|line| line.1.contains("play dead")));
}

#[test]
fn what_was_dead_all_along_is_passed_over_and_getting_up_in_the_light_is_noticed() {
    let mut run = bedroom();
    assert_eq!(run.put(STARED_AT, WEST).moods(FLOP, 2 * SECOND), [Mood::Patrol]);
    assert!(run.state.rabbit.lit);
    assert_eq!(run.moods(IDLE, 1), [Mood::Glare]);
}

#[test]
fn tin_stays_hot_in_the_light_so_flopping_again_and_again_buys_nothing() {
    let mut run = bedroom();
    run.put(STARED_AT, WEST);
    for _ in 0..GRACE / 6 {
        run.hold(IDLE, 6);
        run.hold(FLOP, 10);
    }
    assert_eq!(run.state.rabbit.fate(), None);
    assert_eq!((run.hold(IDLE, 1), run.state.rabbit.fate()).1, Some(Fate::Burnt));
}

#[test]
fn playing_dead_breaks_off_anything_at_once() {
    let mut run = bedroom();
    for input in [WIND, JUMP, RUN] {
        run.put(STARED_AT, WEST).hold(input, 10);
        run.hold(DesktopInput { crouch: true, ..input }, 1);
        assert_eq!(run.state.rabbit.peril(), Peril::PlayingDead);
    }
}

#[test]
fn no_other_light_changes_anything() {
    let floodlit = "[day]\nstart = '12:00'\n[[light]]\nid = 'flood'\nat = [-4, 20, 18]\naim = [-4, 0, 18]\n\
                    colour = '#ffffff'\ncandela = 60000\nrange = 90\ncone = [60, 80]\nwhen = 'always'";
    let [dark, bright] = ["", floodlit].map(|changes| {
        let mut run = changed(changes).unwrap();
        let mut player = Walkthrough::new(run.walkthrough());
        (0..50 * SECOND).for_each(|_| run.tick(&player.input(&run), &mut Effects::default()));
        run.snapshot()
    });
    assert!(dark == bright);
}
