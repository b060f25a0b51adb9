//! Vampire where it meets devices: what burns against the picture of it, real keys in a window, and a recording.

use std::sync::Arc;

use glam::{Affine3A, IVec2, Quat, UVec2, Vec2, Vec3};
use sightline_assets::Source;
use sightline_core::{Aabb, Atmosphere, Effects, Frame, Game, Input, Look, Pose, TICKS_PER_SECOND, Thing};
use sightline_host::{Content, Offscreen, Options};
use sightline_kit::Level;
use sightline_vampire::Vampire;

use crate::desk::Desk;
use crate::program::{Program, actors, position};
use crate::windup::screen;

/// Pixels along a picture's side, and between its sample points.
const SIDE: u32 = 480;
const SPACING: u32 = 4;
/// The height of a shin over each of two floors.
const SHINS: [f32; 2] = [0.3, -3.7];
/// In sRGB: a white floor in shadow, and under 6 lux. Between them is the dim rim of a pool of light, which may do either.
const DARK: u8 = 3;
const LIT: u8 = 90;
/// The stated edge band, in metres, for a shadow map's texels.
const BAND: f32 = 0.3;
/// An hour passes in a second, from when the introduction is skipped.
const DAY: &str = "include = ['abbey.toml']\nday = { start = '0:30', seconds = 24, sun_up = ['5:00', '20:00'] }";

/// The game's own frame is drawn from above, with a white screen laid through the whole abbey and no light but what falls
/// straight on that. The camera's near plane is just over the screen, so each pixel shows whether one point is lit.
#[test]
fn through_a_whole_day_what_is_lit_burns_and_what_is_in_shadow_does_not() {
    let assets = Source::embedded(|path| {
        std::fs::read(format!("{}/assets/{path}", env!("CARGO_MANIFEST_DIR"))).ok().map(Into::into)
    });
    let program = Program::new();
    program.write("day.toml", DAY);
    let (assets, path) = assets.mount("vampire", &program.path("day.toml")).unwrap();
    let load = |level: &mut Level| level.look().and(Vampire::load(level, 0));
    let (mut run, mut library) = Level::read(&assets, &path, "vampire", load).unwrap();
    let building: toml::Table = include_str!("../../assets/vampire/building.toml").parse().unwrap();
    let corner = |room: &toml::Value, key: &str| room[key].clone().try_into::<Vec3>().unwrap();
    let rooms = building["room"].as_array().unwrap().iter();
    let rooms = Vec::from_iter(rooms.map(|room| Aabb { min: corner(room, "min"), max: corner(room, "max") }));
    let whole = rooms.iter().fold(Aabb::EMPTY, |whole, &room| whole.union(room));
    let (middle, half) = (whole.centre(), (whole.max - whole.min).max_element() / 2.0);
    let screen = library.add_model("screen", screen());
    let content = Content { library: Arc::new(library), look: Look::default(), photographs: Vec::new() };
    let mut offscreen = Offscreen::open(&content, &Options::default(), UVec2::splat(SIDE), false, |_| {}).unwrap();
    let skip = Input::Desktop(sightline_core::DesktopInput { jump: true, ..Default::default() });
    [Input::default(), skip].iter().for_each(|input| run.tick(input, &mut Effects::default()));
    let [mut sunlit, mut lamplit, mut shadowed, mut dark, mut dim, mut edges] = [0; 6];

    for hour in 0..24 {
        let mut frame = Frame::default();
        run.present(1.0, &Input::default(), &mut frame);
        // The moon does not burn, nor does green foxfire. Nobody's body is shade.
        frame.sun = frame.sun.filter(|_| (5..20).contains(&hour));
        frame.lights.retain(|light| light.intensity.y <= light.intensity.x.max(light.intensity.z));
        frame.things.retain(|thing| thing.layers[2].is_none());
        frame.lights.iter_mut().flat_map(|light| &mut light.indoors).for_each(|room| room.bounce = Vec3::ZERO);
        frame.overlay.clear();
        (frame.atmosphere, frame.camera) = (Atmosphere::default(), Default::default());

        let (position, rotation) =
            (middle.with_y(SHINS[usize::from(hour % 3 == 0)]), Quat::from_rotation_x(-90_f32.to_radians()));
        let plane = Pose { position, rotation };
        frame.things.push(Thing::new(screen, plane.affine() * Affine3A::from_scale(Vec3::splat(1.1 * half))));
        frame.camera.head = plane * Pose::upright(Vec3::Z * half, 0.0);
        (frame.camera.fov, offscreen.near) = (90_f32.to_radians(), half - 0.01);
        offscreen.draw(&frame);
        let picture = offscreen.picture().unwrap();

        let pixel = 2.0 * half / SIDE as f32;
        let point = |at: UVec2| plane.point((((at.as_vec2() + 0.5) * pixel - half) * Vec2::new(1.0, -1.0)).extend(0.0));
        let shows_light = |at: UVec2| match picture[(at.x, at.y)].0 {
            [_, LIT..=u8::MAX, _] => Some(true),
            [0..=DARK, 0..=DARK, 0..=DARK] => Some(false),
            _ => None,
        };
        let (band, samples) = ((BAND / pixel).ceil() as i32, || (SPACING / 2..SIDE).step_by(SPACING as usize));
        for at in samples().flat_map(|x| samples().map(move |y| UVec2::new(x, y))) {
            if !rooms.iter().any(|room| room.contains(point(at))) {
                continue;
            }
            let burns = run.danger(point(at)) > 0.0;
            let is_in_reach = frame.lights.iter().any(|light| light.illuminance(point(at)).min_element() > 12.0);
            *match shows_light(at) {
                None => &mut dim,
                Some(lit) if lit != burns => {
                    let around = (-band..=band).flat_map(|x| (-band..=band).map(move |y| IVec2::new(x, y)));
                    let mut near = around.map(|by| at.saturating_add_signed(by).min(UVec2::splat(SIDE - 1)));
                    let is_an_edge =
                        near.any(|near| shows_light(near) != Some(lit) || (run.danger(point(near)) > 0.0) == lit);
                    assert!(is_an_edge, "at {hour}:30, {}: lit is {lit}, and burns is {burns}", point(at));
                    &mut edges
                }
                Some(true) if is_in_reach => &mut lamplit,
                Some(true) => &mut sunlit,
                Some(false) if is_in_reach => &mut shadowed,
                Some(false) => &mut dark,
            } += 1;
        }
        (0..TICKS_PER_SECOND).for_each(|_| run.tick(&Input::default(), &mut Effects::default()));
    }
    let tally =
        format!("{sunlit} sunlit, {lamplit} lamplit, {shadowed} shadowed, {dark} dark, {dim} dim, {edges} on edges");
    println!("{tally}");
    assert!(sunlit > 2000 && lamplit > 5000 && shadowed > 2000 && edges < (sunlit + lamplit) / 20, "{tally}");
}

