//! Lays out and draws a frame's lines of text, from glyphs that are rasterised as they are first used.

use std::collections::HashMap;

use fontdue::{Font, Metrics};
use glam::{UVec2, Vec2, Vec4};
use sightline_core::{Align, Colour, Label, Overlay};
use wgpu::{TextureFormat, TextureUsages};

use crate::Gpu;
use crate::plumbing::{self, Growing, wgsl};

const SHEET_SIDE: u32 = 1024;
const PAPER: Colour = Colour([0xfa, 0xe8, 0xbc]);
const INK: Colour = Colour([0x0b, 0x0c, 0x18]);

/// The glyphs used so far, packed in rows. The first texel is solid, for slips.
struct Sheet {
    font: Font,
    texture: wgpu::Texture,
    glyphs: HashMap<(char, u32), (Metrics, UVec2)>,
    next: UVec2,
    row_height: u32,
}

impl Sheet {
    fn glyph(&mut self, gpu: &Gpu, letter: char, pixels: u32) -> (Metrics, UVec2) {
        if let Some(&known) = self.glyphs.get(&(letter, pixels)) {
            return known;
        }
        let (metrics, coverage) = self.font.rasterize(letter, pixels as f32);
        let size = UVec2::new(metrics.width as u32, metrics.height as u32);
        if self.next.x + size.x > SHEET_SIDE {
            (self.next, self.row_height) = (UVec2::new(0, self.next.y + self.row_height), 0);
        }
        // Only resizing a window through many sizes fills it, and then the old sizes are not wanted.
        if self.next.y + size.y > SHEET_SIDE {
            self.glyphs.clear();
            (self.next, self.row_height) = (UVec2::Y, 0);
        }
        let at = self.next;
        self.write(gpu, at, size, &coverage);
        (self.next.x, self.row_height) = (at.x + size.x, self.row_height.max(size.y));
        self.glyphs.insert((letter, pixels), (metrics, at));
        (metrics, at)
    }

    fn write(&self, gpu: &Gpu, at: UVec2, size: UVec2, coverage: &[u8]) {
        let place = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x: at.x, y: at.y, z: 0 },
            ..self.texture.as_image_copy()
        };
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(size.x), ..Default::default() };
        gpu.queue.write_texture(
            place,
            coverage,
            layout,
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }
}

pub(crate) struct Typesetter {
    sheet: Sheet,
    /// Each one's edges in pixels, its texels and its colour.
    rectangles: Vec<[Vec4; 3]>,
    buffer: Growing,
    format: TextureFormat,
    pipeline: wgpu::RenderPipeline,
    group: wgpu::BindGroup,
}

impl Typesetter {
    pub(crate) fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        let device = &gpu.device;
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let texture =
            device.create_texture(&plumbing::texture(UVec2::splat(SHEET_SIDE), 1, TextureFormat::R8Unorm, usage));
        let layout = plumbing::layout(
            device,
            wgpu::ShaderStages::FRAGMENT,
            &[plumbing::colour_texture(wgpu::TextureViewDimension::D2)],
        );
        let group = plumbing::bind(
            device,
            &layout,
            &[wgpu::BindingResource::TextureView(&texture.create_view(&Default::default()))],
        );
        let module = plumbing::shader(device, &[wgsl!("text")], &[], false);
        let rectangle = wgpu::VertexBufferLayout {
            array_stride: size_of::<[Vec4; 3]>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4],
        };
        let target = wgpu::ColorTargetState { blend: Some(wgpu::BlendState::ALPHA_BLENDING), ..format.into() };
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            primitive: plumbing::strip(),
            fragment: plumbing::fragment(&module, &[], &[Some(target)]),
            ..plumbing::pipeline(&plumbing::pipeline_layout(device, &[&layout]), &module, "vertex", &[Some(rectangle)])
        });

        let font = Font::from_bytes(dejavu::serif_condensed::bold(), Default::default()).expect("the font is built in");
        let sheet = Sheet { font, texture, glyphs: HashMap::new(), next: UVec2::Y, row_height: 0 };
        sheet.write(gpu, UVec2::ZERO, UVec2::ONE, &[255]);
        Self {
            sheet,
            rectangles: Vec::new(),
            buffer: Growing::new(device, wgpu::BufferUsages::VERTEX),
            format,
            pipeline,
            group,
        }
    }

    /// Whether it was made for targets of this format.
    pub(crate) fn suits(&self, format: TextureFormat) -> bool {
        self.format == format
    }

    pub(crate) fn draw(&mut self, gpu: &Gpu, pass: &mut wgpu::RenderPass, overlay: &Overlay, size: UVec2) {
        let screen = size.as_vec2();
        self.rectangles.clear();
        for (label, text) in overlay.lines() {
            self.set(gpu, label, text, screen);
        }
        self.rectangles.iter_mut().for_each(|[edges, ..]| *edges /= Vec4::from((screen, screen)));
        self.buffer.write(gpu, &self.rectangles);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.group, &[]);
        pass.set_vertex_buffer(0, self.buffer.0.slice(..));
        pass.draw(0..4, 0..self.rectangles.len() as u32);
    }

    fn set(&mut self, gpu: &Gpu, label: &Label, text: &str, screen: Vec2) {
        // A window that is narrower than 4:3 gets smaller letters, so that lines still fit across it.
        let pixels = (label.size * screen.y.min(screen.x * 0.75)).round().clamp(6.0, 200.0);
        let width: f32 = text.chars().map(|letter| self.sheet.glyph(gpu, letter, pixels as u32).0.advance_width).sum();
        let before = match label.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        let start = label.at * screen - Vec2::X * before;
        if label.backed {
            let margin = Vec2::new(0.6, 0.8) * pixels;
            let edges = Vec4::from((start - margin, start + Vec2::X * width + margin)).round();
            self.rectangles.push([edges, Vec4::splat(0.5), INK.linear().extend(0.93 * label.opacity)]);
        }
        let mut pen = start + Vec2::Y * 0.36 * pixels;
        for letter in text.chars() {
            let (metrics, texel) = self.sheet.glyph(gpu, letter, pixels as u32);
            let size = Vec2::new(metrics.width as f32, metrics.height as f32);
            let corner = pen.round() + Vec2::new(metrics.xmin as f32, -metrics.ymin as f32 - size.y);
            let texels = Vec4::from((texel.as_vec2(), texel.as_vec2() + size));
            for (colour, offset) in [(INK, 1.0), (PAPER, 0.0)] {
                self.rectangles.push([
                    Vec4::from((corner, corner + size)) + offset,
                    texels,
                    colour.linear().extend(label.opacity),
                ]);
            }
            pen.x += metrics.advance_width;
        }
    }
}
