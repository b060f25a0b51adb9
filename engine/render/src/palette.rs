//! Works out, for every colour, which inks of a palette mix to it.

use glam::Vec3;
use sightline_core::Colour;

/// How many steps of each primary the table has. They are even in the square root of light, much as the eye's are.
pub(crate) const MIX_LEVELS: usize = 32;
/// How many dots make up a mix: the cells of one tile of the pattern.
pub(crate) const INKS_PER_MIX: usize = 16;
/// How much of the error so far each new dot makes up for. At 1 the mix is truest, but reaches for clashing inks.
const EAGERNESS: f32 = 0.35;

/// What each primary adds to lightness.
const LUMINANCE: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);

/// The palette's darkest and lightest colours, in linear light.
pub(crate) fn extremes(palette: &[Colour]) -> [Vec3; 2] {
    let inks = by_lightness(palette);
    [inks[0].linear(), inks[inks.len() - 1].linear()]
}

/// The table's RGBA texels: for each blue, green and red, the dots of that colour's mix from the darkest up.
pub(crate) fn mixes(palette: &[Colour]) -> Vec<[u8; 4]> {
    let inks = by_lightness(palette);
    let places: Vec<Vec3> = inks.iter().map(|ink| perceived(ink.linear().sqrt())).collect();
    let nearest = |to: Vec3| (0..inks.len()).min_by_key(|&ink| places[ink].distance_squared(to).to_bits()).unwrap_or(0);
    let mix = |index: usize| {
        let steps = [index, index / MIX_LEVELS, index / MIX_LEVELS / MIX_LEVELS].map(|step| (step % MIX_LEVELS) as f32);
        let (wanted, mut error) = (perceived(Vec3::from(steps) / (MIX_LEVELS - 1) as f32), Vec3::ZERO);
        let mut dots = [(); INKS_PER_MIX].map(|()| {
            let ink = nearest(wanted + error * EAGERNESS);
            error += wanted - places[ink];
            ink
        });
        dots.sort_unstable();
        dots.map(|ink| inks[ink].0).map(|[r, g, b]| [r, g, b, 255])
    };
    (0..MIX_LEVELS.pow(3)).flat_map(mix).collect()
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
