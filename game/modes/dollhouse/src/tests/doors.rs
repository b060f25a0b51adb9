//! The door, with each who may come to it.

use sightline_ai::{Noise, NoiseKind};
use sightline_core::Aabb;

use super::*;

const THROUGH_THE_DOOR: &str =
    "dollhouse.beat.spline = [[17, 0, 4], [17, 0, 4], [17, 0, 4], [25, 0, 4], [25, 0, 4], [25, 0, 4]]\n";
const LOCKED: &str =
    "door = [{ part = 'door', swing = 95, both_ways = true, by_hand = true, key = 'brass-key', locked_seconds = 2 }]\n";

impl Play {
    /// Where the far edge of the leaf is.
    fn latch(&self) -> Vec3 {
        let scenery = &self.run.house.scenery;
        scenery.leaf(&self.run.state.scenery, scenery.door("door").unwrap()).0.point(Vec3::X * 1.3)
    }
}

#[test]
fn it_stops_the_rabbit_until_it_is_opened_swings_away_and_shuts_again() {
    for (x, facing, beyond) in [(18.5, 270.0, 23.0), (21.5, 90.0, 17.0)] {
        let steps = format!(
            "dollhouse.beat.wakes = ['never']\nwalkthrough = [{{ lean = {{ towards = [{beyond}, 0, 4], seconds = 1.9 }} }}, \
            {{ wait = 0.2 }}, {{ press = 'grab' }}, {{ walk = [{beyond}, 0, 4] }}]"
        );
        let mut play = Play::new(&steps, 0);
        assert!(((play.put(x, 4.0, facing).seconds(2).run.body().x - 20.0).abs() - 0.3).abs() < 0.01);
        assert!((play.seconds(3).run.body().x - beyond).abs() < 0.2 && (play.latch().x - 20.0) * (beyond - 20.0) > 3.5);
        assert!((play.seconds(19).latch().x - 20.0).abs() < 0.01);
    }
}

#[test]
fn a_locked_one_says_so_for_its_time_and_keeps_him_out() {
    let mut play =
        Play::new(&format!("{LOCKED}{THROUGH_THE_DOOR}walkthrough = [{{ wait = 0.05 }}, {{ press = 'grab' }}]"), 0);
    assert!(play.put(21.5, 4.0, 90.0).ticks(120).run.state.rabbit.locked_out.is_some());
    assert!(play.ticks(6).run.state.rabbit.locked_out.is_none());
    play.run.state.rabbit.marked = 9.0;
    assert!((0..1800).all(|_| play.ticks(1).at("soldier").x < 20.0) && play.count("smash") == 0);
}

#[test]
fn a_locked_one_names_its_key_before_it_is_tried_and_never_offers_to_open() {
    let mut play = Play::new(&format!("{LOCKED}{ASLEEP}"), 0);
    let says = |play: &Play, words: &str| play.frame().overlay.lines().any(|line| line.1 == words);
    assert!(says(play.put(21.5, 4.0, 90.0).ticks(2), "Locked. It needs the brass key"));
    assert!(says(play.give(&["brass-key"]).ticks(1), "{grab}: unlock"));
}

#[test]
fn on_patrol_he_opens_it_and_shuts_it_behind_him() {
    let mut play = Play::new(THROUGH_THE_DOOR, 0);
    play.put(1.0, 1.0, 0.0);
    assert!((0..600).any(|_| play.ticks(1).at("soldier").x > 20.0) && play.latch().x > 21.0);
    assert!((0..600).any(|_| play.ticks(1).at("soldier").x > 23.0) && (play.latch().x - 20.0).abs() < 0.01);
}

#[test]
fn in_a_chase_he_smashes_it_into_pieces_that_start_in_its_pose_and_it_stays_broken() {
    let mut play = Play::new(&format!("{THROUGH_THE_DOOR}dollhouse.hunter.eyes.range = 1"), 0);
    play.put(26.0, 7.0, 0.0).run.state.rabbit.marked = 2.5;
    let (near, far) = (Vec3::new(19.0, 1.0, 4.0), Vec3::new(21.0, 1.0, 4.0));
    assert!((0..600).any(|_| play.ticks(1).count("smash") == 1) && play.story().contains("batter"));
    let pieces = |play: &Play| Aabb::around(play.run.state.wrecks[0].pieces().map(|piece| piece.position));
    let whole = Aabb { min: Vec3::new(20.0, 0.417, 3.675), max: Vec3::new(20.0, 2.083, 4.325) };
    assert!(
        pieces(&play).min.distance(whole.min) < 0.2 && pieces(&play).max.distance(whole.max) < 0.2,
        "{:?}",
        pieces(&play)
    );

    let mut loaded = Play::new(&format!("{THROUGH_THE_DOOR}dollhouse.hunter.eyes.range = 1"), 0);
    loaded.run.restore(&play.ticks(10).put(1.0, 1.0, 0.0).run.snapshot()).unwrap();
    assert!(play.seconds(6).run.snapshot() == loaded.seconds(6).run.snapshot());
    assert!(
        pieces(&play).min.x > 20.3 && pieces(&play).max.y < 0.5 && pieces(&play).min.y > 0.0,
        "{:?}",
        pieces(&play)
    );

    let mut retried = Play::new("", 0);
    let is_clear = |play: &Play| play.run.house.around(&play.run.state.scenery).is_clear(near, far);
    assert!(is_clear(&play) && !is_clear(&retried));
    retried.run.resume(&play.run.checkpoint().unwrap()).unwrap();
    assert!(is_clear(&retried));
}

