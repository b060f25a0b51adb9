//! Turns the items that a view or a light has picked into as few draws as there are pieces, in a good order.

use std::ops::Range;

use glam::{Vec2, Vec3};

use crate::Gpu;
use crate::materials::{GpuMaterial, Materials};
use crate::meshes::Meshes;
use crate::plumbing::Growing;
use crate::scene::{Instance, Item};
use crate::skinning::Jobs;
use crate::view::distance_squared;

/// One instanced draw.
pub(crate) struct Batch {
    pub material: usize,
    pub mirrored: bool,
    indices: Range<u32>,
    first_vertex: u32,
    bent: bool,
    instances: Range<u32>,
    /// Glass comes last, from far to near. The rest goes from near to far, so that hidden pixels are never shaded.
    order: (bool, f32),
}

/// All the draws of a frame. A pass keeps the ranges that are its own.
pub(crate) struct Batches {
    pub list: Vec<Batch>,
    pub skinning: Jobs,
    instances: Vec<Instance>,
    buffer: Growing,
    /// Each picked item's piece, draft, whether it is mirrored, its distance and its index.
    sorted: Vec<(usize, usize, bool, u32, usize)>,
}

/// Where items are seen from, and how finely.
#[derive(Clone, Copy)]
pub(crate) struct Vantage {
    pub eye: Vec3,
    /// The side of a patch that may be drawn wrongly is `grain.x + grain.y * distance`, in metres.
    pub grain: Vec2,
}

/// What it takes to turn items into batches, and batches into draws.
#[derive(Clone, Copy)]
pub(crate) struct Stock<'a> {
    pub items: &'a [Item],
    pub meshes: &'a Meshes,
    pub materials: &'a Materials,
}

impl Batches {
    pub(crate) fn new(device: &wgpu::Device) -> Self {
        let buffer = Growing::new(device, wgpu::BufferUsages::VERTEX);
        Self { list: Vec::new(), skinning: Jobs::default(), instances: Vec::new(), buffer, sorted: Vec::new() }
    }

    pub(crate) fn clear(&mut self) {
        self.list.clear();
        self.instances.clear();
        self.skinning.clear();
    }

    /// Adds draws for the `picked` items and returns their place in the list.
    pub(crate) fn add(&mut self, stock: Stock, picked: impl Iterator<Item = usize>, from: Vantage) -> Range<usize> {
        let Vantage { eye, grain } = from;
        self.sorted.clear();
        self.sorted.extend(picked.map(|index| {
            let item = &stock.items[index];
            let distance = distance_squared(eye, &item.bounds).sqrt();
            let area = (grain.x + grain.y * distance).powi(2) / item.area_scale;
            // The bits of floats that are not negative sort as the floats do.
            (item.piece, stock.meshes.pieces[item.piece].draft_within(area), item.mirrored, distance.to_bits(), index)
        }));
        self.sorted.sort_unstable();

        let first = self.list.len();
        let mut open = None;
        for &(index_of_piece, draft, mirrored, distance, index) in &self.sorted {
            let (item, piece) = (&stock.items[index], &stock.meshes.pieces[index_of_piece]);
            let glass = stock.materials.list[piece.material].kind.glass;
            let shared = (!glass && item.first_joint.is_none()).then_some((index_of_piece, draft, mirrored));
            let draft = &piece.drafts[draft];
            let instance = self.instances.len() as u32;
            self.instances.push(item.instance);
            match self.list.last_mut() {
                Some(batch) if shared.is_some() && shared == open => batch.instances.end += 1,
                _ => self.list.push(Batch {
                    material: piece.material,
                    mirrored,
                    indices: draft.indices.clone(),
                    first_vertex: item
                        .first_joint
                        .map_or(draft.vertices.start, |joint| self.skinning.request(index, draft, joint)),
                    bent: item.first_joint.is_some(),
                    instances: instance..instance + 1,
                    order: (glass, if glass { -item.bounds.centre().distance(eye) } else { f32::from_bits(distance) }),
                }),
            }
            open = shared;
        }
        self.list[first..].sort_unstable_by(|a, b| {
            a.order
                .0
                .cmp(&b.order.0)
                .then(a.order.1.total_cmp(&b.order.1))
                .then(a.instances.start.cmp(&b.instances.start))
        });
        first..self.list.len()
    }

    /// Splits a range of batches into the solid ones and the glass.
    pub(crate) fn split(&self, range: Range<usize>) -> (Range<usize>, Range<usize>) {
        let glass = range.start + self.list[range.clone()].partition_point(|batch| !batch.order.0);
        (range.start..glass, glass..range.end)
    }

    pub(crate) fn upload(&mut self, gpu: &Gpu) {
        self.buffer.write(gpu, &self.instances);
    }

    pub(crate) fn triangles(&self) -> usize {
        self.list.iter().map(|batch| batch.indices.len() / 3 * batch.instances.len()).sum()
    }
}

/// Everything that a pass needs to issue draws.
#[derive(Clone, Copy)]
pub(crate) struct Drawer<'a> {
    pub stock: Stock<'a>,
    pub batches: &'a Batches,
    pub bent: &'a wgpu::Buffer,
}

impl Drawer<'_> {
    /// Draws some batches. `choose` gives each one's pipeline, and whether that reads the material.
    pub(crate) fn draw<'p>(
        &self,
        pass: &mut wgpu::RenderPass,
        range: Range<usize>,
        choose: impl Fn(&Batch, &GpuMaterial) -> (&'p wgpu::RenderPipeline, bool),
    ) {
        pass.set_index_buffer(self.stock.meshes.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.set_vertex_buffer(1, self.batches.buffer.0.slice(..));
        let mut bent = None;
        for batch in &self.batches.list[range] {
            let material = &self.stock.materials.list[batch.material];
            let (pipeline, reads_material) = choose(batch, material);
            // wgpu drops these two when they change nothing.
            pass.set_pipeline(pipeline);
            if reads_material {
                pass.set_bind_group(1, &material.group, &[]);
            }
            if bent.replace(batch.bent) != Some(batch.bent) {
                pass.set_vertex_buffer(0, if batch.bent { self.bent } else { &self.stock.meshes.vertices }.slice(..));
            }
            pass.draw_indexed(batch.indices.clone(), batch.first_vertex as i32, batch.instances.clone());
        }
    }
}
