// Bends skinned meshes once a frame, so that every later pass draws them as plain ones.

// A `Vertex` of meshes.rs. It is all scalars, since a vec3f would be padded.
struct Vertex {
    x: f32,
    y: f32,
    z: f32,
    normal_xy: u32,
    normal_z: u32,
    rest: array<u32, 5>,
}

struct Bound {
    vertex: Vertex,
    joints_01: u32,
    joints_23: u32,
    weights: vec4f,
}

struct Job {
    source: u32,
    destination: u32,
    count: u32,
    first_joint: u32,
}

@group(0) @binding(0) var<storage> sources: array<Bound>;
@group(0) @binding(1) var<storage> jobs: array<Job>;
// The rows of each joint's `model_from_mesh`.
@group(0) @binding(2) var<storage> joints: array<mat3x4f>;
@group(0) @binding(3) var<storage, read_write> bent: array<Vertex>;

@compute @workgroup_size(64)
fn bend(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
    let job = jobs[group.y];
    if id.x >= job.count {
        return;
    }
    let bound = sources[job.source + id.x];
    let at = job.first_joint
        + vec4u(bound.joints_01 & 0xffff, bound.joints_01 >> 16, bound.joints_23 & 0xffff, bound.joints_23 >> 16);
    let rows = joints[at.x] * bound.weights.x + joints[at.y] * bound.weights.y
        + joints[at.z] * bound.weights.z + joints[at.w] * bound.weights.w;

    let old = bound.vertex;
    let position = vec4f(old.x, old.y, old.z, 1.0) * rows;
    let rest_normal = vec3f(unpack2x16snorm(old.normal_xy), unpack2x16snorm(old.normal_z).x);
    let normal = carry_normal(rows[0].xyz, rows[1].xyz, rows[2].xyz, rest_normal);
    bent[job.destination + id.x] = Vertex(
        position.x, position.y, position.z, pack2x16snorm(normal.xy), pack2x16snorm(vec2f(normal.z, 0.0)), old.rest,
    );
}
