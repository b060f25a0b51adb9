//! Each thing that a material, the air or a setting can do to a pixel.

use glam::{Vec2, Vec3, Vec4};
use sightline_assets::{Alpha, Image, Material, Model, Texture, Wrap};
use sightline_core::{Aabb, Dither, Frame, Indoors, Label, Light, ModelId, Sun};

use super::studio::{CUBE, Studio, block, camera, cube, encoded, glowing, matt, spotlight};

const TEXTURE: Option<Texture> = Some(Texture { image: 0, wrap: [Wrap::Clamp; 2], smooth: false, second_uvs: false });

/// A cube whose texture is red and green over blue and a hole.
fn quartered(material: Material) -> Model {
    let texels = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [0, 0, 0, 0]];
    Model { images: vec![Image::from_fn(2, 2, |x, y| texels[(y * 2 + x) as usize].into())], ..cube(material) }
}

/// A sheet of model 1 that fills the view, in even white light, before a white wall.
fn sheet() -> Frame {
    let things = vec![
        block(ModelId(1), [-1.0, -1.0, -1.001], [1.0, 1.0, -1.0]),
        block(CUBE, [-9.0, -9.0, -3.0], [9.0, 9.0, -2.0]),
    ];
    let mut frame = Frame { things, ..Frame::default() };
    (frame.atmosphere.ambient_above, frame.atmosphere.ambient_below) = (Vec3::splat(0.5), Vec3::splat(0.5));
    frame
}

/// The middles of the view's quarters, in reading order.
fn quarters(model: Model, frame: &Frame) -> [[u8; 3]; 4] {
    let picture = Studio::new([model], |_| {}).picture(frame, &[camera([0.0; 3], [0.0, 0.0, -1.0], 90.0)], [34, 34]);
    [(8, 8), (25, 8), (8, 25), (25, 25)].map(|at| [0, 1, 2].map(|channel| picture[at][channel]))
}

/// How a surface that is no metal looks in the light of [`sheet`], with its 4% of shine.
fn in_ambient(colour: [f64; 3]) -> [u8; 3] {
    colour.map(|channel| encoded(0.5 * (channel + 0.04)))
}

#[track_caller]
fn assert_near(got: [[u8; 3]; 4], expected: [[u8; 3]; 4]) {
    assert!(
        got.as_flattened().iter().zip(expected.as_flattened()).all(|(a, b)| a.abs_diff(*b) <= 1),
        "{got:?} for {expected:?}"
    );
}

#[test]
fn base_colour_is_the_factor_times_the_texture_times_the_vertex_colour() {
    let mut model = quartered(Material { base_colour_texture: TEXTURE, ..matt(Vec3::new(0.5, 1.0, 1.0)) });
    model.meshes[0].primitives[0].colours = vec![Vec4::new(1.0, 0.25, 1.0, 1.0); 24];
    assert_near(
        quarters(model, &sheet()),
        [[0.5, 0.0, 0.0], [0.0, 0.25, 0.0], [0.0, 0.0, 1.0], [0.0; 3]].map(in_ambient),
    );
}

#[test]
fn emission_follows_its_texture_and_the_things_glow() {
    let mut frame = sheet();
    frame.things[0].glow = 0.25;
    let glow = encoded(0.5);
    let got = quarters(quartered(Material { emissive_texture: TEXTURE, ..glowing(Vec3::splat(2.0)) }), &frame);
    assert_near(got, [[glow, 0, 0], [0, glow, 0], [0, 0, glow], [0; 3]]);
}

#[test]
fn a_smooth_metal_has_the_highlight_that_ggx_gives_and_its_texture_sets_where() {
    let mut frame = Frame { things: sheet().things, ..Frame::default() };
    frame.sun =
        Some(Sun { towards: Vec3::Z, illuminance: Vec3::splat(6.0), covers: Aabb::around([Vec3::ZERO]).grown(3.0) });
    let metal = cube(Material { base_colour: Vec4::new(1.0, 0.5, 0.0, 1.0), roughness: 0.6, ..Material::default() });
    let middle =
        Studio::new([metal], |_| {}).picture(&frame, &[camera([0.0; 3], [0.0, 0.0, -1.0], 1.0)], [1, 1])[(0, 0)];
    // Square on, GGX is 1 / (4 pi roughness⁴).
    let peak = 6.0 / 19.2 / (4.0 * std::f64::consts::PI * 0.6_f64.powi(4));
    assert_near([[middle[0], middle[1], middle[2]]; 4], [[encoded(peak), encoded(peak / 2.0), 0]; 4]);

    let [plastic, _, polished, _] =
        quarters(quartered(Material { surface_texture: TEXTURE, ..Material::default() }), &frame);
    assert!(plastic[0] > 70 && polished[0] < 5, "blue is metal, and a mirror is dark away from its highlight");
}

