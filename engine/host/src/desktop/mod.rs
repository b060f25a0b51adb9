//! The loop that plays a game in a window, with a keyboard and a mouse.

mod controls;
mod notices;
mod pacing;

use std::time::{Duration, Instant};

use glam::UVec2;
use sightline_audio::Mixer;
use sightline_core::Game;
use sightline_render::{Renderer, Settings};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{CursorGrabMode, Fullscreen, WindowId};

use crate::driver::Driver;
use crate::offscreen::flat_view;
use crate::screen::Screen;
use crate::{Content, HostError, Options};
use controls::{Button, Controls};
use pacing::Pacing;

/// How often a window that is paused or hidden is drawn.
const IDLE_INTERVAL: Duration = Duration::from_millis(100);

/// Plays a game in a window until the player quits.
pub fn play(game: &mut dyn Game, content: &Content, options: &Options) -> Result<(), HostError> {
    let event_loop = EventLoop::new().map_err(|_| HostError::Window("no display was found".into()))?;
    // With no window manager nothing is ever focused. A pause stops the mouse anyway.
    event_loop.listen_device_events(DeviceEvents::Always);
    let mut app = App { content, options, game: Some(game), running: None, error: None };
    event_loop.run_app(&mut app).map_err(|error| HostError::Window(error.to_string()))?;
    app.error.map_or(Ok(()), Err)
}

/// winit only lets a window be opened from inside its loop.
struct App<'a> {
    content: &'a Content,
    options: &'a Options,
    game: Option<&'a mut dyn Game>,
    running: Option<Desktop<'a>>,
    error: Option<HostError>,
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(game) = self.game.take() else { return };
        match Screen::open(event_loop, self.options.adapter.as_deref()) {
            Ok(screen) => self.running = Some(Desktop::new(screen, game, self.content, self.options)),
            Err(error) => {
                self.error = Some(error);
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(desktop) = &mut self.running {
            desktop.handle(event);
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(desktop), DeviceEvent::MouseMotion { delta: (right, down) }) = (&mut self.running, event)
            && !desktop.paused
        {
            desktop.controls.move_mouse(right / desktop.echoes, down / desktop.echoes);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(desktop) = &mut self.running else { return };
        if desktop.quitting || self.options.seconds.is_some_and(|limit| desktop.seconds_open() >= limit) {
            return event_loop.exit();
        }
        let due = desktop.last_frame + if desktop.paused || !desktop.visible { IDLE_INTERVAL } else { Duration::ZERO };
        if Instant::now() >= due {
            desktop.screen.window.request_redraw();
        }
        // A hidden window may never be told to redraw, and the time limit still has to be looked at.
        event_loop.set_control_flow(ControlFlow::wait_duration(IDLE_INTERVAL));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the connection to the display is still open.
        if let Some(desktop) = self.running.take() {
            desktop.report();
        }
    }
}

struct Desktop<'g> {
    renderer: Renderer,
    screen: Screen,
    driver: Driver<'g>,
    controls: Controls,
    pacing: Pacing,
    /// How many times each movement of the mouse is reported.
    echoes: f64,
    focused: bool,
    paused: bool,
    /// Whether the last frame could be shown.
    visible: bool,
    quitting: bool,
    first_frame: Option<Instant>,
    last_frame: Instant,
    /// Frames shown while playing, the seconds that they took, and the size at which the last was shaded.
    played: (u32, f32, UVec2),
}

impl<'g> Desktop<'g> {
    fn new(screen: Screen, game: &'g mut dyn Game, content: &Content, options: &Options) -> Self {
        let mut desktop = Self {
            renderer: content.renderer(&screen.gpu, options, Settings::for_gpu(&screen.gpu)),
            driver: Driver::new(game, Mixer::open(&content.library, options.audio_device.as_deref())),
            controls: Controls::new(),
            pacing: Pacing::new(screen.gpu.is_software()),
            screen,
            echoes: 1.0,
            focused: false,
            paused: false,
            visible: true,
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
                let lost = std::mem::replace(&mut self.focused, focused) && !focused;
                self.set_paused(self.paused || lost);
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => self.key(&event),
            WindowEvent::MouseInput { state, .. } if self.paused && state.is_pressed() => self.set_paused(false),
            WindowEvent::MouseInput { state, button, .. } => {
                self.controls.set(Button::Mouse(button), state.is_pressed())
            }
            _ => {}
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        if let Some(letter) = event.logical_key.to_text().and_then(|text| text.chars().next()) {
            self.controls.learn(key, letter);
        }
        match (key, event.state.is_pressed()) {
            (KeyCode::Escape, true) => self.set_paused(!self.paused),
            (KeyCode::F2, true) => self.renderer.dither = self.renderer.dither.next(),
            (KeyCode::F10, true) => self.quitting = true,
            (KeyCode::F11, true) => {
                let window = &self.screen.window;
                window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
            }
            (_, down) => self.controls.set(Button::Key(key), down && !self.paused),
        }
    }

    fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.paused, paused) != paused {
            tracing::info!("{}", if paused { "paused" } else { "playing" });
            self.controls.release();
            self.driver.set_paused(paused);
            self.last_frame = Instant::now();
        }
        self.hold_cursor();
    }

    /// X11 can only confine the cursor and macOS only lock it. If both are refused, the mouse still turns the view.
    fn hold_cursor(&mut self) {
        let window = &self.screen.window;
        let modes: &[_] =
            if self.paused { &[CursorGrabMode::None] } else { &[CursorGrabMode::Locked, CursorGrabMode::Confined] };
        let held = modes.iter().find(|&&mode| window.set_cursor_grab(mode).is_ok());
        // An X server sends raw motion once to whoever listens for it, and again to whoever has the cursor.
        self.echoes = if cfg!(target_os = "linux") && held == Some(&CursorGrabMode::Confined) { 2.0 } else { 1.0 };
        window.set_cursor_visible(self.paused);
    }

    fn frame(&mut self) {
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32();
        let playing = !self.paused && self.visible && self.first_frame.is_some();
        if playing {
            self.driver.advance(seconds, || self.controls.take());
        }

        let frame = self.driver.present(&self.controls.peek());
        if self.paused {
            notices::paused(frame, &self.controls, self.renderer.dither.name());
        } else {
            notices::opening(frame, &self.controls, self.played.1);
        }
        self.visible = self.screen.show(|target| {
            let size = target.size();
            self.renderer.scale = self.pacing.scale(size);
            self.renderer.draw(frame, &[flat_view(frame, size)], target);
            if playing {
                self.pacing.record(seconds, size);
                let shaded = (size.as_vec2() * self.renderer.scale).round().as_uvec2();
                self.played = (self.played.0 + 1, self.played.1 + seconds, shaded);
            }
        });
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
        if let (frames @ 1.., seconds, UVec2 { x, y }) = self.played {
            tracing::info!(
                "drew {frames} frames, {:.1} a second, and shaded the last at {x}x{y}",
                frames as f32 / seconds
            );
        }
    }
}
