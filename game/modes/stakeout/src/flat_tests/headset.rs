//! With a tracked head and hands.

use glam::{Quat, Vec3};
use sightline_core::{Frame, Hand, HeadsetInput, Input, Pose, Side, TICK_SECONDS};

use super::{Flat, LEVEL, degrees_between};

const LEFT: usize = Side::Left as usize;
const RIGHT: usize = Side::Right as usize;
/// In clear air, in front of the chest.
const AIR: Vec3 = Vec3::new(0.0, 8.2, 0.8);

/// Someone in a headset. The tests speak of places in the world, and this puts them on the stage.
struct Wearer {
    flat: Flat,
    input: HeadsetInput,
    stage_from_world: Pose,
}

impl Wearer {
    fn new() -> Self {
        let flat = Flat::new();
        let stage_from_world = flat.frame(1.0, Input::default()).camera.world_from_stage.inverse();
        let input = HeadsetInput { head: Some(Pose::upright(Vec3::Y * 1.6, 0.0)), ..Default::default() };
        Self { flat, input, stage_from_world }
    }

    /// With a thing grabbed in the right hand from just beside its middle, and lifted into the air.
    fn holding(id: &str) -> Self {
        let mut wearer = Self::new();
        let beside = wearer.flat.actor(id).pos + Vec3::new(0.05, 0.02, 0.0);
        wearer.reach(RIGHT, beside);
        wearer.squeeze(RIGHT, true);
        wearer.reach(RIGHT, beside.with_y(AIR.y));
        wearer.reach(RIGHT, AIR);
        assert_eq!(wearer.flat.actor(id).state, "held");
        wearer
    }

    fn wait(&mut self, ticks: u32) {
        self.flat.run(Input::Headset(self.input), ticks);
    }

    fn frame(&self) -> Frame {
        self.flat.frame(1.0, Input::Headset(self.input))
    }

    /// Moves a hand there in half a second.
    fn reach(&mut self, hand: usize, to: Vec3) {
        let to = self.stage_from_world.point(to);
        let from = self.input.hands[hand].grip.unwrap_or(Pose::upright(to + Vec3::Y * 0.4, 0.0));
        for step in 1..=30 {
            self.input.hands[hand].grip = Some(Pose { position: from.position.lerp(to, step as f32 / 30.0), ..from });
            self.wait(1);
        }
    }

    /// As on a controller with one button.
    fn squeeze(&mut self, hand: usize, down: bool) {
        (self.input.hands[hand].grab, self.input.hands[hand].using) = (down, down);
        self.wait(1);
    }

    /// Moves the head there in a second, and says how far the picture has faded.
    fn lean(&mut self, to: Vec3) -> f32 {
        let (from, to) = (self.input.head.unwrap().position, self.stage_from_world.point(to));
        for step in 1..=60 {
            self.input.head = Some(Pose::upright(from.lerp(to, step as f32 / 60.0), 0.0));
            self.wait(1);
        }
        self.frame().camera.fade
    }

    /// Holds the binoculars level, just in front of the eyes, and turned by `yaw` radians.
    fn raise(&mut self, yaw: f32) {
        let grip = self.stage_from_world.inverse() * self.input.hands[RIGHT].grip.unwrap();
        let held = LEVEL.system.held(&self.flat.state).next().unwrap().pose;
        let wanted = self.input.head.unwrap() * Pose::upright(Vec3::NEG_Z * 0.14, yaw);
        let Pose { position, rotation } = wanted * held.inverse() * grip;
        self.input.hands[RIGHT].grip = Some(Pose { position, rotation: rotation.normalize() });
        self.wait(1);
    }
}