#[test]
fn a_cut_out_has_holes_and_so_has_its_shadow() {
    let model = || quartered(Material { base_colour_texture: TEXTURE, alpha: Alpha::CutOut(0.5), ..matt(Vec3::ONE) });
    assert_near(
        quarters(model(), &sheet()),
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [1.0; 3]].map(in_ambient),
    );

    // From behind the sheet, only the wall is seen. The sheet's two faces have their holes on opposite sides.
    let mut model = model();
    model.meshes[0].primitives[0].indices = model.meshes[0].primitives[0].indices[24..30].into();
    let frame = Frame {
        things: sheet().things,
        lights: vec![spotlight([0.0; 3], [0.0, 0.0, -1.0], 55.0, 200.0, 9.0)],
        ..Frame::default()
    };
    let picture =
        Studio::new([model], |_| {}).picture(&frame, &[camera([0.0, 0.0, -1.1], [0.0, 0.0, -2.0], 90.0)], [34, 34]);
    assert_eq!([(8, 8), (25, 8), (8, 25), (25, 25)].map(|at| picture[at][0] > 0), [false, false, false, true]);
}

#[test]
fn glass_tints_what_is_behind_it_and_casts_no_shadow() {
    let glass =
        || cube(Material { base_colour: Vec4::new(0.0, 0.0, 1.0, 0.25), alpha: Alpha::Glass, ..matt(Vec3::ONE) });
    assert_near(quarters(glass(), &sheet()), [in_ambient([0.75, 0.75, 1.0]); 4]);
    let frame = Frame {
        things: sheet().things,
        lights: vec![spotlight([0.0; 3], [0.0, 0.0, -1.0], 55.0, 200.0, 9.0)],
        ..Frame::default()
    };
    assert!(quarters(glass(), &frame)[0][0] > 100);
}

#[test]
fn bounce_lights_only_its_room_and_fog_thickens_with_distance() {
    let mut frame = sheet();
    let indoors = Some(Indoors {
        bounds: Aabb { min: Vec3::splat(-5.0), max: Vec3::new(0.0, 5.0, 0.0) },
        bounce: Vec3::X * 0.25,
    });
    // It is aimed away from the sheet, and its bounce reaches it all the same.
    frame.lights.push(Light { indoors, ..spotlight([-1.0, 0.0, -0.5], [-1.0, 0.0, 0.0], 80.0, 50.0, 1.0) });
    let (filled, plain) = ([encoded(0.75 * 1.04), encoded(0.52), encoded(0.52)], in_ambient([1.0; 3]));
    assert_near(quarters(cube(matt(Vec3::ONE)), &frame), [filled, plain, filled, plain]);

    let mut frame = sheet();
    (frame.atmosphere.fog, frame.atmosphere.horizon) = (0.5, Vec3::Y);
    // Each quarter's middle is the square root of 1.5 metres away.
    let left = (-0.25_f64 * 1.5).exp();
    assert_near(quarters(cube(glowing(Vec3::X)), &frame), [[encoded(left), encoded(1.0 - left), 0]; 4]);
}

#[test]
fn the_sky_runs_from_the_horizon_to_the_zenith() {
    let (mut studio, mut frame) = (Studio::new([], |_| {}), Frame::default());
    (frame.atmosphere.horizon, frame.atmosphere.zenith) = (Vec3::X, Vec3::Z);
    let mut towards = |aim| studio.picture(&frame, &[camera([0.0; 3], aim, 1.0)], [1, 1])[(0, 0)].0;
    assert_eq!([towards([1.0, 0.0, 0.0]), towards([0.0, 1.0, 0.0])], [[255, 0, 0, 255], [0, 0, 255, 255]]);
}

