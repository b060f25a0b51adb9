//! Every mesh of a library, in shared buffers. A mesh's primitives are joined wherever they can share a draw.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};
use sightline_assets::{Library, Material, Model, Primitive};
use sightline_core::Aabb;
use wgpu::BufferUsages;

use crate::Gpu;
use crate::materials::Materials;
use crate::plumbing::Growing;

/// A vertex, with its material's colour and finish folded in.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Vertex {
    position: Vec3,
    normal: [i16; 4],
    colour: [u16; 4],
    /// Roughness and metallic.
    finish: [u8; 4],
    uv: Vec2,
}

impl Vertex {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Snorm16x4, 2 => Unorm16x4, 3 => Unorm8x4, 4 => Float32x2],
    };

    fn of(primitive: &Primitive, index: usize, material: &Material) -> Self {
        let colour = material.base_colour * primitive.colours.get(index).unwrap_or(&Vec4::ONE);
        Self {
            position: primitive.positions[index],
            normal: (primitive.normals[index].normalize_or(Vec3::Y).extend(0.0) * 32767.0).round().as_i16vec4().into(),
            colour: (colour * 65535.0).round().as_u16vec4().into(),
            finish: (Vec4::new(material.roughness, material.metallic, 0.0, 0.0) * 255.0).round().as_u8vec4().into(),
            uv: primitive.uvs.get(index).copied().unwrap_or_default(),
        }
    }
}

/// A vertex that joints bend.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct BoundVertex {
    vertex: Vertex,
    joints: [u16; 4],
    weights: Vec4,
}

/// Triangles that are drawn together.
pub(crate) struct Piece {
    /// Which count from its first vertex.
    pub indices: Range<u32>,
    pub vertices: Range<u32>,
    pub material: usize,
    pub bounds: Aabb,
    pub binding: Option<Binding>,
}

/// How a piece is bound to joints.
pub(crate) struct Binding {
    /// Its first vertex among the bound ones.
    pub first: u32,
    /// For each joint, the box round the vertices that it pulls on. A bent vertex lies between its joints' boxes,
    /// so they bound every pose.
    pub reach: Vec<Aabb>,
}

pub(crate) struct Meshes {
    pub vertices: wgpu::Buffer,
    pub bound_vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    pub pieces: Vec<Piece>,
    /// For each model and each of its meshes, a range of `pieces`.
    pub of_model: Vec<Vec<Range<usize>>>,
}

impl Meshes {
    pub(crate) fn upload(gpu: &Gpu, library: &Library, materials: &mut Materials) -> Self {
        let mut builder = Builder::default();
        let of_model = library.models().map(|model| builder.add(model, &materials.add(gpu, model))).collect();
        fn filled<T: Pod>(gpu: &Gpu, items: &[T], usage: BufferUsages) -> wgpu::Buffer {
            let mut buffer = Growing::new(&gpu.device, usage);
            buffer.write(gpu, items);
            buffer.0
        }
        Self {
            vertices: filled(gpu, &builder.vertices, BufferUsages::VERTEX),
            bound_vertices: filled(gpu, &builder.bound_vertices, BufferUsages::STORAGE),
            indices: filled(gpu, &builder.indices, BufferUsages::INDEX),
            pieces: builder.pieces,
            of_model,
        }
    }
}

#[derive(Default)]
struct Builder {
    vertices: Vec<Vertex>,
    bound_vertices: Vec<BoundVertex>,
    indices: Vec<u32>,
    pieces: Vec<Piece>,
}

impl Builder {
    /// `places` is where each of the model's materials went.
    fn add(&mut self, model: &Model, places: &[usize]) -> Vec<Range<usize>> {
        let add_mesh = |mesh: &sightline_assets::Mesh| {
            let first = self.pieces.len();
            let mut primitives: Vec<&Primitive> = mesh.primitives.iter().collect();
            let draw = |primitive: &Primitive| (places[primitive.material], primitive.joints.is_empty());
            primitives.sort_by_key(|primitive| draw(primitive));
            for group in primitives.chunk_by(|a, b| draw(a) == draw(b)) {
                self.add_piece(model, group, draw(group[0]).0);
            }
            first..self.pieces.len()
        };
        model.meshes.iter().map(add_mesh).collect()
    }

    fn add_piece(&mut self, model: &Model, primitives: &[&Primitive], material: usize) {
        let (first_index, first_vertex) = (self.indices.len() as u32, self.vertices.len());
        for primitive in primitives {
            let offset = (self.vertices.len() - first_vertex) as u32;
            let material = &model.materials[primitive.material];
            self.indices.extend(primitive.indices.iter().map(|index| index + offset));
            self.vertices.extend((0..primitive.positions.len()).map(|index| Vertex::of(primitive, index, material)));
        }
        let binding = (!primitives[0].joints.is_empty()).then(|| self.bind(primitives, first_vertex));
        self.pieces.push(Piece {
            indices: first_index..self.indices.len() as u32,
            vertices: first_vertex as u32..self.vertices.len() as u32,
            material,
            bounds: Aabb::around(self.vertices[first_vertex..].iter().map(|vertex| vertex.position)),
            binding,
        });
    }

    fn bind(&mut self, primitives: &[&Primitive], first_vertex: usize) -> Binding {
        let mut binding = Binding { first: self.bound_vertices.len() as u32, reach: Vec::new() };
        let influences = primitives.iter().flat_map(|primitive| primitive.joints.iter().zip(&primitive.weights));
        for (&vertex, (&joints, &weights)) in self.vertices[first_vertex..].iter().zip(influences) {
            self.bound_vertices.push(BoundVertex { vertex, joints, weights });
            for (joint, _) in
                joints.map(usize::from).into_iter().zip(weights.to_array()).filter(|(_, weight)| *weight > 0.0)
            {
                binding.reach.resize(binding.reach.len().max(joint + 1), Aabb::EMPTY);
                binding.reach[joint] = binding.reach[joint].union(Aabb::around([vertex.position]));
            }
        }
        binding
    }
}
