//! Beams in the dust, against many small steps along each pixel's ray.

use glam::{Vec2, Vec3};
use sightline_assets::Material;
use sightline_core::{Aabb, Colour, Falloff, Frame, Light, ModelId, Pose};
use sightline_render::View;

use super::studio::{Studio, block, camera, cube, differences, glowing, spotlight};

const SIDE: u32 = 64;
/// The steps are jittered, so it is squares of this many pixels a side that are compared.
const PATCH: u32 = 8;
/// A slab that shades the top of the beam, and a post between it and the first eye.
const BLOCKS: [[[f32; 3]; 2]; 2] = [[[-1.0, 0.1, -1.0], [-0.95, 1.0, 1.0]], [[0.6, -3.0, 1.6], [1.0, 3.0, 1.7]]];

fn scene(dust: f32) -> Frame {
    let beam = Light { falloff: Falloff::Beam, ..spotlight([-2.0, 0.0, 0.0], [0.0; 3], 20.0, 60.0, 3.5) };
    let things = BLOCKS.map(|[min, max]| block(ModelId(1), min, max)).into();
    let mut frame = Frame { things, lights: vec![beam], ..Frame::default() };
    frame.atmosphere.dust = dust;
    frame
}

fn studio() -> Studio {
    Studio::new([cube(Material { metallic: 1.0, ..glowing(Vec3::ZERO) })], |_| {})
}

fn expected(frame: &Frame, view: &View, x: u32, y: u32) -> f32 {
    const STRIDE: f32 = 0.02;
    let (light, blocks) = (&frame.lights[0], BLOCKS.map(|[min, max]| Aabb { min: min.into(), max: max.into() }));
    let across = ((Vec2::new(x as f32, y as f32) + 0.5) / SIDE as f32 * 2.0 - 1.0) * view.tangents.top;
    let ray = view.pose.rotation * Vec3::new(across.x, -across.y, -1.0).normalize();
    let points = (0..350).map(|step| view.pose.position + ray * (step as f32 + 0.5) * STRIDE);
    let seen = points.take_while(|&point| !blocks.iter().any(|block| block.contains(point)));
    // The lamp is a metre before the slab, which is wider than the beam.
    let lit = seen.filter(|point| point.x < -1.0 || point.y / (point.x + 2.0) < 0.1);
    let lux_metres = lit.map(|point| light.illuminance(point).x * STRIDE).sum::<f32>();
    1.0 - (-frame.atmosphere.dust * lux_metres / 60.0).exp()
}

#[test]
fn a_beam_shows_in_dust_up_to_its_cap_cut_by_shadows_and_hidden_by_what_is_nearer() {
    let (frame, mut studio) = (scene(0.3), studio());
    let views = [
        ("from the side", camera([0.0, 0.0, 4.0], [0.0; 3], 60.0)),
        ("from within, at the lamp", camera([1.0, -0.3, 0.1], [-2.0, 0.0, 0.0], 70.0)),
        ("from within, at the cap", camera([-0.5, -0.1, 0.1], [2.0, 0.0, 0.0], 90.0)),
    ];
    for (name, view) in views {
        let picture = studio.picture(&frame, &[view], [SIDE; 2]);
        let mut brightest = 0.0_f32;
        for patch in 0..(SIDE / PATCH).pow(2) {
            let corner = [patch % (SIDE / PATCH), patch / (SIDE / PATCH)].map(|place| place * PATCH);
            let pixels = || (0..PATCH * PATCH).map(|index| (corner[0] + index % PATCH, corner[1] + index / PATCH));
            let drawn = pixels().map(|at| Colour([picture[at][0]; 3]).linear().x).sum::<f32>() / 64.0;
            let wanted = pixels().map(|(x, y)| expected(&frame, &view, x, y)).sum::<f32>() / 64.0;
            assert!((drawn - wanted).abs() < 0.015, "{name}: {drawn} at {corner:?}, and should be {wanted}");
            brightest = brightest.max(wanted);
        }
        assert!(brightest > 0.2, "{name}");
    }
}

#[test]
fn only_beams_show_and_only_in_dust() {
    let (mut studio, view) = (studio(), camera([0.0, 0.0, 4.0], [0.0; 3], 60.0));
    let mut lamplit = scene(0.3);
    lamplit.lights[0].falloff = Falloff::Physical;
    for frame in [scene(0.0), lamplit] {
        assert!(studio.picture(&frame, &[view], [SIDE; 2]).pixels().all(|pixel| pixel[0] < 20));
    }
}

#[test]
fn each_eye_sees_the_beam_as_it_would_alone() {
    let (frame, middle) = (scene(0.3), camera([0.0, 0.0, 4.0], [0.0; 3], 80.0));
    let views = [-0.2, 0.2].map(|x| View { pose: Pose::upright(Vec3::new(x, 0.0, 6.0), 0.0), ..middle });
    for (multiview, msaa) in [(false, true), (true, false)] {
        let mut studio = Studio::new([cube(glowing(Vec3::ZERO))], |settings| {
            (settings.multiview, settings.msaa) = (multiview, msaa);
        });
        let both = studio.picture(&frame, &views, [SIDE; 2]);
        for (eye, view) in (0..).zip(views) {
            let half = image::imageops::crop_imm(&both, eye * SIDE, 0, SIDE, SIDE).to_image();
            assert_eq!(differences(&half, &studio.picture(&frame, &[view], [SIDE; 2])), 0, "eye {eye}");
            assert!(half.pixels().filter(|pixel| pixel[0] > 80).count() > 40);
        }
    }
}
