//! Which of a runtime's picture formats to draw in.
//!
//! A runtime decodes an sRGB format and reads any other as linear. So a shader that writes linear colour is right in
//! all of them, provided that each is drawn through a view of its own format. Encoding by hand for a UNORM format, as
//! one would for a window, washes the picture out.

use ash::vk::Format;
use wgpu::TextureFormat;

/// Best first: eight bits of linear colour band in the dark, where these games are set. The runtime's own order is
/// not followed, as it may put first a 16-bit format that costs twice the bandwidth.
const DRAWABLE: [(Format, TextureFormat); 6] = [
    (Format::R8G8B8A8_SRGB, TextureFormat::Rgba8UnormSrgb),
    (Format::B8G8R8A8_SRGB, TextureFormat::Bgra8UnormSrgb),
    (Format::R16G16B16A16_SFLOAT, TextureFormat::Rgba16Float),
    (Format::A2B10G10R10_UNORM_PACK32, TextureFormat::Rgb10a2Unorm),
    (Format::R8G8B8A8_UNORM, TextureFormat::Rgba8Unorm),
    (Format::B8G8R8A8_UNORM, TextureFormat::Bgra8Unorm),
];

/// The best of the `VkFormat`s offered, and wgpu's name for it.
pub(crate) fn choose(offered: &[u32]) -> Option<(u32, TextureFormat)> {
    DRAWABLE.into_iter().map(|(vulkan, ours)| (vulkan.as_raw() as u32, ours)).find(|(code, _)| offered.contains(code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_srgb_first_and_never_relabels_a_format() {
        // The numbers are those of the Vulkan specification.
        let (rgba, rgba_srgb, bgra, bgra_srgb, rgba16, half, depth) = (37, 43, 44, 50, 91, 97, 126);
        assert_eq!(choose(&[rgba16, half, bgra_srgb, rgba_srgb]), Some((rgba_srgb, TextureFormat::Rgba8UnormSrgb)));
        assert_eq!(choose(&[rgba, bgra_srgb]), Some((bgra_srgb, TextureFormat::Bgra8UnormSrgb)));
        assert_eq!(choose(&[rgba, half]), Some((half, TextureFormat::Rgba16Float)));
        assert_eq!(choose(&[depth, rgba]), Some((rgba, TextureFormat::Rgba8Unorm)));
        assert_eq!(choose(&[bgra]), Some((bgra, TextureFormat::Bgra8Unorm)));
        assert_eq!(choose(&[depth, rgba16]), None);
    }
}
