//! Cases from the command line, their recordings, and the judging of photographs against the renderer.

use std::sync::Arc;

use glam::{UVec2, Vec3};
use sightline_core::{Dither, Effects, Frame, Game, Input, Pose};
use sightline_host::{Content, Offscreen, Options};
use sightline_kit::Mode;

use crate::program::Program;

#[test]
fn a_recording_of_a_win_verifies_and_one_that_is_altered_cut_or_of_other_rules_does_not() {
    let program = Program::new();
    program.write("mine.toml", "include = ['tutorial.toml']");
    let won = program.run("sim stakeout --level mine.toml --seed 4 --player walkthrough --record run").json();
    assert!(won["outcome"] == "won" && ["painter", "singer"].contains(&won["spy"].as_str().unwrap()), "{won}");
    program.write("mine.toml", "# Only a comment is new.\r\ninclude = [\"tutorial.toml\"]");
    let again = program.run("replay run --verify").json();
    assert!(
        ["level", "seed", "outcome", "ticks", "state_hash", "spy"].iter().all(|key| again[key] == won[key]),
        "{again}"
    );

    let mut bytes = std::fs::read(program.path("run")).unwrap();
    program.write("cut", &bytes[..bytes.len() - 1]);
    bytes[5000] ^= 4;
    program.write("altered", bytes);
    for call in ["replay cut --verify", "replay altered --verify", "replay altered"] {
        program.run(call).assert_failed(1, &["damaged or cut short"]);
    }
    program.run("replay mine.toml").assert_failed(1, &["mine.toml", "not a Sightline recording"]);
    program.write("mine.toml", "include = ['tutorial.toml']\nstakeout.case.wariness = 2");
    program.run("replay run --verify").assert_failed(1, &["other rules"]);
    program.run("sim stakeout --record no/such/run").assert_failed(1, &["cannot write no/such/run"]);
}

/// Each resident is photographed three ways: as they are, painted out, and with nothing else in the world.
#[test]
fn a_photograph_is_judged_as_it_really_comes_out() {
    const SIDE: u32 = 96;
    const FOV: f32 = 0.2;
    let ((look, mut run), library) = crate::runs::level("nightingale", 1);
    let content = Content { library: Arc::new(library), look, photographs: Vec::new() };
    let mut offscreen =
        Offscreen::open(&content, &Options::default(), UVec2::splat(SIDE), false, |it| it.roughness = 0.0).unwrap();
    offscreen.renderer.dither = Dither::Off;

    let (mut plain, mut hidden, mut lights) = (0, 0, Vec::new());
    // At 23:20 and 2:20, when some are up and some asleep in the dark.
    for seconds in [150, 90] {
        (0..seconds * 60).for_each(|_| run.tick(&Input::default(), &mut Effects::default()));
        for (actor, eye) in
            run.actors().iter().filter(|it| it.kind == "resident").flat_map(|it| [(it, 8.55), (it, 7.3)])
        {
            // The lower eye is under the sill.
            let lens = Pose::looking_at(Vec3::new(0.0, eye, 0.85), actor.pos + Vec3::Y);
            let [whole, without, alone] = [(true, true), (false, true), (true, false)].map(|(them, rest)| {
                let mut frame = Frame::default();
                run.present(1.0, &Input::default(), &mut frame);
                let is_them = |at: Vec3| at.distance(actor.pos) < 0.1;
                frame
                    .things
                    .retain(|thing| if is_them(thing.world_from_model.translation.into()) { them } else { rest });
                frame.overlay.clear();
                frame.sheets.clear();
                (frame.camera.head, frame.camera.fov) = (lens, FOV);
                if !rest {
                    (frame.sun, frame.atmosphere) = Default::default();
                    (frame.atmosphere.ambient_above, frame.atmosphere.ambient_below) = (Vec3::ONE, Vec3::ONE);
                }
                offscreen.draw(&frame);
                offscreen.picture().unwrap()
            });
            let body: Vec<_> =
                alone.enumerate_pixels().filter(|(.., pixel)| pixel.0 != [0; 3]).map(|(x, y, _)| (x, y)).collect();
            let (top, bottom) = (body[0].1, body[body.len() - 1].1);
            let upper: Vec<_> = body.iter().filter(|at| at.1 <= top.midpoint(bottom)).collect();
            let showing: Vec<_> = upper.iter().filter(|&&&at| whole[at] != without[at]).collect();
            let share = showing.len() as f32 / upper.len() as f32;

            let judged =
                run.appraise(lens, FOV).into_iter().find(|(id, _)| *id == actor.id).map(|(_, likeness)| likeness);
            let told = format!("{} {} from {eye}: {judged:?}, and {share} shows", actor.id, actor.state);
            match judged {
                Some(likeness) if likeness.shown >= 0.75 => {
                    let height = (bottom - top) as f32 / SIDE as f32;
                    assert!(
                        share > 0.5 && (actor.state == "sleeping" || (0.65..1.3).contains(&(height / likeness.size))),
                        "{told}, {height} high"
                    );
                    let sum: u32 = showing.iter().map(|&&&at| u32::from(*whole[at].0.iter().max().unwrap())).sum();
                    lights.push((likeness.lux >= 12.0, sum / showing.len() as u32));
                    plain += 1;
                }
                _ if judged.is_none_or(|likeness| likeness.shown <= 0.25) => {
                    assert!(share < 0.5, "{told}");
                    hidden += 1;
                }
                _ => {}
            }
        }
    }
    let brightness = |lit: bool| lights.iter().filter(move |it| it.0 == lit).map(|it| it.1);
    assert!(
        plain >= 6 && hidden >= 6 && brightness(false).max().is_some_and(|dark| Some(dark) < brightness(true).min()),
        "{plain} {hidden} {lights:?}"
    );
}
