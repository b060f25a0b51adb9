//! Bends each skinned item that some pass draws, once a frame, into a buffer of plain vertices.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};
use wgpu::BufferUsages;

use crate::Gpu;
use crate::meshes::{Draft, Meshes, Vertex};
use crate::plumbing::{self, Growing, wgsl};
use crate::scene::Scene;

/// As in skin.wgsl.
const WORKGROUP: u32 = 64;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Job {
    source: u32,
    destination: u32,
    count: u32,
    first_joint: u32,
}

/// The items that are to be bent in this frame.
#[derive(Default)]
pub(crate) struct Jobs {
    list: Vec<Job>,
    /// Where the bent vertices will be, for each item and the first vertex of each of its drafts.
    destinations: HashMap<(usize, u32), u32>,
}

impl Jobs {
    pub(crate) fn clear(&mut self) {
        self.list.clear();
        self.destinations.clear();
    }

    /// Has a draft of an item bent, and returns where its first vertex will be.
    pub(crate) fn request(&mut self, item: usize, draft: &Draft, first_joint: u32) -> u32 {
        let (source, destination) = (draft.first_bound, self.vertex_count());
        *self.destinations.entry((item, source)).or_insert_with(|| {
            self.list.push(Job { source, destination, count: draft.vertices.len() as u32, first_joint });
            destination
        })
    }

    fn vertex_count(&self) -> u32 {
        self.list.last().map_or(0, |job| job.destination + job.count)
    }
}

pub(crate) struct Skinning {
    pub bent: Growing,
    jobs: Growing,
    joints: Growing,
    pipeline: wgpu::ComputePipeline,
    group: Option<wgpu::BindGroup>,
}

impl Skinning {
    pub(crate) fn new(device: &wgpu::Device) -> Self {
        let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some("skin"),
            layout: None,
            module: &plumbing::shader(device, &[wgsl!("normal"), wgsl!("skin")], &[], false),
            entry_point: None,
            compilation_options: Default::default(),
            cache: None,
        });
        Self {
            bent: Growing::new(device, BufferUsages::STORAGE | BufferUsages::VERTEX),
            jobs: Growing::new(device, BufferUsages::STORAGE),
            joints: Growing::new(device, BufferUsages::STORAGE),
            pipeline,
            group: None,
        }
    }

    pub(crate) fn bend(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        jobs: &Jobs,
        scene: &Scene,
        meshes: &Meshes,
    ) {
        let Some(longest) = jobs.list.iter().map(|job| job.count).max() else { return };
        let bytes = jobs.vertex_count() as usize * size_of::<Vertex>();
        if self.bent.reserve(&gpu.device, bytes)
            | self.jobs.write(gpu, &jobs.list)
            | self.joints.write(gpu, &scene.joints)
        {
            self.group = None;
        }
        let group = self.group.get_or_insert_with(|| {
            let buffers = [&meshes.bound_vertices, &self.jobs.0, &self.joints.0, &self.bent.0];
            plumbing::bind(
                &gpu.device,
                &self.pipeline.get_bind_group_layout(0),
                &buffers.map(wgpu::Buffer::as_entire_binding),
            )
        });
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &*group, &[]);
        pass.dispatch_workgroups(longest.div_ceil(WORKGROUP), jobs.list.len() as u32, 1);
    }
}
