//! Safe rooms, and what is saved in them.

use super::*;

const LAMP: [f32; 3] = [24.0, 1.6, 8.0];
const COFFIN: [f32; 3] = [33.0, 0.6, 1.0];

#[test]
fn he_follows_you_to_the_door_and_never_enters_or_strikes_in_and_then_leaves() {
    let mut play = Play::awake("vampire.post.at = [22, 0, 3.5]");
    play.put([27.0, 2.5]).until("chase");
    play.follow(&[Step::Walk(floor([30.1, 2.5]))]).until("wait");
    while play.ticks(1).run.state.paladin.doing == "wait" {
        assert!(play.him().x < 29.6, "{}", play.him());
    }
    assert!(play.seconds(10).him().x < 18.0 && play.story().ends_with("chase wait patrol"), "{}", play.story());
    assert_eq!((play.count("blow"), play.health()), (0, 1.0));
}

#[test]
fn a_blow_that_has_begun_does_not_land_on_one_who_has_got_over_the_threshold() {
    let blows = |x| {
        let mut play = Play::awake("vampire.post.at = [25, 0, 2.5]\nvampire.paladin.gait.turning = 0.001");
        play.put([29.8, 2.5]).when(|play| play.played(Sfx::SwordRaise) == 1);
        play.put([x, 2.5]).seconds(1).count("blow")
    };
    assert_eq!([29.85, 29.95].map(blows), [1, 0]);
}

#[test]
fn nothing_in_one_is_seen_or_heard() {
    let mut play =
        Play::awake(&format!("{ROOTED}vampire.post.at = [27, 0, 2.5]\nvampire.paladin.gait.turning = 0.001"));
    assert_eq!(play.put([30.5, 2.5]).alarm([30.5, 2.5]).seconds(3).story(), "patrol");
}

#[test]
fn it_heals() {
    let mut play = Play::new("");
    play.run.state.player.flesh.health = 0.25;
    assert_eq!(play.seconds(2).health(), 0.25);
    assert_near(play.put(CELL).seconds(2).health(), 0.5, 0.005);
}

#[test]
fn the_coffin_passes_the_hours_but_not_during_a_hunt() {
    let time = |play: &mut Play| play.put(CELL).press_at(Action::Grab, COFFIN).seconds(3).run.state.clock.time();
    let mut play = Play::awake("");
    assert_eq!([time(&mut play), time(&mut play)].map(|it| it.to_string()), ["21:00", "09:00"]);
    assert_eq!(time(play.alarm([9.0, 5.0])).to_string(), "09:00");
}

#[test]
fn a_retry_wakes_in_the_last_one_with_all_that_was_done_and_him_far_off() {
    let level = lamp("a", LAMP, "kind = 'holy'\ndanger = 0.1\ngives = 'done'");
    let mut play = Play::awake(&level);
    assert_eq!(play.alarm([9.0, 5.0]).put(CELL).ticks(9).count("checkpoint"), 1);
    play.put([26.0, 8.0]).snuff(LAMP).give("allowed").put([-4.0, 4.0]).seconds(10);
    assert_eq!(play.run.outcome(), Outcome::Lost);

    let mut again = Play::of(load(&level, 0));
    again.run.resume(&play.run.checkpoint().unwrap()).unwrap();
    assert_eq!((again.run.body(), again.health(), again.danger([26.0, 8.0])), (floor(CELL), 1.0, 0.0));
    assert!(again.holds("done") && again.holds("allowed") && again.him().distance(floor(CELL)) > 20.0);
    assert_eq!(again.run.state.telling.chases, 1, "a retry does not mend the grade");
    again.until("patrol");
}

/// As the first release wrote it, with a light and a fact that the level has since lost.
#[test]
fn an_old_save_is_taken_up_by_its_names() {
    let save = |refuge: &str| {
        format!(
            r#"{{"refuge":"{refuge}","minutes":1300.0,"facts":["woken","gone"],"out":["a","gone"],"found":["a"],"stones":2,"chases":0}}"#
        )
    };
    let mut play = Play::of(load(&lamp("a", LAMP, "kind = 'holy'"), 0));
    play.run.resume(&save("cell")).unwrap();
    let state = &play.ticks(1).run.state;
    assert_eq!((state.clock.time().to_string(), state.pocket.stones), ("21:40".into(), 2));
    assert_eq!(play.run.abbey.lights.tally(&play.run.state.flames), [1, 1]);
    assert!(play.run.resume(&save("attic")).unwrap_err().contains("attic") && play.run.resume("{").is_err());
    assert!(play.run.resume(&save("cell").replace("1300.0", "1e99")).unwrap_err().contains("clock"));
}

#[test]
fn the_way_to_one_is_shown_only_while_he_hunts() {
    let mut play = Play::awake("vampire.post.at = [22, 0, 3.5]");
    assert!(!play.words().contains("safe room, "), "{}", play.words());
    play.put([27.0, 2.5]).until("chase");
    let pointer = |play: &mut Play, towards| {
        let words = play.follow(&[Step::Face(floor(towards))]).words();
        words.lines().find(|line| line.contains("safe room, ")).map(|line| [line.contains('◀'), line.contains('▶')])
    };
    // The door is to the east.
    let shown = [[27.0, -20.0], [27.0, 20.0]].map(|towards| pointer(&mut play, towards));
    assert_eq!(shown, [Some([false, true]), Some([true, false])]);
}

#[test]
fn the_coffin_is_heard_to_shut_and_to_open() {
    assert_eq!(Play::new("").put(CELL).press_at(Action::Grab, COFFIN).seconds(3).played(Sfx::Coffin), 2);
}
