//! The runtime's images, as wgpu textures with one layer for each eye.

use ash::vk::{self, Handle};
use openxr as xr;
use wgpu::hal::{self, api::Vulkan};

use crate::error::{Doing, Error};
use crate::format;

/// The ring of images that pictures are handed over in.
pub(crate) struct Swapchain {
    images: Vec<wgpu::Texture>,
    ring: xr::Swapchain<xr::Vulkan>,
    device: wgpu::Device,
    size: [u32; 2],
}

impl Swapchain {
    /// `device` must be the one that `session` was created on.
    pub(crate) fn new(session: &xr::Session<xr::Vulkan>, device: &wgpu::Device, size: [u32; 2]) -> Result<Self, Error> {
        let offered = session.enumerate_swapchain_formats().doing("list its picture formats")?;
        let (code, format) = format::choose(&offered).ok_or(Error::NoFormat(offered))?;
        tracing::info!("the eyes are drawn in {format:?}");
        let [width, height] = size.map(|side| side.min(device.limits().max_texture_dimension_2d));
        let info = xr::SwapchainCreateInfo {
            create_flags: xr::SwapchainCreateFlags::EMPTY,
            usage_flags: xr::SwapchainUsageFlags::COLOR_ATTACHMENT | xr::SwapchainUsageFlags::SAMPLED,
            format: code,
            sample_count: 1,
            width,
            height,
            face_count: 1,
            array_size: 2,
            mip_count: 1,
        };
        let ring = session.create_swapchain(&info).doing("make images for the eyes")?;
        let extent = wgpu::Extent3d { width, height, depth_or_array_layers: 2 };
        let images = ring.enumerate_images().doing("hand over its images")?;
        // SAFETY: the runtime made the images on this device, as `info` describes, and `drop` destroys the textures
        // before the ring.
        let images = images.into_iter().map(|image| unsafe { wrap(device, image, extent, format) }).collect();
        Ok(Self { images, ring, device: device.clone(), size: [width, height] })
    }

    /// Lends the next image to `draw`, which must submit all its work before it returns.
    pub(crate) fn lend<T>(&mut self, draw: impl FnOnce(&wgpu::Texture) -> T) -> Result<T, Error> {
        let index = self.ring.acquire_image().doing("lend an image")?;
        self.ring.wait_image(xr::Duration::INFINITE).doing("finish with an image")?;
        let drawn = draw(&self.images[index as usize]);
        self.ring.release_image().doing("take an image back")?;
        Ok(drawn)
    }

    /// One eye's layer of the image that was last lent.
    pub(crate) fn layer(&self, eye: usize) -> xr::SwapchainSubImage<'_, xr::Vulkan> {
        let extent = xr::Extent2Di { width: self.size[0] as i32, height: self.size[1] as i32 };
        xr::SwapchainSubImage::new()
            .swapchain(&self.ring)
            .image_array_index(eye as u32)
            .image_rect(xr::Rect2Di { offset: xr::Offset2Di::default(), extent })
    }
}

impl Drop for Swapchain {
    /// The runtime frees the images with the ring, so wgpu has to be done with them first, whoever still holds a view.
    fn drop(&mut self) {
        self.images.iter().for_each(wgpu::Texture::destroy);
        if let Err(error) = self.device.poll(wgpu::PollType::wait_indefinitely()) {
            tracing::warn!("the graphics card did not finish its last picture: {error}");
        }
    }
}

/// The texture can only be drawn into. That keeps it in the layout that the runtime must get it back in.
///
/// # Safety
///
/// `image` must be a colour attachment of this size and format on `device`, and outlive the texture's destruction.
unsafe fn wrap(device: &wgpu::Device, image: u64, size: wgpu::Extent3d, format: wgpu::TextureFormat) -> wgpu::Texture {
    let (label, dimension) = (Some("eyes"), wgpu::TextureDimension::D2);
    let low = hal::TextureDescriptor {
        label,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension,
        format,
        usage: wgpu::TextureUses::COLOR_TARGET,
        memory_flags: hal::MemoryFlags::empty(),
        texture_binding_view_dimension: None,
        view_formats: Vec::new(),
    };
    let high = wgpu::TextureDescriptor {
        label,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        texture_binding_view_dimension: None,
        view_formats: &[],
    };
    // SAFETY: the caller vouches for the image, and both descriptions match it. A drop callback, even an empty one,
    // stops wgpu from freeing an image that is the runtime's.
    unsafe {
        let vulkan = device.as_hal::<Vulkan>().expect("a headset's device is a Vulkan device");
        let (keep, memory) = (Box::new(|| ()), hal::vulkan::TextureMemory::External);
        let texture = vulkan.texture_from_raw(vk::Image::from_raw(image), &low, Some(keep), memory);
        device.create_texture_from_hal::<Vulkan>(texture, &high, wgpu::TextureUses::UNINITIALIZED, false)
    }
}
