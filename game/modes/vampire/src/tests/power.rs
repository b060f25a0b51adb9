//! Putting lights out, and what follows from it.

use super::*;
use crate::stock::Gesture;

const A: [f32; 3] = [20.0, 1.6, 5.0];
const B: [f32; 3] = [24.0, 1.6, 5.0];
const HOLY: [f32; 3] = [-7.0, 1.6, 1.0];
const BETWEEN: [f32; 2] = [22.0, 7.0];

/// Too weak to hurt.
fn candle(id: &str, at: [f32; 3], keys: &str) -> String {
    lamp(id, at, &format!("danger = 0.1\n{keys}"))
}

impl Play {
    fn is_lit(&self) -> bool {
        self.danger([15.0, 5.0]) > 0.0
    }
}

#[test]
fn it_needs_a_light_that_is_in_range_in_sight_and_aimed_at() {
    let snuffs = |from, aim| Play::new(&candle("a", A, "")).put(from).snuff(aim).count("snuff");
    assert_eq!([snuffs([26.95, 5.0], A), snuffs([27.05, 5.0], A)], [1, 0]);
    assert_eq!([snuffs([22.0, 0.5], A), snuffs([20.0, 0.5], A)], [1, 0]);
    assert_eq!([snuffs([25.0, 5.0], [20.0, 1.6, 6.0]), snuffs([25.0, 5.0], [20.0, 1.6, 6.3])], [1, 0]);
}

#[test]
fn the_light_goes_as_the_fist_closes_and_the_power_then_has_to_cool() {
    let mut play = Play::new(&(candle("a", A, "") + &candle("b", B, "")));
    play.put(BETWEEN).press_at(Action::Use, A);
    assert_eq!(play.run.state.player.hands.clip(), play.run.abbey.stock[Gesture::Snuff]);
    assert_eq!((play.played(Sfx::Power), play.count("snuff")), (1, 0));
    assert!(play.when(|play| play.count("snuff") == 1).abs_diff(22) <= 1);

    assert_eq!((play.snuff(B).count("snuff"), play.played(Sfx::PowerCooling)), (1, 1));
    play.when(|play| play.played(Sfx::PowerReady) == 1);
    assert!(play.run.state.ticks > 150 && play.snuff(B).count("snuff") == 2);
}

#[test]
fn one_event_reaches_the_objectives_his_ears_the_sounds_and_the_screen() {
    let objectives =
        "objective = [{ text = 'First this', until = 'done' }, { text = 'Then that', until = 'allowed' }]\n";
    let mut play = Play::awake(&(objectives.to_owned() + &candle("a", A, "kind = 'holy'\nnoise = 40\ngives = 'done'")));
    assert!(play.words().contains("First this"));
    let words = play.put(BETWEEN).snuff(A).words();
    assert_eq!((play.count("snuff"), play.played(Sfx::HolyOut), play.story().as_str()), (1, 1, "patrol investigate"));
    assert!(words.contains("Then that") && words.contains("is out, with 1 to go"), "{words}");
    assert_eq!(Play::awake(&candle("a", A, "noise = 0")).put(BETWEEN).snuff(A).story(), "patrol");
}

#[test]
fn a_light_is_out_for_good_or_for_a_time_or_is_locked() {
    let mut play = Play::new(&candle("a", A, "out = 3"));
    play.put(BETWEEN).press_at(Action::Use, A).when(|play| play.count("snuff") == 1);
    assert!(!play.ticks(3 * SECOND - 2).is_lit() && play.ticks(12).is_lit());
    assert!(!Play::new(&candle("a", A, "out = 'for-good'")).put(BETWEEN).snuff(A).seconds(30).is_lit());
    assert!(Play::new(&candle("a", A, "out = 'never'")).put(BETWEEN).snuff(A).seconds(1).is_lit());

    let mut play = Play::new(&candle("a", A, "after = ['allowed']\nlocked = ['Not yet']"));
    assert!(play.put(BETWEEN).snuff(A).seconds(1).is_lit() && play.words().contains("Not yet"));
    assert!(play.played(Sfx::PowerLocked) == 1 && !play.give("allowed").snuff(A).seconds(1).is_lit());
}

#[test]
fn he_relights_an_ordinary_lamp_that_he_finds_dark_and_no_other() {
    let relit = |keys| {
        let mut play =
            Play::new(&(NO_LANTERN.to_owned() + &candle("a", [14.0, 2.4, 3.0], &format!("noise = 0\n{keys}"))));
        play.put([18.0, 5.0]).snuff([14.0, 2.4, 3.0]).put(CLOSET).wake().seconds(25);
        (play.count("snuff"), play.count("relight"), play.is_lit())
    };
    assert_eq!(["", "kind = 'holy'", "out = 'for-good'"].map(relit), [(1, 1, true), (1, 0, false), (1, 0, false)]);
}