#[test]
fn one_that_has_been_unlocked_stays_so_over_a_retry() {
    let zone = "zone = [{ id = 'far', between = [[0, -1, 0], [2, 1, 2]], checkpoint = { at = [1, 0, 1] } }]";
    let level = format!("{LOCKED}{ASLEEP}{zone}\nwalkthrough = [{{ wait = 0.1 }}, {{ press = 'grab' }}]");
    let mut play = Play::new(&level, 0);
    let is_locked_after_a_retry = |play: &Play| {
        let mut again = load(&level, 0);
        again.resume(&play.run.checkpoint().unwrap()).unwrap();
        again.house.around(&again.state.scenery).is_locked(again.house.scenery.door("door").unwrap())
    };
    assert!(is_locked_after_a_retry(play.give(&["brass-key"]).put(1.0, 1.0, 0.0).ticks(1)));
    assert!(!is_locked_after_a_retry(play.put(21.5, 4.0, 90.0).seconds(1)));
}

const STUCK: &str = "door = [{ part = 'door', swing = 95, both_ways = true, by_hand = true, stuck = true }]\n";

#[test]
fn a_stuck_one_gives_only_to_his_boot_when_the_chick_has_gone_under_it() {
    let steps = "walkthrough = [{ wait = 0.05 }, { press = 'grab' }, { wait = 1 }, { press = 'throw' }]";
    let mut play = Play::new(&format!("{STUCK}{steps}\ndollhouse.hunter.eyes.range = 1"), 0);
    assert!((play.give(&["decoy"]).put(19.0, 4.0, 270.0).seconds(1).latch().x - 20.0).abs() < 0.01);
    assert_eq!(play.ticks(30).put(1.0, 7.0, 0.0).seconds(30).count("smash"), 1, "{}", play.story());
}

#[test]
fn once_he_has_begun_on_a_stuck_one_he_sees_it_through() {
    let mut play = Play::new(&format!("{STUCK}{THROUGH_THE_DOOR}"), 0);
    play.put(1.0, 1.0, 0.0).until("soldier", "batter");
    let behind_him = Noise { at: Vec3::new(15.0, 1.3, 4.0), kind: NoiseKind::Mechanism, loudness: 9.0 };
    play.run.state.noises.push(behind_him);
    assert_eq!(play.seconds(7).count("smash"), 1);
}

#[test]
fn a_chick_that_runs_down_beyond_a_stuck_one_can_be_fished_out() {
    let steps = "walkthrough = [{ wait = 0.05 }, { press = 'throw' }, { wait = 18 }, { press = 'grab' }]";
    let mut play = Play::new(&format!("{STUCK}{ASLEEP}{steps}"), 0);
    assert!(play.give(&["decoy"]).put(19.0, 4.0, 270.0).seconds(18).run.state.pockets.out[0].is_some());
    assert!(play.seconds(1).run.state.pockets.out[0].is_none());
}

#[test]
fn the_torch_reaches_him_through_the_doorway_only_when_it_is_open() {
    let dazzles = |open: &str| {
        let beat = "dollhouse.beat.spline = [[18, 0, 4], [18, 0, 4], [18, 0, 4], [19, 0, 4], [19, 0, 4], [19, 0, 4]]";
        let steps = format!("walkthrough = [{{ wait = 0.05 }}, {{ press = 'throw' }}, {open}]");
        let level = format!("{ROOTED}{beat}\n{steps}");
        Play::new(&level, 0).give(&["torch"]).put(22.0, 4.0, 90.0).seconds(3).story().contains("dazzled")
    };
    assert_eq!(["", "{ press = 'grab' }"].map(dazzles), [false, true]);
}
