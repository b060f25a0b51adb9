//! The menus, settings and saves, worked as a host works them and read off the frames that they make.

use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use glam::{Vec2, Vec3};
use sightline_assets::{Image, Source};
use sightline_catalogue::ModeName;
use sightline_core::{
    Action, Command, DesktopInput, Effects, Event, Frame, Game, HeadsetInput, Input, Pose, fingerprint,
};
use sightline_kit::{Catalogue, Choice, Level, Listing, Loaded, Mode, Opening, Progress, Shell, Storage, Walkthrough};

/// Offers the tutorial, and keeps the hash and the facts of the last run that was left, and the other end of a benchmark.
#[derive(Default)]
pub(crate) struct Shelf(u64, Arc<Mutex<Option<Sender<Progress>>>>, pub Vec<String>);

fn choice(level: &str) -> Choice {
    Choice { mode: "stakeout".into(), level: level.into(), seed: 1 }
}

impl Catalogue for Shelf {
    fn modes(&self) -> &'static [Listing] {
        &[Listing {
            name: "stakeout",
            title: "Stakeout",
            blurb: "Spying.",
            levels: &[["tutorial", "First Night", "Learning."]],
            controls: "{walk}: walk",
            headset: Some("Grip: take"),
            seeded: true,
        }]
    }

    fn source(&self) -> Source {
        crate::runs::assets()
    }

    fn backdrop(&self) -> Choice {
        choice("street")
    }

    fn load(&self, choice: &Choice) -> Result<Loaded, String> {
        let Choice { mode, level, seed } = choice;
        let run = |level: &mut Level| ModeName::named(mode).unwrap().load(level, *seed);
        let ((look, mode), library) =
            Level::read(&self.source(), &format!("{mode}/{level}.toml"), mode, |level| level.look().zip(run(level)))
                .unwrap();
        Ok(Loaded { mode, library, look, rules: 1, draft: Default::default() })
    }

    fn new_seed(&self) -> u64 {
        1
    }

    fn benchmark(&self) -> Option<Box<dyn FnOnce() -> Receiver<Progress> + '_>> {
        Some(Box::new(|| {
            let (sender, receiver) = channel();
            *self.1.lock().unwrap() = Some(sender);
            receiver
        }))
    }

    fn ticked(&mut self, _: &dyn Mode, _: &Input, _: &[Event]) {}

    fn left(&mut self, run: &dyn Mode) {
        (self.0, self.2) = (fingerprint(&run.snapshot()), run.facts().into_iter().map(String::from).collect());
    }
}

pub(crate) struct Sitting(pub Shell<Shelf>);

impl Sitting {
    pub(crate) fn open(home: &Path, choice: Choice, opening: Opening) -> Self {
        let shelf = Shelf::default();
        let loaded = shelf.load(&choice).unwrap();
        Self(Shell::new(shelf, Storage::new(home.into()), choice, loaded, opening))
    }

    pub(crate) fn at_the_menu(home: &Path) -> Self {
        let mut sitting = Self::open(home, choice("street"), Opening::Menu);
        assert!(sitting.words().contains("seeing and being seen"));
        sitting.press("Space");
        sitting
    }

    pub(crate) fn press(&mut self, buttons: &str) {
        buttons.split(' ').for_each(|button| self.0.command(Command::Press(button.into(), None)));
    }

    pub(crate) fn wait(&mut self, input: Input, ticks: u32) {
        (0..ticks).for_each(|_| self.0.tick(&input, &mut Effects::default()));
    }

    pub(crate) fn frame(&self, latest: Input) -> Frame {
        let mut frame = Frame::default();
        self.0.present(1.0, &latest, &mut frame);
        frame
    }

    /// All that is written on the open menu.
    pub(crate) fn words(&self) -> String {
        let frame = self.frame(Input::default());
        frame
            .sheets
            .iter()
            .filter(|(sheet, _)| sheet.in_front)
            .flat_map(|(_, it)| it.lines().flat_map(|line| [line.1, " "]))
            .collect()
    }

    /// Quits, and returns the hash of the run.
    pub(crate) fn close(self) -> u64 {
        self.0.close().0.0
    }
}

#[test]
fn settings_are_changed_by_keys_and_by_the_mouse_and_are_there_next_time() {
    let home = tempfile::tempdir().unwrap();
    let mut sitting = Sitting::at_the_menu(home.path());
    sitting.press("ArrowDown Enter Enter Enter KeyS Escape ArrowDown Enter ArrowRight ArrowRight");
    assert!(sitting.words().contains("Sensitivity < 120% >"), "{}", sitting.words());
    sitting.0.command(Command::Shape(16.0 / 9.0));
    sitting.0.command(Command::Point(Vec2::new(-0.2, -0.165)));
    sitting.press("MouseLeft");
    sitting.close();

    let sitting = Sitting::at_the_menu(home.path());
    let (kept, bound) = (sitting.0.preferences(), |action| sitting.0.preferences().buttons[&action].join(" "));
    assert_eq!((kept.sensitivity, kept.invert), (1.2, true));
    assert_eq!([bound(Action::Forward), bound(Action::Back)], ["KeyS ArrowUp PadUp", "ArrowDown PadDown"]);
}

