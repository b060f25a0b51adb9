//! Every sound in `assets/`, as the mixer decodes it.

use std::path::{Path, PathBuf};

use sightline_assets::Source;

use super::*;

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets");
/// Seconds on each side of a join that it is compared with.
const NEARBY: f64 = 0.02;
/// The least kink that is a click. In noise, any instant may be a little sharper than all its neighbours.
const CLICK: f32 = 1.5;

/// How much more sharply the wave bends where its end meets its start than it does nearby. That finds a click in a
/// loop, and one where a sound that is played once starts or stops.
fn kink(recording: &Recording) -> f32 {
    let reach = (NEARBY * recording.rate) as i32;
    let at = |index: i32| recording.at(index.into(), true);
    let bend = |index: i32| (at(index - 1) - 2.0 * at(index) + at(index + 1)).abs();
    let sharpest = (-reach..-1).chain(1..reach).map(bend).fold(1e-3, f32::max);
    bend(-1).max(bend(0)) / sharpest
}

/// The samples in an Ogg file, as its last page has it. A loop that is decoded to any more or fewer does not join up.
fn stated_length(ogg: &[u8]) -> u64 {
    let last_page = ogg.windows(6).rposition(|start| matches!(start, [b'O', b'g', b'g', b'S', 0, 4 | 5])).unwrap();
    u64::from_le_bytes(*ogg[last_page + 6..].first_chunk().unwrap())
}

#[test]
fn a_loop_that_is_cut_short_has_a_kink() {
    let tone = |length| Recording {
        samples: (0..length).map(|i| 0.1 * (TAU * i as f32 / 128.0).sin()).collect(),
        rate: 32_000.0,
    };
    assert!(kink(&tone(12_800)) < CLICK && kink(&tone(12_798)) > CLICK);
}

#[test]
fn no_shipped_sound_clips_or_clicks_or_is_off_centre_or_is_padded() {
    let source = Source::folder(ASSETS);
    let (mut faults, mut count) = (Vec::new(), 0);
    for name in files(ASSETS.as_ref()) {
        let sound = Sound { name: name.clone(), bytes: source.read(&name).unwrap() };
        let recording = Recording::decode(sound.clone());
        let samples = &recording.samples;
        assert_eq!(samples.len() as u64, stated_length(&sound.bytes), "{name}");
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let (offset, kink) = (samples.iter().sum::<f32>() / samples.len() as f32, kink(&recording));
        if !(0.05..1.0).contains(&peak) || offset.abs() > 0.005 || kink > CLICK {
            faults.push(format!("{name}: peak {peak:.2}, offset {offset:.4}, kink {kink:.2}"));
        }
        count += 1;
    }
    assert!(count > 200 && faults.is_empty(), "of {count}: {faults:#?}");
}

/// The paths of the Ogg files in each game's folders.
fn files(assets: &Path) -> Vec<String> {
    let within = |folder: PathBuf| std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = within(assets.into()).flat_map(within).flat_map(within);
    let sounds = paths.filter(|path| path.extension().is_some_and(|it| it == "ogg"));
    sounds.map(|path| path.strip_prefix(assets).unwrap().to_string_lossy().replace('\\', "/")).collect()
}
