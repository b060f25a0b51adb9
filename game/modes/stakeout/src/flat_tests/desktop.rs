//! With a keyboard and mouse.

use glam::{Vec2, Vec3};
use sightline_core::{DesktopInput, Input, Rng, heading, turn_towards, yaw_of};
use sightline_kit::Actor;

use super::{Flat, SOLIDS, degrees_between};
use crate::test_level::soak_seeds;

fn keys(press: impl FnOnce(&mut DesktopInput)) -> Input {
    let mut input = DesktopInput::default();
    press(&mut input);
    Input::Desktop(input)
}

impl Flat {
    fn look_at(&mut self, point: Vec3) {
        let head = self.state.head();
        let (from, to) = (head.forward(), (point - head.position).normalize());
        let look = Vec2::new(turn_towards(0.0, yaw_of(from) - yaw_of(to), 4.0), to.y.asin() - from.y.asin());
        self.run(keys(|keys| keys.look = look), 1);
    }

    fn click(&mut self) {
        self.run(keys(|keys| keys.grab = true), 3);
        self.run(Input::default(), 30);
    }

    pub(super) fn pick_up(&mut self, id: &str) {
        self.look_at(self.actor(id).pos);
        self.click();
        assert_eq!([self.actor(id).state, self.actor("player").state], ["held", "holding"]);
    }

    fn prompts(&self) -> String {
        self.frame(1.0, Input::default()).overlay.lines().map(|(_, line)| format!("{line}\n")).collect()
    }
}

#[test]
fn the_first_picture_holds_the_binoculars_and_the_whole_building_opposite() {
    let flat = Flat::new();
    let camera = flat.frame(1.0, Input::default()).camera;
    let corners = [-11.2, 11.2].into_iter().flat_map(|x| [0.5, 13.1].map(|y| Vec3::new(x, y, -13.6)));
    for point in corners.chain([flat.actor("binoculars").pos]) {
        let seen = camera.head.inverse().point(point);
        let on_screen = seen.truncate() / -seen.z / (camera.fov / 2.0).tan();
        assert!(on_screen.x.abs() < 4.0 / 3.0 && on_screen.y.abs() < 0.9, "{point}: {on_screen}");
    }
}

#[test]
fn each_thing_is_named_picked_up_and_stood_down_gently_under_the_crosshair() {
    for Actor { id, pos, .. } in Flat::new().actors().into_iter().skip(1) {
        let mut flat = Flat::new();
        flat.look_at(pos);
        assert!(flat.prompts().contains("{grab}: pick up"), "{id}");
        flat.pick_up(&id);
        let spot = Vec3::new(-0.1, 7.65, 0.3);
        flat.look_at(spot);
        assert!(flat.prompts().contains("{grab}: put down"));
        flat.click();
        flat.run(Input::default(), 60);
        let put = flat.actor(&id);
        assert!(put.state == "resting" && (put.pos - spot).with_y(0.0).length() < 0.02, "{put:?}");
        assert_eq!(flat.events(), ["grab", "drop"]);
        assert!(flat.effects.cues.iter().skip(1).all(|cue| cue.volume < 0.3), "{id} was banged down");
    }
}

