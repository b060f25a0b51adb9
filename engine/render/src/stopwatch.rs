//! How long the GPU spends on each kind of pass, by its own timestamps.

use std::time::Duration;

use wgpu::{BufferUsages, Features};

use crate::{Gpu, plumbing};

/// More timestamps than a frame has passes.
const MOST_LAPS: u32 = 32;

/// A kind of pass, in the order in which a frame has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pass {
    /// Both shadow atlases.
    Shadows,
    /// Meshes, and the sky unless that comes with late lighting.
    Forward,
    /// Late lighting, and then the sky.
    Late,
    /// Beams in the dust.
    Dust,
    /// Scaling, the dither and text.
    Print,
}

/// One that has not been started does nothing.
#[derive(Default)]
pub(crate) struct Stopwatch {
    queries: Option<wgpu::QuerySet>,
    /// What ended at each timestamp but the first.
    laps: Vec<Pass>,
}

impl Stopwatch {
    pub(crate) const FEATURES: Features = Features::TIMESTAMP_QUERY.union(Features::TIMESTAMP_QUERY_INSIDE_ENCODERS);

    /// One that will time the next frame, if the device can.
    pub(crate) fn wound(gpu: &Gpu) -> Self {
        let descriptor = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: MOST_LAPS };
        let queries = gpu.device.features().contains(Self::FEATURES).then(|| gpu.device.create_query_set(&descriptor));
        Self { queries, laps: Vec::new() }
    }

    pub(crate) fn start(&self, encoder: &mut wgpu::CommandEncoder) {
        self.queries.iter().for_each(|queries| encoder.write_timestamp(queries, 0));
    }

    /// Counts all since the last lap towards `pass`.
    pub(crate) fn lap(&mut self, encoder: &mut wgpu::CommandEncoder, pass: Pass) {
        if let Some(queries) = &self.queries {
            self.laps.push(pass);
            encoder.write_timestamp(queries, self.laps.len() as u32);
        }
    }

    /// Gives each lap's time to `done`, from a later poll of the device or submission to it. Not if it was never wound.
    pub(crate) fn read(self, gpu: &Gpu, done: impl FnOnce(Vec<(Pass, Duration)>) + Send + 'static) {
        let Self { queries: Some(queries), laps } = self else { return };
        let count = laps.len() + 1;
        let [resolved, readable] = [BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC, BufferUsages::MAP_READ]
            .map(|usage| plumbing::buffer(&gpu.device, count * size_of::<u64>(), usage));
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.resolve_query_set(&queries, 0..count as u32, &resolved, 0);
        encoder.copy_buffer_to_buffer(&resolved, 0, &readable, 0, None);
        gpu.queue.submit([encoder.finish()]);

        let tick = f64::from(gpu.queue.get_timestamp_period()) * 1e-9;
        readable.clone().map_async(wgpu::MapMode::Read, .., move |mapped| {
            let Some(bytes) = mapped.ok().and_then(|()| readable.get_mapped_range(..).ok()) else { return };
            let stamps: Vec<u64> = bytes.chunks_exact(8).map(bytemuck::pod_read_unaligned).collect();
            let times =
                stamps.windows(2).map(|pair| Duration::from_secs_f64(pair[1].saturating_sub(pair[0]) as f64 * tick));
            done(laps.into_iter().zip(times).collect());
        });
    }
}
