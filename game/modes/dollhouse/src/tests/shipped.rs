//! The shipped house: its walkthrough, its endings, and hours of mashing.

use std::collections::{BTreeMap, BTreeSet};

use sightline_kit::Masher;

use super::*;

fn shipped(seed: u64) -> Play {
    Play::of(read(&Path::new(ROOT).join("assets/dollhouse/lights-out.toml"), seed))
}

/// One, or as many as `SIGHTLINE_SOAK_DAYS` says.
fn nights() -> u64 {
    std::env::var("SIGHTLINE_SOAK_DAYS").map_or(1, |days| days.parse().expect("a whole number"))
}

#[test]
fn the_walkthrough_meets_him_and_wins_but_for_his_luck() {
    let wins = (0..nights()).filter(|&seed| {
        let mut play = shipped(seed);
        let won = play.seconds(1500).run.outcome() == Outcome::Won;
        let behaviours: BTreeSet<_> =
            play.states.iter().filter(|it| !["asleep", "patrol"].contains(&it.as_str())).collect();
        let seconds = play.run.state.seconds(0.0);
        assert!(!won || behaviours.len() >= 4 && seconds >= 360.0, "seed {seed}, {seconds} s: {behaviours:?}");
        won
    });
    let wins = wins.count() as u64;
    println!("the walkthrough won {wins} of {}", nights());
    assert!(wins * 100 >= nights() * 95);
}

#[test]
fn each_ending_has_a_run_that_reaches_it() {
    let mut reached = BTreeSet::from([shipped(0).seconds(1500).run.findings()[0].1.to_string()]);
    for file in std::fs::read_dir(Path::new(ROOT).join("tests/runs/dollhouse")).unwrap().map(|it| it.unwrap().path()) {
        let findings = Play::of(read(&file, 0)).seconds(1500).run.findings();
        assert_eq!(findings, [("ending", file.file_stem().unwrap().to_str().unwrap().into())]);
        reached.insert(findings[0].1.to_string());
    }
    let endings = std::fs::read_dir(Path::new(ROOT).join("assets/dollhouse")).unwrap();
    let texts = endings.filter_map(|it| std::fs::read_to_string(it.unwrap().path()).ok());
    let written: usize = texts.map(|text| text.matches("[[dollhouse.ending]]").count()).sum();
    assert!(written >= 3 && reached.len() == written, "{reached:?}");
}

#[test]
fn the_first_time_in_the_attic_one_is_told_when_he_has_gone_by() {
    let (mut play, mut told) = (shipped(0), Vec::new());
    for _ in 0..240 {
        let (frame, facts) = (play.ticks(TICKS_PER_SECOND / 4).frame(), play.run.facts());
        let advice = frame.notices.iter().filter(|it| it.0 == Notice::Advice && facts.contains(&"lain-low"));
        told.extend(advice.map(|it| it.1.split(['.', ',']).next().unwrap().to_owned()));
    }
    told.dedup();
    assert!(told.windows(2).any(|it| it == ["Keep still", "He has gone by"]), "{told:?}");
}

#[test]
fn from_the_toy_chest_one_sees_out_under_the_lid() {
    let dark = shipped(0).seconds(25).frame().overlay.patches;
    assert!(!dark.is_empty() && dark.iter().all(|it| it.corners[1].x - it.corners[0].x == 1.0));
}

#[test]
fn a_retry_has_the_torch_in_hand_and_a_plan_with_only_this_floor_s_friends() {
    let mut play = shipped(0);
    let quest = json!({ "checkpoint": "the-study", "facts": ["torch", "doorstop", "kitten-lost"] }).to_string();
    play.run.resume(&json!({ "quest": quest, "lessons": {}, "broken": [] }).to_string()).unwrap();
    assert_eq!(play.run.house.tools.carried(&play.run.state).next(), Some(crate::tools::Tool::Torch));
    (play.run.state.telling.reading, play.run.state.telling.at_the_plan) = (true, true);
    let page = play.page();
    let key = ["Granny Burr: upstairs", "Mrs Crumb: downstairs", "W", "Major Wadding", "Tuppence: taken"];
    assert_eq!(page[page.len() - key.len()..], key);
    assert!(!page.iter().any(|it| ["B", "C", "T"].contains(&it.as_str())), "{page:?}");
}

/// Sets a scene, at a checkpoint but not at its place.
fn shipped_at(checkpoint: &str, at: [f32; 3], facing: f32) -> Play {
    let mut play = shipped(0);
    let (_, progress) = play.run.checkpoints().into_iter().find(|it| it.0 == checkpoint).unwrap();
    play.run.resume(&progress).unwrap();
    play.run.state.rabbit.body = play.run.house.rabbit.legs.start(Placement { at: at.into(), facing });
    play.player = Walkthrough::new(Vec::new());
    play
}

