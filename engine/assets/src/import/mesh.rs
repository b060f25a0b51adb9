//! Meshes, as indexed triangle lists with normals.

use glam::{Vec3, Vec4};
use gltf::Semantic;
use gltf::accessor::Dimensions;
use gltf::mesh::Mode;

use super::accessor::Buffers;
use super::{Result, each};
use crate::{Mesh, Primitive};

pub(super) fn mesh(mesh: &gltf::Mesh, buffers: &Buffers, default_material: usize) -> Result<Mesh> {
    let mut primitives = each("primitives", mesh.primitives(), |source| primitive(&source, buffers, default_material))?;
    primitives.retain(|primitive| !primitive.indices.is_empty());
    Ok(Mesh { primitives })
}

fn primitive(source: &gltf::Primitive, buffers: &Buffers, default_material: usize) -> Result<Primitive> {
    let positions: Vec<Vec3> = attribute(source, Semantic::Positions, buffers)?;
    let order = match source.indices() {
        Some(accessor) => buffers.integers::<1>(&accessor)?.into_flattened(),
        None => (0..positions.len() as u32).collect(),
    };
    if let Some(index) = order.iter().find(|&&index| index as usize >= positions.len()) {
        return Err(format!("it uses vertex {index}, and has only {}", positions.len()));
    }
    let colours = match source.get(&Semantic::Colors(0)) {
        Some(rgb) if rgb.dimensions() == Dimensions::Vec3 => {
            buffers.floats(&rgb)?.into_iter().map(|rgb| Vec3::from(rgb).extend(1.0)).collect()
        }
        _ => attribute(source, Semantic::Colors(0), buffers)?,
    };
    let joints = source.get(&Semantic::Joints(0)).map(|joints| buffers.integers::<4>(&joints)).transpose()?;
    let weights: Vec<Vec4> = attribute(source, Semantic::Weights(0), buffers)?;
    let uv_set = source.material().pbr_metallic_roughness().base_color_texture().map_or(0, |info| info.tex_coord());
    let primitive = Primitive {
        normals: attribute(source, Semantic::Normals, buffers)?,
        uvs: attribute(source, Semantic::TexCoords(uv_set), buffers)?,
        colours,
        joints: joints.into_iter().flatten().map(|four| four.map(|joint| joint as u16)).collect(),
        weights: weights
            .into_iter()
            .map(|w| if w.element_sum() > 0.0 { w / w.element_sum() } else { Vec4::X })
            .collect(),
        indices: triangles(source.mode(), order),
        material: source.material().index().unwrap_or(default_material),
        positions,
    };

    let Primitive { positions, normals, uvs, colours, joints, weights, .. } = &primitive;
    let counts = [normals.len(), uvs.len(), colours.len(), joints.len()];
    if counts.iter().any(|&count| count != 0 && count != positions.len()) || joints.len() != weights.len() {
        return Err("its attributes have different counts".into());
    }
    Ok(if normals.is_empty() { faceted(&primitive) } else { primitive })
}

/// The attribute's values, or none if the primitive lacks it.
fn attribute<T: From<[f32; N]>, const N: usize>(
    source: &gltf::Primitive,
    name: Semantic,
    buffers: &Buffers,
) -> Result<Vec<T>> {
    let values = source.get(&name).map(|accessor| buffers.floats(&accessor)).transpose()?;
    Ok(values.into_iter().flatten().map(T::from).collect())
}

/// Strips and fans become lists. Points and lines are not drawn.
fn triangles(mode: Mode, mut order: Vec<u32>) -> Vec<u32> {
    match mode {
        Mode::Triangles => {
            order.truncate(order.len() / 3 * 3);
            order
        }
        Mode::TriangleStrip => {
            order.windows(3).enumerate().flat_map(|(i, w)| [w[0], w[1 + i % 2], w[2 - i % 2]]).collect()
        }
        Mode::TriangleFan => order.windows(2).skip(1).flat_map(|w| [w[0], w[1], order[0]]).collect(),
        Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => Vec::new(),
    }
}

/// Gives each triangle its own vertices and a flat normal, as glTF asks where normals are missing.
fn faceted(shared: &Primitive) -> Primitive {
    fn spread<T: Copy>(values: &[T], indices: &[u32]) -> Vec<T> {
        indices.iter().filter_map(|&index| values.get(index as usize).copied()).collect()
    }
    let positions = spread(&shared.positions, &shared.indices);
    let normal = |corners: &[Vec3]| (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or(Vec3::Y);
    Primitive {
        normals: positions.chunks_exact(3).flat_map(|corners| [normal(corners); 3]).collect(),
        uvs: spread(&shared.uvs, &shared.indices),
        colours: spread(&shared.colours, &shared.indices),
        joints: spread(&shared.joints, &shared.indices),
        weights: spread(&shared.weights, &shared.indices),
        indices: (0..positions.len() as u32).collect(),
        material: shared.material,
        positions,
    }
}
