//! Drawing with no display, for screenshots and benchmarks.

use glam::{UVec2, Vec3};
use image::RgbImage;
use image::buffer::ConvertBuffer;
use sightline_core::{Camera, Dither, Exposure, Frame, Picture, Pose};
use sightline_render::{Gpu, Renderer, Settings, Statistics, Tangents, Target, View};

use crate::{Content, HostError, Options};

/// Metres within which a game's views draw nothing: near enough for an eyepiece held to the eye.
pub(crate) const NEAR: f32 = 0.01;
/// Metres between the two views of a stereo picture.
const EYE_SEPARATION: f32 = 0.064;

/// The one view that a flat screen of this size has of a frame.
pub(crate) fn flat_view(frame: &Frame, size: UVec2) -> View {
    let tangents = Tangents::symmetric(frame.camera.fov, size.x as f32 / size.y as f32);
    View { pose: frame.camera.head, tangents, near: NEAR }
}

/// Draws what a lens sees of a frame, which loses all that was only for the player's eyes.
pub(crate) fn photograph(gpu: &Gpu, renderer: &mut Renderer, frame: &mut Frame, exposure: Exposure) -> Target {
    const SIDE: u32 = 512;
    /// Past the camera itself, and the hands that hold it.
    const NEAR: f32 = 0.25;
    (frame.camera, frame.lens) = (Camera::default(), None);
    frame.overlay.clear();
    frame.sheets.clear();
    let target = Target::offscreen(gpu, UVec2::splat(SIDE), 1);
    let usual = (renderer.dither, renderer.scale, renderer.gain, renderer.rows.take());
    (renderer.dither, renderer.scale, renderer.gain) = (Dither::Off, 1.0, 1.0);
    renderer.draw(
        frame,
        &[View { pose: exposure.pose, tangents: Tangents::symmetric(exposure.fov, 1.0), near: NEAR }],
        &target,
    );
    (renderer.dither, renderer.scale, renderer.gain, renderer.rows) = usual;
    target
}

/// A renderer and a picture for it to draw.
pub struct Offscreen {
    /// The device in use.
    pub gpu: Gpu,
    /// Metres within which nothing is drawn.
    pub near: f32,
    /// Its dither and scale can be changed between frames.
    pub renderer: Renderer,
    target: Target,
    stereo: bool,
}

impl Offscreen {
    /// Opens a device to draw pictures of `size`, or two side by side for `stereo`.
    /// `adjust` may change the settings, which begin as those that a game is played with.
    pub fn open(
        content: &Content,
        options: &Options,
        size: UVec2,
        stereo: bool,
        adjust: impl FnOnce(&mut Settings),
    ) -> Result<Self, HostError> {
        let gpu = pollster::block_on(Gpu::open(Gpu::instance(), None, options.adapter.as_deref()))?;
        let most = gpu.device.limits().max_texture_dimension_2d;
        if size.max_element() > most {
            return Err(HostError::TooLarge(most));
        }
        let mut settings = Settings::for_gpu(&gpu);
        adjust(&mut settings);
        let renderer = content.renderer(&gpu, options, settings);
        Ok(Self { target: Target::offscreen(&gpu, size, 1 + u32::from(stereo)), gpu, near: NEAR, renderer, stereo })
    }

    /// Draws a frame from its camera, and waits until it is done.
    pub fn draw(&mut self, frame: &Frame) -> Statistics {
        let middle = View { near: self.near, ..flat_view(frame, self.target.size()) };
        let eye = |side: f32| {
            let position = middle.pose.point(Vec3::X * side * EYE_SEPARATION / 2.0);
            View { pose: Pose { position, ..middle.pose }, ..middle }
        };
        let views: &[View] = if self.stereo { &[eye(-1.0), eye(1.0)] } else { &[middle] };
        let statistics = self.renderer.draw(frame, views, &self.target);
        self.gpu.finish();
        statistics
    }

    /// Takes a photograph of a frame, for later frames to show.
    pub fn develop(&mut self, frame: &mut Frame, exposure: Exposure) -> Result<(), HostError> {
        let image = photograph(&self.gpu, &mut self.renderer, frame, exposure).screenshot(&self.gpu)?;
        self.renderer.add_picture(Picture::Taken(exposure.number), &image);
        Ok(())
    }

    /// The last picture drawn.
    pub fn picture(&self) -> Result<RgbImage, HostError> {
        Ok(self.target.screenshot(&self.gpu)?.convert())
    }
}