#[test]
fn a_level_gaze_finds_the_wool_at_the_feet_and_a_padlock_from_between_them() {
    let scenes = [("tuppence-in-bed", [8.7, 6.8, 4.2], 180.0, "wool"), ("in-the-dark", [-10.4, 0.0, 3.7], 90.0, "key")];
    for (checkpoint, at, facing, word) in scenes {
        let frame = shipped_at(checkpoint, at, facing).ticks(2).frame();
        assert!(frame.overlay.lines().any(|line| line.1.starts_with("Hold") && line.1.contains(word)), "{word}");
    }
}

#[test]
fn behind_the_schoolroom_door_one_is_told_that_he_is_coming_up_the_back_stairs() {
    let mut play = shipped_at("leaving-granny", [6.6, 6.8, 3.7], 270.0);
    let mut told = Vec::new();
    while play.at("soldier").y < 6.5 && play.run.state.seconds(0.0) < 200.0 {
        told.extend(play.ticks(10).caption());
    }
    told.dedup();
    assert!(told.last().is_some_and(|it| it.starts_with("boots, coming up the stairs")), "{told:?}");
}

/// Sets a scene: so many `seconds` after leaving with everyone and the winder.
fn outside(seconds: u32) -> Play {
    let mut play = shipped_at("heart-padlock", [-10.0, 0.0, 3.7], 90.0);
    play.ticks(1).put(-12.4, 3.7, 90.0).seconds(seconds);
    play
}

#[test]
fn a_win_s_story_is_told_over_the_look_back_and_can_be_hurried() {
    let first_line = |play: &Play| play.frame().overlay.lines().next().map(|line| line.1.to_owned()).unwrap();
    let (mut patient, mut hasty) = (outside(3), outside(3));
    assert!(first_line(&patient).starts_with("They come down behind you"));
    assert!(first_line(patient.seconds(10)).starts_with("“Corporal,” you say"));
    assert_eq!([patient.run.outcome(), patient.seconds(30).run.outcome()], [Outcome::Running, Outcome::Won]);
    hasty.player = Walkthrough::new(vec![sightline_kit::Step::Press(sightline_core::Action::Grab); 3]);
    assert_eq!(hasty.seconds(2).run.outcome(), Outcome::Won);
}

#[test]
fn he_salutes_as_the_last_paragraph_begins_and_stays_so() {
    let mut play = outside(0);
    let mut after = |seconds| {
        let (things, stock) = (play.seconds(seconds).frame().things, &play.run.house.stock);
        let layer = things.iter().find(|it| it.model == stock.soldier).unwrap().layers[2].unwrap();
        (layer.clip != stock[crate::stock::Drill::Stand]).then_some((10.0 * layer.seconds).round())
    };
    assert_eq!([after(20), after(60)], [None, Some(54.0)]);
}

#[test]
fn granny_gives_up_her_key_whatever_has_become_of_tuppence() {
    for fate in ["kitten-betrayed", "kitten-lost", "kitten-home"] {
        let mut play = shipped(0);
        let Dollhouse { house, state, .. } = &mut play.give(&[fate, "spectacles"]).run;
        house.friends.talk(0, state, &mut Effects::default());
        assert!(play.run.facts().contains(&"moon-key"), "{fate}");
    }
}

#[test]
fn an_idle_rabbit_never_wins() {
    let mut play = shipped(0);
    (0..7200).for_each(|_| play.run.tick(&Input::default(), &mut play.effects));
    assert_eq!((play.run.outcome(), play.run.state.company.left()), (Outcome::Running, 4));
}

/// From each checkpoint in turn, so that he is awake and the doors can be unlocked. The soak comes to hours.
#[test]
fn under_mashing_nobody_is_stuck_for_ten_seconds_or_leaves_the_house() {
    const ON_THE_MOVE: [&str; 7] = ["patrol", "fall-in", "chase", "pursue", "investigate", "carry", "flee"];
    for seed in 0..nights() {
        let (mut run, mut masher) = (shipped(seed).run, Masher::new(seed));
        let (first, checkpoints) = (run.snapshot(), run.checkpoints());
        for (name, checkpoint) in checkpoints {
            run.restore(&first).unwrap();
            run.resume(&checkpoint).unwrap();
            let mut last_moved = BTreeMap::new();
            for _ in 0..60 {
                (0..TICKS_PER_SECOND).for_each(|_| run.tick(&masher.input(), &mut Effects::default()));
                for actor in run.actors() {
                    assert!(run.house.mesh.nearest(actor.pos, 1.0).is_some(), "seed {seed}, from {name}: {actor:?}");
                    let (at, since) = last_moved.entry(actor.id.clone()).or_insert((actor.pos, run.state.ticks));
                    if at.distance(actor.pos) > 0.5 || !ON_THE_MOVE.contains(&actor.state.as_str()) {
                        (*at, *since) = (actor.pos, run.state.ticks);
                    }
                    assert!(run.state.ticks - *since < 10 * TICKS_PER_SECOND, "seed {seed}, from {name}: {actor:?}");
                }
            }
        }
    }
}
