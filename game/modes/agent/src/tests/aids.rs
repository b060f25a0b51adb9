//! The words and rings that help the player.

use super::*;

/// The secret is near the top of the screen.
const AISLE: &str = "
# # #
# ,$#
# , #
# , #
# , #
# , #
# ,s#
# , #
# ,g#
# >x#
# # #";

const HALL: &str = "
# # # # # # # # # # # # # # # # # # #
# ,s,Q,A, , , , , , , , , , , ,$, >x#
# # # # # # # # # # # # # # # # # # #";

/// Whether a shape of light has a corner at a place on the floor.
fn glows_at(play: &Play, at: Vec3) -> bool {
    let corner = at.with_y(crate::glow::HEIGHT);
    frame(play).things.iter().any(|thing| Vec3::from(thing.world_from_model.translation).distance(corner) < 0.02)
}

fn floating(play: &Play) -> Vec<String> {
    frame(play).sheets.iter().flat_map(|(_, sheet)| sheet.lines()).map(|(_, text)| text.to_owned()).collect()
}

#[test]
fn a_tag_gives_way_to_advice_only_where_it_would_cover_it() {
    let tags = |more| floating(&Play::new(&level(AISLE, "", &format!("margin = [0, 0]\n{more}"))));
    assert_eq!(tags(""), ["SECRET", "EXIT", "▼"]);
    assert_eq!(tags("[[prompt]]\ntext = 'Mind the step.'"), ["EXIT", "▼"]);
}

#[test]
fn a_tag_gives_way_to_the_spy_and_to_the_ledger() {
    for (z, shown) in [(6.0, true), (8.3, false), (2.0, false)] {
        let mut play = Play::new(&level(AISLE, "", "margin = [0, 0]"));
        play.put_spy(Vec3::new(1.0, 0.0, z));
        assert_eq!(floating(play.seconds(1)).contains(&"EXIT".to_owned()), shown, "{z}");
    }
}

#[test]
fn a_guard_s_mark_goes_under_him_when_the_spy_is_where_it_would_be() {
    let guard = "guard = [{ id = 'g', route = [{ at = 'g', facing = 0 }] }]";
    for (z, under) in [(4.0, false), (6.3, true)] {
        let mut play = Play::new(&level(AISLE, "", guard));
        play.put_spy(Vec3::new(1.0, 0.0, z));
        let frame = frame(play.seconds(1));
        let (mark, _) = frame.sheets.iter().find(|(_, sheet)| sheet.lines().any(|(_, text)| text == "!")).unwrap();
        assert_eq!(mark.pose.position.z > play.guard().z, under, "{z}");
    }
}

#[test]
fn a_countdown_says_what_is_coming_back() {
    let wiring = "camera = [{ id = 'eye', at = 'x', facing = 270, sweep = 0, seconds = 1 }]
        switch = [{ at = 's', facing = 0, cameras = ['eye'], seconds = 5 }]";
    let mut play = Play::new(&level(HALL, "{ wait = 0.5 }, { press = 'grab' }", wiring));
    let countdown = |play: &Play| {
        frame(play).overlay.lines().map(|(_, text)| text.to_owned()).find(|text| text.contains("back on"))
    };
    assert_eq!(countdown(play.seconds(2)).as_deref(), Some("cameras back on in 4"));
    assert_eq!(countdown(play.seconds(4)), None);
}

#[test]
fn of_two_countdowns_only_the_later_is_shown() {
    let wiring = "switch = [{ at = 's', facing = 0, seconds = 9 }, { at = [4, 0, 1], facing = 0, seconds = 30 }]";
    let steps = "{ wait = 0.5 }, { press = 'grab' }, { walk = [4, 0, 1] }, { press = 'grab' }";
    let frame = frame(Play::new(&level(HALL, steps, wiring)).seconds(4));
    let shown = Vec::from_iter(frame.overlay.lines().filter_map(|(_, text)| text.strip_prefix("cameras back on in ")));
    assert_eq!(shown, ["29"]);
}

#[test]
fn a_moving_spy_is_pointed_out_only_during_an_alarm() {
    for (facing, alarm) in [(180, false), (0, true)] {
        let guard = format!("guard = [{{ id = 'g', route = [{{ at = 'g', facing = {facing} }}] }}]");
        let mut play = Play::new(&level(AISLE, "{ walk = [1, 0, 1] }", &guard));
        assert!(play.seconds(1).run.state.spy.is_moving());
        assert_eq!(floating(&play).contains(&"▼".to_owned()), alarm);
    }
}

#[test]
fn a_guard_who_faces_a_wall_has_a_ring_where_he_notices_movement() {
    let play = Play::new(&level(AISLE, "", FACING_EAST));
    assert!(glows_at(&play, play.guard() + Vec3::NEG_Z * 1.1));
    assert!(!glows_at(&play, play.guard() + Vec3::NEG_Z * 1.4));
}

#[test]
fn a_duck_s_earshot_shows_before_it_is_thrown() {
    let mut play = Play::new(&level(HALL, "{ walk = [3, 0, 1] }", ""));
    let Agent { site, state, .. } = &play.seconds(3).run;
    let edge = site.ducks.landing(site, state) + Vec3::X * 6.0;
    assert!(glows_at(&play, edge));
    play.run.state.ducks = play.run.site.ducks.start();
    assert!(!glows_at(&play, edge));
}

#[test]
fn a_key_and_a_checkpoint_are_listed_once_they_are_reached() {
    let zone = "[[zone]]\nid = 'in'\nbetween = [[4, -1, 0], [6, 1, 2]]\ncheckpoint = { at = [5, 0, 1], facing = 0 }";
    let mut play = Play::new(&level(HALL, "{ walk = [5, 0, 1] }", zone));
    let listed = |play: &Play| {
        ["Key A", "Checkpoint 1 of 1"].map(|line| frame(play).overlay.lines().any(|(_, text)| text == line))
    };
    assert_eq!(listed(&play), [false; 2]);
    assert_eq!(listed(play.seconds(3)), [true; 2]);
}