#[test]
fn the_window_holds_still_for_a_benchmark_but_for_its_news_and_leaving_stops_it() {
    let (home, shelf) = (tempfile::tempdir().unwrap(), Shelf::default());
    let (line, loaded) = (shelf.1.clone(), shelf.load(&choice("street")).unwrap());
    let tell = |progress| line.lock().unwrap().as_ref().unwrap().send(progress).is_ok();
    let mut sitting =
        Sitting(Shell::new(shelf, Storage::new(home.path().into()), choice("street"), loaded, Opening::Menu));
    sitting.press("Space ArrowDown ArrowDown Enter Enter");
    assert_eq!([(); 3].map(|()| sitting.0.holds_still()), [false, true, true]);
    for (progress, shown) in
        [(Progress::Going(0.5, "yard".into()), "50%  yard"), (Progress::Over("Fast.".into()), "Fast.")]
    {
        assert!(tell(progress));
        sitting.wait(Input::default(), 1);
        assert!(sitting.words().contains(shown) && !sitting.0.holds_still(), "{}", sitting.words());
    }
    assert!(!sitting.0.holds_still());
    sitting.press("Enter Escape");
    sitting.wait(Input::default(), 1);
    assert!(!tell(Progress::Over(String::new())) && !sitting.0.holds_still());
}

#[test]
fn a_gamepad_works_the_menus_and_rebinds_only_its_own_buttons() {
    let home = tempfile::tempdir().unwrap();
    let mut sitting = Sitting::at_the_menu(home.path());
    sitting.press("PadDown PadA PadA PadA PadY");
    assert!(
        sitting.words().contains("Forwards Y") && sitting.words().contains("Zoom no button"),
        "{}",
        sitting.words()
    );
    assert_eq!(sitting.0.preferences().buttons[&Action::Forward], ["PadY", "KeyW", "ArrowUp"]);
    sitting.press("PadB PadB PadUp PadA PadA");
    assert!(!sitting.0.is_in_menu());
    sitting.press("PadStart");
    assert!(sitting.0.is_paused());
}

#[test]
fn a_word_at_the_main_menu_gives_a_list_of_levels_and_a_free_camera() {
    let home = tempfile::tempdir().unwrap();
    let mut sitting = Sitting::at_the_menu(home.path());
    assert!(!sitting.words().contains("Developer"));
    for letter in "ttoolkit".chars() {
        sitting.0.command(Command::Press(format!("Key{}", letter.to_ascii_uppercase()), Some(letter)));
    }
    sitting.press("ArrowDown Enter");
    assert!(sitting.words().contains("tutorial stakeout"), "{}", sitting.words());
    sitting.press("Enter");
    let eyes = |sitting: &Sitting| sitting.frame(Input::default()).camera.head.position;
    let start = eyes(&sitting);
    sitting.press("F4");
    sitting.wait(Input::Desktop(DesktopInput { walk: Vec2::Y, run: true, ..Default::default() }), 60);
    assert!(eyes(&sitting).distance(start) > 11.0);
    sitting.press("F4");
    assert!(eyes(&sitting).distance(start) < 0.01);
}

