//! `sightline sim`: a run with no devices, as fast as it will go.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::ValueEnum;
use glam::{UVec2, Vec3};
use serde::Serialize;
use sightline_core::{Effects, Frame, Input, Pose, TICKS_PER_SECOND, fingerprint};
use sightline_host::{Content, Offscreen};
use sightline_kit::{Masher, Mode, Outcome};

use crate::catalogue::Choice;
use crate::say;
use crate::trace::Trace;
use crate::values::{self, Drawing};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// Decides everything that is left to chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Who plays
    #[arg(long, default_value = "idle", ignore_case = true)]
    player: Player,
    /// Stop after this much simulated time, if the run has not ended [default: an hour]
    #[arg(long, value_name = "S", value_parser = values::seconds)]
    seconds: Option<f64>,
    /// Write where everyone is, ten times a simulated second, as JSON Lines
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Save what the player sees at the end. Only this needs a graphics adapter
    #[arg(long, value_name = "FILE.png", value_parser = values::png)]
    screenshot: Option<PathBuf>,
    /// The screenshot's size
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = values::size)]
    size: UVec2,
    /// Take the screenshot from elsewhere: an eye, a point to look at, and a vertical field of view in degrees
    #[arg(long, value_name = "X,Y,Z,X,Y,Z,FOV", value_parser = viewpoint, allow_hyphen_values = true)]
    camera: Option<(Pose, f32)>,
    #[command(flatten)]
    drawing: Drawing,
}

#[derive(Clone, Copy, ValueEnum)]
enum Player {
    /// Touches nothing
    Idle,
    /// Mashes the controls, from the seed
    Random,
}

#[derive(Serialize)]
struct Report<'a> {
    mode: &'a str,
    level: &'a str,
    seed: u64,
    outcome: Outcome,
    seconds: f64,
    ticks: u64,
    state_hash: String,
    tick_us: TickTimes,
}

#[derive(Serialize)]
struct TickTimes {
    median: u64,
    p99: u64,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (mut run, content) = arguments.choice.start(arguments.seed)?;
    let mut trace = arguments.trace.as_deref().map(Trace::create).transpose()?;
    let limit = (arguments.seconds.unwrap_or(3600.0) * f64::from(TICKS_PER_SECOND)).round() as u64;
    let (mut masher, mut effects, mut ticks) = (Masher::new(arguments.seed), Effects::default(), 0);
    // How many ticks took each number of microseconds, which stays small however long the run.
    let mut times = BTreeMap::<u64, u64>::new();

    while ticks < limit && run.outcome() == Outcome::Running {
        let input = match arguments.player {
            Player::Idle => Input::default(),
            Player::Random => masher.input(),
        };
        effects.clear();
        let began = Instant::now();
        run.tick(&input, &mut effects);
        *times.entry(began.elapsed().as_nanos().div_ceil(1000) as u64).or_default() += 1;
        ticks += 1;
        if let Some(trace) = &mut trace {
            trace.tick(&*run, &effects.events);
        }
    }

    trace.map_or(Ok(()), Trace::finish)?;
    if let Some(path) = &arguments.screenshot {
        screenshot(&*run, &content, arguments, path)?;
    }
    say(serde_json::to_string(&Report {
        mode: arguments.choice.mode.name(),
        level: arguments.choice.level(),
        seed: arguments.seed,
        outcome: run.outcome(),
        seconds: ticks as f64 / f64::from(TICKS_PER_SECOND),
        ticks,
        state_hash: format!("{:016x}", fingerprint(&run.snapshot())),
        tick_us: TickTimes {
            median: ranked(&times, ticks.div_ceil(2)),
            p99: ranked(&times, (ticks * 99).div_ceil(100)),
        },
    })?)
}

/// The value at a rank, counted from 1, among values that each came up some number of times.
fn ranked(counts: &BTreeMap<u64, u64>, rank: u64) -> u64 {
    let mut passed = 0;
    let reached = counts.iter().find(|&(_, count)| {
        passed += count;
        passed >= rank
    });
    reached.map_or(0, |(&value, _)| value)
}

fn screenshot(run: &dyn Mode, content: &Content, arguments: &Arguments, path: &Path) -> anyhow::Result<()> {
    let mut frame = Frame::default();
    run.present(1.0, &Input::default(), &mut frame);
    if let Some(viewpoint) = arguments.camera {
        (frame.camera.head, frame.camera.fov) = viewpoint;
        frame.overlay.clear();
    }
    let smooth = |settings: &mut sightline_render::Settings| settings.msaa = true;
    let mut offscreen = Offscreen::open(content, &arguments.drawing.options(), arguments.size, false, smooth)?;
    offscreen.draw(&frame);
    values::save_screenshot(&offscreen, path)
}

fn viewpoint(text: &str) -> Result<(Pose, f32), &'static str> {
    let numbers: Option<Vec<f32>> =
        text.split(',').map(|part| part.trim().parse().ok().filter(|n: &f32| n.is_finite())).collect();
    match numbers.as_deref() {
        Some(&[x, y, z, at_x, at_y, at_z, fov]) if (0.1..170.0).contains(&fov) => {
            Ok((Pose::looking_at(Vec3::new(x, y, z), Vec3::new(at_x, at_y, at_z)), fov.to_radians()))
        }
        _ => Err("give seven numbers, like 0,8.5,1,0,7,-13,60"),
    }
}
