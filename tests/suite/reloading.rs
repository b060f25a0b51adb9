//! A player's own levels in the shell: choosing one from the menu, and saving its files while it plays.

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Vec2, Vec3};
use sightline_assets::{Source, Watch};
use sightline_core::{Command, DesktopInput, Effects, Event, Frame, Game, Input};
use sightline_kit::{Actor, Catalogue, Choice, Listing, Loaded, Mode, Opening, OwnLevel};
use sightline_kit::{Shell, Storage, Walkthrough};

use crate::program::Program;

static AGENT: [Listing; 1] =
    [Listing { name: "agent", title: "Agent", blurb: "", levels: &[], controls: "", headset: None, seeded: false }];

const HALL: &str = "include = ['day.toml']
plan.map = '''
# # # # # # # # # # # #
# ,s,A, , , , , , , ,$#
# >x, , , , , , , , , #
# # # # # # # # # # # #
'''
agent.start = 's'
agent.brief = { par = 30, secret = 'None.' }
agent.guard = [{ id = 'usher', route = [{ at = [9, 0, 2], facing = 270, wait = 0.1 }, { at = [10, 0, 2], wait = 99 }] }]
";

/// Offers the levels in a folder, and keeps who was where and what was so at the last tick.
#[derive(Default)]
struct Folder {
    own: Vec<String>,
    last: Rc<RefCell<(Vec<Actor>, Vec<String>)>>,
}

fn load(choice: &Choice) -> (Result<Loaded, String>, Watch) {
    let (loaded, files) = sightline_catalogue::attempt(choice);
    (loaded.map_err(|problems| problems.to_string()), files)
}

impl Catalogue for Folder {
    fn modes(&self) -> &'static [Listing] {
        &AGENT
    }

    fn source(&self) -> Source {
        crate::runs::assets()
    }

    fn backdrop(&self) -> Choice {
        unreachable!("nobody goes back to the main menu")
    }

    fn load(&self, choice: &Choice) -> Result<Loaded, String> {
        load(choice).0
    }

    fn reload(&self, choice: &Choice) -> (Result<Loaded, String>, Watch) {
        load(choice)
    }

    fn own_levels(&self) -> Vec<OwnLevel> {
        let level = |(path, n): (&String, u32)| OwnLevel {
            path: path.clone(),
            mode: Some(&AGENT[0]),
            title: format!("Mine {n}"),
            blurb: String::new(),
        };
        self.own.iter().zip(1..).map(level).collect()
    }

    fn new_seed(&self) -> u64 {
        1
    }

    fn ticked(&mut self, run: &dyn Mode, _: &Input, _: &[Event]) {
        self.last.replace((run.actors(), run.facts().into_iter().map(String::from).collect()));
    }
}

struct Desk {
    shell: Shell<Folder>,
    last: Rc<RefCell<(Vec<Actor>, Vec<String>)>>,
    files: Program,
}

fn choice(files: &Program, mode: &str, name: &str) -> Choice {
    Choice { mode: mode.into(), level: files.path(name).to_str().unwrap().into(), seed: 1 }
}

impl Desk {
    fn open(opening: Opening, own: &[&str]) -> Self {
        let files = Program::new();
        files.write("hall.toml", HALL);
        let catalogue =
            Folder { own: own.iter().map(|name| choice(&files, "agent", name).level).collect(), ..Folder::default() };
        let (choice, last) = (choice(&files, "agent", "hall.toml"), catalogue.last.clone());
        let loaded = load(&choice).0.unwrap();
        Self { shell: Shell::new(catalogue, Storage::new(files.path("home")), choice, loaded, opening), last, files }
    }

    /// With the key in hand, some way down the hall, and at rest.
    fn playing() -> Self {
        let mut desk = Self::open(Opening::Play, &[]);
        desk.wait(Input::Desktop(DesktopInput { walk: Vec2::X, ..DesktopInput::default() }), 75);
        desk.wait(Input::default(), 120);
        desk.shell.take_scene();
        desk
    }

    fn wait(&mut self, input: Input, ticks: u32) {
        (0..ticks).for_each(|_| self.shell.tick(&input, &mut Effects::default()));
    }