#[test]
fn a_thing_is_grabbed_where_it_lies_passed_and_thrown_with_the_hand_s_motion() {
    let mut wearer = Wearer::holding("mug");
    let held = wearer.flat.actor("mug").pos;
    assert!(held.abs_diff_eq(AIR - Vec3::new(0.05, 0.02, 0.0), 0.001), "{held}");
    wearer.reach(LEFT, held - Vec3::X * 0.06);
    wearer.squeeze(LEFT, true);
    wearer.reach(RIGHT, AIR + Vec3::X * 0.5);
    wearer.squeeze(RIGHT, false);
    assert!(wearer.flat.actor("mug").pos.abs_diff_eq(held, 0.001));

    (wearer.input.hands[LEFT].velocity, wearer.input.hands[LEFT].spin) = (Vec3::new(0.0, 2.0, -3.0), Vec3::Y * 10.0);
    let turn = |wearer: &Wearer| wearer.flat.drawn(&wearer.frame(), "mug").unwrap().world_from_model.x_axis.into();
    let before = turn(&wearer);
    wearer.squeeze(LEFT, false);
    let velocity = (wearer.flat.actor("mug").pos - held) / TICK_SECONDS;
    // The mug is 6 cm out from the spinning hand, which adds 0.6 m/s.
    assert!(velocity.abs_diff_eq(Vec3::new(0.0, 1.9, -3.6), 0.15), "{velocity}");
    assert!((degrees_between(before, turn(&wearer)).to_radians() / TICK_SECONDS - 10.0).abs() < 0.5);
    assert_eq!(wearer.flat.events(), ["grab", "pass", "throw"]);
    let pulses = |side| wearer.flat.effects.pulses.iter().filter(|pulse| pulse.side == side).count();
    assert!(Side::BOTH.map(pulses).iter().all(|count| (3..=5).contains(count)), "touch, grab and release in each");
}

#[test]
fn a_hand_out_of_reach_or_closed_long_before_takes_nothing() {
    let mut wearer = Wearer::new();
    let mug = wearer.flat.actor("mug").pos;
    wearer.reach(RIGHT, mug + Vec3::Y * 0.3);
    wearer.squeeze(RIGHT, true);
    wearer.wait(30);
    wearer.reach(RIGHT, mug);
    assert!(wearer.flat.events().is_empty());
    assert_eq!(wearer.flat.drawn(&wearer.frame(), "right").unwrap().layers[1].unwrap().weight, 1.0);
}

#[test]
fn of_two_hands_on_one_thing_either_may_open_and_the_other_keeps_it() {
    let mut wearer = Wearer::holding("book");
    wearer.reach(LEFT, AIR - Vec3::X * 0.1);
    wearer.squeeze(LEFT, true);
    wearer.wait(20);
    wearer.squeeze(LEFT, false);
    assert_eq!(LEVEL.system.held(&wearer.flat.state).next().unwrap().hand, Some(Side::Right));
    wearer.squeeze(RIGHT, false);
    assert_eq!(wearer.flat.events(), ["grab", "pass", "pass", "drop"]);
}

#[test]
fn what_is_held_keeps_a_fixed_offset_from_the_hand_at_any_frame_rate() {
    for hertz in [72.0, 90.0, 120.0, 144.0] {
        let mut wearer = Wearer::holding("bottle");
        let start = wearer.input.hands[RIGHT].grip.unwrap();
        let (mut ticks, mut offsets) = (0, Vec::new());
        for seconds in (0..100).map(|frame| frame as f32 / hertz) {
            let swing =
                Pose { position: Vec3::X * 0.4 * (9.0 * seconds).sin(), rotation: Quat::from_rotation_z(seconds) };
            let grip = start * swing;
            wearer.input.hands[RIGHT].grip = Some(grip);
            let due = seconds / TICK_SECONDS;
            wearer.wait(due as u32 - std::mem::replace(&mut ticks, due as u32));
            let frame = wearer.flat.frame(due.fract(), Input::Headset(wearer.input));
            let [glove, bottle] = ["right", "bottle"].map(|name| wearer.flat.drawn(&frame, name).unwrap());
            assert!(glove.world_from_model.abs_diff_eq((frame.camera.world_from_stage * grip).affine(), 1e-5));
            offsets.push(glove.world_from_model.inverse() * bottle.world_from_model);
        }
        assert!(offsets.iter().all(|offset| offset.abs_diff_eq(offsets[0], 1e-4)), "{hertz}");
    }
}

#[test]
fn lost_or_senseless_tracking_leaves_everything_where_it_was() {
    let senseless = [
        Pose { position: Vec3::NAN, ..Pose::IDENTITY },
        Pose { rotation: Quat::from_array([0.0; 4]), ..Pose::IDENTITY },
    ];
    for pose in [None, Some(senseless[0]), Some(senseless[1])] {
        let mut wearer = Wearer::holding("apple");
        let (tracked, before) = (wearer.input, wearer.frame());
        let hand = Hand { grip: pose, velocity: Vec3::NAN, spin: Vec3::INFINITY, ..Hand::default() };
        wearer.input = HeadsetInput { head: pose, hands: [hand; 2], ..Default::default() };
        wearer.wait(100);
        let during = wearer.frame();
        assert_eq!((during.camera, &during.things), (before.camera, &before.things));

        wearer.input = tracked;
        wearer.wait(5);
        assert_eq!(wearer.flat.events(), ["grab"]);
        wearer.input.hands[RIGHT] = Hand { grip: tracked.hands[RIGHT].grip, ..hand };
        wearer.wait(60);
        assert!((6.9..7.1).contains(&wearer.flat.actor("apple").pos.y));
    }
}

