//! The last pass: from a view's picture to a layer of a target, through the dither.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec3, Vec4};
use sightline_core::{Camera, Colour, Dither};
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::util::DeviceExt;
use wgpu::{TextureFormat, TextureViewDimension};

use crate::palette::{self, INKS_PER_MIX, MIX_LEVELS};
use crate::plumbing::{self, SAMPLER, UNIFORM, padded, wgsl};
use crate::view::View;
use crate::{Gpu, Target};

/// How many of the target's pixels lie between dots along a row, in the middle of the view. The pattern is fixed in
/// the world and not on the screen, so a finer one would beat against the pixels.
const DOT_PIXELS: f32 = 4.4;
/// The slope of the pattern's bend at the middle of a face. As in print.wgsl.
const BEND: f32 = 1.27;

/// `Print` in plate.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    ray_from_clip: [Vec4; 3],
    eye: Vec3,
    dots: f32,
    crop: Vec4,
    darkest: Vec3,
    layer: u32,
    lightest: Vec3,
    brightness: f32,
    eyepieces: f32,
    aspect: f32,
    gain: f32,
    chunk: u32,
}

/// One layer of a picture, bound and ready to be printed.
pub(crate) struct Plate {
    layer: u32,
    uniform: wgpu::Buffer,
    group: wgpu::BindGroup,
}

/// How one view is to be printed.
#[derive(Clone, Copy)]
pub(crate) struct Order {
    pub view: View,
    /// The point that the pattern is centred on, which both eyes share.
    pub head: Vec3,
    pub camera: Camera,
    pub dither: Dither,
    pub gain: f32,
    /// The target's pixels to a unit of tangent, which sets the pattern's grain. Both eyes share this too.
    pub focal_length: f32,
    /// The side of a chunky pixel in the target's, if the picture is made of those.
    pub chunk: Option<u32>,
    /// The part of the view's clip space to show: its middle and half size.
    pub crop: Vec4,
}

pub(crate) struct Printer {
    pub layout: wgpu::BindGroupLayout,
    module: wgpu::ShaderModule,
    pipelines: HashMap<(TextureFormat, u32, bool, bool), wgpu::RenderPipeline>,
    sampler: wgpu::Sampler,
    inks: wgpu::TextureView,
    extremes: [Vec3; 2],
}

impl Printer {
    pub(crate) fn new(gpu: &Gpu, palette: &[Colour]) -> Self {
        let [picture, inks] = [TextureViewDimension::D2Array, TextureViewDimension::D3].map(plumbing::colour_texture);
        let size = UVec2::new((MIX_LEVELS * INKS_PER_MIX) as u32, MIX_LEVELS as u32);
        let flat = plumbing::texture(
            size,
            MIX_LEVELS as u32,
            TextureFormat::Rgba8UnormSrgb,
            wgpu::TextureUsages::TEXTURE_BINDING,
        );
        let table = wgpu::TextureDescriptor { dimension: wgpu::TextureDimension::D3, ..flat };
        let table = gpu.device.create_texture_with_data(
            &gpu.queue,
            &table,
            Default::default(),
            palette::mixes(palette).as_flattened(),
        );
        let sizes = [("MIX_LEVELS", MIX_LEVELS), ("INKS_PER_MIX", INKS_PER_MIX)];
        Self {
            layout: plumbing::layout(
                &gpu.device,
                wgpu::ShaderStages::VERTEX_FRAGMENT,
                &[UNIFORM, picture, SAMPLER, inks],
            ),
            module: plumbing::shader(&gpu.device, &[wgsl!("plate"), wgsl!("print")], &sizes, false),
            pipelines: HashMap::new(),
            sampler: gpu.device.create_sampler(&plumbing::smooth_sampler()),
            inks: table.create_view(&Default::default()),
            extremes: palette::extremes(palette),
        }
    }

    pub(crate) fn plate(&self, device: &wgpu::Device, picture: &wgpu::TextureView, layer: u32) -> Plate {
        let uniform = plumbing::buffer(device, size_of::<Uniform>(), wgpu::BufferUsages::UNIFORM);
        let resources =
            [uniform.as_entire_binding(), TextureView(picture), Sampler(&self.sampler), TextureView(&self.inks)];
        Plate { layer, group: plumbing::bind(device, &self.layout, &resources), uniform }
    }

    /// Prints a plate on one layer of a target, and returns the pass for text to be added.
    pub(crate) fn print<'e>(
        &mut self,
        gpu: &Gpu,
        encoder: &'e mut wgpu::CommandEncoder,
        plate: &Plate,
        order: &Order,
        (target, layer): (&Target, usize),
    ) -> wgpu::RenderPass<'e> {
        let size = target.size();
        let uniform = Uniform {
            ray_from_clip: padded(order.view.ray_from_clip()),
            eye: order.view.pose.position - order.head,
            // Whole dots, so that the pattern meets itself at the cube's edges.
            dots: (order.focal_length / (DOT_PIXELS * BEND)).round().max(1.0),
            crop: order.crop,
            darkest: self.extremes[0],
            layer: plate.layer,
            lightest: self.extremes[1],
            brightness: 1.0 - order.camera.fade,
            eyepieces: order.camera.eyepieces,
            aspect: size.x as f32 / size.y as f32,
            gain: order.gain,
            chunk: order.chunk.unwrap_or(1),
        };
        gpu.queue.write_buffer(&plate.uniform, 0, bytemuck::bytes_of(&uniform));

        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("print"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &target.layers[layer],
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        pass.set_pipeline(self.pipeline(&gpu.device, target.format, order));
        pass.set_bind_group(0, &plate.group, &[]);
        pass.draw(0..3, 0..1);
        pass
    }

    fn pipeline(&mut self, device: &wgpu::Device, format: TextureFormat, order: &Order) -> &wgpu::RenderPipeline {
        let (eyepieces, chunky) = (order.camera.eyepieces > 0.0, order.chunk.is_some());
        let mode = match order.dither {
            Dither::Off => 0,
            Dither::Tones => 1,
            Dither::OneBit => 2,
        };
        self.pipelines.entry((format, mode, eyepieces, chunky)).or_insert_with(|| {
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                fragment: plumbing::fragment(
                    &self.module,
                    &[("DITHER", mode.into()), ("EYEPIECES", eyepieces.into()), ("CHUNKY", chunky.into())],
                    &[Some(format.into())],
                ),
                ..plumbing::pipeline(&plumbing::pipeline_layout(device, &[&self.layout]), &self.module, "vertex", &[])
            })
        })
    }
}
