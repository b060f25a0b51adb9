//! The tutorial, finished with a head and one hand that keep to the smallest play area.

use glam::{Quat, Vec2, Vec3};
use sightline_core::{Game, Hand, HeadsetInput, Input, Pose, Side};
use sightline_kit::{Mode, Outcome};

use super::Play;
use crate::case::desk::Layout;

const AREA: Vec2 = Vec2::new(2.0, 1.5);
/// Metres beyond its edge that an arm reaches.
const ARM: f32 = 0.5;

struct Wearer {
    play: Play,
    side: Side,
    head: Pose,
    hand: Hand,
}

impl Wearer {
    fn wait(&mut self, ticks: u32) {
        let stage_from_world = self.play.run.stage().inverse();
        let mut input =
            HeadsetInput { head: Some(stage_from_world * self.head), play_area: AREA, ..Default::default() };
        let grip = stage_from_world * self.hand.grip.unwrap();
        assert!(
            grip.position.x.abs() < AREA.x / 2.0 + ARM && grip.position.z.abs() < AREA.y / 2.0 + ARM,
            "{grip:?} is out of reach"
        );
        input.hands[self.side as usize] = Hand { grip: Some(grip), ..self.hand };
        (0..ticks).for_each(|_| self.play.run.tick(&Input::Headset(input), &mut self.play.effects));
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

        wearer.reach(Vec3::new(1.42, 7.8, 0.74), true);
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
fn a_camera_that_is_thrown_to_the_back_of_the_room_comes_back() {
    let play = Play::new("tutorial", 3);
    let camera = |play: &Play| play.run.actors().into_iter().find(|actor| actor.id == "camera").unwrap().pos;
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