/// Opens the abbey with a torch before the player's eyes, and gives where they stand.
pub(crate) fn open_before_a_torch(
    wrap: impl FnOnce(&Program, std::process::Command) -> std::process::Command,
) -> (Desk, Vec3) {
    let scout = Program::new();
    scout.run("sim vampire --seconds 0.1 --trace start").json();
    let start = position(actors(&scout.trace("start")[0], "player").next().unwrap());
    let desk = Desk::open_with("vampire --level torch.toml", |program, command| {
        let at = start + Vec3::new(0.0, 1.6, -0.6);
        let torch =
            format!("{{ id = 'near', at = {at}, colour = '#ffffff', candela = 1, range = 1, when = 'always' }}");
        program.write("torch.toml", format!("include = ['abbey.toml']\nvampire.start.facing = 0\nlight = [{torch}]"));
        wrap(program, command)
    });
    (desk, start)
}

impl Desk {
    pub(crate) fn wait_for_event(&mut self, kind: &str) {
        let has =
            |line: &serde_json::Value| line["events"].as_array().unwrap().iter().any(|event| event["kind"] == kind);
        self.wait(kind, |desk| desk.trace().iter().any(has));
    }
}

#[test]
fn real_keys_put_out_a_light_and_creep_and_a_safe_room_is_saved_at_once() {
    let (mut desk, start) = open_before_a_torch(|_, command| command);
    desk.find_window();
    desk.xdotool("key space");
    desk.wait_for_event("checkpoint");
    desk.wait("the save", |desk| desk.program.path("saves/latest.json").exists());
    desk.xdotool("key r");
    desk.wait_for_event("snuff");
    desk.xdotool("keydown c keydown s");
    desk.wait("a step back", |desk| position(&desk.player()).z > start.z + 0.3);
    desk.xdotool("keyup s keyup c key BackSpace");
    desk.wait("the start again", |desk| position(&desk.player()).distance(start) < 0.05);
}

#[test]
fn a_recording_verifies() {
    let program = Program::new();
    let played = program.run("sim vampire --seed 3 --player walkthrough --seconds 150 --record it").json();
    assert!(played["holy"].as_u64() > Some(0), "{played}");
    assert_eq!(program.run("replay it --verify").json()["state_hash"], played["state_hash"]);
    program.run("play vampire --vr").assert_failed(1, &["Vampire is played on a flat screen"]);
}
