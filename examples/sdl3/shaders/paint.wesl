// The compute pass: paints rings that spread from a point.

import package::palette::shade_between;

struct Rings {
    count: f32,
    center: vec2f,
    phase: f32,
}

@group(0) @binding(0) var<uniform> rings: Rings;
@group(0) @binding(1) var image: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(8, 8)
fn texel(@builtin(global_invocation_id) id: vec3u) {
    let uv = (vec2f(id.xy) + 0.5) / vec2f(textureDimensions(image));
    let wave = sin(radians(360) * (distance(uv, rings.center) * rings.count - rings.phase));
    textureStore(image, id.xy, vec4(shade_between(0.5 + 2 * wave), 1));
}
