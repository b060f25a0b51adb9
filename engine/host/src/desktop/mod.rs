//! Playing a game in a window or a web page, with a keyboard and a mouse or a gamepad.

mod controls;
mod event_loop;
mod gamepad;

use glam::{UVec2, Vec2};
use sightline_core::{Command, Preferences};
use web_time::Instant;
use winit::event::{KeyEvent, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{CursorGrabMode, Fullscreen};

use crate::pacing::Pacing;
use crate::screen::{Screen, flat_view};
use crate::stage::Stage;
use crate::{Options, Program};
use controls::Controls;
pub use event_loop::play;
use gamepad::{Gamepads, PadEvent};

struct Desktop<'g> {
    stage: Stage<'g>,
    screen: Screen,
    controls: Controls,
    /// A copy of the program's, to be read while it ticks.
    preferences: Preferences,
    gamepads: Gamepads,
    pacing: Pacing,
    /// How many times each movement of the mouse is reported.
    echoes: f64,
    focused: bool,
    in_menu: bool,
    /// Whether the last frame could be shown.
    visible: bool,
    /// Whether it was left out, as the program asked.
    still: bool,
    quitting: bool,
    first_frame: Option<Instant>,
    last_frame: Instant,
    /// Frames shown while playing, the seconds that they all took and that the slowest did, and the last one's shaded size.
    played: (u32, f32, f32, UVec2),
}

impl<'g> Desktop<'g> {
    fn new(screen: Screen, program: &'g mut dyn Program, options: &Options) -> Self {
        let mut desktop = Self {
            in_menu: program.is_in_menu(),
            preferences: program.preferences().clone(),
            stage: Stage::new(program, &screen.gpu, options, None),
            controls: Controls::default(),
            gamepads: Gamepads::open(),
            pacing: Pacing::of_window(screen.gpu.is_software()),
            screen,
            echoes: 1.0,
            focused: false,
            visible: true,
            still: false,
            quitting: false,
            first_frame: None,
            last_frame: Instant::now(),
            played: Default::default(),
        };
        desktop.hold_cursor();
        desktop
    }

