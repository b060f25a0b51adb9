//! The name and the range of each setting, and how a menu turns it.

use sightline_core::{Dither, Preferences, Quality};

/// One setting, as a menu turns it.
#[derive(Clone, Copy)]
pub(crate) enum Knob {
    /// With its least, most and step, and whether it is metres or a share.
    Number(fn(&mut Preferences) -> &mut f32, [f32; 3], bool),
    Flag(fn(&mut Preferences) -> &mut bool),
    Quality,
    Dither,
    Output,
}

const VOLUME: [f32; 3] = [0.0, 1.0, 0.1];

/// The pages of settings, but for the keys.
pub(crate) const PAGES: [(&str, &[(&str, Knob)]); 5] = [
    (
        "Looking",
        &[
            ("Sensitivity", Knob::Number(|it| &mut it.sensitivity, [0.1, 5.0, 0.1], false)),
            ("Invert", Knob::Flag(|it| &mut it.invert)),
            ("Head bob", Knob::Flag(|it| &mut it.head_bob)),
        ],
    ),
    (
        "Picture",
        &[
            ("Field of view", Knob::Number(|it| &mut it.field_of_view, [0.6, 1.6, 0.1], false)),
            ("Quality", Knob::Quality),
            ("Dither", Knob::Dither),
            ("Brightness", Knob::Number(|it| &mut it.brightness, [0.5, 3.0, 0.1], false)),
            ("Fewer flashes", Knob::Flag(|it| &mut it.fewer_flashes)),
        ],
    ),
    (
        "Sound",
        &[
            ("Volume", Knob::Number(|it| &mut it.volume, VOLUME, false)),
            ("Speech", Knob::Number(|it| &mut it.speech_volume, VOLUME, false)),
            ("Effects", Knob::Number(|it| &mut it.effects_volume, VOLUME, false)),
            ("Ambience", Knob::Number(|it| &mut it.ambience_volume, VOLUME, false)),
            ("Output", Knob::Output),
        ],
    ),
    (
        "Text",
        &[
            ("Subtitles", Knob::Flag(|it| &mut it.subtitles)),
            ("Captions", Knob::Flag(|it| &mut it.captions)),
            ("Text size", Knob::Number(|it| &mut it.text_size, [0.8, 1.6, 0.1], false)),
        ],
    ),
    (
        "Headset",
        &[
            ("Height", Knob::Number(|it| &mut it.height, [-0.5, 1.0, 0.05], true)),
            ("Room's width", Knob::Number(|it| &mut it.play_area.x, [1.0, 5.0, 0.1], true)),
            ("Room's depth", Knob::Number(|it| &mut it.play_area.y, [1.0, 5.0, 0.1], true)),
            ("Teleport", Knob::Flag(|it| &mut it.teleport)),
            ("Snap turn", Knob::Flag(|it| &mut it.snap_turn)),
        ],
    ),
];

/// The choice that is `by` places on from `now`, round and round.
fn along<T: PartialEq + Clone>(choices: &[T], now: &T, by: i32) -> T {
    let at = choices.iter().position(|choice| choice == now).unwrap_or(0);
    choices[(at as i32 + by).rem_euclid(choices.len() as i32) as usize].clone()
}

impl Knob {
    /// Turns it one step up or down. `outputs` are the machine's sound outputs.
    pub(crate) fn turn(self, by: i32, preferences: &mut Preferences, outputs: impl FnOnce() -> Vec<String>) {
        match self {
            Self::Number(field, [least, most, step], _) => {
                let value = field(preferences);
                *value = (((*value / step).round() + by as f32) / step.recip().round()).clamp(least, most);
            }
            Self::Flag(field) => *field(preferences) ^= true,
            Self::Quality => {
                preferences.quality =
                    along(&[Quality::Auto, Quality::Low, Quality::Medium, Quality::High], &preferences.quality, by);
            }
            Self::Dither => {
                let choices = [None, Some(Dither::OneBit), Some(Dither::Off), Some(Dither::Tones)];
                preferences.dither = along(&choices, &preferences.dither, by);
            }
            Self::Output => {
                let choices: Vec<_> = std::iter::once(None).chain(outputs().into_iter().map(Some)).collect();
                preferences.audio_device = along(&choices, &preferences.audio_device, by);
            }
        }
    }

    /// Where it stands, in words.
    pub(crate) fn reading(self, preferences: &mut Preferences) -> String {
        match self {
            Self::Number(field, _, true) => format!("{:.2} m", field(preferences)),
            Self::Number(field, _, false) => format!("{:.0}%", *field(preferences) * 100.0),
            Self::Flag(field) => if *field(preferences) { "on" } else { "off" }.into(),
            Self::Quality => format!("{:?}", preferences.quality).to_lowercase(),
            Self::Dither => preferences.dither.map_or("the level's", Dither::name).into(),
            Self::Output => preferences.audio_device.as_deref().unwrap_or("default").chars().take(16).collect(),
        }
    }
}
