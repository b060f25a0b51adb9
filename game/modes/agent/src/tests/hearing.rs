//! Footsteps, knocks and ducks, and what the player hears of the guards.

use glam::Vec2;
use sightline_core::DesktopInput;

use super::*;

/// A guard with his back to a corridor, of which the spy has the far end.
fn corridor(floor: char, between: &str) -> String {
    let map =
        format!("# # # # # # # # # # # # # # #\n# . .g{between}. . . . . . . . .s>x#\n# # # # # # # # # # # # # # #");
    map.replace('.', &floor.to_string())
}

/// How near the spy has come when the guard first turns.
fn heard_from(floor: char, pace: &str) -> f32 {
    let mut play = Play::new(&level(&corridor(floor, ". "), &format!("{pace} {{ walk = 'g' }}"), FACING_WEST));
    assert!((0..900).any(|_| play.ticks(1).story() == "patrol listen"));
    play.run.body().distance(play.guard())
}

#[test]
fn footsteps_carry_by_pace_and_by_floor_and_any_movement_is_felt_close_by() {
    let (sneak, run) = ("{ hold = 'crouch' },", "{ hold = 'run' },");
    for (floor, pace, reach, stride) in [
        ('.', "", 2.3, 0.6),
        ('.', run, 5.5, 0.9),
        ('=', "", 5.06, 0.6),
        (':', sneak, 4.5, 0.5),
        (',', run, 1.65, 0.6),
        (',', sneak, 1.1, 0.03),
    ] {
        let metres = heard_from(floor, pace);
        assert!((reach - stride..reach).contains(&metres), "{floor} {pace}: {metres}");
    }
}

#[test]
fn a_knock_draws_him_from_just_within_earshot_and_he_goes_back() {
    let knock = |between, metres: f32| {
        let steps = "{ press = 'use' }, { wait = 0.4 }, { hold = 'crouch' }, { walk = 'x' }";
        let map = corridor(',', between).replace("# # #\n# ,", "# # # #\n# ,").replace(",s>x#", ",s, >x#") + " #";
        let mut play = Play::new(&level(&map, steps, &format!("{FACING_WEST}\nspy.knock = 6.5")));
        play.put_spy(play.guard() + Vec3::X * metres);
        play
    };
    let mut near = knock(", ", 6.48);
    assert!((0..600).any(|_| near.ticks(1).guard().x > 7.9));
    assert_eq!(near.seconds(11).story(), "listen investigate look-about patrol");
    assert!((near.guard().x - 2.0).abs() < 0.1);
    for (between, metres, story) in [(", ", 6.52, "patrol"), (",+", 3.23, "listen"), (",+", 3.27, "patrol")] {
        assert_eq!(knock(between, metres).ticks(20).story(), story, "{between} {metres}");
    }
}

#[test]
fn a_wall_muffles_a_guard_for_the_player_as_much_as_the_player_for_a_guard() {
    let map = "
# # # # # # # # # #
# .a.g. . . . . . #
# # # # # # # # . #
# . .s. . . . . >x#
# # # # # # # # # #";
    let pacing = "guard = [{ id = 'g', route = [{ at = 'g a' }] }]\nspy.knock = 6.5";
    let mut play = Play::new(&level(map, "{ wait = 1 }, { press = 'use' }", pacing));
    assert_eq!(play.seconds(2).story(), "patrol", "a knock of 6.5 m is cut to 1.95");
    let boots: Vec<_> = play.effects.cues.iter().filter(|cue| cue.at.is_some()).map(|cue| cue.range / 11.0).collect();
    assert!(!boots.is_empty() && boots.iter().all(|share| (share - 0.3).abs() < 1e-4), "{boots:?}");
}

#[test]
fn a_duck_flies_over_desks_drops_short_of_walls_and_draws_him_to_where_it_lands() {
    let map = "
# # # # # # # # #
# ,s,Q, ,D, , , #
# , , , , , , , #
# , , , , , , , #
# , , , , ,g, >x#
# # # # # # # # #";
    let steps = "{ press = 'throw' }, { walk = [2, 0, 1] }, { press = 'throw' }";
    let mut play = Play::new(&level(map, steps, "guard = [{ id = 'g', route = [{ at = 'g', facing = 180 }] }]"));
    assert!((0..600).any(|_| play.ticks(1).story() == "patrol listen investigate look-about"), "{}", play.story());
    let [crate::ducks::Duck::Lying(at)] = play.run.state.ducks[..] else { panic!("it has not landed") };
    assert!((6.9..7.3).contains(&at.x) && at.distance(play.guard()) < 0.6, "{at}");
}

#[test]
fn he_aims_along_a_diagonal_though_one_of_its_keys_is_let_go_late() {
    let map = "# # # # # #\n# . . . >x#\n# . . . . #\n# .s. . . #\n# # # # # #";
    for (late, aim) in [(5, Vec3::new(1.0, 0.0, -1.0).normalize()), (15, Vec3::X)] {
        let mut play = Play::new(&level(map, "", ""));
        for (walk, ticks) in [(Vec2::ONE, 15), (Vec2::X, late), (Vec2::ZERO, 30)] {
            (0..ticks).for_each(|_| play.tick(Input::Desktop(DesktopInput { walk, ..DesktopInput::default() })));
        }
        assert!(play.run.state.spy.pose().forward().abs_diff_eq(aim, 0.01), "{late}");
    }
}

#[test]
fn a_knock_with_no_wall_and_a_throw_with_no_duck_are_refused_aloud() {
    let map = "# # # # # # #\n# . . . . >x#\n# . . . . . #\n# . . .s. . #\n# . . . . . #\n# . . . . . #\n# # # # # # #";
    for button in ["use", "throw"] {
        let mut play = Play::new(&level(map, &format!("{{ press = '{button}' }}"), ""));
        let refusal = play.run.site.stock[crate::stock::Sfx::Refuse].all_around();
        assert_eq!(play.seconds(1).effects.cues, [refusal], "{button}");
    }
}
