//! Each of the soldier's behaviours, with its edges.

use super::*;

#[test]
fn he_patrols_his_spline_and_runs_down_whoever_stands_in_his_sight() {
    let mut play = Play::new("", 0);
    let places: Vec<_> = (0..20).map(|_| play.seconds(1).at("soldier").x).collect();
    assert!(
        play.story() == "patrol" && places.iter().any(|&x| x > 4.5) && places[9..].iter().any(|&x| x < 3.3),
        "{places:?}"
    );
    assert_eq!(Play::new("", 0).put(7.0, 4.0, 0.0).seconds(6).headline(), "He ran you down");
}

#[test]
fn an_ability_needs_over_six_metres_and_the_shared_cooldown_and_is_chosen_by_the_seed() {
    let uses = |metres: f32| {
        Play::new(&format!("{ROOTED}{ALWAYS_DART}"), 0).put(2.0 + metres, 4.0, 0.0).seconds(3).count("dart")
    };
    assert_eq!([uses(5.98), uses(6.03)], [0, 1]);

    let mut play = Play::new(&format!("{ROOTED}{ALWAYS_DART}"), 0);
    play.put(9.0, 4.0, 0.0).until("soldier", "dart");
    assert_eq!(play.until("soldier", "chase"), 61, "a second's wind-up");
    assert_eq!(play.until("soldier", "dart"), 9 * TICKS_PER_SECOND - 1);

    let darts =
        (0..12).filter(|&seed| Play::new("", seed).put(12.0, 4.0, 0.0).seconds(2).story().contains("dart")).count();
    assert!((3..=9).contains(&darts), "{darts}");
}

#[test]
fn a_dart_follows_an_early_sidestep_and_is_beaten_by_a_late_one_and_by_cover() {
    let hits = |from_z: f32, wait: f32, to_z: f32| {
        let steps = format!(
            "walkthrough = [{{ watch = {{ who = 'soldier', state = 'dart' }} }}, {{ wait = {wait} }}, {{ walk = [11, 0, {to_z}] }}]"
        );
        Play::new(&format!("{ROOTED}{ALWAYS_DART}{steps}"), 0).put(11.0, from_z, 0.0).seconds(5).count("marked")
    };
    assert_eq!([hits(4.0, 1.0, 5.2), hits(4.0, 1.65, 5.2), hits(2.6, 1.0, 1.0)], [1, 0, 0]);
}

#[test]
fn a_mark_leads_him_even_to_a_hideout_that_he_never_saw_you_enter() {
    let mut play = Play::new("walkthrough = [{ wait = 0.1 }, { press = 'grab' }]", 0);
    play.put(12.0, 0.8, 0.0).seconds(1).run.state.rabbit.marked = 7.0;
    assert_eq!(play.seconds(9).headline(), "His dart gave you away");
}

#[test]
fn a_dash_goes_straight_past_a_sidestep_and_staggers_him_at_the_wall() {
    let steps = "walkthrough = [{ watch = { who = 'soldier', state = 'dash' } }, { walk = [9.3, 0, 4.5] }]";
    let mut play = Play::new(&format!("{ROOTED}{ALWAYS_DASH}{steps}"), 0);
    play.put(8.0, 7.3, 0.0).until("soldier", "wind-up");
    assert_eq!(play.until("soldier", "dash"), 54);
    play.run.state.rabbit.body =
        play.run.house.rabbit.legs.start(Placement { at: Vec3::new(9.3, 0.0, 4.5), facing: 0.0 });
    play.seconds(1);
    assert!(
        (play.at("soldier").z - 7.6).abs() < 0.2 && !play.story().contains("stagger"),
        "he only grazes it: {}",
        play.story()
    );

    let mut play = Play::new(&format!("{ROOTED}{ALWAYS_DASH}"), 0);
    play.put(9.0, 1.0, 0.0).until("soldier", "dash");
    play.put(26.0, 7.0, 0.0).until("soldier", "stagger");
    assert!(play.at("soldier").distance(Vec3::new(9.5, 0.0, 0.8)) < 0.4, "{}", play.at("soldier"));
}

#[test]
fn he_comes_straight_for_a_hideout_that_he_saw_you_enter_and_remembers_the_kind() {
    let mut play = Play::new("walkthrough = [{ wait = 0.1 }, { press = 'grab' }]", 0);
    assert_eq!(play.put(12.0, 7.0, 180.0).seconds(12).headline(), "He saw you get into the wardrobe");
    let mut again = Play::new("", 0);
    again.run.resume(&play.run.checkpoint().unwrap()).unwrap();
    assert_eq!(again.run.state.hunter.mind.lessons, [("the wardrobe".into(), 1)].into());
}

/// He is sure of the rabbit at one place, and it is then somewhere else.
fn vanish(play: &mut Play, seen: [f32; 2], gone: [f32; 2]) {
    play.put(seen[0], seen[1], 0.0).until("soldier", "chase");
    play.put(gone[0], gone[1], 0.0);
}

