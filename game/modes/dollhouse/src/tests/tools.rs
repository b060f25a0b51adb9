//! What each tool does to him.

use super::*;
use crate::stock::Sfx;

const USE: &str = "{ wait = 0.05 }, { press = 'throw' }";

#[test]
fn the_decoy_draws_him_off_until_he_treads_on_it_and_can_be_fetched() {
    let mut play = Play::new(&format!("walkthrough = [{USE}]"), 0);
    play.give(&["decoy"]).put(11.0, 1.0, 270.0).ticks(10).put(26.0, 7.0, 0.0).until("soldier", "look-round");
    play.seconds(2);
    let Some(crate::tools::Out::Lying(pose)) = play.run.state.pockets.out[0] else {
        panic!("{:?}", play.run.state.pockets.out)
    };
    assert!(pose.position.x > 13.0 && pose.position.distance(play.at("soldier")) < 1.5);
    assert_eq!(play.put(pose.position.x, pose.position.z, 0.0).ticks(1).run.state.pockets.out[0], None);
}

#[test]
fn marbles_put_him_on_his_back_for_five_seconds() {
    let mut play = Play::new(&format!("walkthrough = [{USE}, {{ walk = [9, 0, 4] }}]"), 0);
    play.give(&["marbles"]).put(6.5, 4.0, 0.0).until("soldier", "slip");
    assert!(play.ticks(298).story().ends_with("slip") && !play.ticks(4).story().ends_with("slip"));
}

#[test]
fn a_doorstop_costs_him_six_seconds_in_place_of_one() {
    let battered = |facts: &[&str]| {
        let mut play = Play::new(&format!("walkthrough = [{USE}]"), 0);
        play.give(facts).put(21.8, 4.0, 90.0).ticks(10).run.state.rabbit.marked = 20.0;
        play.until("soldier", "batter");
        (1..600).find(|_| play.ticks(1).count("smash") == 1).unwrap() / TICKS_PER_SECOND
    };
    assert_eq!([battered(&[]), battered(&["doorstop"])], [1, 6]);
}

#[test]
fn the_torch_dazzles_him_only_near_and_in_his_face_and_not_twice() {
    let story = |x: f32, facing: f32| {
        Play::new(&format!("{ROOTED}{ALWAYS_DART}walkthrough = [{USE}]"), 0)
            .give(&["torch"])
            .put(x, 4.0, facing)
            .seconds(12)
            .story()
    };
    assert_eq!(
        [story(7.9, 90.0), story(8.1, 90.0), story(6.0, 120.0)].map(|it| it.matches("dazzled").count()),
        [1, 0, 0]
    );
}

#[test]
fn a_doorstop_with_no_door_and_marbles_that_are_gathered_up_are_heard() {
    for (tool, sounds) in [("doorstop", &[Sfx::Locked][..]), ("marbles", &[Sfx::Spill, Sfx::Pickup])] {
        let mut play = Play::new(&format!("walkthrough = [{USE}, {{ press = 'grab' }}]\n{ASLEEP}"), 0);
        play.give(&[tool]).put(16.0, 4.0, 0.0).seconds(1);
        let expected = Vec::from_iter(sounds.iter().map(|&it| play.run.house.stock[it].all_around()));
        assert!(play.effects.cues.ends_with(&expected), "{tool}: {:?}", play.effects.cues);
    }
}

#[test]
fn marbles_by_a_door_are_left_when_it_is_worked_and_offered_when_nothing_else_is() {
    let mut play = Play::new(&format!("walkthrough = [{USE}, {{ press = 'grab' }}]\n{ASLEEP}"), 0);
    play.give(&["marbles"]).put(19.0, 4.0, 270.0).seconds(1);
    assert!(play.count("door") == 1 && play.run.state.pockets.out[1].is_some());
    let frame = play.put(18.5, 4.0, 90.0).ticks(1).frame();
    assert!(frame.overlay.lines().any(|line| line.1.contains("gather the marbles")));
}

#[test]
fn the_chick_is_written_out_once_to_leave_room_for_his_boots() {
    let mut play = Play::new(&format!("{ASLEEP}walkthrough = [{{ press = 'throw' }}]"), 0);
    play.give(&["decoy"]).put(15.0, 4.0, 90.0);
    assert_eq!([play.seconds(3).caption(), play.seconds(3).caption()], [Some("the chick cheeps".into()), None]);
}