#[test]
fn the_binoculars_narrow_the_view_smoothly_and_slow_the_look_to_match() {
    let mut flat = Flat::new();
    flat.pick_up("binoculars");
    assert!(flat.prompts().contains("Hold {use}"));
    let size = |flat: &Flat, blend| (flat.frame(blend, Input::default()).camera.fov / 2.0).tan();
    let wide = size(&flat, 1.0);
    for _ in 0..30 {
        let before = size(&flat, 1.0);
        flat.run(keys(|keys| keys.using = true), 1);
        assert!((size(&flat, 0.0) - before).abs() < 1e-5 && (0.7..=1.0).contains(&(size(&flat, 1.0) / before)));
    }
    let frame = flat.frame(1.0, Input::default());
    assert!((wide / size(&flat, 1.0) - 6.0).abs() < 0.01 && frame.camera.eyepieces == 1.0);
    assert!(flat.drawn(&frame, "binoculars").is_none() && flat.prompts().is_empty());
    assert_eq!(flat.actor("player").state, "watching");

    let turn = keys(|keys| (keys.using, keys.look) = (true, Vec2::Y * 6_f32.to_radians()));
    let early = flat.frame(0.5, turn).camera.head.forward();
    flat.run(turn, 1);
    assert!((degrees_between(frame.camera.head.forward(), early) - 1.0).abs() < 0.01);
    assert!(degrees_between(early, flat.state.head().forward()) < 0.001, "the tick must agree with the picture");
    flat.run(Input::default(), 30);
    assert_eq!(size(&flat, 1.0), wide);
}

#[test]
fn what_is_thrown_from_the_window_lands_loudly_in_the_street_and_comes_back() {
    let mut flat = Flat::new();
    let home = flat.actor("binoculars").pos;
    flat.pick_up("binoculars");
    flat.look_at(Vec3::new(0.0, 4.0, -13.6));
    flat.run(keys(|keys| keys.throw = true), 2);
    assert_eq!(flat.actor("binoculars").state, "flying");
    let mut lowest = home;
    for _ in 0..420 {
        flat.run(Input::default(), 1);
        lowest = flat.state.commotion().iter().fold(lowest, |lowest, at| if at.y < lowest.y { *at } else { lowest });
    }
    assert!((0.0..0.4).contains(&lowest.y) && lowest.z < -3.0, "{lowest}");
    let back = flat.actor("binoculars");
    assert!(back.state == "resting" && back.pos.distance(home) < 0.01, "{back:?}");
    assert_eq!(flat.events(), ["grab", "throw", "return"]);
}

#[test]
fn walking_into_the_sill_leans_out_over_the_street_and_no_further() {
    let mut flat = Flat::new();
    flat.run(keys(|keys| keys.walk = Vec2::Y), 300);
    flat.run(Input::default(), 60);
    let eyes = flat.state.head().position;
    assert!(SOLIDS.is_clear(eyes, Vec3::new(0.0, 0.2, -2.5)), "the near pavement must be in sight from {eyes}");
    assert!(eyes.z > 0.0 && flat.actor("player").pos.z > 0.7);
    flat.run(keys(|keys| keys.walk = Vec2::NEG_Y), 60);
    assert!((flat.state.head().position - flat.actor("player").pos).with_y(0.0).length() < 0.001);
}

#[test]
fn a_thing_that_is_carried_about_and_let_go_anywhere_stays_out_of_the_walls() {
    let mut rng = Rng::new(1, "wandering");
    let things = Flat::new().actors().split_off(1);
    for (round, Actor { id, .. }) in things.iter().cycle().take(45 * soak_seeds().count()).enumerate() {
        let mut flat = Flat::new();
        flat.pick_up(id);
        let is_sunk = |flat: &Flat| flat.is_sunk(&flat.drawn(&flat.frame(0.5, Input::default()), id).unwrap());
        for _ in 0..4 {
            let (yaw, drop, crouch) = (rng.between(-3.2..3.2), rng.between(-1.0..0.3), rng.chance(0.4));
            flat.look_at(flat.state.head().position + heading(yaw).with_y(drop));
            flat.run(keys(|keys| (keys.walk, keys.crouch) = (Vec2::Y, crouch)), 100);
            assert!(!is_sunk(&flat), "{id} carried at {:?}", flat.state.head());
        }
        flat.run(keys(|keys| (keys.grab, keys.throw) = (true, round % 2 == 0)), 1);
        flat.run(Input::default(), 900);
        let asleep = flat.frame(1.0, Input::default()).things.iter().all(|thing| !thing.moving);
        assert!(asleep && !is_sunk(&flat), "{round}: {:?}", flat.actor(id));
    }
}
