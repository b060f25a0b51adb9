// Letters and the slips behind them, drawn after the dither so that they stay sharp.

@group(0) @binding(0) var glyphs: texture_2d<f32>;

struct Varyings {
    @builtin(position) pixel: vec4f,
    @location(0) texel: vec2f,
    @location(1) colour: vec4f,
}

// Both rectangles are left, top, right and bottom: one from 0 to 1 across the target, and one in texels.
@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) edges: vec4f,
    @location(1) texels: vec4f,
    @location(2) colour: vec4f,
) -> Varyings {
    let far = vec2((index & 1) != 0, (index & 2) != 0);
    let at = select(edges.xy, edges.zw, far);
    return Varyings(vec4f(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0), select(texels.xy, texels.zw, far), colour);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    return vec4f(in.colour.rgb, in.colour.a * textureLoad(glyphs, vec2u(in.texel), 0).r);
}
