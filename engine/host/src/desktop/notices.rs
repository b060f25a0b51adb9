//! What the window itself has to say: the keys, and that the game is paused.

use glam::Vec2;
use sightline_core::{Align, Frame, Label};
use winit::keyboard::KeyCode;

use super::controls::Controls;

/// Seconds for which the keys are shown as play begins.
const HELP_SECONDS: f32 = 14.0;

fn line(height: f32, size: f32, opacity: f32) -> Label {
    Label { at: Vec2::new(0.5, height), align: Align::Centre, size, opacity, backed: true }
}

/// One line of keys, which fades away.
pub(super) fn opening(frame: &mut Frame, controls: &Controls, seconds_played: f32) {
    if seconds_played < HELP_SECONDS {
        let [w, a, s, d, c] =
            [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD, KeyCode::KeyC].map(|key| controls.letter(key));
        let text = format_args!(
            "Mouse: look   ·   {w} {a} {s} {d} or arrows: walk   ·   {c}: crouch   ·   Esc: pause and keys"
        );
        frame.overlay.write(line(0.04, 0.024, (HELP_SECONDS - seconds_played).min(1.0)), text);
    }
}

/// Every key, over the dimmed scene.
pub(super) fn paused(frame: &mut Frame, controls: &Controls, dither: &str) {
    let keys =
        [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD, KeyCode::KeyC, KeyCode::KeyE, KeyCode::KeyF];
    let [w, a, s, d, c, e, f] = keys.map(|key| controls.letter(key));
    let rows: [(&dyn std::fmt::Display, &dyn std::fmt::Display); 9] = [
        (&"Mouse", &"Look"),
        (&format_args!("{w} {a} {s} {d} or arrows"), &"Walk"),
        (&format_args!("{c} or Ctrl"), &"Crouch"),
        (&format_args!("Click or {e}"), &"Pick up, put down"),
        (&"Right button", &"Use what you hold"),
        (&format_args!("Middle button or {f}"), &"Throw"),
        (&"F2", &format_args!("Dither: {dither}")),
        (&"F11", &"Full screen"),
        (&"F10", &"Quit"),
    ];
    frame.camera.fade = frame.camera.fade.max(0.8);
    frame.overlay.clear();
    frame.overlay.write(Label { backed: false, ..line(0.17, 0.07, 1.0) }, "Paused");
    for (row, (keys, meaning)) in rows.into_iter().enumerate() {
        let label = |x, align, opacity| Label {
            at: Vec2::new(x, 0.3 + 0.05 * row as f32),
            align,
            size: 0.03,
            opacity,
            backed: false,
        };
        frame.overlay.write(label(0.485, Align::Right, 1.0), keys);
        frame.overlay.write(label(0.515, Align::Left, 0.6), meaning);
    }
    frame.overlay.write(line(0.82, 0.034, 1.0), "Click or press Esc to go on");
}
