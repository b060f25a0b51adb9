//! The shipped abbey: its walkthrough, and hours of mashing.

use std::collections::BTreeSet;

use sightline_kit::Masher;

use super::*;

fn shipped() -> Play {
    Play::of(read(&Path::new(files::ROOT).join("assets/vampire/abbey.toml"), 0))
}

impl Play {
    /// As loading it with that seed would.
    fn begin_again(&mut self, seed: u64) -> &mut Self {
        (self.run.state, self.player) = (self.run.abbey.start(seed), Walkthrough::new(self.run.walkthrough()));
        self.effects.clear();
        self.states.clear();
        self
    }
}

/// One, or as many as `SIGHTLINE_SOAK_DAYS` says.
fn days() -> u64 {
    std::env::var("SIGHTLINE_SOAK_DAYS").map_or(1, |days| days.parse().expect("a whole number"))
}

#[test]
fn it_has_five_holy_lights_and_three_safe_rooms_and_an_idle_player_never_wins() {
    let mut play = shipped();
    let abbey = &play.run.abbey;
    assert_eq!((abbey.lights.holy().count(), abbey.refuges.list.len()), (5, 3));
    let midnight = 2.0 * f64::from(sightline_core::MINUTES_PER_DAY);
    while play.run.state.clock.minutes() < midnight && play.run.outcome() == Outcome::Running {
        play.run.tick(&Input::default(), &mut play.effects);
    }
    assert_eq!((play.run.outcome(), play.run.abbey.lights.tally(&play.run.state.flames)), (Outcome::Running, [0, 5]));
}

#[test]
fn the_walkthrough_meets_him_and_wins_but_for_his_luck() {
    let mut play = shipped();
    let wins = (0..days()).filter(|&seed| {
        let won = play.begin_again(seed).seconds(3600).run.outcome() == Outcome::Won;
        let (states, seconds) = (BTreeSet::from_iter(&play.states), play.run.state.seconds(0.0));
        assert!(!won || states.len() >= 4 && seconds >= 360.0, "seed {seed}, {seconds} s: {states:?}");
        won
    });
    let wins = wins.count() as u64;
    println!("the walkthrough won {wins} of {}", days());
    assert!(wins * 100 >= days() * 95);
}

#[test]
fn a_skip_to_a_safe_room_upstairs_finds_the_crypt_done_and_him_awake() {
    let mut play = shipped();
    let skips = play.run.checkpoints().into_iter().map(|(name, checkpoint)| {
        play.begin_again(0).run.resume(&checkpoint).unwrap();
        let in_the_crypt = play.ticks(2).words().contains("light in the crypt");
        let Vampire { abbey, state } = &play.run;
        (name, in_the_crypt, abbey.lights.tally(&state.flames)[0], state.paladin.mind.is_asleep())
    });
    let upstairs = |name: &str| (name.into(), false, 1, false);
    assert_eq!(Vec::from_iter(skips), [("tomb".into(), true, 0, true), upstairs("ossuary"), upstairs("cellar")]);
}

/// From each safe room's door in turn.
#[test]
fn under_mashing_nobody_leaves_the_abbey_he_keeps_out_of_safe_rooms_and_a_restored_run_goes_on_alike() {
    let (mut play, mut twin) = (shipped(), shipped().run);
    for (seed, refuge) in (0..days()).flat_map(|seed| (0..3).map(move |refuge| (seed, refuge))) {
        let (mut masher, run) = (Masher::new(seed), &mut play.begin_again(seed).run);
        let (name, checkpoint) = run.checkpoints().swap_remove(refuge);
        run.resume(&checkpoint).unwrap();
        let at = run.abbey.refuges.list[refuge].outside.point();
        run.state.player.body = run.abbey.player.legs.start(Placement { at, facing: 0.0 });
        for second in 0..120 {
            twin.restore(&run.snapshot()).unwrap();
            for input in (0..SECOND).map(|_| masher.input()) {
                [&mut *run, &mut twin].into_iter().for_each(|run| run.tick(&input, &mut Effects::default()));
            }
            let (when, feet) = (format!("seed {seed}, from {name}, second {second}"), run.body());
            assert!(
                run.abbey.scenery.rooms().iter().any(|room| room.bounds.grown(0.2).contains(feet)),
                "{when}: {feet}"
            );
            assert!(run.abbey.refuges.near(run.state.paladin.feet(), 0.0).is_none(), "{when}");
            assert!(run.snapshot() == twin.snapshot(), "{when}");
        }
    }
}

#[test]
fn the_notes_fit_on_the_map_with_every_light_found_and_four_still_guarded() {
    let mut play = shipped();
    let state = &mut play.give("starved").give("crypt-light").run.state;
    state.flames.iter_mut().for_each(|flame| flame.found = true);
    state.telling.act = crate::story::Act::Map;
    let frame = play.frame();
    let lines = Vec::from_iter(frame.sheets.iter().flat_map(|it| it.1.lines()));
    assert!(lines.iter().any(|it| it.1.contains("11:30")) && lines.iter().all(|it| it.0.at.y < 0.98));
}

#[test]
fn general_advice_does_not_hide_a_puzzle_s() {
    let mut play = shipped();
    play.run.state.telling.skip_the_introduction();
    play.give("upstairs").give("hurt").give("near").give("armed");
    assert!(play.give("morning").put([10.0, 0.0]).words().contains("before 11:30"), "{}", play.words());
    assert!(play.give("night").put([0.0, -8.0]).words().contains("two ropes"), "{}", play.words());
}

#[test]
fn a_sealed_door_says_so_before_it_is_tried_and_until_its_key_is_had() {
    let mut play = shipped();
    play.run.state.telling.skip_the_introduction();
    let says = |play: &mut Play| {
        let words = play.put([-10.0, 16.0]).follow(&[Step::Face(Vec3::new(-12.0, 1.6, 16.0))]).words();
        ["It is sealed", ": open"].map(|it| words.contains(it))
    };
    assert_eq!(says(&mut play), [true, false]);
    assert_eq!(says(play.give("tower-key")), [false, true]);
}

#[test]
fn a_shut_door_names_the_room_on_its_far_side() {
    let mut play = shipped();
    play.run.state.telling.skip_the_introduction();
    for (x, room) in [(-18.0, "to the graveyard"), (-22.0, "to the refectory")] {
        let words = play.put([x, 8.0]).follow(&[Step::Face(Vec3::new(-20.0, 1.6, 8.0))]).ticks(1).words();
        assert!(words.contains(room), "{words}");
    }
}

#[test]
fn the_library_s_lamp_is_found_from_behind_its_shelves() {
    let mut play = shipped();
    play.run.state.telling.skip_the_introduction();
    let lights = &play.run.abbey.lights;
    let lamp = lights.holy().find(|&it| lights.group(it).name == "the Scholar's Lamp").unwrap();
    let finds = |at| play.put(at).ticks(3).run.state.flames[lamp].found;
    assert_eq!([[14.0, 4.0], [14.0, 11.0]].map(finds), [false, true]);
}
