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
@group(0) @binding(7) var linear: sampler;
//! sampler linear filter=linear

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let uv = vec2(hide_f(0.3), 0.6);
    let direction = vec3(-0.4, -1, -0.2); // the same place on face 3
    put_4f(textureSampleLevel(line, nearest, uv.x, 0)); //= 12 20 30 40
    put_4f(textureSampleLevel(flat, nearest, uv, hide_f(1))); //= 11 22 30 41
    put_4f(textureSampleLevel(flat, nearest, uv, hide_f(9))); //= 10 21 30 42
    put_4f(textureSampleLevel(flat, nearest, uv, hide_f(-3), vec2(1, -2))); //= 13 22 30 40
    put_4f(textureSampleLevel(layers, nearest, uv, hide_i(2), 1)); //= 11 22 32 41
    put_4f(textureSampleLevel(layers, nearest, uv, hide_u(0xffffffff), 1)); //= 11 22 32 41
    put_4f(textureSampleLevel(layers, nearest, uv, hide_i(0x7fffffff), 1)); //= 11 22 32 41
    put_4f(textureSampleLevel(layers, nearest, uv, hide_i(-4), 1, vec2(1, -2))); //= 12 20 30 41
    put_4f(textureSampleLevel(volume, nearest, vec3(uv, 0.9), 2)); //= 10 21 31 42
    put_4f(textureSampleLevel(volume, nearest, vec3(uv, 0.9), 0, vec3(1, -2, -3))); //= 13 22 34 40
    put_4f(textureSampleLevel(cube, nearest, direction, 1)); //= 11 22 33 41
    put_4f(textureSampleLevel(flat, linear, vec2(0.5), 0.5)); //= ~12.5 ~22.5 ~30 ~40.5
}

//! dispatch cube_arrays
@compute @workgroup_size(1) fn cube_arrays() {
    let direction = vec3(-0.4, -1, -0.2);
    put_4f(textureSampleLevel(cubes, nearest, direction, hide_u(1), 0)); //= 12 24 39 40
}
