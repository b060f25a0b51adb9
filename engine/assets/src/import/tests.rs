//! One small document, changed in one place for each case.

use base64::Engine;
use glam::Vec3;
use serde_json::{Value, json};
use sightline_core::NodeId;

use crate::{Model, Source};

fn data(floats: &[f32]) -> String {
    let bytes: Vec<u8> = floats.iter().flat_map(|value| value.to_le_bytes()).chain([0, 1, 2, 0]).collect();
    format!("data:application/octet-stream;base64,{}", base64::engine::general_purpose::STANDARD.encode(bytes))
}

/// A triangle under a mirrored parent.
fn triangle() -> Value {
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [1]}],
        "nodes": [{"name": "leaf", "mesh": 0}, {"name": "root", "scale": [-2, 1, 1], "children": [0]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3, "min": [0, 0, 0], "max": [1, 1, 0]},
            {"bufferView": 1, "componentType": 5121, "type": "SCALAR", "count": 3},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 3}],
        "buffers": [{"byteLength": 40, "uri": data(&[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0])}],
        "extensionsRequired": [],
        "animations": [],
    })
}

fn load(document: &Value) -> Result<Model, String> {
    super::model(&Source::default(), "a.gltf", document.to_string().as_bytes())
}

#[test]
fn parents_come_first_and_mirrored_triangles_still_face_outwards() {
    let model = load(&triangle()).unwrap();
    assert_eq!((model.node("root"), model.subtree(NodeId(0))), (Some(NodeId(0)), 0..2));
    assert_eq!(model.meshes[0].primitives[0].normals, [Vec3::Z; 3]);
    let [a, b, c] = model.triangles(NodeId(0)).next().unwrap();
    assert_eq!((b - a).cross(c - a), Vec3::Z * 2.0);
}

#[test]
fn each_kind_of_damage_is_named_with_its_place() {
    let channel = |node: u32| json!([{"samplers": [{"input": 1, "output": 0}], "channels": [{"sampler": 0, "target": {"node": node, "path": "rotation"}}]}]);
    let cases = [
        ("/meshes/0/primitives/0/attributes/POSITION", json!(9), "primitives[0]: POSITION: there is no accessor 9"),
        ("/meshes/0/primitives/0/indices", json!(9), "meshes[0].primitives[0].indices"),
        ("/accessors/0/count", json!(2), "it uses vertex 2"),
        ("/accessors/0/count", json!(4), "accessors[0] does not fit"),
        ("/accessors/0/count", json!(0), "accessors[0] does not fit"),
        ("/accessors/0/count", json!(1_u64 << 40), "more than the limit"),
        ("/accessors/0/type", json!("VEC2"), "accessors[0] is Vec2"),
        ("/accessors/1/componentType", json!(5126), "unsigned integers"),
        ("/bufferViews/0/byteLength", json!(400), "bufferViews[0] runs past"),
        ("/buffers/0/uri", json!(data(&[f32::NAN; 9])), "not finite"),
        ("/buffers/0/uri", json!("gone%20away.bin"), "gone away.bin"),
        ("/buffers/0/uri", json!("%ff.bin"), "not UTF-8"),
        ("/nodes/1/children", json!([0, 1]), "nodes[1]: it is in the scene twice"),
        ("/nodes/1/scale", json!([1e60, 1, 1]), "nodes[1]"),
        ("/extensionsRequired", json!(["KHR_draco_mesh_compression"]), "KHR_draco_mesh_compression"),
        ("/animations", channel(7), "animations[0]: channels[0]: there is no node 7"),
        ("/animations", channel(0), "animations[0]: channels[0]: accessors[0] is Vec3"),
        ("/scenes", json!([]), "no scene"),
    ];
    for (pointer, value, expected) in cases {
        let mut document = triangle();
        *document.pointer_mut(pointer).unwrap() = value;
        let error = load(&document).unwrap_err();
        assert!(error.contains(expected), "{pointer}: {error}");
    }
}
