//! The tutorial, finished with a head and one hand that keep to the smallest play area, or to a chair.

use glam::{Quat, Vec2, Vec3};
use sightline_core::{Frame, Game, Hand, HeadsetInput, Input, Pose, Side};
use sightline_kit::{Mode, Outcome};

use super::Play;
use crate::case::desk::Layout;

const AREA: Vec2 = Vec2::new(2.0, 1.5);
const TELEPHONE: Vec3 = Vec3::new(1.42, 7.8, 0.74);
/// Metres beyond its edge that an arm reaches.
const ARM: f32 = 0.5;
/// Ticks in which the handler has said all that follows a win.
const LAST_WORDS: u32 = 720;

struct Wearer {
    play: Play,
    side: Side,
    head: Pose,
    hand: Hand,
}

impl Wearer {
    /// Sits over the middle of the play area, with a hand in their lap.
    fn seated(play: Play, side: Side) -> Self {
        let at = |offset| play.run.stage() * Pose::upright(offset, 0.0);
        let (head, lap) = (at(Vec3::Y * 1.62), at(Vec3::new(0.0, 1.1, 0.1)));
        Self { play, side, head, hand: Hand { grip: Some(lap), ..Hand::default() } }
    }

    fn input(&self) -> Input {
        let stage_from_world = self.play.run.stage().inverse();
        let mut input =
            HeadsetInput { head: Some(stage_from_world * self.head), play_area: AREA, ..Default::default() };
        let grip = stage_from_world * self.hand.grip.unwrap();
        assert!(
            grip.position.x.abs() < AREA.x / 2.0 + ARM && grip.position.z.abs() < AREA.y / 2.0 + ARM,
            "{grip:?} is out of reach"
        );
        input.hands[self.side as usize] = Hand { grip: Some(grip), ..self.hand };
        Input::Headset(input)
    }

    fn wait(&mut self, ticks: u32) {
        let input = self.input();
        (0..ticks).for_each(|_| self.play.run.tick(&input, &mut self.play.effects));
    }

    fn look(&mut self, at: Vec3) {
        self.head = Pose::looking_at(self.head.position, at);
        self.wait(3);
    }

    /// Opens the hand where it is, and closes it again.
    fn squeeze(&mut self) {
        let at = self.hand.grip.unwrap().position;
        [false, true].into_iter().for_each(|grab| self.reach(at, grab));
    }

    /// The tags and the notices that they see.
    fn told(&self) -> String {
        let mut frame = Frame::default();
        self.play.run.present(1.0, &self.input(), &mut frame);
        let tags = frame.sheets.iter().filter(|(sheet, _)| sheet.in_front).flat_map(|(_, tag)| tag.lines());
        tags.map(|line| line.1).chain(frame.notices.iter().map(|it| &*it.1)).collect::<Vec<_>>().join(" / ")
    }

    fn reach(&mut self, position: Vec3, grab: bool) {
        self.hand.grip = Some(Pose { position, rotation: Quat::IDENTITY });
        self.wait(3);
        self.hand.grab = grab;
        self.wait(20);
    }

    fn trigger(&mut self, ticks: u32) {
        for (using, ticks) in [(true, ticks), (false, 3)] {
            self.hand.using = using;
            self.wait(ticks);
        }
    }

    /// Moves the hand so that what it holds is at a pose.
    fn hold_at(&mut self, pose: Pose) {
        let held = self.play.run.street.player.held(&self.play.run.state.player).next().unwrap().pose;
        self.hand.grip = Some(pose * held.inverse() * self.hand.grip.unwrap());
        self.wait(40);
    }
}

