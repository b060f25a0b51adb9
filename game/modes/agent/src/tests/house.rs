//! Doors, keys, the dark, winning, and what is said of a map that is wrong.

use super::*;

const VAULT: &str = "
# # # # # # # # # #
# ,A>x,s,+, ,[, ,$#
# # # # # # # # # #";

#[test]
fn a_locked_door_needs_its_key_and_the_exit_needs_the_secret() {
    let mut keyless = Play::new(&level(VAULT, "{ hold = 'run' }, { walk = [8, 0, 1] }", ""));
    assert!((5.6..5.71).contains(&keyless.seconds(3).run.body().x));
    assert_eq!(keyless.run.state.spy.locked_out.as_deref(), Some("key-A"));

    for (pause, rank) in [(0, "Never there"), (6, "A patient shadow")] {
        let steps = format!("{{ walk = [1, 0, 1] }}, {{ wait = {pause} }}, {{ walk = [8, 0, 1] }}, {{ walk = 'x' }}");
        let mut play = Play::new(&level(VAULT, &steps, ""));
        assert_eq!(play.seconds(3).run.outcome(), Outcome::Running);
        assert_eq!((play.seconds(15).run.outcome(), play.headline()), (Outcome::Won, rank.into()));
    }
}

#[test]
fn a_run_from_a_checkpoint_is_watched_from_there_and_wins_one_star_with_no_time() {
    let zone =
        "[[zone]]\nid = 'in'\nbetween = ['s', 's']\nafter = ['secret']\ncheckpoint = { at = [5, 0, 1], facing = 0 }";
    let mut play = Play::new(&level(VAULT, "{ walk = 'x' }", &format!("margin = [0, 0]\n{zone}")));
    let (start, checkpoint) = (play.run.head().position, play.run.checkpoints().remove(0).1);
    play.run.resume(&checkpoint).unwrap();
    assert!(play.run.head().position.abs_diff_eq(start + Vec3::X * 2.0, 0.01));
    assert_eq!(play.seconds(4).run.debrief().unwrap().grade.unwrap().mark, "★☆☆");
}

#[test]
fn a_rocket_takes_off_with_the_winner_before_the_debrief() {
    let map = "# # # # # #\n# ,s,$>x,R#\n# # # # # #";
    let rocket =
        "[agent.rocket]\npart = 'rocket'\nto = [4, 60, -50]\nmoon = [4, 90, -90]\nview = [4, 9, 30]\nseconds = 4
        sound = { file = 'sounds/lift-off.ogg', volume = 1, range = 77 }";
    let mut play = Play::new(&level(map, "{ walk = 'x' }", rocket));
    let spy = play.run.site.stock.pieces.spy.at(Default::default());
    let sights = |play: &Play| {
        let Frame { things, camera, .. } = frame(play);
        let roars = play.effects.cues.iter().filter(|cue| cue.range == 77.0).count();
        (play.run.outcome(), things.iter().any(|thing| thing.model == spy.model), roars, camera.head.forward().y > 0.0)
    };
    assert_eq!(sights(play.seconds(1)), (Outcome::Running, true, 0, false));
    assert_eq!(sights(play.seconds(4)), (Outcome::Running, false, 1, true));
    assert_eq!(play.seconds(2).run.outcome(), Outcome::Won);
    let is_there =
        |thing: &sightline_core::Thing| thing.world_from_model.translation.distance([4.0, 60.0, -50.0].into()) < 0.1;
    assert_eq!(frame(&play).things.into_iter().filter(is_there).count(), 2, "it, and its flame");
}

#[test]
fn the_hand_reaches_past_the_next_square_and_never_through_a_wall() {
    let map = "# # # # # #\n# ,$,P, >x#\n# # # # , #\n# ,s, , , #\n# # # # # #";
    let in_reach = |map: &str, z: f32| {
        let mut play = Play::new(&level(map, "", ""));
        play.put_spy(Vec3::new(1.0, 0.0, z));
        let taken = play.ticks(1).run.facts().contains(&"secret");
        play.put_spy(Vec3::new(2.0, 0.0, z));
        [taken, play.run.state.spy.reach(&play.run.site).is_some()]
    };
    assert_eq!(in_reach(map, 2.8), [false; 2]);
    assert_eq!(in_reach(&map.replace("# # # # , #", "# , , , , #"), 2.22), [true; 2]);
}

#[test]
fn a_shut_door_blocks_sight_and_an_open_one_does_not() {
    let map = "# # # # # # # #\n# ,g, ,+, ,s>x#\n# # # # # # # #";
    assert_eq!(Play::new(&level(map, "", FACING_EAST)).seconds(3).story(), "patrol");
    assert!(Play::new(&level(map, "{ walk = [3.4, 0, 1] }", FACING_EAST)).seconds(3).story().contains("listen"));
}

#[test]
fn in_the_dark_he_sees_only_at_arm_s_length_until_the_light_comes_back() {
    let map = "# # # # # # # # # #\n# ,g, , , , , ,s>x#\n# # # # # # # # # #";
    let more = format!(
        "{FACING_EAST}\nswitch = [{{ at = 's', facing = 0, lights = ['bulb'], seconds = 5 }}]
        [[room]]\nid = 'hall'\nmin = [0.5, 0, 0.5]\nmax = [8.5, 2, 1.5]
        [[light]]\nid = 'bulb'\nroom = 'hall'\nat = [3, 1.9, 1]\naim = [3, 0, 1]\ncolour = '#ffffff'\ncandela = 1\nrange = 3
        cone = [20, 30]\nwhen = 'always'"
    );
    let creep = |x: f32| {
        let steps = format!("{{ wait = 0.05 }}, {{ press = 'grab' }}, {{ walk = [{x}, 0, 1] }}");
        Play::new(&level(map, &steps, &more).replace("day.toml", "night.toml"))
    };
    let mut play = creep(2.65);
    assert_eq!(play.seconds(5).story(), "patrol");
    assert!(play.seconds(1).story().contains("alarm") && creep(2.45).seconds(4).story().contains("alarm"));
}

#[test]
fn a_slip_in_a_map_is_told_with_its_square_and_line_endings_do_not_matter() {
    for (from, to, told) in [
        (",$#", ",$,", "at [9, 1], the floor ends with no wall"),
        (",A", "?A", "at [1, 1], `?` is not in `plan.ground`"),
        (",A", ",É", "at [1, 1], `É` is not in `plan.things`"),
        (",s", ", ", "the plan has no mark `s`"),
        (",A", ",s", "this is 2 places, and one is wanted"),
    ] {
        let error = load(&level(&VAULT.replace(from, to), "", "")).err().unwrap();
        assert!(error.contains("test.toml:") && error.contains(told), "{error}");
    }
    let clean = level(VAULT, "", "");
    assert_eq!(
        load(&format!("\u{feff}{}", clean.replace('\n', "\r\n"))).unwrap().snapshot(),
        load(&clean).unwrap().snapshot()
    );
}
