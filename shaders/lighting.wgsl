// The light that falls on a surface. `Light::illuminance` in engine/core is the same sum, and a test holds them equal.
//
// Two habits here are for Mesa 22's software driver, and cost a GPU nothing. No branch turns on a uniform alone, or
// the driver compiles the shader again for every draw. Loops break at their ends, as it runs the rest of a body anyway.

// A spotlight, or the part of a very wide one that one shadow map covers.
struct Facet {
    position: vec3f,
    // 1 / range², or 0 for a beam.
    inverse_range_squared: f32,
    // The cone's fade is dot(direction, cone_axis) + cone_offset.
    cone_axis: vec3f,
    cone_offset: f32,
    colour: vec3f,
    // A beam ends where dot(offset, cone_axis) passes this.
    cap: f32,
    // The shadow map's axes, and its tile's centre and half width in the atlas.
    right: vec3f,
    tile_u: f32,
    up: vec3f,
    tile_v: f32,
    forward: vec3f,
    tile_half: f32,
    // Tangents of the half angles that the map spans and that this facet lights.
    map_tangent: f32,
    own_tangent: f32,
    near: f32,
    // A texel's width, one metre along `forward`.
    texel: f32,
    // The box that it stays within.
    low: vec3f,
    high: vec3f,
    // Even light throughout the box.
    bounce: vec3f,
}

@group(0) @binding(2) var<uniform> facets: array<Facet, MAX_FACETS>;
// For each word of lights, view and band: the lights that touch that column, row and depth, in x, y and z.
// w is 1 if another word follows.
@group(0) @binding(3) var<uniform> grid: array<vec4u, MAX_FACETS / 32 * 2 * BANDS>;
@group(0) @binding(4) var atlas: texture_depth_2d;
@group(0) @binding(5) var nearer: sampler_comparison;

struct Surface {
    position: vec3f,
    normal: vec3f,
    to_eye: vec3f,
    diffuse: vec3f,
    // Reflectance, seen square on.
    f0: vec3f,
    roughness: f32,
}

fn fifth_power(x: f32) -> f32 {
    return x * x * x * x * x;
}

// The share of light from `to_light` that goes to the eye, times pi: Burley's diffuse and GGX's specular.
fn reflected(surface: Surface, to_light: vec3f) -> vec3f {
    let half = normalize(to_light + surface.to_eye);
    let n_l = saturate(dot(surface.normal, to_light));
    let n_v = max(dot(surface.normal, surface.to_eye), 1e-4);
    let n_h = saturate(dot(surface.normal, half));
    let l_h = saturate(dot(to_light, half));

    let alpha = surface.roughness * surface.roughness;
    let alpha2 = alpha * alpha;
    let grazing = 2.0 * alpha * l_h * l_h - 0.5;
    let burley = (1.0 + grazing * fifth_power(1.0 - n_l)) * (1.0 + grazing * fifth_power(1.0 - n_v));

    let spread = n_h * n_h * (alpha2 - 1.0) + 1.0;
    let masking = n_l * sqrt(n_v * n_v * (1.0 - alpha2) + alpha2) + n_v * sqrt(n_l * n_l * (1.0 - alpha2) + alpha2);
    let fresnel = mix(surface.f0, vec3f(1.0), fifth_power(1.0 - l_h));
    return (surface.diffuse * burley + fresnel * (0.5 * alpha2 / (spread * spread * masking))) * n_l;
}

// How far to lift a point off its surface, in texels, so that none of the four texels compared with it is its own
// surface. The first part is exact for a plane; the rest allows for smoothed normals. No length is in metres, so
// the same holds at any scale.
fn lift(slope: vec2f) -> f32 {
    return abs(slope.x) + abs(slope.y) + 0.35;
}

