//! Works out, for every colour, which inks of a palette mix to it.

use glam::{UVec3, Vec3};
use sightline_core::Colour;

/// How many steps of each primary the table has. They are even in the square root of light, much as the eye's are.
pub(crate) const MIX_LEVELS: usize = 32;
/// How much a mix is marked down for the contrast between its two inks. At 0 it is truest, and its grain harshest.
const GRAIN_COST: f32 = 0.2;

/// What each primary adds to lightness.
const LUMINANCE: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);

/// The palette's darkest and lightest colours, in linear light.
pub(crate) fn extremes(palette: &[Colour]) -> [Vec3; 2] {
    let inks = by_lightness(palette);
    [inks[0].linear(), inks[inks.len() - 1].linear()]
}

/// The table: for each blue, green and red, a darker ink and a lighter. Each is the square roots of its primaries, in
/// ten bits apiece. The two bits left over in each together say how many sixteenths of the mix are the darker.
pub(crate) fn mixes(palette: &[Colour]) -> Vec<[u32; 2]> {
    let roots: Vec<Vec3> = by_lightness(palette).iter().map(|ink| ink.linear().sqrt()).collect();
    let places: Vec<Vec3> = roots.iter().copied().map(perceived).collect();
    let word = |ink: usize| (roots[ink] * 1023.0).round().as_uvec3().dot(UVec3::new(1, 1 << 10, 1 << 20));
    let mix = |index: usize| {
        let steps = [index, index / MIX_LEVELS, index / MIX_LEVELS / MIX_LEVELS].map(|step| (step % MIX_LEVELS) as f32);
        let (first, second, share) = pair(&places, perceived(Vec3::from(steps) / (MIX_LEVELS - 1) as f32));
        let (darker, lighter, sixteenths) = match (share * 16.0).round() as u32 {
            0 => (first, first, 0),
            some if second < first => (second, first, some),
            some => (first, second, 16 - some),
        };
        [word(darker) | sixteenths >> 2 << 30, word(lighter) | sixteenths << 30]
    };
    (0..MIX_LEVELS.pow(3)).map(mix).collect()
}

/// The nearest ink to a colour, the ink that best makes up the difference, and how much of that to use.
fn pair(inks: &[Vec3], wanted: Vec3) -> (usize, usize, f32) {
    // The bits of floats that are not negative sort as the floats do.
    let nearest = (0..inks.len()).min_by_key(|&ink| inks[ink].distance_squared(wanted).to_bits()).unwrap_or(0);
    let lack = wanted - inks[nearest];
    let with = |other: usize| {
        let step = inks[other] - inks[nearest];
        let share = (lack.dot(step) / step.length_squared().max(1e-9)).clamp(0.0, 0.5);
        let grain = share * (1.0 - share) * step.length_squared();
        ((lack - step * share).length_squared() + GRAIN_COST * grain, other, share)
    };
    let (_, second, share) = (0..inks.len()).map(with).min_by_key(|(cost, ..)| cost.to_bits()).unwrap_or_default();
    (nearest, second, share)
}

fn by_lightness(palette: &[Colour]) -> Vec<Colour> {
    let mut inks = palette.to_vec();
    inks.sort_by_key(|ink| ink.linear().dot(LUMINANCE).to_bits());
    inks
}

/// Lightness and two differences of hue, weighted so that distances are roughly as they look.
fn perceived(colour: Vec3) -> Vec3 {
    let lightness = colour.dot(Vec3::new(0.3, 0.59, 0.11));
    Vec3::new(lightness, (colour.x - lightness) * 0.8, (colour.z - lightness) * 0.6)
}
