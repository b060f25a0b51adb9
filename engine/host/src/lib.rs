//! The loops that run a game on real devices: in a window, in a headset, or with no display at all.
//! This is the only crate that uses winit, and the only place where the wall clock reaches a game.

mod desktop;
mod driver;
mod headset;
mod offscreen;
mod screen;
mod survey;

use std::sync::Arc;

use sightline_assets::Library;
use sightline_core::{Dither, Look};
use sightline_render::{Gpu, GpuError, Renderer, Settings};

pub use desktop::play;
pub use headset::Headset;
pub use offscreen::Offscreen;
pub use survey::{AdapterReport, HeadsetReport, Survey};

/// What a level's frames are drawn and heard with.
#[derive(Clone, Debug)]
pub struct Content {
    /// Its models and sounds.
    pub library: Arc<Library>,
    /// Its inks.
    pub look: Look,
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
}

/// Why a game cannot be shown.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HostError {
    /// There is nothing to draw with.
    #[error(transparent)]
    Gpu(#[from] GpuError),
    /// There is no headset to play in, or there is none any more.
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
        renderer
    }
}
