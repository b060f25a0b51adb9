//! Invitations and turn-taking, among lodgers who are added to the street and have the shop to themselves after hours.

use sightline_core::{Frame, TICKS_PER_SECOND};

use super::{Run, load};
use crate::residents::Residents;
use crate::test_level::TestLevel;

/// Keeps a lodger at home until 18:40 exactly, when they have to think of something.
const UNTIL_18_40: &str = "{ name = 'in', hours = ['15:00', '18:40'], minutes = [220, 220], must = true }";
const BROWSE: &str = "{ name = 'browse', hours = ['17:00', '23:00'], do = 'shop', place = 'shop' }";

/// Ann lives in the cafe, Bob in the shop and Cal in the stairwell.
fn lodgers(rules: [&[&str]; 3]) -> TestLevel<Residents> {
    let lodger = |((id, home), rules): ((&str, &str), &[&str])| {
        let who = format!("id = '{id}'\nname = '{id}'\nhome = '{home}'\nbody = 'body-cook'");
        format!("[[stakeout.resident]]\n{who}\nrules = [{}]\n", rules.join(", "))
    };
    let lodgers = [("ann", "cafe"), ("bob", "shop"), ("cal", "stairwell")].into_iter().zip(rules).map(lodger);
    load(&format!("stakeout.days.planner = false\n{}", lodgers.collect::<String>())).unwrap()
}

fn chat(with: &str) -> String {
    let rest = "hours = ['18:30', '23:00'], do = 'gossip', place = 'shop', minutes = [60, 60]";
    format!("{{ name = 'chat', with = ['{with}'], {rest} }}")
}

/// What the lodgers have done, in order.
fn events(run: &Run) -> Vec<String> {
    let theirs =
        run.effects.events.iter().filter(|event| ["ann", "bob", "cal"].contains(&&*event.by) && event.kind != "join");
    theirs.map(|event| format!("{} {}", event.by, event.kind)).collect()
}

fn branch(run: &Run, id: &str) -> String {
    run.residents.tree.branch(&run.state.minds[run.person(id)].cursor).collect()
}

#[test]
fn a_guest_drops_a_solo_task_and_all_wait_for_each_other_and_take_turns() {
    let level = lodgers([&[UNTIL_18_40, &chat("bob")], &[BROWSE], &[]]);
    let mut run = Run::new(&level, 1);
    run.until(15, |run| events(run) == ["ann invite", "bob accept"]);
    assert_eq!((&*branch(&run, "bob"), &*run.doing("bob")), ("Solo", "shopping"), "it is not time for him yet");
    let ann = run.person("ann");
    run.state.crowd[ann].pace *= 0.7;
    run.until(20, |run| run.doing("bob") == "waiting");
    assert_eq!((&*branch(&run, "bob"), &*run.doing("ann")), ("Joint", "walking"));

    run.until(20, |run| run.doing("ann") == "gossiping" || run.doing("bob") == "gossiping");
    assert_eq!(run.doing("ann"), run.doing("bob"), "they begin in the same tick");
    let mut frame = Frame::default();
    level.system.present(&run.state, 1.0, &mut frame);
    let [ann, bob, ..] = frame.things[..] else { panic!("the lodgers are not drawn") };
    let (ann, bob) = (ann.layers[2].unwrap(), bob.layers[2].unwrap());
    let seconds = level.library.model(level.system.repertoire.model).clips[ann.clip.0 as usize].seconds;
    assert!((bob.seconds - ann.seconds - seconds / 2.0).abs() < 1e-3);
}

#[test]
fn of_two_invitations_that_cross_in_one_tick_one_is_accepted_and_one_lapses() {
    let level = lodgers([&[UNTIL_18_40, &chat("bob")], &[UNTIL_18_40, &chat("ann")], &[]]);
    let mut run = Run::new(&level, 1);
    run.until(15, |run| !events(run).is_empty());
    assert_eq!(events(&run), ["ann invite", "bob invite", "bob accept"]);
    run.until(25, |run| run.doing("ann") == "gossiping" && run.doing("bob") == "gossiping");
}