    /// Saves a file, waits a quarter of a second, and says whether there is a new scene.
    fn save(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> bool {
        self.files.write(name, bytes);
        self.wait(Input::default(), 15);
        self.shell.take_scene().is_some()
    }

    fn at(&self, id: &str) -> Vec3 {
        self.last.borrow().0.iter().find(|actor| actor.id == id).unwrap().pos
    }

    fn words(&self) -> String {
        let mut frame = Frame::default();
        self.shell.present(1.0, &Input::default(), &mut frame);
        let overlays = frame.sheets.iter().map(|it| it.1).chain([&frame.overlay]);
        overlays.flat_map(|it| it.lines().flat_map(|line| [line.1, " "])).collect()
    }

    fn press(&mut self, buttons: &str) {
        buttons.split(' ').for_each(|button| self.shell.command(Command::Press(button.into(), None)));
    }
}

#[test]
fn new_tuning_leaves_everyone_where_they_were_and_a_new_layout_leaves_the_player() {
    let mut desk = Desk::playing();
    let (player, usher) = (desk.at("player"), desk.at("usher"));
    assert!(player.x > 3.0 && usher.x > 9.8, "{player} {usher}");
    let tuned = format!("{HALL}agent.guards.eyes.range = 1\n");
    assert!(!desk.save("hall.toml", &tuned) && desk.words().contains("Reloaded"));
    assert!(desk.at("player").distance(player) < 0.01 && desk.at("usher") == usher);

    assert!(!desk.save("hall.toml", tuned.replace("usher", "porter")));
    assert!(desk.at("player").distance(player) < 0.01 && desk.at("porter").x < 9.2);
    assert!(desk.last.borrow().1.contains(&"key-A".into()));

    // A cabinet where the player stands, and a look that the renderer must be told of.
    assert!(desk.save("hall.toml", tuned.replace(",A, , , , ,", ",A,C,C,C,C,") + "look.rows = 120"));
    assert!((0.3..1.5).contains(&desk.at("player").distance(player)), "{}", desk.at("player"));
}

#[test]
fn a_broken_edit_is_shown_while_the_last_good_one_plays_on() {
    let mut desk = Desk::playing();
    assert!(!desk.save("hall.toml", format!("{HALL}prop = [{{ model = 'more.glb', node = 'desk' }}]")));
    assert!(desk.words().contains("hall.toml:11:19: more.glb: there is no such file"), "{}", desk.words());
    let before = desk.at("player");
    desk.wait(Input::Desktop(DesktopInput { walk: Vec2::NEG_X, ..DesktopInput::default() }), 20);
    assert!(desk.at("player").x < before.x - 0.3);

    // Only the broken text names that file, and nothing is missed while the game is paused.
    desk.shell.command(Command::Pause);
    assert!(!desk.save("more.glb", "half an export") && desk.words().contains("Not reloaded"));
    assert!(desk.save("more.glb", crate::runs::assets().read("agent/kit.glb").unwrap()));
    assert!(!desk.words().contains("Not reloaded") && desk.words().contains("Paused"));
    assert!(!desk.save("notes.txt", "nothing reads this"));
}

#[test]
fn every_mode_carries_the_players_place_and_deeds_over() {
    let files = Program::new();
    for (mode, level, seconds) in [
        ("stakeout", "tutorial", 0),
        ("windup", "bedroom", 25),
        ("dollhouse", "lights-out", 15),
        ("vampire", "abbey", 15),
    ] {
        files.write("a.toml", format!("include = ['{level}.toml']"));
        let [mut earlier, mut later] = [(); 2].map(|()| load(&choice(&files, mode, "a.toml")).0.unwrap().mode);
        let mut player = Walkthrough::new(earlier.walkthrough());
        (0..seconds * 60).for_each(|_| earlier.tick(&player.input(&*earlier), &mut Effects::default()));
        let step = Input::Desktop(DesktopInput { walk: Vec2::X, look: Vec2::X / 100.0, ..DesktopInput::default() });
        [step, Input::default()].iter().for_each(|it| (0..30).for_each(|_| earlier.tick(it, &mut Effects::default())));
        assert!(later.body().distance(earlier.body()) > 0.3, "{mode}");
        later.carry_over(&*earlier).unwrap();
        assert!(later.body().distance(earlier.body()) < 0.01, "{mode}: {} {}", later.body(), earlier.body());
        assert!(later.head().forward().dot(earlier.head().forward()) > 0.99, "{mode}");
        // The facts of where the player is, and of what is in motion, take two ticks to be worked out afresh.
        for run in [&mut earlier, &mut later] {
            (0..2).for_each(|_| run.tick(&Input::default(), &mut Effects::default()));
        }
        assert_eq!(later.checkpoint(), earlier.checkpoint());
        (0..60).for_each(|_| later.tick(&Input::default(), &mut Effects::default()));
    }
}

#[test]
fn the_menu_offers_the_players_own_levels_a_page_at_a_time() {
    let mut desk = Desk::open(Opening::Menu, &[["gone.toml"; 8].as_slice(), &["hall.toml"]].concat());
    desk.press("Space ArrowDown Enter Enter");
    assert!(desk.words().contains("there is no such file"), "{}", desk.words());
    desk.press("Enter ArrowUp ArrowUp Enter");
    assert!(desk.words().contains("Mine 9") && !desk.words().contains("Mine 8"), "{}", desk.words());
    desk.press("Enter");
    assert!(!desk.shell.is_in_menu());
}

#[test]
fn a_slider_changes_its_number_and_no_other_byte_and_never_leaves_the_level_broken() {
    let text = |tuning: &str| format!("\u{feff}{HALL}# Café hours\n{tuning} # How far he sees\n").replace('\n', "\r\n");
    let mut desk = Desk::playing();
    let (player, file) = (desk.at("player"), desk.files.path("hall.toml"));
    let tune = |desk: &mut Desk, keys| {
        desk.press(keys);
        desk.wait(Input::default(), 30);
        std::fs::read_to_string(&file).unwrap()
    };
    let find = |desk: &mut Desk, remark| {
        let mut tries = (0..500).map(|_| (desk.press("ArrowDown"), desk.words()).1);
        assert!(tries.any(|words| words.contains(remark)), "{remark}");
    };
    desk.save("hall.toml", text("agent.guards.eyes.range = 1.50"));
    assert_eq!(tune(&mut desk, "F3 F9 ArrowRight"), text("agent.guards.eyes.range = 1.50"));
    assert!(desk.shell.is_in_menu() && desk.words().contains("This is built in"), "{}", desk.words());

    find(&mut desk, "How far he sees");
    assert_eq!(tune(&mut desk, "ArrowRight ArrowRight ArrowRight"), text("agent.guards.eyes.range = 1.8"));
    assert!(desk.words().contains("Reloaded") && desk.at("player").distance(player) < 0.01);
    // Going on to another slider writes this one first.
    assert_eq!(tune(&mut desk, "ArrowLeft ArrowDown ArrowUp"), text("agent.guards.eyes.range = 1.7"));
    assert_eq!(tune(&mut desk, "Backspace"), text("agent.guards.eyes.range = 1.5"));

    // The mouse, on that row, from the track's middle to beyond its end.
    let row = {
        let mut frame = Frame::default();
        desk.shell.present(1.0, &Input::default(), &mut frame);
        frame.sheets.iter().flat_map(|it| it.1.lines()).find(|line| line.1 == "eyes.range").unwrap().0.at.y
    };
    let point = |x: f32| Command::Point(Vec2::new((x - 0.5) * 16.0 / 9.0, row - 0.5));
    let left = || String::from("MouseLeft");
    let drag = [Command::Shape(16.0 / 9.0), point(0.85), Command::Press(left(), None), point(0.99)];
    drag.into_iter().for_each(|command| desk.shell.command(command));
    desk.wait(Input::default(), 30);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), text("agent.guards.eyes.range = 1.5"));
    desk.shell.command(Command::Release(left()));
    assert_eq!(tune(&mut desk, "Escape"), text("agent.guards.eyes.range = 5"));
    assert!(!desk.shell.is_in_menu());

    desk.save("hall.toml", text("look.shoulder = 1"));
    desk.press("F9");
    find(&mut desk, "How far he sees");
    assert_eq!(tune(&mut desk, "ArrowRight"), text("look.shoulder = 1"));
    assert!(
        desk.words().contains("`shoulder` runs from 0") && !desk.words().contains("Not reloaded"),
        "{}",
        desk.words()
    );
}