#[test]
fn either_hand_alone_answers_photographs_faxes_marks_and_accuses() {
    for side in Side::BOTH {
        let play = Play::new("tutorial", 3);
        let (desk, vantage) = (&play.case().desk, play.case().standards.vantage);
        let (layout, fax, switch, spy) =
            (Layout::new(desk, Some(AREA.x)), desk.places.fax, desk.places.switch, play.case().spy());
        let camera =
            play.run.street.player.drawn_at(&play.run.state.player, desk.camera, (1.0, &Input::default())).unwrap();
        let look = *play.case().solution.looks.iter().find(|look| look.person == spy && look.would_do).unwrap();
        let mut wearer =
            Wearer { play, side, head: Pose::looking_at(vantage, look.glimpse.chest()), hand: Hand::default() };

        wearer.reach(TELEPHONE, true);
        wearer.reach(switch, false);
        wearer.trigger(2);
        wearer.reach(camera.position, true);
        while wearer.play.run.state.clock.minutes() < look.at {
            wearer.wait(1);
        }
        wearer.hold_at(wearer.head * Pose::upright(Vec3::NEG_Z * 0.18, 0.0));
        wearer.trigger(40);
        wearer.trigger(5);
        wearer.hold_at(Pose { position: fax.position + Vec3::new(-0.15, 0.05, 0.0), ..camera });
        wearer.trigger(2);
        wearer.reach(camera.position + Vec3::Y * 0.1, false);
        wearer.reach(layout.card(spy).position, false);
        (0..2).for_each(|_| wearer.trigger(2));
        wearer.reach(layout.slot(0).position, true);
        wearer.reach(fax.position + Vec3::Y * 0.1, false);

        wearer.wait(LAST_WORDS);

        let play = &wearer.play;
        assert_eq!(
            play.run.outcome(),
            Outcome::Won,
            "{:?}",
            play.effects.events.iter().filter(|it| it.by == "player" || it.kind == "say").collect::<Vec<_>>()
        );
        assert!(
            ["answer", "lamp", "photograph", "send", "mark", "suspect"].iter().all(|deed| !play.all(deed).is_empty())
        );
        assert!(play.effects.pulses.iter().filter(|pulse| pulse.side == side).count() > 10);
    }
}

#[test]
fn from_a_chair_everything_is_worked_by_looking_at_it() {
    for side in Side::BOTH {
        let play = Play::new("tutorial", 3);
        let (desk, spy) = (&play.case().desk, play.case().spy());
        let (layout, fax, switch) = (Layout::new(desk, Some(AREA.x)), desk.places.fax.position, desk.places.switch);
        let camera = play.place_of("camera");
        let look = *play.case().solution.looks.iter().find(|look| look.person == spy && look.would_do).unwrap();
        let mut wearer = Wearer::seated(play, side);
        let lap = wearer.hand.grip.unwrap().position;

        for (at, tag) in [(TELEPHONE, "Grip: answer"), (switch, "Grip: switch off"), (camera, "Camera / Grip: take")] {
            wearer.look(at);
            assert!(wearer.told().contains(tag), "{}", wearer.told());
            wearer.squeeze();
        }
        while wearer.play.run.state.clock.minutes() < look.at {
            wearer.wait(1);
        }
        wearer.look(look.glimpse.chest());
        wearer.hold_at(wearer.head * Pose::upright(Vec3::NEG_Z * 0.18, 0.0));
        assert!(wearer.hand.grip.unwrap().position.distance(wearer.head.position) < 0.3, "it came to the hand");
        wearer.trigger(40);
        wearer.trigger(5);
        wearer.reach(lap, true);
        wearer.look(fax);
        assert!(wearer.told().contains("Trigger: send photograph 1"), "{}", wearer.told());
        wearer.trigger(2);
        wearer.look(layout.card(spy).position);
        (0..2).for_each(|_| wearer.squeeze());
        wearer.look(layout.slot(0).position);
        wearer.squeeze();
        wearer.look(fax);
        wearer.trigger(2);
        assert!(wearer.told().contains("the Office arrests") && !wearer.told().contains("Grip"), "{}", wearer.told());
        wearer.wait(LAST_WORDS);
        assert_eq!(wearer.play.run.outcome(), Outcome::Won);
        assert!(wearer.play.all("say").ends_with(&["won", "first-won"]) && wearer.told().is_empty());
    }
}

