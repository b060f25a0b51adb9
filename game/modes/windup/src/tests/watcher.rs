//! What Long Jack hears, where he looks, and that he does not cheat.

use super::*;

#[test]
fn he_sleeps_through_anything_until_the_rabbit_comes_out_and_then_gives_warning() {
    let mut run = bedroom();
    assert_eq!(run.put(Vec3::new(-22.0, 0.0, 20.4), EAST).moods(WIND, SECOND), [Mood::Sleep]);
    assert_eq!(run.moods(WALK, 4 * SECOND), [Mood::Sleep, Mood::Wake]);
    assert_eq!(run.moods(IDLE, 2 * SECOND), [Mood::Wake]);
    assert_eq!(run.moods(IDLE, SECOND), [Mood::Wake, Mood::Patrol]);
}

#[test]
fn he_hears_running_and_winding_but_not_walking_jumping_or_flopping() {
    let mut run = bedroom();
    for (input, heard) in [(RUN, true), (WIND, true), (WALK, false), (JUMP, false), (FLOP, false)] {
        assert_eq!(run.put(ON_THE_RUG, EAST).moods(input, SECOND).contains(&Mood::Listen), heard, "{input:?}");
    }
}

#[test]
fn he_looks_where_a_noise_was_and_not_where_its_maker_has_gone_and_then_gives_up() {
    let mut run = bedroom();
    let behind_a_house = Vec3::new(11.2, 0.0, 20.3);
    let wound = run.put(Vec3::new(-10.0, 0.0, 20.0), EAST).hold(WIND, 1);
    run.state.rabbit.footing.feet = UNDER_THE_BED;
    assert_eq!(run.moods(IDLE, 2 * SECOND), [Mood::Listen]);
    assert!(run.place_of("beam").distance(wound.cues[0].at.unwrap()) < 0.5);
    assert_eq!(run.moods(IDLE, SECOND), [Mood::Listen, Mood::Patrol]);
    // It is nearer to him than that, but walls muffle it.
    assert_eq!(run.put(behind_a_house, EAST).moods(WIND, SECOND), [Mood::Patrol]);
}

#[test]
fn he_searches_where_he_last_saw_the_rabbit() {
    let mut run = bedroom();
    let seen = STARED_AT + Vec3::X * 2.0;
    run.put(seen, WEST).hold(IDLE, 5);
    run.state.rabbit.footing.feet = UNDER_THE_BED;
    assert_eq!(run.moods(IDLE, 2 * SECOND), [Mood::Search]);
    assert!(run.place_of("beam").distance(seen) < 0.6);
    assert_eq!(run.moods(IDLE, SECOND), [Mood::Search, Mood::Patrol]);
}

#[test]
fn he_moves_to_watch_the_area_that_the_rabbit_is_in() {
    let mut run = bedroom();
    run.put(ON_THE_RUG, EAST).hold(FLOP, 1);
    assert_eq!(run.place_of("jack"), Vec3::new(8.0, 11.0, 12.0));
    run.state.rabbit.footing.feet = STARED_AT;
    run.hold(FLOP, 5 * SECOND);
    assert_eq!((run.place_of("jack"), run.place_of("beam")), (Vec3::new(-20.0, 10.0, -2.0), Vec3::new(3.0, 0.0, -2.0)));
}

#[test]
fn he_does_the_same_wherever_in_an_area_an_unseen_and_unheard_rabbit_is() {
    let mut run = bedroom();
    let mut history = |at: Vec3, input: DesktopInput| -> Vec<_> {
        // A noise first, so that he has something on his mind.
        run.put(Vec3::new(27.0, 0.0, 24.0), EAST).hold(WIND, 1);
        run.state.rabbit.footing.feet = at;
        let pace = |tick: u32| DesktopInput { walk: input.walk * if tick % 40 < 20 { 0.5 } else { -0.5 }, ..input };
        (0..25 * SECOND).map(|tick| (run.hold(pace(tick), 1), run.state.watcher.clone()).1).collect()
    };
    let (behind_a_house, behind_a_block) = (Vec3::new(11.2, 0.0, 20.3), Vec3::new(18.4, 0.0, 20.2));
    let hidden = history(behind_a_house, IDLE);
    assert!(hidden[0].mood == Mood::Listen && hidden.iter().any(|watcher| watcher.mood == Mood::Patrol));
    assert!(hidden == history(behind_a_block, IDLE) && hidden == history(behind_a_block, WALK));
    assert!(hidden != history(Vec3::new(15.5, 0.0, 22.0), IDLE), "one who is seen must make a difference");
}
