//! `sightline sim`: a run with no devices, as fast as it will go.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueEnum;
use glam::{UVec2, Vec3};
use sightline_catalogue::{self as catalogue, ModeName};
use sightline_core::{Effects, Exposure, Frame, Input, Pose, Preferences, TICKS_PER_SECOND};
use sightline_host::{Content, Offscreen};
use sightline_kit::{Hud, Loaded, Masher, Mode, Outcome, Sketch, Walkthrough};

use crate::logs::{Logs, Wanted};
use crate::stopwatch::Stopwatch;
use crate::values::{self, Drawing};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(ignore_case = true)]
    mode: ModeName,
    /// A shipped level's name, or the path of a level file [default: street, or another mode's first]
    #[arg(long)]
    level: Option<String>,
    /// Decides everything that is left to chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Who plays
    #[arg(long, default_value = "idle", ignore_case = true)]
    player: Player,
    /// Stop after this much simulated time, if the run has not ended [default: an hour]
    #[arg(long, value_name = "S", value_parser = values::seconds)]
    seconds: Option<f64>,
    #[command(flatten)]
    logs: Wanted,
    /// Save what the player sees at the end. Only this needs a graphics adapter
    #[arg(long, value_name = "FILE.png", value_parser = values::png)]
    screenshot: Option<PathBuf>,
    /// The screenshot's size
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = values::size)]
    size: UVec2,
    /// Take the screenshot from elsewhere: an eye, a point to look at, and a vertical field of view in degrees
    #[arg(long, value_name = "X,Y,Z,X,Y,Z,FOV", value_parser = viewpoint, allow_hyphen_values = true)]
    camera: Option<(Pose, f32)>,
    /// Draw the debug overlay on the screenshot
    #[arg(long, requires = "screenshot")]
    inspect: bool,
    #[command(flatten)]
    drawing: Drawing,
}

#[derive(Clone, Copy, ValueEnum)]
enum Player {
    /// Plays to win, with the inputs that a person has
    Walkthrough,
    /// Touches nothing
    Idle,
    /// Mashes the controls, from the seed
    Random,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let choice = arguments.mode.choice(arguments.level.as_deref(), arguments.seed);
    let Loaded { mode: mut run, library, look, rules, .. } = catalogue::load(&choice)?;
    let mut logs = Logs::open(&arguments.logs, &choice, rules)?;
    let limit = (arguments.seconds.unwrap_or(3600.0) * f64::from(TICKS_PER_SECOND)).round() as u64;
    let (mut masher, mut walkthrough) = (Masher::new(arguments.seed), Walkthrough::new(run.walkthrough()));
    let (mut stopwatch, mut effects, mut negatives) = (Stopwatch::default(), Effects::default(), Vec::new());

    while stopwatch.ticks < limit && run.outcome() == Outcome::Running {
        let input = match arguments.player {
            Player::Walkthrough => walkthrough.input(&*run),
            Player::Idle => Input::default(),
            Player::Random => masher.input(),
        };
        effects.clear();
        stopwatch.tick(&mut *run, &input, &mut effects);
        logs.tick(&*run, &input, &effects.events);
        negatives.extend(
            effects
                .exposures
                .iter()
                .filter(|_| arguments.screenshot.is_some())
                .map(|&exposure| (exposure, frame_of(&*run))),
        );
    }

    logs.end_recording(&*run);
    logs.finish()?;
    if let Some(path) = &arguments.screenshot {
        screenshot(
            &*run,
            &Content { library: Arc::new(library), look, photographs: Vec::new() },
            negatives,
            arguments,
            path,
        )?;
    }
    stopwatch.report(&choice, &*run)
}

fn frame_of(run: &dyn Mode) -> Frame {
    let mut frame = Frame::default();
    run.present(1.0, &Input::default(), &mut frame);
    frame
}

fn screenshot(
    run: &dyn Mode,
    content: &Content,
    negatives: Vec<(Exposure, Frame)>,
    arguments: &Arguments,
    path: &Path,
) -> anyhow::Result<()> {
    let (mut frame, mut hud) = (frame_of(run), Hud::default());
    hud.suit(&content.look);
    hud.dress(&mut frame, &Preferences::default(), None);
    if let Some(viewpoint) = arguments.camera {
        (frame.camera.head, frame.camera.fov) = viewpoint;
        frame.overlay.clear();
    }
    if arguments.inspect {
        run.inspect(&mut Sketch::over(&mut frame));
    }
    let smooth = |settings: &mut sightline_render::Settings| settings.msaa = true;
    let mut offscreen = Offscreen::open(content, &arguments.drawing.options(), arguments.size, false, smooth)?;
    let shown = run.photographs();
    for (exposure, negative) in negatives.into_iter().filter(|(exposure, _)| shown.contains(&exposure.number)) {
        offscreen.develop(negative, exposure)?;
    }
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
