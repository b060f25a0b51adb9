//! The loops that run a game on real devices: in a window or a web page, in a headset, or with no display at all.
//! This is the only crate that uses winit, and the only place where the wall clock reaches a game.

mod desktop;
mod metronome;
mod negative;
mod pacing;
mod screen;
mod stage;

#[cfg(not(target_family = "wasm"))]
mod headset;
#[cfg(not(target_family = "wasm"))]
mod offscreen;
#[cfg(not(target_family = "wasm"))]
mod optics;
#[cfg(not(target_family = "wasm"))]
mod survey;

use std::sync::Arc;

use sightline_assets::{Image, Library};
use sightline_core::{Command, Dither, Game, Look, Picture, Preferences};
use sightline_render::{Gpu, GpuError, Renderer, Settings};

pub use desktop::play;
pub use sightline_audio::output_devices;
#[cfg(not(target_family = "wasm"))]
pub use {
    headset::Headset,
    offscreen::Offscreen,
    optics::Optics,
    survey::{AdapterReport, HeadsetReport, Survey},
};

/// What a level's frames are drawn and heard with.
#[derive(Clone, Debug)]
pub struct Content {
    /// Its models and sounds.
    pub library: Arc<Library>,
    /// Its inks.
    pub look: Look,
    /// The photographs that a saved run had taken, by number.
    pub photographs: Vec<(u32, Image)>,
}

/// What a window or a headset runs: a game with its menus, which may go from level to level.
pub trait Program: Game {
    /// Takes something that was done at a desktop.
    fn command(&mut self, command: Command);

    /// Whether a menu is open, so that the keys and the cursor are not the game's.
    fn is_in_menu(&self) -> bool;

    /// Whether the game's time stands still.
    fn is_paused(&self) -> bool;

    /// Whether a window is to be left as it was last drawn, so as to leave the machine to something else.
    fn holds_still(&mut self) -> bool;

    /// Whether the player has asked to quit.
    fn is_finished(&self) -> bool;

    /// The player's settings.
    fn preferences(&self) -> &Preferences;

    /// What frames are drawn with from now on, if that has changed since it was last asked. At first it has.
    fn take_content(&mut self) -> Option<Content>;

    /// Takes a photograph that has been developed.
    fn keep_photograph(&mut self, number: u32, image: &Image);
}

/// What the player has asked of the devices.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Quit this many seconds after the first frame.
    pub seconds: Option<f64>,
    /// Part of the name of the graphics adapter to use.
    pub adapter: Option<String>,
    /// Part of the name of the sound output to use.
    pub audio_device: Option<String>,
    /// A dither in place of the level's.
    pub dither: Option<Dither>,
    /// Whether even a software driver is to draw as a graphics card does.
    pub in_full: bool,
}

impl Options {
    fn settings(&self, gpu: &Gpu) -> Settings {
        if self.in_full { Settings::in_full(gpu) } else { Settings::for_gpu(gpu) }
    }
}

/// Why a game cannot be shown.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HostError {
    /// There is nothing to draw with.
    #[error(transparent)]
    Gpu(#[from] GpuError),
    /// There is no headset to play in, or there is none any more.
    #[cfg(not(target_family = "wasm"))]
    #[error(transparent)]
    Headset(#[from] sightline_xr::Error),
    /// There is no desktop to open a window on.
    #[error("cannot open a window ({0}). With no display, `sightline sim MODE --screenshot FILE.png` saves a picture")]
    Window(String),
    /// The picture is larger than the adapter allows.
    #[error("this adapter draws pictures of up to {0} pixels a side")]
    TooLarge(u32),
    /// A picture could not be fetched from the GPU.
    #[error("the picture could not be read back: {0}")]
    ReadBack(#[from] wgpu::BufferAsyncError),
}

impl Content {
    /// A renderer for this content, with the dither that the player has asked for.
    fn renderer(&self, gpu: &Gpu, options: &Options, settings: Settings) -> Renderer {
        let mut renderer = Renderer::new(gpu, self.library.clone(), &self.look, settings);
        renderer.dither = options.dither.unwrap_or(self.look.dither);
        self.photographs.iter().for_each(|(number, image)| renderer.add_picture(Picture::Taken(*number), image));
        renderer
    }
}