#[test]
fn no_lesson_or_tag_is_laid_over_a_paper_that_is_being_read() {
    let play = Play::new("tutorial", 3);
    let (fax, card) = (play.case().desk.places.fax.position, Layout::new(&play.case().desk, Some(AREA.x)).card(0));
    let mut wearer = Wearer::seated(play, Side::Right);
    wearer.look(fax + Vec3::Y * 0.1);
    wearer.squeeze();
    wearer.look(card.position);
    assert!(["Grip: mark", "red telephone"].iter().all(|it| wearer.told().contains(it)), "{}", wearer.told());
    wearer.hold_at(wearer.head * Pose::upright(Vec3::NEG_Z * 0.4, 0.0));
    assert_eq!(wearer.told(), "The telephone is ringing");

    wearer.play.run.case.as_mut().unwrap().1.telephone.pick_up();
    wearer.play.run.case.as_mut().unwrap().1.record.deeds.insert("answer".into());
    wearer.wait(600);
    assert_eq!(wearer.play.all("say"), ["first-hello"], "the next lesson waits");
    wearer.look(TELEPHONE.with_x(-1.0));
    assert!(wearer.told().contains("shop window"), "{}", wearer.told());
    wearer.look(card.position);
    assert_eq!(wearer.told(), "");
}

#[test]
fn a_print_that_is_no_good_brings_back_the_lesson_that_asks_for_one() {
    let mut play = Play::new("tutorial", 3);
    let earlier = ["answer", "lamp", "recognise", "read", "pin", "consult"];
    play.run.case.as_mut().unwrap().1.record.deeds.extend(earlier.map(String::from));
    let (fax, camera) = (play.case().desk.places.fax.position, play.place_of("camera"));
    let mut wearer = Wearer::seated(play, Side::Right);
    let lap = wearer.hand.grip.unwrap().position;
    wearer.look(camera);
    wearer.squeeze();
    wearer.hold_at(wearer.head * Pose::upright(Vec3::NEG_Z * 0.18, 0.0));
    wearer.trigger(5);
    wearer.reach(lap, true);
    wearer.look(fax);
    assert!(wearer.told().contains("look at the fax machine"), "{}", wearer.told());
    wearer.trigger(2);
    assert!(wearer.told().contains("tap it to shoot"), "{}", wearer.told());
}

#[test]
fn a_tool_that_is_let_fall_goes_back_to_the_sill() {
    let play = Play::new("tutorial", 3);
    let home = play.place_of("binoculars");
    let mut wearer = Wearer::seated(play, Side::Left);
    let lap = wearer.hand.grip.unwrap().position;
    wearer.look(home);
    wearer.squeeze();
    wearer.reach(lap, false);
    wearer.wait(60);
    assert!(wearer.play.place_of("binoculars").y < home.y - 0.5);
    wearer.wait(300);
    assert!(wearer.play.place_of("binoculars").distance(home) < 0.05);
}

#[test]
fn a_camera_that_is_thrown_to_the_back_of_the_room_comes_back() {
    let play = Play::new("tutorial", 3);
    let camera = |play: &Play| play.place_of("camera");
    let (home, head) = (camera(&play), Pose::upright(play.case().standards.vantage, 0.0));
    let mut wearer = Wearer { play, side: Side::Right, head, hand: Hand::default() };
    wearer.reach(home, true);
    wearer.reach(head.position, true);
    wearer.hand.velocity = Vec3::new(0.0, 1.0, 4.0);
    wearer.reach(head.position, false);
    wearer.wait(100);
    assert!(camera(&wearer.play).z > 2.5);
    wearer.wait(300);
    assert!(camera(&wearer.play).distance(home) < 0.05);
}
