//! The window and Stakeout in it, played with real keys and a mouse.

use std::process::Command;

use glam::Vec3;

use crate::desk::Desk;
use crate::program::{Program, actors, position};

impl Desk {
    /// Holds a key until the player has gone some way, and returns which way.
    fn walk(&mut self, key: &str) -> Vec3 {
        self.wait_for_state("standing");
        self.let_it_run();
        let start = position(&self.player());
        self.xdotool(&format!("keydown {key}"));
        self.wait("a step", |desk| position(&desk.player()).distance(start) > 0.15);
        self.xdotool(&format!("keyup {key}"));
        self.trace()
            .iter()
            .rev()
            .map(|line| position(actors(line, "player").next().unwrap()) - start)
            .take_while(|step| step.length() > 0.1)
            .last()
            .unwrap()
            .normalize()
    }
}

/// Counts of the mouse in a quarter turn.
const QUARTER_TURN: i32 = 714;

#[test]
fn keys_walk_and_crouch_and_the_mouse_turns_a_full_circle() {
    let mut desk = Desk::open("stakeout");
    desk.find_window();
    assert!(desk.walk("s").z > 0.95);
    desk.xdotool("keydown c");
    desk.wait_for_state("crouching");
    desk.xdotool("keyup c");
    for (quarters, forwards) in [(1, Vec3::X), (2, Vec3::NEG_X), (1, Vec3::NEG_Z)] {
        // Far further than the screen is wide.
        for _ in 0..quarters * 6 {
            desk.xdotool(&format!("mousemove_relative {} 0", QUARTER_TURN / 6));
        }
        let went = desk.walk("Up");
        assert!(went.dot(forwards) > 0.95, "went {went}, and not {forwards}");
    }
    desk.xdotool("key F10");
    desk.assert_clean_exit();
}

#[test]
fn on_a_french_keyboard_the_keys_that_walk_are_in_the_same_places() {
    let mut desk = Desk::open_with("stakeout", |program, game| {
        let mut command = Command::new("sh");
        command.args(["-c", r#"setxkbmap fr && exec "$@""#, "sh"]).arg(game.get_program()).args(game.get_args());
        command.current_dir(program.path("")).env("SIGHTLINE_HOME", program.path("")).env_remove("WAYLAND_DISPLAY");
        command
    });
    desk.find_window();
    // xdotool presses the key that has the letter. These are where a US keyboard has S, A and W.
    for (letter, way) in [("s", Vec3::Z), ("q", Vec3::NEG_X), ("z", Vec3::NEG_Z)] {
        let went = desk.walk(letter);
        assert!(went.dot(way) > 0.9, "{letter} went {went}, and not {way}");
    }
}

#[test]
fn the_mouse_picks_up_uses_and_throws_the_binoculars() {
    let mut desk = Desk::open("stakeout");
    desk.find_window();
    desk.let_it_run();
    let binoculars = |desk: &Desk| {
        actors(desk.trace().last().unwrap(), "prop").find(|prop| prop["id"] == "binoculars").cloned().unwrap()
    };
    let (eye, pitch) = start_of_view();
    let offset = position(&binoculars(&desk)) - eye;
    let turns = [offset.x.atan2(-offset.z), pitch - offset.y.atan2(offset.with_y(0.0).length())];
    let [right, down] = turns.map(|radians| (radians.to_degrees() / 90.0 * QUARTER_TURN as f32).round());
    desk.xdotool(&format!("mousemove_relative -- {right} {down}"));
    desk.let_it_run();
    desk.xdotool("click 1");
    desk.wait("the binoculars to be held", |desk| binoculars(desk)["state"] == "held");
    desk.xdotool(&format!("mousemove_relative -- {} {} mousedown 3", -right, -down));
    desk.wait_for_state("watching");
    desk.xdotool("mouseup 3");
    desk.wait_for_state("holding");
    // Nothing is thrown until it is all the way down from the eyes.
    desk.let_it_run();
    desk.xdotool("key f");
    desk.wait("a throw into the street", |desk| {
        desk.trace()
            .iter()
            .any(|line| actors(line, "prop").any(|prop| prop["id"] == "binoculars" && position(prop).z < -2.0))
    });
}

/// Where the street's player first looks from, and how far up.
fn start_of_view() -> (Vec3, f32) {
    let mut frame = sightline_core::Frame::default();
    sightline_core::Game::present(&crate::runs::street(1), 1.0, &Default::default(), &mut frame);
    (frame.camera.head.position, frame.camera.head.forward().y.asin())
}

#[test]
fn it_survives_any_size_and_losing_the_focus_pauses_it_and_lets_go_of_the_keys() {
    let mut desk = Desk::open("stakeout");
    desk.find_window();
    for change in ["windowsize WINDOW 1 1", "windowsize WINDOW 333 7", "windowsize WINDOW 501 303", "key F2 key F11"] {
        desk.xdotool(change);
        desk.let_it_run();
    }
    desk.wait("full screen", |desk| desk.xdotool("getwindowgeometry WINDOW").contains("800x500"));
    desk.xdotool("key F11");
    desk.wait("the window again", |desk| desk.xdotool("getwindowgeometry WINDOW").contains("501x303"));

    desk.xdotool("keydown c");
    desk.wait_for_state("crouching");
    let pauses = desk.log().matches("INFO paused\n").count();
    desk.xdotool("windowminimize WINDOW");
    desk.wait_for_log("paused", pauses + 1);
    let lines = desk.trace().len();
    desk.xdotool("keyup c mousemove 3 4");
    assert!(desk.xdotool("getmouselocation").starts_with("x:3 y:4 "), "the cursor is free");
    desk.xdotool("windowactivate --sync WINDOW sleep 0.5");
    assert_eq!(desk.trace().len(), lines, "nothing ticks in a pause");
    desk.xdotool("key Escape");
    desk.wait_for_state("standing");
}

#[test]
fn it_quits_by_itself_when_its_seconds_are_up() {
    Desk::open("stakeout --seconds 3").assert_clean_exit();
}

/// A player who stands still between steps, and knows which way they face.
struct Aim<'a> {
    desk: &'a mut Desk,
    /// Radians to the right, and upwards.
    angles: [f32; 2],
}

impl Aim<'_> {
    fn at(&mut self, point: Vec3) {
        let offset = point - position(&self.desk.player()) - Vec3::Y * 1.65;
        let wanted = [offset.x.atan2(-offset.z), offset.y.atan2(offset.with_y(0.0).length())];
        let per_count = std::f32::consts::FRAC_PI_2 / QUARTER_TURN as f32;
        let [right, up] = [0, 1].map(|axis| ((wanted[axis] - self.angles[axis]) / per_count).round());
        self.angles = [self.angles[0] + right * per_count, self.angles[1] + up * per_count];
        self.desk.xdotool(&format!("mousemove_relative -- {} {}", right as i32, -up as i32));
        self.desk.let_it_run();
    }

    /// Clicks, and waits for the player to have done something once more.
    fn click(&mut self, deed: &str) {
        let count = |desk: &Desk| {
            let lines = desk.trace().into_iter();
            lines
                .filter(|line| {
                    line["events"].as_array().unwrap().iter().any(|it| it["kind"] == deed && it["by"] == "player")
                })
                .count()
        };
        let before = count(self.desk);
        self.desk.xdotool("click 1");
        self.desk.wait(deed, |desk| count(desk) > before);
    }

    fn work(&mut self, point: [f32; 3], deed: &str) {
        self.at(point.into());
        self.click(deed);
    }
}

