@group(0) @binding(0) var nearest: sampler;
@group(0) @binding(1) var line: texture_1d<f32>;
@group(0) @binding(2) var flat: texture_2d<f32>;
@group(0) @binding(3) var layers: texture_2d_array<f32>;
@group(0) @binding(4) var volume: texture_3d<f32>;
@group(0) @binding(5) var cube: texture_cube<f32>;
@group(0) @binding(6) var cubes: texture_cube_array<f32>;
//! sampler nearest
//! texture line 1d rgba32float 8 pattern=0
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
    put_4f(textureSample(line, nearest, uv.x)); //= 12 20 30 40
    put_4f(textureSample(flat, nearest, uv)); //= 11 22 30 41
    put_4f(textureSample(flat, nearest, uv, vec2(1, -2))); //= 12 20 30 41
    put_4f(textureSample(layers, nearest, uv, hide_u(1))); //= 11 22 31 41
    put_4f(textureSample(layers, nearest, uv, hide_i(-1))); //= 11 22 30 41
    put_4f(textureSample(layers, nearest, uv, hide_u(1000000), vec2(1, -2))); //= 12 20 32 41
    put_4f(textureSample(volume, nearest, vec3(uv, 0.9))); //= 11 22 33 41
    put_4f(textureSample(volume, nearest, vec3(uv, 0.9), vec3(1, -2, -3))); //= 12 20 30 41
    put_4f(textureSample(cube, nearest, direction)); //= 11 22 33 41
}

//! draw cover cube_arrays
@fragment fn cube_arrays(@builtin(position) position: vec4f) {
    let uv = vec2(0.3, 0.6) + (position.xy - 0.5) / 4;
    let direction = vec3(2 * uv.x - 1, -1, 1 - 2 * uv.y);
    put_4f(textureSample(cubes, nearest, direction, hide_i(1))); //= 11 22 39 41
    put_4f(textureSample(cubes, nearest, direction, hide_i(7))); //= 11 22 39 41
}
