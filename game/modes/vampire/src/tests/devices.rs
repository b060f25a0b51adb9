//! What puzzles are made of.

use super::*;

const LEVER: [f32; 3] = [-4.0, 1.2, 9.5];

fn lever(keys: &str) -> String {
    format!("[[vampire.device]]\nid = 'pulled'\nat = {LEVER:?}\nverb = 'pull'\n{keys}\n")
}

#[test]
fn a_fact_is_so_after_its_delay_and_for_its_time_and_not_while_it_is_locked() {
    let mut play = Play::new(&lever("after = ['allowed']\nlocked = ['Rusted']\ndelay = 1\nseconds = 2"));
    assert!(
        !play.put(PORCH).press_at(Action::Grab, LEVER).seconds(2).holds("pulled") && play.words().contains("Rusted")
    );
    play.give("allowed").press_at(Action::Grab, LEVER);
    assert!(play.when(|play| play.holds("pulled")).abs_diff(SECOND) < 3);
    assert!(play.when(|play| !play.holds("pulled")).abs_diff(2 * SECOND) < 3);
}

#[test]
fn a_part_that_moves_or_goes_takes_its_shadow_with_it() {
    let dangers = |more: &str| {
        let mut play = Play::new(&lever(more));
        play.put(PORCH).press_at(Action::Grab, LEVER).seconds(1);
        [PORCH, [-4.0, 4.0]].map(|at| play.danger(at))
    };
    assert_eq!(dangers(""), [0.0, 1.5]);
    assert_eq!(dangers("moves = [{ part = 'porch', slide = [0, 0, -5] }]"), [1.5, 0.0]);
    assert_eq!(dangers("[[vampire.shown]]\nparts = ['porch']\nuntil = ['pulled']"), [1.5, 1.5]);
}

#[test]
fn he_hears_a_din_begin_and_nothing_else_until_it_ends() {
    let din = lever("seconds = 3\ndeafens = true\nnoise = { kind = 'clatter', loudness = 30, at = [9, 0, 9] }");
    let mut play = Play::awake(&din);
    assert_eq!(play.put(PORCH).press_at(Action::Grab, LEVER).ticks(2).story(), "patrol investigate");
    assert_eq!(play.alarm([12.0, 5.0]).seconds(3).story(), "patrol investigate");
    assert_eq!(play.alarm([12.0, 5.0]).ticks(1).story(), "patrol investigate chase");
}

#[test]
fn one_that_is_just_out_of_reach_says_so() {
    let words = |at| Play::new(&lever("")).put(at).follow(&[Step::Face(LEVER.into())]).words();
    assert!(words(PORCH).contains("pull") && !words(PORCH).contains("Come closer"));
    assert!(!words([-7.5, 9.0]).contains("pull") && words([-7.5, 9.0]).contains("Come closer"));
}

#[test]
fn reaching_for_one_from_too_far_is_refused_aloud() {
    let refusals = |at| Play::new(&lever("")).put(at).press_at(Action::Grab, LEVER).played(Sfx::PowerFar);
    assert_eq!([PORCH, [-7.5, 9.0]].map(refusals), [0, 1]);
}

#[test]
fn a_door_that_is_out_of_reach_says_so_only_while_it_is_shut() {
    const DOOR: [f32; 3] = [30.0, 1.6, 7.65];
    let beckons =
        |play: &mut Play| play.put([33.5, 7.65]).follow(&[Step::Face(DOOR.into())]).words().contains("Come closer");
    let mut play = Play::new("");
    assert!(beckons(&mut play));
    assert!(!beckons(play.put([31.5, 7.65]).press_at(Action::Grab, DOOR).seconds(1)));
}
