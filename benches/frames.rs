//! How long a frame of the street takes with no window, and how much is drawn in it, through the day.
//!
//! `cargo bench --bench frames [-- SCALE]` shades at SCALE of 1280x720, and prints at the full size as a window does.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::UVec2;
use sightline_assets::Source;
use sightline_core::{Effects, Frame, Game, Input, TICKS_PER_SECOND};
use sightline_host::{Content, Offscreen, Options};
use sightline_kit::Level;
use sightline_stakeout::Stakeout;

const FRAMES: u32 = 30;
/// As at 20 frames a second.
const TICKS_PER_FRAME: u32 = 3;
/// Seconds into the street's day, which begins at dusk.
const MOMENTS: [(&str, u32); 3] = [("dusk", 0), ("night", 130), ("noon", 530)];

fn main() {
    let scale = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1.0 / 3.0);
    let source = Source::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"));
    let load = |level: &mut Level| level.look().zip(Stakeout::load(level, 1));
    let ((look, mut run), library) = Level::read(&source, "stakeout/street.toml", "stakeout", load).unwrap();
    let content = Content { library: Arc::new(library), look, photographs: Vec::new() };
    let mut offscreen = Offscreen::open(&content, &Options::default(), UVec2::new(1280, 720), false, |_| {}).unwrap();
    offscreen.renderer.scale = scale;

    println!("moment   median ms  mean ms  worst ms   draws  triangles  shadow maps");
    let (mut frame, mut effects, mut ticks) = (Frame::default(), Effects::default(), 0);
    for (name, seconds) in MOMENTS {
        let mut draw = |index: u32| {
            while ticks < seconds * TICKS_PER_SECOND + index * TICKS_PER_FRAME {
                effects.clear();
                run.tick(&Input::default(), &mut effects);
                ticks += 1;
            }
            let began = Instant::now();
            frame.clear();
            // A window's frames fall anywhere between ticks.
            run.present((index as f32 * 0.37).fract(), &Input::default(), &mut frame);
            (offscreen.draw(&frame), began.elapsed())
        };
        // The first frames compile shaders and fill every shadow map.
        let (statistics, mut times): (Vec<_>, Vec<_>) = (0..FRAMES + 2).map(&mut draw).skip(2).unzip();
        times.sort();
        let figures = [times[times.len() / 2], times.iter().sum::<Duration>() / FRAMES, times[times.len() - 1]];
        let [median, mean, worst] = figures.map(|time| time.as_secs_f64() * 1e3);
        let counts = statistics.iter().map(|each| [each.draws, each.triangles, each.shadow_maps]);
        let [draws, triangles, maps] =
            [0, 1, 2].map(|i| counts.clone().map(|each| each[i]).sum::<usize>() / times.len());
        println!("{name:8} {median:9.1} {mean:8.1} {worst:9.1} {draws:7} {triangles:10} {maps:12}");
    }
}