    fn handle(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => self.frame(),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.quitting = true,
            // A new window is told that it lacks the focus before it is given it, and that is no reason to pause.
            WindowEvent::Focused(focused) => {
                if std::mem::replace(&mut self.focused, focused) && !focused {
                    self.command(Command::Pause);
                }
                self.hold_cursor();
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::MouseInput { state, button, .. } => {
                self.button(format!("Mouse{button:?}"), None, state.is_pressed());
                // A browser takes the cursor back when it likes, and gives it only in answer to a click.
                if cfg!(target_family = "wasm") {
                    self.hold_cursor();
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                const PIXELS_TO_A_NOTCH: f32 = 40.0;
                self.command(Command::Scroll(match delta {
                    MouseScrollDelta::LineDelta(_, notches) => notches,
                    MouseScrollDelta::PixelDelta(by) => by.y as f32 / PIXELS_TO_A_NOTCH,
                }));
                [true, false].into_iter().for_each(|down| self.button("MouseWheel".into(), None, down));
            }
            WindowEvent::CursorMoved { position, .. } if self.in_menu => {
                let size = self.size();
                self.command(Command::Point((Vec2::new(position.x as f32, position.y as f32) - size / 2.0) / size.y));
            }
            _ => {}
        }
    }

    fn size(&self) -> Vec2 {
        let size = self.screen.window.inner_size();
        UVec2::new(size.width, size.height).max(UVec2::ONE).as_vec2()
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        let letter = event.logical_key.to_text().and_then(|text| text.chars().next());
        match (key, event.state.is_pressed()) {
            // Only arrows repeat, to run along a menu.
            _ if event.repeat && !(self.in_menu && format!("{key:?}").starts_with("Arrow")) => {}
            (KeyCode::F10, true) => self.quitting = true,
            (KeyCode::F11, true) => {
                let window = &self.screen.window;
                window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
            }
            (_, down) => self.button(format!("{key:?}"), letter, down),
        }
    }

    fn button(&mut self, name: String, letter: Option<char>, down: bool) {
        self.controls.set(&name, down && !self.in_menu);
        self.command(if down { Command::Press(name, letter) } else { Command::Release(name) });
    }

    fn read_gamepads(&mut self, seconds: f32) {
        while let Some(event) = self.gamepads.next_event() {
            match event {
                PadEvent::Button(name, down) => self.button(name.into(), None, down),
                PadEvent::Unplugged => self.command(Command::Pause),
            }
        }
        let flick = self.gamepads.flick(seconds);
        match flick.filter(|_| self.in_menu) {
            Some(name) => self.command(Command::Press(name.into(), None)),
            None if self.in_menu => {}
            None => self.controls.hold_sticks(self.gamepads.sticks(), seconds),
        }
    }

    fn command(&mut self, command: Command) {
        let began = Instant::now();
        self.stage.program.command(command);
        // It may have loaded a level, and that time is not the game's.
        self.last_frame += began.elapsed();
        self.follow_menus();
    }

    /// Lets go of the keys and the cursor as a menu opens, since releases are not reported to a window without the focus.
    fn follow_menus(&mut self) {
        if std::mem::replace(&mut self.in_menu, self.stage.program.is_in_menu()) != self.in_menu {
            tracing::info!("{}", if self.in_menu { "paused" } else { "playing" });
            self.controls = Controls::default();
            self.hold_cursor();
        }
    }

    /// X11 can only confine the cursor and macOS only lock it. If both are refused, the mouse still turns the view.
    fn hold_cursor(&mut self) {
        let window = &self.screen.window;
        let modes: &[_] =
            if self.in_menu { &[CursorGrabMode::None] } else { &[CursorGrabMode::Locked, CursorGrabMode::Confined] };
        let held = modes.iter().find(|&&mode| window.set_cursor_grab(mode).is_ok());
        // An X server sends raw motion once to whoever listens for it, and again to whoever has the cursor.
        self.echoes = if cfg!(target_os = "linux") && held == Some(&CursorGrabMode::Confined) { 2.0 } else { 1.0 };
        window.set_cursor_visible(self.in_menu);
    }

    fn frame(&mut self) {
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32();
        let playing = self.visible && self.first_frame.is_some();
        self.command(Command::Shape(self.size().x / self.size().y));
        self.read_gamepads(seconds);
        if self.preferences != *self.stage.program.preferences() {
            self.preferences = self.stage.program.preferences().clone();
        }
        if playing {
            self.stage.advance(seconds, || self.controls.take(&self.preferences));
        }

        self.stage.present(&self.controls.peek(&self.preferences));
        self.still = self.stage.program.holds_still();
        if self.still {
            return;
        }
        let idle = self.stage.program.is_paused();
        let Stage { renderer, frame, .. } = &mut self.stage;
        self.visible = false;
        if let Some(size) = self.screen.fit() {
            renderer.scale = self.preferences.quality.scale().unwrap_or(self.pacing.scale(size));
            let (screen, visible) = (&mut self.screen, &mut self.visible);
            renderer.draw_late(frame, &[flat_view(frame, size)], size, move || {
                screen.next_target().inspect(|_| *visible = true)
            });
            if self.visible && playing && !idle {
                self.pacing.record(seconds, size);
                let shaded = renderer.shaded_size(size, 1);
                self.played = (self.played.0 + 1, self.played.1 + seconds, self.played.2.max(seconds), shaded);
            }
        }
        // Showing a frame means waiting for a software driver, so that is put off until the next frame is ready for it.
        if !(self.visible && playing && !idle && self.screen.gpu.is_software()) {
            self.screen.present();
        }
        if self.visible && self.first_frame.is_none() {
            // The first frame compiles the shaders, and that time is not the game's.
            self.screen.gpu.finish();
            self.last_frame = Instant::now();
            self.first_frame = Some(self.last_frame);
            self.hold_cursor();
            tracing::info!("the first frame is on the screen");
        }
    }

    fn seconds_open(&self) -> f64 {
        self.first_frame.map_or(f64::NEG_INFINITY, |first| first.elapsed().as_secs_f64())
    }

    fn report(&self) {
        if let (frames @ 1.., seconds, slowest, UVec2 { x, y }) = self.played {
            tracing::info!(
                "drew {frames} frames, {:.1} a second, the slowest in {:.0} ms, and shaded the last at {x}x{y}",
                frames as f32 / seconds,
                slowest * 1e3
            );
        }
    }
}
