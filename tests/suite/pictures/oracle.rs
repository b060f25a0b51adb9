//! A ray tracer for frames made of white cubes, which shares no code with the renderer.
//! Its light comes from `Light::illuminance`, so agreeing with it means that what is drawn is what a game is told.

use std::f64::consts::PI;

use glam::{DAffine3, DVec3};
use image::RgbaImage;
use sightline_core::{Falloff, Frame, Light};
use sightline_render::View;

use super::studio::encoded;

/// Within this many pixels of the edge of a face or a shadow, the two need not agree.
const EDGE_BAND: i32 = 3;
/// The most that they may differ elsewhere, in 8-bit steps.
const TOLERANCE: u8 = 3;

#[derive(Clone, Default)]
struct Sample {
    value: u8,
    /// The cube and face that it shows, and which lights are hidden from it or end short of it.
    region: (usize, [i8; 3], Vec<usize>),
    /// Whether a light would reach it but for a cube.
    in_shadow: bool,
}

/// How many pixels were compared and found right, in the light and in a shadow.
#[derive(Debug, Default)]
pub(super) struct Agreed {
    pub lit: usize,
    pub shadowed: usize,
}

/// Panics at the first pixel outside the edge band that the picture has wrong.
pub(super) fn check(name: &str, picture: &RgbaImage, frame: &Frame, view: &View) -> Agreed {
    let (width, height) = (picture.width() as i32, picture.height() as i32);
    let cubes: Vec<DAffine3> =
        frame.things.iter().map(|thing| thing.world_from_model.as_daffine3().inverse()).collect();
    let trace = |index: i32| {
        let (across, down) =
            (((index % width) as f32 + 0.5) / width as f32, ((index / width) as f32 + 0.5) / height as f32);
        let edges = view.tangents;
        let local =
            [edges.left + (edges.right - edges.left) * across, edges.top + (edges.bottom - edges.top) * down, -1.0];
        sample(
            frame,
            &cubes,
            view.pose.position.as_dvec3(),
            (view.pose.rotation * glam::Vec3::from(local)).as_dvec3().normalize(),
        )
    };
    let samples: Vec<Sample> = (0..width * height).map(trace).collect();

    let mut agreed = Agreed::default();
    let band = || -EDGE_BAND..=EDGE_BAND;
    for (x, y) in (EDGE_BAND..height - EDGE_BAND).flat_map(|y| (EDGE_BAND..width - EDGE_BAND).map(move |x| (x, y))) {
        let at = |x: i32, y: i32| &samples[(y * width + x) as usize];
        if band().all(|j| band().all(|i| at(x + i, y + j).region == at(x, y).region)) {
            let (drawn, expected) = (picture[(x as u32, y as u32)][0], at(x, y).value);
            assert!(
                drawn.abs_diff(expected) <= TOLERANCE,
                "{name}: pixel {x}, {y} is {drawn}, and should be {expected}"
            );
            agreed.lit += usize::from(expected > 40);
            agreed.shadowed += usize::from(at(x, y).in_shadow);
        }
    }
    agreed
}

fn sample(frame: &Frame, cubes: &[DAffine3], eye: DVec3, ray: DVec3) -> Sample {
    let hits = cubes.iter().enumerate().filter_map(|(index, cube)| Some((index, hit(cube, eye, ray)?)));
    let Some((cube, (distance, face))) = hits.min_by(|a, b| a.1.0.total_cmp(&b.1.0)) else { return Sample::default() };
    let (point, normal) = (eye + ray * distance, (cubes[cube].matrix3.transpose() * face).normalize());

    let lamps = frame.lights.iter().map(|light| {
        let offset = light.pose.position.as_dvec3() - point;
        (offset.normalize(), offset.length(), light.illuminance(point.as_vec3()).x)
    });
    let sun = frame.sun.map(|sun| (sun.towards.as_dvec3(), f64::MAX, sun.illuminance.x));
    let (mut light, mut hidden) = (0.0, Vec::new());
    for (index, (towards, reach, lux)) in
        lamps.chain(sun).enumerate().filter(|(_, (to, _, lux))| *lux > 0.0 && to.dot(normal) > 0.0)
    {
        let blocks = |(other, by): (usize, &DAffine3)| {
            other != cube && hit(by, point, towards).is_some_and(|(at, _)| at < reach)
        };
        if cubes.iter().enumerate().any(blocks) {
            hidden.push(index);
        } else {
            light += f64::from(lux) * reflectance(normal, towards, -ray) / 19.2;
        }
    }
    let in_shadow = !hidden.is_empty();
    let capped = |lamp: &Light| {
        (lamp.falloff == Falloff::Beam || lamp.indoors.is_some()) && lamp.illuminance(point.as_vec3()).x == 0.0
    };
    hidden.extend((0..frame.lights.len()).filter(|&index| capped(&frame.lights[index])));
    Sample { value: encoded(light), in_shadow, region: (cube + 1, face.as_i8vec3().into(), hidden) }
}

/// Where a ray enters the cube from -1 to 1, and through which face.
fn hit(cube_from_world: &DAffine3, from: DVec3, ray: DVec3) -> Option<(f64, DVec3)> {
    let (from, ray) = (cube_from_world.transform_point3(from), cube_from_world.transform_vector3(ray));
    let (enters, leaves) = ((-ray.signum() - from) / ray, (ray.signum() - from) / ray);
    let (axis, distance) = (enters.max_position(), enters.max_element());
    (distance > 0.0 && distance < leaves.min_element()).then(|| (distance, DVec3::AXES[axis] * -ray[axis].signum()))
}

/// Burley's diffuse and GGX's specular, times the cosine, for white at roughness 1, where GGX's spread is even.
fn reflectance(normal: DVec3, to_light: DVec3, to_eye: DVec3) -> f64 {
    let (n_l, n_v, l_h) = (normal.dot(to_light), normal.dot(to_eye), to_light.dot((to_light + to_eye).normalize()));
    let schlick = |straight: f64, grazing: f64, cosine: f64| straight + (grazing - straight) * (1.0 - cosine).powi(5);
    let grazing = 0.5 + 2.0 * l_h * l_h;
    (schlick(1.0, grazing, n_l) * schlick(1.0, grazing, n_v) + schlick(0.04, 1.0, l_h) * 0.5 / (n_l + n_v)) / PI * n_l
}
