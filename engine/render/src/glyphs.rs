//! Letters, rasterised into one texture as they are first used.

use std::cell::LazyCell;
use std::collections::HashMap;

use fontdue::{Font, Metrics};
use glam::{UVec2, Vec4};
use wgpu::{TextureFormat, TextureUsages};

use crate::{Gpu, plumbing};

const SIDE: u32 = 2048;
/// The texels in the corner that are solid, for patches.
const SOLID: UVec2 = UVec2::splat(3);

pub(crate) struct Glyphs {
    pub texture: wgpu::Texture,
    /// The plain face, and the typewriter's.
    fonts: [LazyCell<Font>; 2],
    known: HashMap<(char, u32, bool), (Metrics, Vec4)>,
    next: UVec2,
    row_height: u32,
}

impl Glyphs {
    /// The edges in the texture of something solid.
    pub(crate) const SOLID_EDGES: Vec4 = Vec4::splat(1.5 / SIDE as f32);

    pub(crate) fn new(gpu: &Gpu) -> Self {
        fn font(bytes: &[u8]) -> Font {
            Font::from_bytes(bytes, Default::default()).expect("the font is built in")
        }
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let glyphs = Self {
            texture: gpu.device.create_texture(&plumbing::texture(
                UVec2::splat(SIDE),
                1,
                TextureFormat::R8Unorm,
                usage,
            )),
            fonts: [
                LazyCell::new(|| font(dejavu::serif_condensed::bold())),
                LazyCell::new(|| font(dejavu::sans_mono::bold())),
            ],
            known: HashMap::new(),
            next: SOLID.with_y(0),
            row_height: SOLID.y,
        };
        glyphs.write(gpu, UVec2::ZERO, SOLID, &[255; 9]);
        glyphs
    }

    /// A letter's measures, and its edges in the texture. Those take in a blank texel all round, for the filter.
    pub(crate) fn get(&mut self, gpu: &Gpu, letter: char, pixels: u32, typed: bool) -> (Metrics, Vec4) {
        if let Some(&known) = self.known.get(&(letter, pixels, typed)) {
            return known;
        }
        let (metrics, coverage) = self.fonts[usize::from(typed)].rasterize(letter, pixels as f32);
        let size = UVec2::new(metrics.width as u32, metrics.height as u32) + 2;
        if self.next.x + size.x > SIDE {
            (self.next, self.row_height) = (UVec2::new(0, self.next.y + self.row_height), 0);
        }
        // It fills only after very many sizes, and then the old ones are not wanted.
        if self.next.y + size.y > SIDE {
            self.known.clear();
            (self.next, self.row_height) = (SOLID.with_y(0), SOLID.y);
        }
        let mut framed = vec![0; size.element_product() as usize];
        for (row, from) in framed.chunks_mut(size.x as usize).skip(1).zip(coverage.chunks(metrics.width.max(1))) {
            row[1..=from.len()].copy_from_slice(from);
        }
        let at = self.next;
        self.write(gpu, at, size, &framed);
        (self.next.x, self.row_height) = (at.x + size.x, self.row_height.max(size.y));
        let glyph = (metrics, Vec4::from((at.as_vec2(), (at + size).as_vec2())) / SIDE as f32);
        self.known.insert((letter, pixels, typed), glyph);
        glyph
    }

    fn write(&self, gpu: &Gpu, at: UVec2, size: UVec2, coverage: &[u8]) {
        let origin = wgpu::Origin3d { x: at.x, y: at.y, z: 0 };
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() },
            coverage,
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(size.x), ..Default::default() },
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }
}
