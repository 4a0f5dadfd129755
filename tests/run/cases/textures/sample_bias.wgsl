@group(0) @binding(0) var nearest: sampler;
@group(0) @binding(2) var flat: texture_2d<f32>;
@group(0) @binding(3) var layers: texture_2d_array<f32>;
@group(0) @binding(4) var volume: texture_3d<f32>;
@group(0) @binding(5) var cube: texture_cube<f32>;
@group(0) @binding(6) var cubes: texture_cube_array<f32>;
//! sampler nearest
//! texture flat 2d rgba32float 8x8 levels=3 pattern=0
//! texture layers 2d-array rgba32float 8x8x3 levels=3 pattern=0
//! texture volume 3d rgba32float 8x8x8 levels=3 pattern=0
//! texture cube cube rgba32float 8x8x6 levels=3 pattern=0
//! texture cubes cube-array rgba32float 8x8x12 levels=3 pattern=0

//! draw cover main
@fragment fn main(@builtin(position) position: vec4f) {
    // Two texels a pixel choose level 1.
    let uv = vec2(0.3, 0.6) + (position.xy - 0.5) / 4;
    let direction = vec3(2 * uv.x - 1, -1, 1 - 2 * uv.y); // the same place on face 3
    put_4f(textureSampleBias(flat, nearest, uv, hide_f(1))); //= 10 21 30 42
    put_4f(textureSampleBias(flat, nearest, uv, -1, vec2(1, -2))); //= 13 22 30 40
    put_4f(textureSampleBias(layers, nearest, uv, hide_u(1), 1)); //= 10 21 31 42
    put_4f(textureSampleBias(layers, nearest, uv, hide_i(5), -1, vec2(1, -2))); //= 13 22 32 40
    put_4f(textureSampleBias(volume, nearest, vec3(uv, 0.9), 1)); //= 10 21 31 42
    put_4f(textureSampleBias(volume, nearest, vec3(uv, 0.9), -1, vec3(1, -2, -3))); //= 13 22 34 40
    put_4f(textureSampleBias(cube, nearest, direction, -1)); //= 12 24 33 40

    // The bias is clamped to [-16, 15.99], which leaves each of these at level 1.
    put_f(textureSampleBias(flat, nearest, uv / 65536, hide_f(100)).a); //= 41
    put_f(textureSampleBias(flat, nearest, uv * 65536, hide_f(-100)).a); //= 41
}

//! draw cover cube_arrays
@fragment fn cube_arrays(@builtin(position) position: vec4f) {
    let uv = vec2(0.3, 0.6) + (position.xy - 0.5) / 4;
    let direction = vec3(2 * uv.x - 1, -1, 1 - 2 * uv.y);
    put_4f(textureSampleBias(cubes, nearest, direction, hide_u(1), 1)); //= 10 21 39 42
}