#[test]
fn starting_over_asks_first() {
    let home = tempfile::tempdir().unwrap();
    let mut sitting = Sitting::open(home.path(), choice("street"), Opening::Play);
    sitting.0.take_scene();
    ["Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "Enter"].into_iter().for_each(|key| sitting.press(key));
    assert!(sitting.0.is_paused() && sitting.0.take_scene().is_none());
    ["Enter", "ArrowDown", "Enter"].into_iter().for_each(|key| sitting.press(key));
    assert!(!sitting.0.is_in_menu() && sitting.0.take_scene().is_some());
}

#[test]
fn in_a_headset_the_menu_is_a_panel_that_stays_put_and_is_worked_by_looking() {
    let home = tempfile::tempdir().unwrap();
    let mut sitting = Sitting::open(home.path(), choice("street"), Opening::Play);
    let input = |looking_at: Vec3, menu, using| {
        let mut input =
            HeadsetInput { head: Some(Pose::looking_at(Vec3::Y * 1.6, looking_at)), menu, ..Default::default() };
        input.hands[0].using = using;
        Input::Headset(input)
    };
    let (ahead, last_entry) = (Vec3::new(0.0, 1.6, -1.5), Vec3::new(0.0, 1.42, -1.5));
    [false, true, false].into_iter().for_each(|menu| sitting.wait(input(ahead, menu, false), 2));
    let panel = |latest| sitting.frame(latest).sheets.iter().last().unwrap().0.pose;
    assert!(sitting.0.is_paused() && panel(input(ahead, false, false)) == panel(input(Vec3::X, false, false)));
    let mut choose = |entry| {
        [false, true].into_iter().for_each(|using| sitting.wait(input(entry, false, using), 2));
        let frame = sitting.frame(input(entry, false, false));
        Vec::from_iter(frame.sheets.iter().flat_map(|it| it.1.lines()).map(|line| line.1)).join(" / ")
    };
    let controls = choose(last_entry + Vec3::Y * 0.19);
    assert!(
        controls.contains("Grip: take") && controls.contains("trigger") && !controls.contains("Forwards"),
        "{controls}"
    );
    choose(Vec3::new(-0.5, 1.735, -1.5));
    choose(last_entry);
    assert!(sitting.0.is_finished());
}

#[test]
fn continuing_a_case_goes_on_exactly_with_its_photographs_and_ends_in_a_debrief() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let hashes = [Some(5000), None].into_iter().zip(&homes).map(|(quits_at, home)| {
        let mut sitting = Sitting::open(home.path(), choice("tutorial"), Opening::Play);
        let mut twin = crate::runs::level("tutorial", 1).0.1;
        let (mut player, mut effects) = (Walkthrough::new(twin.walkthrough()), Effects::default());
        for tick in 0..30_000 {
            if sitting.0.is_in_menu() {
                break;
            }
            if quits_at == Some(tick) {
                sitting.close();
                sitting = Sitting::at_the_menu(home.path());
                sitting.press("Enter");
                assert_eq!(sitting.0.take_scene().unwrap().photographs, [(1, Image::from_pixel(2, 2, [1; 4].into()))]);
            }
            let input = player.input(&twin);
            twin.tick(&input, &mut effects);
            effects.clear();
            sitting.0.tick(&input, &mut effects);
            effects
                .exposures
                .iter()
                .for_each(|it| sitting.0.keep_photograph(it.number, &Image::from_pixel(2, 2, [1; 4].into())));
        }
        assert!(
            ["Well done", "Next", "Grade", "Sparrow was"].iter().all(|word| sitting.words().contains(word)),
            "{}",
            sitting.words()
        );
        sitting.close()
    });
    assert!(matches!(hashes.collect::<Vec<_>>()[..], [a, b] if a == b));
    let mut sitting = Sitting::at_the_menu(homes[0].path());
    assert!(!sitting.words().contains("Continue"));
    sitting.press("Enter");
    assert!(sitting.words().contains("First Night grade"), "{}", sitting.words());
}

#[test]
fn a_damaged_or_newer_file_is_kept_aside_with_a_message() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("saves")).unwrap();
    let files = [
        ("settings.toml", "volume = loud", "line 1"),
        ("saves/stakeout-tutorial.save", "sightline save 2 0\n", "newer"),
    ];
    files.iter().for_each(|(name, text, _)| std::fs::write(home.path().join(name), text).unwrap());
    let mut sitting = Sitting::open(home.path(), choice("tutorial"), Opening::Play);
    for (name, text, told) in files {
        sitting.wait(Input::default(), 1);
        assert!(sitting.words().contains(told) && sitting.words().contains("kept"), "{}", sitting.words());
        sitting.press("Enter");
        assert_eq!(std::fs::read_to_string(home.path().join(format!("{name}.kept-1"))).unwrap(), text);
    }
}

#[test]
fn a_strangers_save_gives_only_its_progress_and_cannot_name_a_folder_elsewhere() {
    use crate::forged::{Save, resealed, unsealed};
    let (name, lobby) = ("saves/agent-lobby.save", Choice { mode: "agent".into(), ..choice("lobby") });
    let made = tempfile::tempdir().unwrap();
    let mut sitting = Sitting::open(made.path(), lobby.clone(), Opening::Play);
    sitting.wait(Input::default(), 30);
    let left = sitting.close();
    let file = std::fs::read(made.path().join(name)).unwrap();
    let taken_up = |home: &Path, change: fn(&mut Save)| {
        let mut save = postcard::from_bytes(&unsealed(&file)).unwrap();
        change(&mut save);
        std::fs::create_dir_all(home.join("saves")).unwrap();
        std::fs::write(home.join(name), resealed(&file, &postcard::to_stdvec(&save).unwrap())).unwrap();
        std::fs::write(home.join("saves/latest.json"), r#"["agent","lobby"]"#).unwrap();
        let mut sitting = Sitting::open(home, lobby.clone(), Opening::Menu);
        sitting.press("Space Enter");
        (sitting.close(), home.join(format!("{name}.kept-1")).exists())
    };
    let elsewhere = |change| taken_up(tempfile::tempdir().unwrap().path(), change);
    let begun = fingerprint(&Shelf::default().load(&lobby).unwrap().mode.snapshot());
    assert_eq!(taken_up(made.path(), |_| {}), (left, false));
    assert_eq!([elsewhere(|_| {}), elsewhere(|save| save.3 = 1)], [(begun, false); 2]);
    assert!(elsewhere(|save| save.1 = "photographs/../../a".into()).1 && elsewhere(|save| save.1 = "/a".into()).1);
}
