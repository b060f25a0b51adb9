//! What this machine has to play on. Looking opens no window and starts no headset session.

use sightline_render::Gpu;
use sightline_xr::Runtime;

use crate::HostError;

/// The devices that a game could use.
#[derive(Debug)]
#[non_exhaustive]
pub struct Survey {
    /// Each graphics adapter.
    pub adapters: Vec<AdapterReport>,
    /// Each sound output, as `name (id)`.
    pub sound_outputs: Vec<String>,
    /// The headset, or which of the OpenXR loader, a runtime and a headset is missing.
    pub headset: Result<HeadsetReport, HostError>,
}

/// A graphics adapter.
#[derive(Debug)]
#[non_exhaustive]
pub struct AdapterReport {
    /// Its name, interface and driver.
    pub description: String,
    /// Whether it is the processor that draws.
    pub software: bool,
}

/// A headset that an OpenXR runtime has ready.
#[derive(Debug)]
#[non_exhaustive]
pub struct HeadsetReport {
    /// The runtime's name and version.
    pub runtime: String,
    /// What the runtime calls it.
    pub name: String,
    /// The width and height in pixels that each eye is drawn at.
    pub eye_size: [u32; 2],
    /// The system's id of its speakers, if the runtime tells.
    pub speakers: Option<String>,
}

impl Survey {
    /// Asks the graphics drivers, the sound system and the OpenXR loader.
    pub fn take() -> Self {
        let adapters = pollster::block_on(Gpu::instance().enumerate_adapters(wgpu::Backends::all()));
        let adapters = adapters.iter().map(wgpu::Adapter::get_info).map(|info| AdapterReport {
            description: format!("{} ({:?}, {} {})", info.name, info.backend, info.driver, info.driver_info),
            software: info.device_type == wgpu::DeviceType::Cpu,
        });
        let headset = Runtime::find().map_err(HostError::from).map(|runtime| HeadsetReport {
            runtime: runtime.name,
            name: runtime.headset,
            eye_size: runtime.eye_size,
            speakers: runtime.audio_device,
        });
        Self { adapters: adapters.collect(), sound_outputs: sightline_audio::output_devices(), headset }
    }
}
