//! Materials and their images.

use std::io::Cursor;

use glam::Vec3;
use gltf::material::AlphaMode;
use gltf::texture::{MagFilter, WrappingMode};

use super::Result;
use crate::{Alpha, Image, Material, Texture, Wrap};

/// The longest side that an image may have: what every adapter can hold.
const MAX_IMAGE_SIDE: u32 = 8192;

pub(super) fn material(material: &gltf::Material) -> Material {
    let pbr = material.pbr_metallic_roughness();
    let extras = material.extras().as_ref().and_then(|raw| serde_json::from_str::<serde_json::Value>(raw.get()).ok());
    Material {
        base_colour: pbr.base_color_factor().into(),
        metallic: pbr.metallic_factor(),
        roughness: pbr.roughness_factor(),
        emissive: Vec3::from(material.emissive_factor()) * material.emissive_strength().unwrap_or(1.0),
        base_colour_texture: pbr.base_color_texture().map(texture),
        surface_texture: pbr.metallic_roughness_texture().map(texture),
        emissive_texture: material.emissive_texture().map(texture),
        alpha: match material.alpha_mode() {
            AlphaMode::Opaque => Alpha::Opaque,
            AlphaMode::Mask => Alpha::CutOut(material.alpha_cutoff().unwrap_or(0.5)),
            AlphaMode::Blend => Alpha::Glass,
        },
        double_sided: material.double_sided(),
        lens: extras.is_some_and(|extras| extras["lens"] == true || extras["lens"].as_f64() == Some(1.0)),
    }
}

fn texture(info: gltf::texture::Info) -> Texture {
    let (texture, sampler) = (info.texture(), info.texture().sampler());
    let wrap = [sampler.wrap_s(), sampler.wrap_t()].map(|mode| match mode {
        WrappingMode::Repeat => Wrap::Repeat,
        WrappingMode::MirroredRepeat => Wrap::Mirror,
        WrappingMode::ClampToEdge => Wrap::Clamp,
    });
    Texture { image: texture.source().index(), wrap, smooth: sampler.mag_filter() != Some(MagFilter::Nearest) }
}

pub(super) fn image(bytes: &[u8]) -> Result<Image> {
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_IMAGE_SIDE), Some(MAX_IMAGE_SIDE));
    let mut reader = image::ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|e| e.to_string())?;
    reader.limits(limits);
    let image = reader
        .decode()
        .map_err(|error| format!("it is not a PNG or JPEG of up to {MAX_IMAGE_SIDE} a side: {error}"))?;
    Ok(image.into_rgba8())
}