#[test]
fn a_thing_pushed_into_a_wall_knocks_and_is_let_go_on_this_side() {
    let places =
        [Vec3::new(2.45, 8.0, 1.9), Vec3::new(3.5, 8.0, 1.9), Vec3::new(0.0, 6.7, 2.0), Vec3::new(2.0, 8.0, 3.8)];
    for (id, inside) in ["mug", "hat", "binoculars"].into_iter().flat_map(|id| places.map(|place| (id, place))) {
        let mut wearer = Wearer::holding(id);
        wearer.reach(RIGHT, Vec3::new(0.5, 8.0, inside.z));
        wearer.flat.effects.clear();
        wearer.reach(RIGHT, inside);
        wearer.wait(30);
        let knocks = wearer.flat.effects.pulses.len();
        assert!((1..=4).contains(&knocks) && wearer.flat.effects.cues.len() >= knocks, "{id} {inside}: {knocks}");
        wearer.squeeze(RIGHT, false);
        wearer.wait(200);
        let left = wearer.flat.actor(id).pos;
        assert!(left.x < 2.3 && left.y > 6.9, "{id} {inside}: {left}");
        assert!(!wearer.flat.is_sunk(&wearer.flat.drawn(&wearer.frame(), id).unwrap()), "{id} {inside}: {left}");
    }
}

#[test]
fn the_picture_fades_in_and_beyond_a_wall_but_not_out_of_the_window() {
    let mut wearer = Wearer::new();
    let walk = [
        ([2.0, 8.5, 1.9], 0.0..=0.0),
        ([2.215, 8.5, 1.9], 0.3..=0.7),
        ([2.27, 8.5, 1.9], 1.0..=1.0),
        ([2.45, 8.5, 1.9], 1.0..=1.0),
        ([3.2, 8.5, 1.9], 1.0..=1.0),
        ([1.8, 8.5, 1.0], 0.0..=0.0),
        ([1.8, 8.5, -0.4], 1.0..=1.0),
        ([1.8, 8.5, 1.0], 0.0..=0.0),
        ([0.5, 8.3, 1.0], 0.0..=0.0),
        ([0.5, 8.3, -0.5], 0.0..=0.0),
        ([0.5, 8.3, -2.0], 1.0..=1.0),
        ([0.5, 8.3, 3.8], 0.0..=0.0),
        ([2.05, 8.3, 3.8], 1.0..=1.0),
    ];
    for (place, expected) in walk {
        let fade = wearer.lean(place.into());
        assert!(expected.contains(&fade), "{place:?}: {fade}");
        assert_eq!(wearer.flat.actor("player").state == "faded", fade == 1.0);
    }
}

#[test]
fn binoculars_at_the_face_show_a_steadied_picture_and_leave_the_view_alone() {
    let mut wearer = Wearer::holding("binoculars");
    let before = wearer.frame();
    assert_eq!(before.lens, None);
    (0..60).for_each(|_| wearer.raise(0.0));
    let frame = wearer.frame();
    assert_eq!((frame.camera, frame.lens.unwrap().magnification), (before.camera, 6.0));
    assert_eq!(wearer.flat.actor("player").state, "watching");

    let mut aim = |degrees: f32| {
        wearer.raise(degrees.to_radians());
        degrees_between(wearer.frame().lens.unwrap().objective.forward(), Vec3::NEG_Z)
    };
    // A tremor of 0.3 degrees, eight times a second. Magnified, it must be no worse than to the naked eye.
    let shaken = (0..120).map(|tick| aim(0.3 * (tick as f32 * TICK_SECONDS * 50.0).sin())).fold(0.0, f32::max);
    assert!(shaken < 0.3 / 6.0, "{shaken}");
    let panned = (1..=30).map(|tick| tick as f32 - aim(tick as f32)).fold(0.0, f32::max);
    assert!(panned < 2.5, "it lags a pan of 60 degrees a second by {panned}");
}

#[test]
fn taking_up_the_mouse_drops_what_the_hands_held() {
    let mut wearer = Wearer::holding("tin");
    wearer.flat.run(Input::default(), 90);
    assert!(wearer.flat.events() == ["grab", "drop"] && wearer.flat.actor("tin").pos.y < 7.1);
}
