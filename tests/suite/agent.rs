//! Agent, through the program: in a window with real keys, and recorded.

use crate::desk::Desk;
use crate::program::{Program, position};

/// A corridor with a guard at one end of it, who cannot see as far as the start.
const CORRIDOR: &str = "include = ['day.toml']
plan.map = '''
# # # # # # # # # # # # # #
# ,g, , , , , , ,s,+,$, >x#
# # # # # # # # # # # # # #'''
[agent]
start = 's'
brief = { par = 600, secret = 'Nothing much.' }
guard = [{ id = 'g', route = [{ at = 'g', facing = 270 }] }]";

#[test]
fn real_keys_lose_try_again_at_once_and_win_a_grade() {
    let mut desk = Desk::open_with("agent --level corridor.toml", |program, command| {
        program.write("corridor.toml", CORRIDOR);
        command
    });
    desk.find_window();
    desk.xdotool("keydown a");
    desk.wait_for_log("the run is Lost", 1);
    desk.xdotool("keyup a key BackSpace");
    desk.wait("the start again", |desk| position(&desk.player()).x == 8.0);
    desk.xdotool("keydown d keydown Shift_L");
    desk.wait_for_log("the run is Won", 1);
    desk.xdotool("keyup d keyup Shift_L key F10");
    desk.assert_clean_exit();
    let grades = std::fs::read_to_string(desk.program.path("grades.json")).unwrap();
    assert!(grades.contains("★★★"), "{grades}");
}

#[test]
fn a_recorded_walkthrough_verifies_and_no_seed_changes_it() {
    let program = Program::new();
    let won = program.run("sim agent --level archive --player walkthrough --record it").json();
    assert_eq!(won["outcome"], "won");
    for again in ["replay it --verify", "sim agent --level archive --player walkthrough --seed 9"] {
        assert_eq!(program.run(again).json()["state_hash"], won["state_hash"]);
    }
    program.run("play agent --vr").assert_failed(1, &["Agent is played on a flat screen"]);
}