#[test]
fn the_tutorial_is_won_with_real_keys_and_a_mouse() {
    const FAX: [f32; 3] = [1.47, 7.8, 1.28];
    const CAMERA: [f32; 3] = [-0.2, 7.72, 0.3];
    let on_board = |column: f32, row: f32| [2.25, 8.53 + (1.5 - row) * 0.21, 1.2 + (column - 4.5) * 0.148];
    let spy = Program::new().run("sim stakeout --level tutorial --seed 1 --seconds 0").json()["spy"].clone();
    let mut desk = Desk::open("stakeout --level tutorial");
    desk.find_window();
    desk.let_it_run();
    let mut aim = Aim { desk: &mut desk, angles: [0.0, start_of_view().1] };
    aim.work([-0.78, 7.69, 0.46], "lamp");
    aim.work([1.42, 7.785, 0.737], "answer");
    aim.click("drop");
    aim.work(CAMERA, "grab");

    let at_work = |desk: &Desk| {
        actors(desk.trace().last()?, "resident")
            .find(|it| it["id"] == spy && it["state"] == "transmitting")
            .map(position)
    };
    aim.desk.wait("the spy to go on the air", |desk| at_work(desk).is_some());
    aim.at(at_work(aim.desk).unwrap() + Vec3::Y);
    aim.desk.xdotool("mousedown 3");
    aim.desk.wait_for_state("watching");
    aim.desk.xdotool("key q");
    aim.desk.let_it_run();
    aim.click("photograph");
    aim.desk.xdotool("mouseup 3");
    aim.desk.wait_for_state("holding");
    aim.work(FAX, "send");
    aim.work(CAMERA, "drop");

    aim.at(on_board(4.5, 1.5).into());
    // In short presses, since a key that is held through some slow frames would lean the player over the desk.
    let start = position(&aim.desk.player());
    aim.desk.wait("a step towards the board", |desk| {
        desk.xdotool("keydown w sleep 0.08 keyup w");
        desk.let_it_run();
        position(&desk.player()).distance(start) > 0.2
    });
    aim.work(if spy == "painter" { on_board(0.0, 1.0) } else { on_board(1.0, 0.0) }, "mark");
    aim.click("mark");
    aim.work(on_board(5.0, 0.0), "grab");
    aim.at(FAX.into());
    desk.xdotool("click 1");
    desk.wait_for_log("the run is Won", 1);
    let photograph = image::open(desk.program.path("photographs/stakeout-tutorial-1-1/001.png")).unwrap().into_luma8();
    assert!(photograph.dimensions() == (512, 512) && photograph.iter().filter(|&&grey| grey > 100).count() > 20_000);
    desk.xdotool("key Up key Return");
    desk.assert_clean_exit();
}
