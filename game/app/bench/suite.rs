//! Which scenes there are: a tour of each game, and sweeps that each change one thing about a yard.

use std::path::Path;

use anyhow::bail;
use clap::ValueEnum;
use glam::UVec2;
use sightline_catalogue::{MODES, ModeName};
use sightline_core::Dither;

use super::Arguments;
use super::subject::Subject;
use super::trial::Trial;
use super::yard::Counts;

/// The scene that every sweep passes through.
const YARD: &str = "yard";

/// Scenes that differ in one thing, from the least of it to the most.
pub(super) struct Sweep {
    pub title: &'static str,
    /// How much of it, and the scene's name. The yard's amount is in brackets.
    pub steps: &'static [&'static str],
    change: fn(&mut Trial, &mut Counts, &str),
}

pub(super) const SWEEPS: [Sweep; 8] = [
    Sweep { title: "lights", steps: &["1", "4", "(16)", "64", "256"], change: |_, it, to| it.lights = number(to) },
    Sweep {
        title: "objects",
        steps: &["100", "(1000)", "10000", "100000"],
        change: |_, it, to| it.objects = number(to),
    },
    Sweep { title: "characters", steps: &["1", "(10)", "100", "300"], change: |_, it, to| it.characters = number(to) },
    Sweep {
        title: "everything",
        steps: &["(1)", "4", "20"],
        change: |_, it, to| {
            [&mut it.lights, &mut it.objects, &mut it.characters].into_iter().for_each(|count| *count *= number(to))
        },
    },
    Sweep {
        title: "resolution",
        steps: &["50%", "(100%)", "150%", "200%"],
        change: |trial, _, to| trial.size = (trial.size * number(to) / 100).max(UVec2::ONE),
    },
    Sweep { title: "msaa", steps: &["(1)", "4"], change: |trial, _, to| trial.msaa = Some(number(to)) },
    Sweep { title: "views", steps: &["(1)", "2"], change: |trial, _, to| trial.stereo = number(to) == 2 },
    Sweep {
        title: "dither",
        steps: &["(off)", "tones", "1bit"],
        change: |trial, _, to| trial.dither = to.parse::<Dither>().ok(),
    },
];

fn number(step: &str) -> u32 {
    step.trim_end_matches('%').parse().expect("the sweeps' steps are numbers")
}

impl Sweep {
    /// The name of a step's scene.
    pub(super) fn scene(&self, step: &str) -> String {
        if step.starts_with('(') { YARD.into() } else { format!("{}-{}", self.title, step.trim_end_matches('%')) }
    }
}

/// The trials that the command line asks for.
pub(super) fn choose(arguments: &Arguments) -> anyhow::Result<Vec<Trial>> {
    let all = built_in(arguments);
    if arguments.scenes.is_empty() {
        let worn =
            |trial: &Trial| matches!(trial.subject, Subject::Tour(mode) if MODES[mode as usize].headset.is_some());
        return Ok(all.into_iter().filter(|trial| arguments.headset.is_none() || worn(trial)).collect());
    }
    let find = |scene: &Path| match all.iter().find(|trial| Path::new(&trial.name) == scene) {
        Some(trial) if !scene.is_file() => Ok(trial.clone()),
        None if !scene.exists() && scene.extension().is_none() => {
            let names: Vec<&str> = all.iter().map(|trial| &*trial.name).collect();
            bail!("{}: there is no such file, and the suite's scenes are: {}", scene.display(), names.join(", "))
        }
        _ => Ok(Trial::new(
            &scene.file_stem().unwrap_or_default().to_string_lossy(),
            Subject::File(scene.into()),
            arguments,
        )),
    };
    arguments.scenes.iter().map(|scene| find(scene)).collect()
}

fn built_in(arguments: &Arguments) -> Vec<Trial> {
    let tour = |&mode: &ModeName| Trial::new(MODES[mode as usize].name, Subject::Tour(mode), arguments);
    let mut trials: Vec<Trial> = ModeName::value_variants().iter().map(tour).collect();
    let yard = Trial::new(YARD, Subject::Yard(Counts::USUAL), arguments);
    trials.push(yard.clone());
    for sweep in &SWEEPS {
        for step in sweep.steps.iter().filter(|step| sweep.scene(step) != YARD) {
            let (mut trial, mut counts) = (Trial { name: sweep.scene(step), ..yard.clone() }, Counts::USUAL);
            (sweep.change)(&mut trial, &mut counts, step);
            trials.push(Trial { subject: Subject::Yard(counts), ..trial });
        }
    }
    trials
}
