// Draws casters into one tile of the shadow atlas. Depth is reversed: 0 is far away.

@group(0) @binding(0) var<uniform> clip_from_world: mat4x4f;

@vertex
fn solid(@location(0) position: vec3f, instance: Instance) -> @builtin(position) vec4f {
    return clip_from_world * vec4f(world_position(instance, position), 1.0);
}

struct Holed {
    @builtin(position) clip: vec4f,
    @location(0) uv_alpha: vec3f,
}

@vertex
fn holed(@location(0) position: vec3f, @location(2) colour: vec4f, @location(4) uv: vec2f, instance: Instance) -> Holed {
    return Holed(clip_from_world * vec4f(world_position(instance, position), 1.0), vec3f(uv, colour.a));
}

@fragment
fn cut(in: Holed) {
    if textureSample(base_colour_texture, base_colour_sampler, in.uv_alpha.xy).a * in.uv_alpha.z < material.cutoff {
        discard;
    }
}