#[test]
fn stars_show_in_a_black_sky() {
    let (mut studio, mut frame) = (Studio::new([], |_| {}), Frame::default());
    frame.atmosphere.stars = 1.0;
    let picture = studio.picture(&frame, &[camera([0.0; 3], [0.1, 1.0, 0.0], 40.0)], [96, 96]);
    assert!(picture.pixels().any(|pixel| pixel[0] > 64));
}

#[test]
fn four_samples_give_an_edge_its_coverage() {
    // The edge runs down the middle of the middle pixel.
    let frame = Frame { things: vec![block(ModelId(1), [-9.0, -9.0, -1.001], [0.0, 9.0, -1.0])], ..Frame::default() };
    let picture = Studio::new([cube(glowing(Vec3::ONE))], |settings| settings.msaa = true).picture(
        &frame,
        &[camera([0.0; 3], [0.0, 0.0, -1.0], 90.0)],
        [3, 3],
    );
    assert!(matches!([0, 1, 2].map(|x| picture[(x, 1)][0]), [255, 187 | 188, 0]), "{picture:?}");
}

#[test]
fn any_size_and_scale_can_follow_any_other_with_every_pass_on() {
    let mut studio = Studio::new([cube(matt(Vec3::ONE))], |settings| settings.msaa = true);
    let mut frame = sheet();
    frame.lights.push(spotlight([0.0; 3], [0.0, 0.0, -1.0], 55.0, 20.0, 9.0));
    frame.overlay.write(Label { backed: true, ..Label::centred(0.5, 0.0, 0.02) }, "Hello");
    (frame.atmosphere.dust, frame.atmosphere.zenith, frame.atmosphere.stars) = (0.1, Vec3::Z, 1.0);
    let (objective, eyepiece) = (sightline_core::Pose::IDENTITY, glam::Quat::IDENTITY);
    frame.lens = Some(sightline_core::Lens { objective, fov: 0.2, eyepiece, magnification: 6.0 });
    studio.renderer.dither = Dither::Tones;
    let mut draw = |size: [u32; 2], scale| {
        studio.renderer.scale = scale;
        studio.picture(&frame, &[camera([0.0; 3], [0.0, 0.0, -1.0], 60.0)], size)
    };
    let first = draw([64, 48], 1.0);
    for (size, scale) in [([1, 1], 0.3), ([257, 3], 0.5), ([2, 199], 0.01), ([33, 33], 7.0)] {
        assert_eq!(draw(size, scale).dimensions(), size.into());
    }
    assert_eq!(draw([64, 48], 1.0), first);
}

#[test]
fn an_unlit_material_shows_its_colour_whatever_the_light() {
    let mut model = quartered(Material { base_colour_texture: TEXTURE, unlit: true, ..matt(Vec3::new(0.5, 1.0, 1.0)) });
    model.meshes[0].primitives[0].colours = vec![Vec4::new(1.0, 0.25, 1.0, 1.0); 24];
    let frame = Frame { lights: vec![spotlight([0.0; 3], [0.0, 0.0, -1.0], 80.0, 30.0, 9.0)], ..sheet() };
    assert_near(quarters(model, &frame), [[encoded(0.5), 0, 0], [0, encoded(0.25), 0], [0, 0, 255], [0; 3]]);
}

#[test]
fn emission_can_be_read_at_uvs_of_its_own() {
    let emissive_texture = TEXTURE.map(|texture| Texture { second_uvs: true, wrap: [Wrap::Repeat; 2], ..texture });
    let textures = Material { base_colour_texture: TEXTURE, emissive_texture, ..matt(Vec3::ONE) };
    let mut model = quartered(Material { emissive: Vec3::splat(0.25), ..textures });
    let primitive = &mut model.meshes[0].primitives[0];
    primitive.second_uvs = primitive.uvs.iter().map(|uv| Vec2::new(7.0 - uv.x, uv.y - 3.0)).collect();
    let both = [[1.0, 0.5, 0.0], [0.5, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0, 0.0, 0.5]];
    assert_near(quarters(model, &sheet()), both.map(in_ambient));
}
