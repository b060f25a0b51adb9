//! The shipped house: its walkthrough, its endings, and hours of mashing.

use std::collections::{BTreeMap, BTreeSet};

use sightline_core::Notice;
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
