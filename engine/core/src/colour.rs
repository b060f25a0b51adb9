//! Colours as people write them.

use std::str::FromStr;

use glam::Vec3;
use serde::Deserialize;

/// An 8-bit sRGB colour, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// `#000000`.
    pub const BLACK: Self = Self([0; 3]);
    /// `#ffffff`.
    pub const WHITE: Self = Self([255; 3]);
    /// What the games' own writing is on, or in when it is over the scene.
    pub const PAPER: Self = Self([0xfa, 0xe8, 0xbc]);
    /// What it is in, or on.
    pub const INK: Self = Self([0x0b, 0x0c, 0x18]);
    /// What it is stamped with.
    pub const RED: Self = Self([0xb8, 0x2c, 0x28]);

    /// The same colour in linear light, each channel from 0 to 1.
    pub fn linear(self) -> Vec3 {
        Vec3::from(self.0.map(|byte| {
            let encoded = f32::from(byte) / 255.0;
            if encoded <= 0.04045 { encoded / 12.92 } else { libm::powf((encoded + 0.055) / 1.055, 2.4) }
        }))
    }
}

impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|hex| hex.len() == 6 && hex.bytes().all(|c| c.is_ascii_hexdigit()));
        let value = digits.and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let [_, r, g, b] = value.ok_or(format!("`{text}` is not a colour: write it like \"#ffc27a\""))?.to_be_bytes();
        Ok(Self([r, g, b]))
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_either_case_and_refuses_the_rest() {
        assert_eq!("#FFc27a".parse(), Ok(Colour([255, 194, 122])));
        for bad in ["ffc27a", "#ffc", "#+fc27a", "#ffc27é"] {
            assert!(bad.parse::<Colour>().unwrap_err().contains(bad));
        }
    }

    #[test]
    fn mid_grey_is_a_fifth_of_white() {
        assert!((Colour([128; 3]).linear().x - 0.2159).abs() < 1e-4);
    }
}
