//! The dither: its inks, its tones, and where its pattern is fixed.

use std::num::NonZeroU32;

use glam::{EulerRot, Quat, Vec3};
use image::RgbaImage;
use sightline_core::{Colour, Dither, Frame, Label, Look, ModelId, Pose, Rng, Thing};
use sightline_render::{Tangents, View};

use super::studio::{Studio, block, camera, cube, differences, glowing};

const PALETTE: [[u8; 3]; 5] = [[200, 60, 40], [10, 10, 30], [250, 240, 210], [90, 90, 90], [160, 160, 160]];
/// Pixels to a unit of tangent. With it, eyes 64 mm apart see points at the tested distances whole pixels apart.
const FOCAL_LENGTH: f32 = 312.5;
/// The grey that `1bit` prints with half its dots.
const HALF_TONE: f32 = 0.2;

fn studio(dither: Dither) -> Studio {
    Studio::with_look(
        [cube(glowing(Vec3::ONE))],
        &Look { dither, palette: PALETTE.map(Colour).into(), ..Look::default() },
        |_| {},
    )
}

/// An evenly glowing wall across the view.
fn wall(distance: f32, glow: f32) -> Frame {
    let things = vec![Thing { glow, ..block(ModelId(1), [-99.0, -99.0, -distance - 1.0], [99.0, 99.0, -distance]) }];
    Frame { things, ..Frame::default() }
}

fn share_of(picture: &RgbaImage, ink: [u8; 3]) -> f32 {
    picture.pixels().filter(|pixel| pixel.0[..3] == ink).count() as f32 / picture.pixels().len() as f32
}

#[test]
fn tones_prints_only_the_palette_and_mixes_neighbours_in_proportion() {
    let mut studio = studio(Dither::Tones);
    let [dark, light] = [3, 4].map(|ink| Colour(PALETTE[ink]).linear().x.sqrt());
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let frame = wall(2.0, (dark + (light - dark) * share).powi(2));
        let picture = studio.picture(&frame, &[camera([0.0; 3], [0.1, 0.2, -1.0], 40.0)], [200, 200]);
        assert!((PALETTE.map(|ink| share_of(&picture, ink)).iter().sum::<f32>() - 1.0).abs() < 1e-6);
        assert!((share_of(&picture, PALETTE[4]) - share).abs() < 0.08, "{share}: {}", share_of(&picture, PALETTE[4]));
    }
}

#[test]
fn inks_that_are_mixed_at_a_small_size_are_printed_in_the_same_fine_pattern() {
    let (mut studio, view) = (studio(Dither::Tones), camera([0.0; 3], [0.1, 0.2, -1.0], 40.0));
    for glow in [0.05, 0.2, 0.6] {
        let [small, whole] = [1.0 / 3.0, 1.0].map(|scale| {
            studio.renderer.scale = scale;
            studio.picture(&wall(2.0, glow), &[view], [200, 200])
        });
        assert!((PALETTE.map(|ink| share_of(&small, ink)).iter().sum::<f32>() - 1.0).abs() < 1e-6);
        assert!(PALETTE.iter().all(|&ink| share_of(&small, ink) < 0.9), "{glow} is a mix");
        assert!(differences(&small, &whole) < 200 * 200 / 12, "{glow}: {}", differences(&small, &whole));
    }
}

#[test]
fn one_bit_prints_two_inks_and_more_of_the_lighter_for_more_light() {
    let mut studio = studio(Dither::OneBit);
    let shares = [0.0, 0.02, 0.08, HALF_TONE, 0.45, 1.0].map(|glow| {
        let picture = studio.picture(&wall(2.0, glow), &[camera([0.0; 3], [0.0, 0.0, -1.0], 40.0)], [200, 200]);
        assert!((share_of(&picture, PALETTE[1]) + share_of(&picture, PALETTE[2]) - 1.0).abs() < 1e-6);
        share_of(&picture, PALETTE[2])
    });
    assert!(shares.is_sorted_by(|a, b| a < b) && shares[0] == 0.0 && shares[5] == 1.0, "{shares:?}");
    assert!((shares[3] - 0.5).abs() < 0.05, "{shares:?}");
}