#[test]
fn he_searches_the_nearest_hideout_after_a_pause_unless_he_has_learnt_better() {
    let first_searched = |lessons: &[&str], chance: u8| {
        let mut play = Play::new(&format!("dollhouse.hunter.search_chance = {chance}\n{ALWAYS_DART}"), 0);
        play.run.state.hunter.mind.lessons.extend(lessons.iter().map(|&kind| (kind.into(), 1)));
        vanish(&mut play, [12.0, 3.2], [26.0, 7.0]);
        let looming = (0..1800).any(|_| play.ticks(1).doing("soldier").unwrap() == "loom");
        looming.then(|| (play.at("soldier").z > 4.0, play.until("soldier", "search")))
    };
    assert_eq!(first_searched(&[], 1), Some((false, 132)));
    assert_eq!(first_searched(&["the wardrobe"], 0), Some((true, 132)));
    assert_eq!(first_searched(&[], 0), None);
}

#[test]
fn a_noise_brings_him_to_look_round_and_he_goes_back() {
    let steps = "walkthrough = [{ hold = 'run' }, { lean = { towards = [0, 0, 0], seconds = 0.5 } }]";
    let mut play = Play::new(steps, 0);
    play.put(1.5, 1.5, 45.0).ticks(35).put(26.0, 7.0, 0.0);
    assert_eq!(play.seconds(20).story(), "patrol investigate look-round patrol");
}

#[test]
fn after_a_long_chase_he_lets_you_breathe() {
    let mut play = Play::new(&format!("{ROOTED}{ALWAYS_DART}"), 0);
    play.put(7.0, 4.0, 0.0).until("soldier", "chase");
    assert!(play.until("soldier", "withdraw").abs_diff(22 * TICKS_PER_SECOND) < 3);
    assert!(play.seconds(13).story().ends_with("withdraw") && !play.seconds(3).story().ends_with("withdraw"));
}

#[test]
fn moving_an_unseen_unheard_and_unmarked_rabbit_changes_nothing_in_him() {
    let thoughts = |gone, marked| {
        let mut play = Play::new(ALWAYS_DART, 3);
        vanish(&mut play, [7.0, 4.0], gone);
        play.run.state.rabbit.marked = marked;
        let thoughts: Vec<_> =
            (0..1800).map(|_| postcard::to_stdvec(&play.ticks(1).run.state.hunter).unwrap()).collect();
        assert!(
            marked > 0.0 || play.story().contains("pursue track") && play.story().ends_with("patrol"),
            "{}",
            play.story()
        );
        thoughts
    };
    assert!(thoughts([26.0, 7.0], 0.0) == thoughts([21.0, 1.0], 0.0));
    assert!(thoughts([26.0, 7.0], 1.0) != thoughts([21.0, 1.0], 1.0), "a dart's mark is a declared observation");
}

#[test]
fn a_peek_round_a_corner_sees_him_unseen_and_a_step_as_far_does_not() {
    let look = |step: &str| {
        let mut play = Play::new(&format!("{ROOTED}{ALWAYS_DART}walkthrough = [{step}]"), 0);
        let Dollhouse { house, state, .. } = &play.put(10.5, 1.7, 90.0).seconds(2).run;
        let sees =
            house.around(&state.scenery).is_clear(state.rabbit.head(house).position, state.hunter.eyes(house).position);
        (sees, state.hunter.mind.is_hunting())
    };
    let peek = "{ hold = 'use' }, { lean = { towards = [10.5, 0, 9], seconds = 9 } }";
    assert_eq!(["", peek, "{ walk = [10.5, 0, 2.35] }"].map(look), [(false, false), (true, false), (true, true)]);
}

#[test]
fn he_takes_his_post_when_it_is_time_and_does_not_camp_there() {
    let mut play = Play::new("dollhouse.beat.post = { at = [15, 0, 6], facing = 180, after = ['done'] }", 0);
    assert_eq!(play.seconds(5).story(), "patrol");
    play.give(&["done"]).until("soldier", "guard");
    assert!(play.at("soldier").distance(Vec3::new(15.0, 0.0, 6.0)) < 0.4);
    assert_eq!(play.until("soldier", "patrol") / TICKS_PER_SECOND, 14);
    assert_eq!((play.until("soldier", "fall-in") + 2) / TICKS_PER_SECOND, 32);
}

#[test]
fn a_fact_tells_where_he_is_in_his_watch() {
    let mut play = Play::new("dollhouse.beat.post = { at = [15, 0, 6], facing = 180, after = ['done'] }", 0);
    play.give(&["done"]);
    for state in ["fall-in", "guard", "patrol"] {
        play.until("soldier", state);
        let told = play.run.facts().into_iter().filter_map(|fact| fact.strip_prefix("soldier-"));
        assert_eq!(Vec::from_iter(told), [state]);
    }
}

#[test]
fn a_footstep_close_by_starts_him_with_time_to_get_away_and_a_creep_does_not() {
    let approach = |more: &str, gait: &str| {
        let mut play = Play::new(&format!("{ASLEEP}{more}\nwalkthrough = [{gait}{{ walk = [4, 0, 4] }}]"), 0);
        let first = (play.put(6.0, 4.0, 90.0).seconds(3).story() == "asleep", play.caption());
        (first, play.seconds(2).story() != "asleep")
    };
    let light = "dollhouse.beat.wakes_to_noise_in = 3";
    assert_eq!(approach(light, ""), ((true, Some("his key begins to turn".into())), true));
    assert_eq!(
        [approach(light, "{ hold = 'crouch' }, "), approach("", "")],
        [((true, None), false), ((true, None), false)]
    );
}
