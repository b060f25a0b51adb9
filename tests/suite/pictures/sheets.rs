//! Sheets in the world.

use glam::{Vec2, Vec3};
use sightline_assets::Image;
use sightline_core::{Dither, Frame, Patch, Picture, Pose, Sheet};

use super::studio::{CUBE, Studio, block, camera};

#[test]
fn a_sheet_is_undithered_in_both_eyes_hidden_by_what_is_nearer_and_blank_from_behind() {
    const COLOUR: [u8; 4] = [200, 90, 30, 255];
    let mut studio = Studio::new([], |_| {});
    studio.renderer.dither = Dither::OneBit;
    studio.renderer.add_picture(Picture::Taken(1), &Image::from_pixel(4, 4, COLOUR.into()));
    let mut shown = |yaw: f32, in_front: bool| {
        // It lies on a wall, fills the middle quarter of the view, and has a block before its left half.
        let things = vec![
            block(CUBE, [-9.0, -9.0, -3.0], [9.0, 9.0, -2.001]),
            block(CUBE, [-9.0, -9.0, -1.9], [0.0, 9.0, -1.8]),
        ];
        let mut frame = Frame { things, ..Frame::default() };
        let sheet = Sheet { pose: Pose::upright(Vec3::NEG_Z * 2.0, yaw), size: Vec2::splat(2.0), light: 1.0, in_front };
        frame.sheets.add(sheet).patches.push(Patch::showing([0.0, 0.0, 1.0, 1.0], Picture::Taken(1)));
        let picture = studio.picture(&frame, &[camera([0.0; 3], [0.0, 0.0, -1.0], 90.0); 2], [64, 64]);
        picture.pixels().filter(|pixel| pixel.0.iter().zip(COLOUR).all(|(a, b)| a.abs_diff(b) <= 1)).count()
    };
    assert_eq!([shown(0.0, false), shown(0.0, true), shown(3.0, true)], [2 * 16 * 32, 2 * 32 * 32, 0]);
}
