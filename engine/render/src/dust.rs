//! Beams in the dust: a pass over a finished picture, which adds the light that the air sends to the eye.

use wgpu::{BlendFactor, TextureUsages, TextureViewDimension};

use crate::forward::{self, PICTURE_FORMAT, Shared};
use crate::lights::Lights;
use crate::plumbing::{self, wgsl};
use crate::viewport::Viewport;

/// Two triangles for each of `SIDES` in dust.wgsl.
const VERTICES: u32 = 8 * 6;

pub(crate) struct Dust {
    layout: wgpu::BindGroupLayout,
    /// For one view at a time, and for two. Most levels need neither.
    pipelines: [Option<wgpu::RenderPipeline>; 2],
}

impl Dust {
    pub(crate) fn new(device: &wgpu::Device) -> Self {
        let behind = plumbing::colour_texture(TextureViewDimension::D2Array);
        Self { layout: plumbing::layout(device, wgpu::ShaderStages::FRAGMENT, &[behind]), pipelines: [None, None] }
    }

    /// Adds every beam to what a viewport has drawn.
    pub(crate) fn draw(
        &mut self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        shared: &Shared,
        viewport: &Viewport,
        lights: &Lights,
    ) {
        if lights.beams().next().is_none() {
            return;
        }
        // A pass cannot read the picture that it draws on.
        let (copy, group) = viewport.behind.get_or_init(|| {
            let usage = TextureUsages::COPY_DST | TextureUsages::TEXTURE_BINDING;
            let copy =
                device.create_texture(&plumbing::texture(viewport.size, viewport.views as u32, PICTURE_FORMAT, usage));
            let view = plumbing::view_as(&copy, TextureViewDimension::D2Array);
            (copy, plumbing::bind(device, &self.layout, &[wgpu::BindingResource::TextureView(&view)]))
        });
        encoder.copy_texture_to_texture(viewport.picture.texture().as_image_copy(), copy.as_image_copy(), copy.size());

        let pipeline = self.pipelines[viewport.views - 1]
            .get_or_insert_with(|| pipeline(device, &[&shared.layout, &self.layout], viewport.views == 2));
        let mut pass = viewport.touch_up(encoder);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(1, group, &[]);
        lights.beams().for_each(|beam| pass.draw(0..VERTICES, beam..beam + 1));
    }
}

fn pipeline(device: &wgpu::Device, groups: &[&wgpu::BindGroupLayout], multiview: bool) -> wgpu::RenderPipeline {
    let module = plumbing::shader(
        device,
        &[wgsl!("scene"), wgsl!("surface"), wgsl!("lighting"), wgsl!("dust")],
        &forward::SIZES,
        multiview,
    );
    // The picture is already toned, so a beam takes it only part of the way that is left to white.
    let screen = wgpu::BlendComponent { dst_factor: BlendFactor::OneMinusSrc, ..wgpu::BlendComponent::REPLACE };
    let target = wgpu::ColorTargetState {
        format: PICTURE_FORMAT,
        blend: Some(wgpu::BlendState { color: screen, alpha: screen }),
        write_mask: wgpu::ColorWrites::ALL,
    };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        // The far side is there even for an eye inside the beam.
        primitive: wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() },
        fragment: plumbing::fragment(&module, &[], &[Some(target)]),
        multiview_mask: plumbing::multiview_mask(multiview),
        ..plumbing::pipeline(&plumbing::pipeline_layout(device, groups), &module, "vertex", &[])
    })
}