#[test]
fn someone_in_a_joint_task_is_busy_and_is_never_pulled_out_of_it() {
    let level = lodgers([&[UNTIL_18_40, &chat("bob")], &[BROWSE], &[UNTIL_18_40, &chat("bob")]]);
    let mut run = Run::new(&level, 1);
    run.until(15, |run| !events(run).is_empty());
    assert_eq!(events(&run), ["ann invite", "cal invite", "bob accept", "cal refused"]);
    run.until(25, |run| run.doing("bob") == "gossiping");
    for _ in 0..30 * TICKS_PER_SECOND {
        run.tick();
        assert_eq!(["ann", "bob", "cal"].map(|id| run.doing(id) == "gossiping"), [true, true, false]);
    }
    run.until(40, |run| run.doing("cal") == "gossiping" && run.doing("bob") == "gossiping");
}

#[test]
fn a_partner_who_never_arrives_is_given_up_on() {
    let level = lodgers([&[UNTIL_18_40, &chat("bob")], &[BROWSE], &[]]);
    let mut run = Run::new(&level, 1);
    let ann = run.person("ann");
    run.state.crowd[ann].pace = 0.01;
    run.until(40, |run| run.doing("bob") == "waiting");
    // Forty minutes on the clock are 20 seconds.
    run.until(22, |run| events(run).last().unwrap() == "bob call-off");
    run.until(6, |run| run.doing("bob") == "shopping");
    assert_eq!(branch(&run, "ann"), "Solo");
}

#[test]
fn a_deadline_in_mid_walk_turns_someone_round() {
    let errand = "{ name = 'errand', hours = ['18:30', '20:00'], do = 'shop', place = 'shop' }";
    let level = lodgers([&[UNTIL_18_40, errand], &[], &[]]);
    let mut run = Run::new(&level, 1);
    let ann = run.person("ann");
    run.state.crowd[ann].pace = 0.2;
    run.until(60, |run| run.clock.time().to_string() == "19:59");
    assert_eq!(run.doing("ann"), "walking");
    run.state.crowd[ann].pace = 1.5;
    run.until(20, |run| {
        assert_ne!(run.doing("ann"), "shopping");
        run.state.bodies[ann].is_at(level.system.cast[ann].home)
    });
}

#[test]
fn whoever_comes_early_to_a_place_that_is_in_use_waits_their_turn() {
    let till = |hours| format!("{{ name = 'till', hours = {hours}, do = 'serve', place = 'shop', must = true }}");
    let level = lodgers([&[&till("['19:30', '21:00']")], &[&till("['18:00', '19:24']")], &[]]);
    let mut run = Run::new(&level, 1);
    let ann = run.person("ann");
    run.state.crowd[ann].pace *= 2.0;
    run.until(40, |run| run.doing("ann") == "waiting");
    assert_eq!(run.doing("bob"), "serving");
    run.until(15, |run| run.doing("ann") == "serving");
    assert_ne!(run.doing("bob"), "serving");
}

#[test]
fn whoever_lingers_between_two_tasks_makes_way_for_one_who_has_booked_the_place() {
    let must = |hours, what| format!("{{ name = 'it', hours = {hours}, do = '{what}', place = 'shop', must = true }}");
    // Ann has no time to go home between her two, and no rule for anything else.
    let (ann, bob) = (
        [must("['18:00', '19:00']", "serve"), must("['19:50', '21:00']", "sweep")],
        must("['19:10', '20:00']", "serve"),
    );
    let level = lodgers([&[&ann[0], &ann[1]], &[&bob], &[]]);
    let mut run = Run::new(&level, 1);
    run.until(28, |run| run.doing("bob") == "serving");
    assert_eq!(run.doing("ann"), "waiting");
    run.until(25, |run| run.doing("ann") == "sweeping");
}
