//! What the player is told, and when.

use sightline_core::{Frame, Notice, Thing};
use sightline_kit::Hindsight;

use super::*;
use crate::rabbit::Fate;

impl Windup {
    fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        self.present(1.0, &Input::default(), &mut frame);
        frame
    }

    /// Whether a notice of that kind has those words in it now.
    fn tells(&self, kind: Notice, words: &str) -> bool {
        self.frame().notices.iter().any(|notice| notice.0 == kind && notice.1.contains(words))
    }

    /// Begins again at a checkpoint, having learnt to wind.
    fn retry(&mut self, checkpoint: &str) -> &mut Self {
        self.resume(&format!(r#"{{"checkpoint":"{checkpoint}","facts":["has-wound","{checkpoint}"]}}"#)).unwrap();
        self.state.buttons.tick(IDLE);
        self
    }
}

#[test]
fn whoever_pushes_the_wagon_without_a_rest_is_told_to_wind_before_it_is_too_late() {
    let mut run = bedroom();
    run.retry("station").state.rabbit.footing.feet = Vec3::new(19.4, 0.0, -2.0);
    run.hold(IDLE, 1);
    assert!(!run.tells(Notice::Advice, "wilting"));
    run.state.rabbit.spring = 0.2;
    run.hold(WALK, 2 * SECOND);
    assert!(run.place_of("wagon").x < 17.0 && run.tells(Notice::Advice, "wilting"));
}

#[test]
fn whoever_spins_the_top_is_told_to_wait_and_then_to_go() {
    let mut run = bedroom();
    run.retry("corner").state.rabbit.footing.feet = Vec3::new(26.5, 0.0, 13.2);
    assert_eq!(count(&run.hold(GRAB, 72), "decoy"), 1);
    run.hold(IDLE, 2 * SECOND);
    assert!(run.tells(Notice::Advice, "wait for the din"));
    run.hold(IDLE, 2 * SECOND);
    assert!(run.tells(Notice::Advice, "Go now"));
}

#[test]
fn his_sounds_have_captions_only_while_the_rabbit_lives() {
    let mut run = bedroom();
    run.put(STARED_AT, WEST).hold(IDLE, 1);
    assert!(run.tells(Notice::Caption, "shrieks"));
    run.hold(IDLE, 3 * SECOND / 2);
    assert!(run.state.rabbit.fate() == Some(Fate::Burnt) && !run.tells(Notice::Caption, "Jack"));
}

#[test]
fn whoever_lies_in_the_light_is_told_to_keep_still_in_the_middle_of_the_screen_and_not_over_his_face() {
    let mut run = bedroom();
    let mut told = |at| {
        run.put(at, WEST).hold(FLOP, 10);
        let frame = run.frame();
        let down = frame.overlay.lines().find(|line| line.1.contains("Lie still")).map(|line| line.0.at.y);
        (down, frame.notices.iter().any(|notice| notice.0 == Notice::Advice))
    };
    assert!(matches!(told(STARED_AT), (Some(0.4..0.5), false)));
    assert_eq!(told(Vec3::new(-18.0, 0.0, -2.0)), (None, true));
}

#[test]
fn a_bar_shows_while_the_monkey_is_wound_and_then_the_player_is_told_that_it_is_going() {
    let mut run = bedroom();
    run.retry("summit").state.rabbit.footing.feet = Vec3::new(8.2, 9.0, -20.9);
    // Asleep, he cannot interrupt.
    let asleep = run.nursery.watcher.start(UNDER_THE_BED);
    let work = |run: &mut Windup, input, ticks| {
        for _ in 0..ticks {
            run.state.watcher = asleep.clone();
            run.hold(input, 1);
        }
    };
    work(&mut run, IDLE, 10);
    assert!(run.frame().overlay.patches.is_empty());
    work(&mut run, GRAB, SECOND);
    assert!(run.frame().overlay.patches.len() == 2 && !run.tells(Notice::Advice, ""), "nothing is advised meanwhile");
    work(&mut run, IDLE, SECOND);
    assert!(run.frame().overlay.patches.is_empty() && run.tells(Notice::Advice, "is going"));
}

#[test]
fn his_light_is_announced_on_its_side_only_when_it_is_near_and_he_is_out_of_the_picture() {
    let mut run = bedroom();
    let mut warning = |at, facing| {
        let frame = run.put(at, facing).frame();
        frame.overlay.lines().find(|line| line.1.contains("is near")).map(|line| line.0.at.x)
    };
    // He stares from the west, at a place to the north of this.
    let beside = STARED_AT + Vec3::Z * 2.0;
    assert!(warning(beside, EAST).is_some_and(|across| across < 0.5));
    assert_eq!(warning(beside, WEST), None);
    assert_eq!(warning(Vec3::new(-18.0, 0.0, -2.0), EAST), None);
}

#[test]
fn the_view_widens_when_a_wall_pushes_the_camera_in() {
    let mut run = bedroom();
    let mut fov = |facing| {
        run.put(UNDER_THE_BED, facing).hold(IDLE, 1);
        run.frame().camera.fov
    };
    assert!(fov(EAST) > 1.1 * fov(WEST));
}

#[test]
fn the_rabbit_is_left_out_when_the_camera_is_between_its_ears_but_not_from_the_debrief() {
    let mut run = bedroom();
    let mut drawn = |facing| {
        // Against the monkey.
        run.put(Vec3::new(8.4, 9.0, -20.4), facing);
        let mut above = Frame::default();
        run.overlook(1.0, &mut above);
        let is_rabbit = |thing: &Thing| Vec3::from(thing.world_from_model.translation).distance(run.body()) < 0.01;
        [run.frame(), above].map(|frame| frame.things.iter().any(is_rabbit))
    };
    assert_eq!([drawn(0.0), drawn(180.0)], [[false, true], [true, true]]);
}
