//! A model that is only boxes, for the tests of a mode whose levels are built of models.

use glam::Vec3;
use serde_json::json;
use sightline_core::Aabb;
use sightline_physics::Solids;

/// The files `bare.gltf` and `bare.bin`, with a node for each name and its least and greatest corners.
pub(crate) fn model<'a>(
    boxes: impl IntoIterator<Item = (&'a str, [f32; 3], [f32; 3])>,
) -> [(&'static str, Vec<u8>); 2] {
    let cube = Solids::box_triangles(Aabb { min: Vec3::ZERO, max: Vec3::ONE }).flatten();
    let nodes = Vec::from_iter(boxes.into_iter().map(|(name, min, max)| {
        json!({ "name": name, "mesh": 0, "translation": min, "scale": Vec3::from(max) - Vec3::from(min) })
    }));
    let model = json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": Vec::from_iter(0..nodes.len()) }],
        "nodes": nodes,
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        "accessors": [{
            "bufferView": 0, "componentType": 5126, "count": 36, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 1],
        }],
        "bufferViews": [{ "buffer": 0, "byteLength": 432 }],
        "buffers": [{ "uri": "bare.bin", "byteLength": 432 }],
    });
    let corners = cube.flat_map(|corner| corner.to_array()).flat_map(f32::to_le_bytes);
    [("bare.gltf", model.to_string().into_bytes()), ("bare.bin", corners.collect())]
}
