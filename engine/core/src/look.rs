//! How a level's picture is printed.

use std::num::NonZeroU32;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Colour;

/// How the picture is reduced to few colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Dither {
    /// It is not.
    #[default]
    Off,
    /// An ordered pattern of the level's palette.
    Tones,
    /// An ordered pattern of the palette's darkest and lightest colours.
    OneBit,
}

impl Dither {
    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Tones => "tones",
            Self::OneBit => "1bit",
        }
    }
}

impl FromStr for Dither {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = [Self::Off, Self::Tones, Self::OneBit].into_iter().find(|d| d.name().eq_ignore_ascii_case(text));
        found.ok_or(format!("`{text}` is not a dither: use off, tones or 1bit"))
    }
}

impl From<Dither> for &str {
    fn from(dither: Dither) -> Self {
        dither.name()
    }
}

impl TryFrom<String> for Dither {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// A level's choice of inks.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// The dither that it is played with, unless the player picks another.
    pub dither: Dither,
    /// The colours that a dithered picture is made of.
    pub palette: Vec<Colour>,
    /// From 0 to 1: how softly bright light is rolled off. At 0 it is clipped at white.
    #[serde(default)]
    pub shoulder: f32,
    /// For chunky pixels on a flat screen: about how many rows of them there are.
    pub rows: Option<NonZeroU32>,
}

impl Look {
    /// The most colours that a palette may have.
    pub const MAX_COLOURS: usize = 64;
}

impl Default for Look {
    /// No dither and no tone curve, with four levels of each primary for when a dither is asked for.
    fn default() -> Self {
        let palette = (0..64).map(|i| Colour([i % 4 * 85, i / 4 % 4 * 85, i / 16 * 85])).collect();
        Self { dither: Dither::Off, palette, shoulder: 0.0, rows: None }
    }
}
