//! `sightline doctor`: what this machine has, what it lacks, and what to do about it. A lack is not a failure.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use sightline_host::Survey;
use sightline_kit::Storage;

use crate::say;

const GET_A_DRIVER: &str = if cfg!(target_os = "linux") {
    "Install your graphics card's Vulkan driver. On Debian and Ubuntu, mesa-vulkan-drivers has AMD's, Intel's and a \
     software one."
} else {
    "Install the latest driver from the maker of your graphics card."
};

/// One line of the report.
enum Finding {
    Has(String),
    /// With what to do about it.
    Lacks(String),
}
use Finding::{Has, Lacks};

pub(crate) fn run() -> anyhow::Result<()> {
    let survey = Survey::take();
    let sections = [
        ("Graphics", graphics(&survey)),
        ("Sound", sound(&survey)),
        ("Headset", headset(&survey)),
        ("Folders", folders()),
    ];
    for (title, findings) in sections {
        say(title)?;
        for finding in findings {
            match finding {
                Has(what) => say(format_args!("  ok       {what}"))?,
                Lacks(what) => say(format_args!("  missing  {what}"))?,
            }
        }
    }
    Ok(())
}

fn graphics(survey: &Survey) -> Vec<Finding> {
    let mut findings: Vec<_> = survey.adapters.iter().map(|adapter| Has(adapter.description.clone())).collect();
    if survey.adapters.is_empty() {
        findings.push(Lacks(format!("there is no graphics adapter, so nothing can be drawn. {GET_A_DRIVER}")));
    } else if survey.adapters.iter().all(|adapter| adapter.software) {
        findings.push(Lacks(format!("there is no graphics card, so the processor will draw, slowly. {GET_A_DRIVER}")));
    }
    findings
}

fn sound(survey: &Survey) -> Vec<Finding> {
    if survey.sound_outputs.is_empty() {
        return vec![Lacks("there is no sound output, so the game is silent until one is plugged in.".into())];
    }
    survey.sound_outputs.iter().cloned().map(Has).collect()
}

fn headset(survey: &Survey) -> Vec<Finding> {
    let headset = match &survey.headset {
        Ok(headset) => headset,
        Err(error) => return vec![Lacks(format!("{error} Playing in a window needs none of this."))],
    };
    let [width, height] = headset.eye_size;
    let speakers = headset.speakers.as_deref().unwrap_or("the default output; --audio-device chooses another");
    vec![
        Has(format!("OpenXR loader and runtime: {}", headset.runtime)),
        Has(format!("{}, {width}x{height} for each eye", headset.name)),
        Has(format!("its sound goes to {speakers}")),
    ]
}

fn folders() -> Vec<Finding> {
    let cure = "Set SIGHTLINE_HOME to a folder of yours.";
    let Some(home) = crate::home::home() else { return vec![Lacks(format!("there is no home folder. {cure}"))] };
    let folder = match can_write_in(&home) {
        Ok(()) => Has(format!("the player's files: {}", home.display())),
        Err(error) => Lacks(format!("cannot write in {}: {error}. {cure}", home.display())),
    };
    let cure = "Mend it, or the next game will keep it aside and have the usual settings.";
    let settings = Storage::new(home).fault_in_settings().map(|fault| format!("{fault}. {cure}").replace("?. ", "? "));
    [folder].into_iter().chain(settings.map(Lacks)).collect()
}

/// Tries the folder, or the nearest one above it that exists, and leaves nothing behind.
fn can_write_in(folder: &Path) -> io::Result<()> {
    let existing = folder.ancestors().find(|path| path.exists()).unwrap_or(Path::new("."));
    let probe = existing.join(format!(".sightline-{}", std::process::id()));
    File::create_new(&probe)?;
    fs::remove_file(probe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_tried_without_being_made() {
        let root = tempfile::tempdir().unwrap();
        can_write_in(&root.path().join("not/yet")).unwrap();
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);

        fs::write(root.path().join("file"), "").unwrap();
        assert!(can_write_in(&root.path().join("file/under")).is_err());
    }
}
