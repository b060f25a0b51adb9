//! The `sightline` program: its command line, with one module for each subcommand.

#![windows_subsystem = "windows"]

mod bench;
mod check;
mod console;
mod doctor;
mod home;
mod levels;
mod logs;
mod new;
mod own;
mod play;
mod replay;
mod session;
mod sim;
mod stopwatch;
mod values;
mod view;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Games about seeing and being seen. With no command, it opens the menu.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a window or a headset
    Play(play::Arguments),
    /// Run a game at full speed with no window or sound, and print one line of JSON
    Sim(sim::Arguments),
    /// Watch a recording, or check it
    Replay(replay::Arguments),
    /// List the shipped levels
    Levels(levels::Arguments),
    /// Show a glTF file
    View(view::Arguments),
    /// Write a level to start from, for any of the games
    New(new::Arguments),
    /// Find every problem of some levels, and play their walkthroughs
    Check(check::Arguments),
    /// Time the renderer, on its own suite or on glTF scenes
    Bench(bench::Arguments),
    /// Say what this machine lacks for graphics, sound and a headset, and what to do about it
    Doctor,
}

fn main() -> ExitCode {
    let launched = Instant::now();
    console::attach();
    let arguments = Arguments::parse();
    // A benchmark names its adapter itself, and notes would break up its progress bar.
    start_log(if matches!(arguments.command, Some(Command::Bench(_))) { Level::WARN } else { Level::INFO });
    let result = match arguments.command.unwrap_or_else(|| Command::Play(play::Arguments::default())) {
        Command::Play(arguments) => play::run(&arguments),
        Command::Sim(arguments) => sim::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Levels(arguments) => levels::run(&arguments),
        Command::View(arguments) => view::run(&arguments),
        Command::New(arguments) => new::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments, launched),
        Command::Doctor => doctor::run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::complain(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Our own notes and the libraries' errors go to standard error, and in play to a file too. `SIGHTLINE_LOG=debug` asks for more.
fn start_log(ours: Level) {
    let asked = std::env::var("SIGHTLINE_LOG").ok().and_then(|filter| filter.parse::<Targets>().ok());
    let filter = asked.unwrap_or_else(|| Targets::new().with_default(Level::ERROR).with_target("sightline", ours));
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).without_time().with_target(false);
    let kept = tracing_subscriber::fmt::layer().with_writer(home::log).with_target(false);
    tracing_subscriber::registry().with(lines).with(kept).with(filter).init();
}

/// Prints a line of results. A reader that has gone away, as `head` does, is no failure.
fn say(line: impl std::fmt::Display) -> anyhow::Result<()> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
