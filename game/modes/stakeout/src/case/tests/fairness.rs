//! That cases can be won by watching, and by nothing else.

use std::collections::BTreeSet;

use sightline_core::Rng;
use sightline_kit::{Mode, Outcome};

use super::{Play, load};
use crate::Stakeout;
use crate::case::Case;
use crate::case::clues::{Rigour, Says, suspects};
use crate::case::plot::{Drawing, Plot};
use crate::case::verdict::{Ending, Photograph, Role, Subject};
use crate::case::vista::Vista;
use crate::test_level::soak_seeds;

#[test]
fn the_walkthrough_wins_every_case_and_its_own_notebook_names_the_ring() {
    for (seed, level) in soak_seeds()
        .flat_map(|seed| ["tutorial", "nightingale", "ash", "conductor", "endless"].map(|level| (seed, level)))
    {
        let mut play = Play::new(level, seed);
        play.follow(play.run.walkthrough(), 3600.0);
        assert_eq!(play.inquiry().ending, Some(Ending::Caught(true)), "{level} {seed}: {:?}", play.all("say"));
        let (case, notebook) = (play.case(), &play.inquiry().record.notebook);
        let left = |member| suspects(member, &case.plot.clues, notebook, Rigour::Written, &play.run.street, &case.file);
        assert_eq!((0..case.plot.ring.len()).flat_map(left).collect::<Vec<_>>(), case.plot.ring, "{level} {seed}");
    }
}

#[test]
fn an_idle_player_sees_pigeons_freed_and_cars_stop_and_loses_at_the_deadline() {
    let changes = "stakeout.case.spy.habits = [{ craft = 'meet' }]\nstakeout.case.decoys = 1";
    let mut play = Play { run: load("nightingale", changes, 1).unwrap(), effects: Default::default() };
    let mut met = false;
    while play.inquiry().ending.is_none() {
        play.follow([], 2.0);
        met |= play
            .run
            .actors()
            .iter()
            .any(|actor| actor.state == "meeting" && actor.id.starts_with("sedan") && actor.pos.x.abs() < 4.0);
    }
    assert_eq!(
        (play.inquiry().ending, play.run.state.clock.minutes()),
        (Some(Ending::TooLate), play.case().file.deadline)
    );
    play.follow([], 8.0);
    assert_eq!(play.run.outcome(), Outcome::Lost);
    assert!(
        met && !play.all("released").is_empty() && play.all("stare").is_empty(),
        "{met} {:?}",
        play.all("released")
    );
}

/// Draws a level's case again, from each of so many seeds, and returns them with the seconds that the slowest took.
fn draw(level: &str, seeds: u64) -> (Vec<Plot>, f32) {
    let Stakeout { mut street, case: Some((case, _)), .. } = load(level, "", 0).unwrap() else {
        panic!("{level} has no case")
    };
    let (Case { file, standards, desk, scenery, .. }, mut slowest) = (&case, 0.0_f32);
    let plots = (0..seeds).map(|seed| {
        let (began, vista) = (std::time::Instant::now(), Vista { scenery, passing: &[] });
        let drawn = Drawing { street: &mut street, file, standards, vista, fov: desk.working_fov() }.draw(seed);
        slowest = slowest.max(began.elapsed().as_secs_f32());
        drawn.unwrap_or_else(|| panic!("{level} has no fair case for seed {seed}")).0
    });
    (plots.collect(), slowest)
}

#[test]
fn every_written_case_is_fair_on_any_seed() {
    for level in ["tutorial", "nightingale", "ash", "conductor"] {
        let (plots, slowest) = draw(level, (soak_seeds().end / 10).max(4));
        let spies: BTreeSet<_> = plots.iter().map(|plot| plot.ring[0]).collect();
        println!("{level}: {} seeds, spies {spies:?}, the slowest drawn in {slowest:.2} s", plots.len());
        assert!(plots.iter().any(|plot| *plot != plots[0]));
        for clue in plots.iter().flat_map(|plot| &plot.clues) {
            assert!(
                !matches!(clue.says, Says::Hour(hour, _) if (hour * 60) as f64 <= clue.arrives),
                "{clue:?} is late"
            );
        }
    }
}

#[test]
fn endless_cases_have_no_tell_and_a_guess_seldom_wins() {
    let ((plots, slowest), mut rng) = (draw("endless", soak_seeds().end.max(30)), Rng::new(1, "guess"));
    // The guesser is given a picture of everyone, which no player would have.
    let (mut record, mut spies) = (Play::new("endless", 0).inquiry().record.clone(), [0_usize; 15]);
    let subjects = (0..spies.len()).map(|person| Subject { person, craft: Some(0), flaw: None }).collect();
    record.photographs.push(Photograph { at: 0.0, subjects, sent: true });
    let (mut busiest, mut guessed) = (0, 0.0);
    for plot in &plots {
        let secrets = |person| plot.secrets.iter().filter(|secret| secret.who.contains(&person)).count();
        spies[plot.ring[0]] += 1;
        busiest += usize::from(
            (0..spies.len()).all(|person| person == plot.ring[0] || secrets(person) < secrets(plot.ring[0])),
        );
        record.roles.fill(Role::Unmarked);
        record.roles[..plot.ring.len()].copy_from_slice(&[Role::Spy, Role::Accomplice][..plot.ring.len()]);
        let wins = (0..2000).filter(|_| {
            rng.shuffle(&mut record.roles);
            matches!(record.judge(&plot.ring), Ok(Ending::Caught(_)))
        });
        guessed += wins.count() as f64 / 2000.0 / plots.len() as f64;
    }
    println!(
        "{} seeds: spies {spies:?}, the busiest in {busiest}, guesses win {guessed:.3}, the slowest drawn in {slowest:.2} s",
        plots.len()
    );
    let mean = plots.len() as f64 / spies.len() as f64;
    assert!(
        spies.iter().all(|&count| (count as f64 - mean).abs() < 4.0 * mean.sqrt())
            && busiest * 3 <= plots.len()
            && guessed < 0.05
    );
}

#[test]
fn a_case_that_cannot_be_fair_or_is_miswritten_is_refused_with_the_cause() {
    let cases = [
        (
            "stakeout.case.spy.among = ['clerk']\nstakeout.case.spy.habits = [{ craft = 'chalk', hours = ['10:00', '15:00'] }]",
            "no fair case could be drawn",
        ),
        ("stakeout.case.spy.habits = [{ craft = 'juggle' }]", "changed.toml:2:39: there is no tradecraft `juggle`"),
        ("stakeout.case.spy.habits = [{ hours = ['10:30', '15:00'] }]", "on the hour"),
        ("stakeout.case.company = 'Either'", "has an `accomplice` unless"),
        ("stakeout.case.briefing = ['hullo']", "there is no line `hullo`"),
    ];
    for (changes, expected) in cases {
        let told = load("nightingale", changes, 1).err().expect(expected);
        assert!(told.contains(expected), "{told}");
    }
}