fn direct(surface: Surface, index: u32) -> vec3f {
    let light = &facets[index];
    let offset = surface.position - light.position;
    let distance2 = max(dot(offset, offset), 1e-8);
    let nearness = inverseSqrt(distance2);
    let along = dot(offset, light.cone_axis);
    let cone = saturate(along * nearness + light.cone_offset);
    let reach = distance2 * light.inverse_range_squared;
    if cone == 0.0 || reach >= 1.0 || dot(offset, surface.normal) >= 0.0 {
        return vec3f(0.0);
    }

    let map_from_world = mat3x3f(light.right, light.up, light.forward);
    let local = offset * map_from_world;
    let normal = surface.normal * map_from_world;
    let lifted = local + normal * (lift(normal.xy) * light.texel * local.z);
    let edge = light.map_tangent - light.texel * 0.5;
    let across = clamp(lifted.xy / lifted.z, vec2f(-edge), vec2f(edge)) * (light.tile_half / light.map_tangent);
    let uv = vec2f(light.tile_u + across.x, light.tile_v - across.y);
    let unshadowed = textureSampleCompareLevel(atlas, nearer, uv, light.near / lifted.z);
    let its_own = max(abs(local.x), abs(local.y)) <= local.z * light.own_tangent;
    if unshadowed == 0.0 || !its_own {
        return vec3f(0.0);
    }

    let eased = (1.0 - reach * reach) * nearness;
    let falloff = select(eased * eased, f32(along <= light.cap), light.inverse_range_squared == 0.0);
    return light.colour * (cone * cone * falloff * unshadowed) * reflected(surface, -offset * nearness);
}

// What the facets whose bits are set in one word add up to.
fn from_facets(surface: Surface, word: u32, listed: u32) -> vec3f {
    var light = vec3f(0.0);
    var bits = listed;
    loop {
        let index = word * 32 + (firstTrailingBit(bits) & 31);
        if bits != 0 && all(surface.position > facets[index].low) && all(surface.position < facets[index].high) {
            light += facets[index].bounce * (surface.diffuse + surface.f0) + direct(surface, index);
        }
        bits &= bits - 1;
        if bits == 0 {
            break;
        }
    }
    return light;
}

fn from_sun(surface: Surface) -> vec3f {
    if dot(surface.normal, scene.towards_sun) * dot(scene.sun, scene.sun) <= 0.0 {
        return vec3f(0.0);
    }
    // Here a texel need not be square, so the lift is in metres.
    let slope = abs(vec2f(dot(surface.normal, scene.sun_texel_x), dot(surface.normal, scene.sun_texel_y)));
    let lifted = surface.position + surface.normal * (slope.x + slope.y + 0.35 * length(scene.sun_texel_y));
    let map = vec4f(lifted, 1.0) * scene.sun_map;
    let covered = all(map.xy > scene.sun_tile.xy) && all(map.xy < scene.sun_tile.zw);
    let unshadowed = select(1.0, textureSampleCompareLevel(atlas, nearer, map.xy, max(map.z, 0.0)), covered);
    return scene.sun * unshadowed * reflected(surface, scene.towards_sun);
}

// One word of the lights that may reach the grid's cell `bands`, and whether another word follows.
fn lights_in(bands: vec3u, view: u32, word: u32) -> vec2u {
    let at = bands + (word * 2 + view) * BANDS;
    return vec2u(grid[at.x].x & grid[at.y].y & grid[at.z].z, grid[at.z].w);
}

// All the light that a surface sends to the eye. `pixel` is its place on the screen, with 1 / depth in w.
fn shade(surface: Surface, pixel: vec4f, view: u32) -> vec3f {
    let depth_band = -log2(pixel.w) * eyes.depth_to_band.x + eyes.depth_to_band.y;
    let bands = vec3u(clamp(vec3f(pixel.xy * eyes.bands_per_pixel, depth_band), vec3f(0.0), vec3f(f32(BANDS - 1))));

    let ambient = mix(scene.ambient_below, scene.ambient_above, surface.normal.y * 0.5 + 0.5);
    var light = ambient * (surface.diffuse + surface.f0) + from_sun(surface);
    var word = 0u;
    loop {
        let listed = lights_in(bands, view, word);
        light += from_facets(surface, word, listed.x);
        word++;
        if listed.y == 0 {
            break;
        }
    }
    return light;
}