#[test]
fn each_holy_light_leaves_it_darker_and_him_fiercer_and_the_last_wins() {
    let level = candle("a", A, "kind = 'holy'\nnoise = 0\ngives = 'done'") + &candle("b", B, "dies = ['done']");
    let [before, after] = [false, true].map(|out| {
        let mut play = Play::new(&level);
        if out {
            play.put(BETWEEN).snuff(A).put(CLOSET);
        }
        let (from, lit) = (play.wake().seconds(1).him(), play.danger([29.0, 5.0]));
        let speed = play.seconds(2).him().distance(from);
        let at = play.him() + Vec3::X;
        let alarm = play.noise(NoiseKind::Step, [at.x, at.z], 10.0).ticks(1).run.state.paladin.mind.alarm();
        ([play.frame().atmosphere.ambient_above.x, lit], [speed, alarm])
    });
    assert!(
        (0..2).all(|it| after.0[it] < 0.99 * before.0[it] && after.1[it] > 1.01 * before.1[it]),
        "{before:?} {after:?}"
    );

    let mut play = Play::new(&format!("day.start = '0:00'\n{level}"));
    assert_eq!(play.put(BETWEEN).snuff(A).seconds(5).run.outcome(), Outcome::Running);
    assert_eq!(play.put([-4.0, 2.0]).snuff(HOLY).seconds(5).run.outcome(), Outcome::Won);
    assert_eq!(play.headline(), "Dark");
}

#[test]
fn the_closing_shots_have_their_own_sky_bats_in_their_time_and_no_lantern() {
    let bats = "{ wing = 'wing.glb', count = 5, from = [0, 9, 0], to = [0, 30, 30], delay = 2, seconds = 4 }";
    let shot = "{ text = 'Away', seconds = 20, from = { at = [0, 2, 0], aim = [0, 9, 1] } }";
    let mut play = Play::new(&format!(
        "day.start = '20:00'\noutro = [{shot}]\nvampire.ending.time = '0:00'\nvampire.ending.bats = {bats}"
    ));
    let before = play.put([-4.0, 2.0]).snuff(HOLY).frame();
    assert!(!play.words().contains("Blood"), "the gauges go with the last light");
    let [early, flying, late] = [2, 4, 5].map(|seconds| play.seconds(seconds).frame());
    assert_eq!([flying.things.len(), late.things.len()], [early.things.len() + 10, early.things.len()]);
    assert_eq!(early.lights.len(), before.lights.len() - 1);
    assert_near(before.sun.unwrap().towards.y, 0.5, 0.01);
    assert_near(early.sun.unwrap().towards.y, 1.0, 0.01);
}

#[test]
fn the_map_stops_the_abbey_and_has_the_safe_rooms_and_only_the_holy_lights_that_have_been_seen() {
    let mut play = Play::new(&candle("a", A, "kind = 'holy'\nname = 'the Lamp'"));
    let map = |play: &mut Play| {
        let ticks = play.follow(&[Step::Press(Action::Journal)]).run.state.ticks;
        let (words, frame) = (play.seconds(1).words(), play.frame());
        assert_eq!(play.run.state.ticks, ticks);
        play.follow(&[Step::Press(Action::Journal)]);
        (words, frame.sheets.iter().next().unwrap().1.patches.clone())
    };
    let (words, _) = map(&mut play);
    assert!(words.contains('†') && !words.contains("the Lamp") && words.contains("yet to find: 2"), "{words}");
    let (words, here) = map(play.put(BETWEEN).follow(&[Step::Face(A.into())]));
    assert!(words.contains("the Lamp") && words.contains("yet to find: 1"), "{words}");
    let (_, turned) = map(play.follow(&[Step::Face(B.into())]));
    let (_, again) = map(&mut play);
    assert!(here != turned && turned == again, "the arrow turns with the player");
}

#[test]
fn the_introduction_runs_its_time_or_is_skipped() {
    const INTRO: &str = "intro = [{ text = 'Long ago', seconds = 3, from = { at = [9, 2, 5], aim = [0, 0, 0] } }]";
    let mut play = Play::new(INTRO);
    assert!(play.seconds(2).words().contains("Long ago") && play.run.state.ticks == 0);
    assert!(!play.seconds(2).words().contains("Long ago") && play.run.state.ticks > 0);
    assert!(Play::new(INTRO).follow(&[Step::Press(Action::Jump)]).run.state.ticks > 0);
}

#[test]
fn the_map_says_what_a_holy_light_needs_until_it_has_it() {
    let mut play = Play::new(&candle("a", A, "kind = 'holy'\nafter = ['allowed']\nlocked = ['Oil feeds it']"));
    play.put(BETWEEN).follow(&[Step::Face(A.into()), Step::Press(Action::Journal)]).ticks(1);
    assert!(play.words().contains("put it away") && play.words().contains("Oil feeds it"), "{}", play.words());
    assert!(!play.give("allowed").words().contains("Oil feeds it"));
}

#[test]
fn the_crosshair_says_the_first_thing_that_a_light_still_needs_and_the_map_says_each() {
    let keys = "kind = 'holy'\nafter = ['allowed', 'woken']\nlocked = ['Ask leave', 'Wake him']";
    let said = |play: &Play| ["Ask leave", "Wake him"].map(|it| play.words().contains(it));
    let mut play = Play::new(&candle("a", A, keys));
    assert_eq!(said(play.put(BETWEEN).follow(&[Step::Face(A.into())]).ticks(1)), [true, false]);
    assert_eq!(said(play.follow(&[Step::Press(Action::Journal)]).ticks(1)), [true, true]);
    assert_eq!(said(play.give("allowed")), [false, true]);
}

#[test]
fn the_last_light_leaves_nothing_to_go() {
    let words = Play::new("").put([-4.0, 2.0]).snuff(HOLY).words();
    assert!(words.contains("the holy light is out") && !words.contains("to go"), "{words}");
}
