//! From the bytes of a glTF file to a [`Model`]. Each error says where in the document it lies.

mod accessor;
mod material;
mod mesh;
mod scene;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use base64::Engine;
use gltf::json::validation::Checked;
use gltf::{Document, Gltf, Semantic};

use crate::{Material, Model, Source};
use accessor::Buffers;

type Result<T> = std::result::Result<T, String>;

pub(crate) fn model(source: &Source, path: &str, bytes: &[u8]) -> Result<Model> {
    let Gltf { document, mut blob } =
        Gltf::from_slice_without_validation(bytes).map_err(|error| format!("it is not a whole glTF file: {error}"))?;
    let document = validated(document)?;
    let fetch = |uri: &str| fetch(source, path, uri);

    let buffers = Buffers(each("buffers", document.buffers(), |buffer| match buffer.source() {
        gltf::buffer::Source::Bin => blob.take().map(Cow::Owned).ok_or("it has no uri and no binary chunk".into()),
        gltf::buffer::Source::Uri(uri) => fetch(uri),
    })?);
    let mut materials = each("materials", document.materials(), |material| Ok(material::material(&material)))?;
    materials.push(Material::default());
    let meshes = each("meshes", document.meshes(), |mesh| mesh::mesh(&mesh, &buffers, materials.len() - 1))?;
    let images = each("images", &document.as_json().images, |image| match (&image.uri, image.buffer_view) {
        (Some(uri), _) => material::image(&fetch(uri)?),
        (None, Some(index)) => material::image(buffers.view(&document.views().nth(index.value()).expect("validated"))?),
        (None, None) => Err("it has neither a uri nor a bufferView".into()),
    })?;

    let (nodes, places) = scene::nodes(&document)?;
    let skins = each("skins", document.skins(), |skin| scene::skin(&skin, &buffers, &places))?;
    let clips = each("animations", document.animations(), |clip| scene::clip(&clip, &buffers, &places))?;
    let model = Model { nodes, meshes, materials, images, skins, clips };
    scene::check_joints(&model)?;
    Ok(model)
}

/// Converts every item of the document's list `name`, and says which one failed.
fn each<A, B>(
    name: &str,
    items: impl IntoIterator<Item = A>,
    mut convert: impl FnMut(A) -> Result<B>,
) -> Result<Vec<B>> {
    let convert = |(index, item)| convert(item).map_err(|cause| format!("{name}[{index}]: {cause}"));
    items.into_iter().enumerate().map(convert).collect()
}

/// The gltf crate's validation, after checking what it would panic on, then or later.
fn validated(document: Document) -> Result<Document> {
    let json = document.into_json();
    let lacking = json
        .extensions_required
        .iter()
        .find(|name| !gltf::json::extensions::ENABLED_EXTENSIONS.contains(&name.as_str()));
    if let Some(name) = lacking {
        return Err(format!("it requires the extension {name}, which Sightline does not have"));
    }
    each("meshes", &json.meshes, |mesh| {
        each("primitives", &mesh.primitives, |primitive| {
            match primitive.attributes.get(&Checked::Valid(Semantic::Positions)).map(|index| index.value()) {
                Some(index) if index >= json.accessors.len() => Err(format!("POSITION: there is no accessor {index}")),
                _ => Ok(()),
            }
        })
    })?;
    each("animations", &json.animations, |animation| {
        each("channels", &animation.channels, |channel| match (&channel.target.path, channel.target.node.value()) {
            (Checked::Invalid, _) => Err("its target's path is not one that glTF has".into()),
            (_, node) if node >= json.nodes.len() => Err(format!("there is no node {node}")),
            _ => Ok(()),
        })
    })?;
    each("cameras", &json.cameras, |camera| match camera.type_ {
        Checked::Valid(gltf::json::camera::Type::Perspective) if camera.perspective.is_none() => {
            Err("it has no lens".into())
        }
        Checked::Valid(gltf::json::camera::Type::Orthographic) if camera.orthographic.is_none() => {
            Err("it has no lens".into())
        }
        _ => Ok(()),
    })?;
    Document::from_json(json).map_err(|error| error.to_string())
}

/// The bytes that a URI in the file at `path` stands for.
fn fetch(source: &Source, path: &str, uri: &str) -> Result<Cow<'static, [u8]>> {
    if let Some(data) = uri.strip_prefix("data:") {
        let (_, encoded) = data.split_once(";base64,").ok_or("its data is not base64")?;
        let bytes = base64::engine::general_purpose::STANDARD.decode(encoded);
        return bytes.map(Cow::Owned).map_err(|error| format!("its base64 is damaged: {error}"));
    }
    let relative =
        percent_encoding::percent_decode_str(uri).decode_utf8().map_err(|_| format!("`{uri}` is not UTF-8"))?;
    source.read(&Source::resolve(path, &relative)?).map_err(|error| error.to_string())
}
