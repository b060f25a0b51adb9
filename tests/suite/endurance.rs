//! Long sittings, of which these are the first moments unless `scripts/soak` asks for more.

use std::collections::BTreeMap;

use glam::Vec3;
use sightline_catalogue::{MODES, ModeName};
use sightline_core::{Effects, Frame, Input, Rng, TICKS_PER_SECOND};
use sightline_kit::{Actor, Masher, Outcome};

use crate::allocations::held;
use crate::desk::Desk;
use crate::runs::asked;

/// Seconds for which anyone may stand in a state that is mostly spent moving. A car may queue for a few changes of the lights.
const STUCK: usize = 120;

/// Looks at everyone once a second.
#[derive(Default)]
struct Stillness {
    /// Each actor's state and place, and the seconds for which it has had both.
    actors: BTreeMap<String, (String, Vec3, usize)>,
    /// For each actor and state: the seconds spent moving, those of short stands, and the longest stand with who stood where.
    /// Those that come and go are numbered, and count as one.
    states: BTreeMap<String, (usize, usize, (usize, String))>,
}

impl Stillness {
    fn note(&mut self, actors: Vec<Actor>) {
        let before = std::mem::take(&mut self.actors);
        for Actor { id, kind, pos, state } in actors.into_iter().filter(|actor| actor.kind != "player") {
            let same = before.get(&id).filter(|it| it.0 == state && it.1.distance(pos) < 0.2);
            let (place, seconds) = same.map_or((pos, 0), |it| (it.1, it.2 + 1));
            let tally =
                self.states.entry(format!("{kind} {} {state}", id.trim_end_matches(char::is_numeric))).or_default();
            (tally.0, tally.1) =
                (tally.0 + usize::from(seconds == 0), tally.1 + usize::from((1..10).contains(&seconds)));
            if seconds > tally.2.0 {
                tally.2 = (seconds, format!("{id} at {pos}"));
            }
            self.actors.insert(id, (state, place, seconds));
        }
    }

    fn longest(&self) -> Option<(&String, &(usize, String))> {
        self.states.iter().filter(|(_, it)| it.0 > it.1).map(|(state, it)| (state, &it.2)).max_by_key(|it| it.1.0)
    }
}

#[test]
fn someone_who_stops_in_the_middle_of_a_walk_is_found_and_a_sentry_is_not() {
    let mut stillness = Stillness::default();
    for second in 0..500 {
        let at = |id: &str, x: usize| Actor {
            id: id.into(),
            kind: "guard",
            pos: Vec3::X * x as f32,
            state: "patrol".into(),
        };
        stillness.note(vec![at("walker", second.min(100)), at("sentry", 0)]);
    }
    assert_eq!(stillness.longest().map(|it| (it.0.as_str(), it.1.0)), Some(("guard walker patrol", 399)));
}

/// A run that ends begins again, at any of its checkpoints.
#[test]
fn hours_of_mashing_leave_nothing_broken_stuck_or_swollen() {
    let (minutes, mut failed) = (asked("SIGHTLINE_SOAK_MINUTES"), Vec::new());
    for listing in &MODES {
        // The one with the most in it.
        let level = if listing.headset.is_some() { "conductor" } else { listing.levels[listing.levels.len() - 1][0] };
        let mut run =
            sightline_catalogue::load(&ModeName::named(listing.name).unwrap().choice(Some(level), 1)).unwrap().mode;
        let (first, places, mut rng) = (run.snapshot(), run.checkpoints(), Rng::new(1, "places"));
        let (mut masher, mut effects, mut frame) = (Masher::new(1), Effects::default(), Frame::default());
        let (mut stillness, mut memory, mut runs) = (Stillness::default(), [0; 2], 1);
        let seconds = 60 * minutes.unwrap_or(1);
        for second in 0..seconds {
            for _ in 0..TICKS_PER_SECOND {
                effects.clear();
                run.tick(&masher.input(), &mut effects);
            }
            frame.clear();
            run.present(0.5, &Input::default(), &mut frame);
            let (head, actors) = (frame.camera.head, run.actors());
            let is_sound = actors.iter().all(|actor| actor.pos.abs().max_element() < 1000.0 && actor.pos.is_finite())
                && frame.things.iter().all(|thing| thing.world_from_model.is_finite())
                && frame.lights.iter().all(|light| light.intensity.is_finite());
            assert!(
                is_sound && head.position.is_finite() && head.rotation.is_finite(),
                "{level} at {second} s: {actors:?}"
            );
            stillness.note(actors);
            let half = &mut memory[2 * second / seconds];
            *half = held().max(*half);
            if run.outcome() != Outcome::Running {
                run.restore(&first).unwrap();
                places.get(rng.below(places.len() + 1)).into_iter().for_each(|place| run.resume(&place.1).unwrap());
                (stillness.actors, runs) = (BTreeMap::new(), runs + 1);
            }
        }
        let (stand, grown) = (stillness.longest(), memory[1] - memory[0]);
        println!(
            "{level}: {runs} runs. The longest stand was {stand:?}. The second half held {grown} bytes more than the first"
        );
        failed.extend((stand.is_some_and(|it| it.1.0 >= STUCK) || grown >= 1 << 19).then_some(level));
    }
    assert!(failed.is_empty(), "{failed:?}");
}

#[test]
fn going_from_game_to_game_holds_on_to_no_memory() {
    let mut desk = Desk::open("agent");
    desk.find_window();
    desk.xdotool("windowsize WINDOW 320 180");
    desk.let_it_run();
    let (mut megabytes, trips) = (Vec::new(), asked("SIGHTLINE_SOAK_TRIPS").unwrap_or(1));
    for mode in (0..MODES.len()).rev().cycle().take(trips) {
        // By way of the main menu, behind which the street is drawn. Its first entry is Continue.
        let (loads, played) = (desk.log().matches("with seed").count(), desk.log().matches("INFO playing\n").count());
        desk.xdotool("key Escape Up Up Return");
        desk.wait("the main menu", |desk| desk.log().matches("with seed").count() > loads);
        desk.let_it_run();
        desk.xdotool(&format!("key {}Return Return", "Down ".repeat(mode + 1)));
        desk.wait_for_log("playing", played + 1);
        desk.let_it_run();
        assert!(
            desk.log().lines().rfind(|line| line.contains("with seed")).unwrap().contains(MODES[mode].levels[0][0])
        );
        megabytes.push(desk.resident_megabytes());
    }
    println!("MB resident after each trip: {megabytes:?}");
    let (early, late) = megabytes.split_at(trips / 2);
    assert!(early.iter().max().is_none_or(|most| late.iter().all(|it| *it < most + most / 10)));
    desk.xdotool("key F10");
    desk.assert_clean_exit();
}