#[test]
fn both_eyes_find_the_same_threshold_on_a_surface_and_a_pattern_fixed_to_the_screen_would_not() {
    const SIDE: u32 = 250;
    let mut studio = studio(Dither::OneBit);
    let tangents = Tangents::symmetric(2.0 * (SIDE as f32 / 2.0 / FOCAL_LENGTH).atan(), 1.0);
    let views = [-0.032, 0.032].map(|x| View { pose: Pose::upright(Vec3::X * x, 0.0), tangents, near: 0.01 });
    for (distance, parallax) in [(0.5, 40), (2.0, 10), (20.0, 1)] {
        let picture = studio.picture(&wall(distance, HALF_TONE), &views, [SIDE, SIDE]);
        // How much of the left eye's picture is found again in the picture that starts at `other`, where it should be.
        let agreement = |other: u32| {
            let points = (0..SIDE).flat_map(|y| (parallax..SIDE).map(move |x| (x, y)));
            let same = points.filter(|&(x, y)| picture[(x, y)] == picture[(other + x - parallax, y)]).count();
            same as f32 / (SIDE * (SIDE - parallax)) as f32
        };
        assert!(agreement(SIDE) > 0.98, "at {distance} m: {}", agreement(SIDE));
        assert!(agreement(0) < 0.85, "one pattern on both screens, at {distance} m: {}", agreement(0));
    }
}

#[test]
fn a_point_keeps_its_dot_however_the_head_is_turned() {
    let (mut studio, mut rng, frame) = (studio(Dither::OneBit), Rng::new(3, "turns"), wall(3.0, HALF_TONE));
    let mut lit = 0;
    for _ in 0..60 {
        let point = Vec3::new(rng.between(-4.0..4.0), rng.between(-4.0..4.0), -3.0);
        // One pixel, off to the side of a head that is turned some way from the point, and exactly on it.
        let inks = [(); 3].map(|()| {
            let [yaw, pitch, roll] = [(); 3].map(|()| rng.between(-0.6..0.6));
            let rotation =
                Pose::looking_at(Vec3::ZERO, point).rotation * Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll);
            let local = rotation.inverse() * point;
            let (x, y, half) = (local.x / -local.z, local.y / -local.z, 0.5 / FOCAL_LENGTH);
            let tangents = Tangents { left: x - half, right: x + half, bottom: y - half, top: y + half };
            studio.picture(
                &frame,
                &[View { pose: Pose { position: Vec3::ZERO, rotation }, tangents, near: 0.01 }],
                [1, 1],
            )[(0, 0)]
        });
        assert_eq!(inks, [inks[0]; 3], "at {point}");
        lit += u32::from(inks[0][0] > 128);
    }
    assert!((15..45).contains(&lit), "{lit} of 60 points are on a dot");
}

#[test]
fn text_is_never_dithered_and_a_fade_is_truly_black() {
    let (mut studio, mut frame, view) =
        (studio(Dither::OneBit), wall(2.0, HALF_TONE), camera([0.0; 3], [0.0, 0.0, -1.0], 40.0));
    frame.camera.fade = 1.0;
    assert_eq!(share_of(&studio.picture(&frame, &[view], [200, 200]), [0; 3]), 1.0);
    frame.overlay.write(Label::centred(0.5, 0.5, 0.6), "é█");
    let picture = studio.picture(&frame, &[view], [200, 200]);
    assert!(
        (85..115).all(|y| (110..140).all(|x| picture[(x, y)] == picture[(125, 100)])) && picture[(125, 100)][0] > 200
    );
}

#[test]
fn chunky_pixels_are_whole_squares_of_one_ink_under_sharp_text() {
    let look =
        Look { dither: Dither::OneBit, palette: PALETTE.map(Colour).into(), rows: NonZeroU32::new(40), shoulder: 0.0 };
    let mut studio = Studio::with_look([cube(glowing(Vec3::ONE))], &look, |settings| settings.msaa = true);
    let (mut frame, view) = (wall(2.0, HALF_TONE), camera([0.0; 3], [0.0, 0.0, -1.0], 40.0));
    let broken = |picture: &RgbaImage, side: u32| {
        picture
            .enumerate_pixels()
            .filter(|&(x, y, pixel)| *pixel != picture[(x / side * side, y / side * side)])
            .count()
    };
    for (size, side) in [([160, 120], 3), ([203, 191], 5), ([32, 16], 1)] {
        let picture = studio.picture(&frame, &[view], size);
        assert_eq!(broken(&picture, side), 0, "{size:?}");
        assert!((share_of(&picture, PALETTE[1]) + share_of(&picture, PALETTE[2]) - 1.0).abs() < 1e-6);
        // A half tone is a chessboard.
        assert!((1..16).all(|step| picture[(step * side, 0)] != picture[(step * side - 1, 0)]), "{size:?}");
    }
    frame.overlay.write(Label::centred(0.5, 0.5, 0.3), "Sharp");
    assert!(broken(&studio.picture(&frame, &[view], [160, 120]), 3) > 300);
}
