//! Files as releases wrote them, which every later one must open. `tests/samples` has a folder for each format.

mod make;

use std::fs;
use std::path::{Path, PathBuf};

use sightline_catalogue::MODES;
use sightline_core::Input;
use sightline_kit::{Opening, Recording};

use crate::program::{Ended, Program};
use crate::shell::Sitting;

/// For each game, the level that is saved and some facts that its player has earned. Stakeout's has a photograph instead.
const SAVES: [(&str, &str, &[&str]); MODES.len()] = [
    ("windup", "bedroom", &["has-fooled", "has-pushed"]),
    ("dollhouse", "lights-out", &["moon-key", "torch"]),
    ("vampire", "abbey", &["crypt-light", "has-snuffed"]),
    ("agent", "launch-pad", &["secret", "key-B"]),
    ("stakeout", "tutorial", &[]),
];

/// What is kept of a home besides those. With no seal among them, its saves are taken up as under other rules.
const OTHERS: [&str; 4] =
    ["settings.toml", "grades.json", "saves/latest.json", "photographs/stakeout-tutorial-1-1/001.png"];

const RECORDING: &str = "tutorial.recording";

fn folders() -> Vec<PathBuf> {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples")).unwrap();
    let folders = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    assert!(folders.iter().any(|folder| folder.ends_with("1")));
    folders
}

fn copy(from: &Path, to: &Path, name: &str) {
    fs::create_dir_all(to.join(name).parent().unwrap()).unwrap();
    fs::copy(from.join(name), to.join(name)).unwrap_or_else(|error| panic!("{name} in {}: {error}", from.display()));
}

fn copy_home(from: &Path, to: &Path) {
    OTHERS.iter().for_each(|name| copy(from, to, name));
    SAVES.iter().for_each(|(mode, level, _)| copy(from, to, &format!("saves/{mode}-{level}.save")));
}

/// Chooses Continue. A file that cannot be used would leave a message open.
fn continued(home: &Path) -> Sitting {
    let mut sitting = Sitting::at_the_menu(home);
    sitting.press("Enter");
    sitting.wait(Input::default(), 1);
    assert!(!sitting.0.is_in_menu(), "{}", sitting.words());
    sitting
}

#[test]
fn the_settings_the_grades_and_a_case_with_its_photograph_still_open() {
    for folder in folders() {
        let home = tempfile::tempdir().unwrap();
        copy_home(&folder, home.path());
        let mut sitting = continued(home.path());
        assert!(!home.path().join("grades.json.kept-1").exists());
        assert!(sitting.0.preferences().dither.is_some() && sitting.0.take_scene().unwrap().photographs.len() == 1);
    }
}

#[test]
fn a_save_of_each_game_still_opens() {
    for folder in folders() {
        for game in &MODES {
            let (mode, level, facts) = SAVES.iter().find(|save| save.0 == game.name).expect("each game has a save");
            let home = tempfile::tempdir().unwrap();
            copy_home(&folder, home.path());
            fs::write(home.path().join("saves/latest.json"), format!(r#"["{mode}","{level}"]"#)).unwrap();
            let so = continued(home.path()).0.close().0.2;
            assert!(facts.iter().all(|fact| so.iter().any(|it| it == fact)), "{mode}: {so:?}");
        }
    }
}

#[test]
fn a_recording_can_still_be_watched() {
    for folder in folders() {
        let home = tempfile::tempdir().unwrap();
        let recording = Recording::from_bytes(&fs::read(folder.join(RECORDING)).unwrap()).unwrap();
        let mut sitting = Sitting::open(home.path(), recording.choice.clone(), Opening::Watch(Box::new(recording)));
        let moving = |sitting: &Sitting| {
            sitting.frame(Input::default()).things.into_iter().filter(|it| it.moving).collect::<Vec<_>>()
        };
        let before = moving(&sitting);
        sitting.wait(Input::default(), 100);
        assert!(before.len() > 25 && moving(&sitting) != before && !sitting.0.is_in_menu());
        sitting.wait(Input::default(), 200);
        assert!(sitting.words().contains("The end"));
    }
}

/// Only a level's text is kept, so this also holds the names of the built-in models and sounds that it uses.
#[test]
fn a_level_of_each_game_still_plays() {
    let program = Program::new();
    for folder in folders() {
        for mode in MODES.iter().map(|game| game.name) {
            let mut command = program.command(&format!("sim {mode} --player walkthrough --seconds 5 --level"));
            let line = Ended::of(command.arg(folder.join("levels").join(mode).join("level.toml"))).json();
            assert!(line["ticks"] == 300 && line["outcome"] == "running", "{line}");
        }
    }
}
