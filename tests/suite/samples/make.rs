//! Makes a folder of samples by playing, for `scripts/make-samples`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::UVec2;
use image::buffer::ConvertBuffer;
use sightline_assets::Image;
use sightline_catalogue::{self as catalogue, MODES};
use sightline_core::{Camera, Effects, Exposure, Frame, Game, Input, TICKS_PER_SECOND};
use sightline_host::{Content, Offscreen, Options};
use sightline_kit::{Choice, Loaded, Mode, Opening, Outcome, Walkthrough};

use super::{RECORDING, SAVES, copy, copy_home};
use crate::program::Program;
use crate::shell::Sitting;

#[test]
#[ignore = "it writes files, and scripts/make-samples runs it"]
fn samples() {
    let folder = PathBuf::from(std::env::var_os("SIGHTLINE_SAMPLES").expect("the folder to write in is named"));
    let program = Program::new();
    let home = program.path("home");
    let choice = |mode: &str, level: &str| Choice { mode: mode.into(), level: level.into(), seed: 1 };

    let mut winner = play(&home, choice("agent", "lobby"), |run| run.outcome() == Outcome::Won);
    winner.press("F2");
    winner.close();
    for (mode, level, facts) in SAVES {
        let mut other = catalogue::load(&choice(mode, level)).unwrap().mode;
        let first = other.snapshot();
        let is_worth_keeping = |run: &dyn Mode| {
            other.restore(&first).unwrap();
            other.resume(&run.progress().unwrap()).unwrap();
            let has_facts = facts.iter().all(|fact| other.facts().contains(fact));
            has_facts && !(facts.is_empty() && other.photographs().is_empty())
        };
        play(&home, choice(mode, level), is_worth_keeping).close();
    }
    copy_home(&home, &folder);

    program.run(&format!("sim stakeout --level tutorial --player walkthrough --seconds 4 --record {RECORDING}")).json();
    copy(&program.path(""), &folder, RECORDING);

    for mode in MODES.iter().map(|game| game.name) {
        let level = format!("levels/{mode}");
        assert_eq!(program.run(&format!("new {mode} {level}")).code, Some(0));
        let names = fs::read_dir(program.path(&level)).unwrap().map(|entry| entry.unwrap().file_name());
        for name in names.map(|name| name.into_string().unwrap()).filter(|name| name.ends_with(".toml")) {
            copy(&program.path(""), &folder, &format!("{level}/{name}"));
        }
    }
}

/// Follows a level's walkthrough, and asks after each second whether that is `enough`.
fn play(home: &Path, choice: Choice, mut enough: impl FnMut(&dyn Mode) -> bool) -> Sitting {
    let Loaded { mode: mut twin, library, look, .. } = catalogue::load(&choice).unwrap();
    let content = Content { library: Arc::new(library), look, photographs: Vec::new() };
    let mut sitting = Sitting::open(home, choice.clone(), Opening::Play);
    let mut player = Walkthrough::new(twin.walkthrough());
    for _ in 0..3600 {
        for _ in 0..TICKS_PER_SECOND {
            let (input, mut effects) = (player.input(&*twin), Effects::default());
            (0..twin.pace()).for_each(|_| twin.tick(&input, &mut effects));
            sitting.0.tick(&input, &mut Effects::default());
            for exposure in effects.exposures {
                sitting.0.keep_photograph(exposure.number, &photograph(&*twin, &content, exposure));
            }
        }
        if enough(&*twin) {
            return sitting;
        }
    }
    panic!("the walkthrough of {} never gets as far as its sample must", choice.level)
}

fn photograph(run: &dyn Mode, content: &Content, exposure: Exposure) -> Image {
    let mut frame = Frame::default();
    run.present(1.0, &Input::default(), &mut frame);
    frame.camera = Camera { head: exposure.pose, fov: exposure.fov, ..Default::default() };
    frame.overlay.clear();
    let mut offscreen = Offscreen::open(content, &Options::default(), UVec2::splat(512), false, |_| {}).unwrap();
    offscreen.near = 0.25;
    offscreen.draw(&frame);
    offscreen.picture().unwrap().convert()
}
