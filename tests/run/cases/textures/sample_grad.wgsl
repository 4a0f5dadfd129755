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

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let uv = vec2(hide_f(0.3), 0.6);
    let direction = vec3(-0.4, -1, -0.2); // the same place on face 3
    // Two texels a pixel choose level 1, and four level 2.
    let across = vec3(hide_f(0.25), 0, 0);
    let down = across.yxz;
    put_4f(textureSampleGrad(flat, nearest, uv, across.xy, down.xy)); //= 11 22 30 41
    put_4f(textureSampleGrad(flat, nearest, uv, across.xy, 2 * down.xy)); //= 10 21 30 42
    put_4f(textureSampleGrad(flat, nearest, uv, across.xy, down.xy, vec2(1, -2))); //= 12 20 30 41
    put_4f(textureSampleGrad(layers, nearest, uv, hide_u(1), 2 * across.xy, down.xy)); //= 10 21 31 42
    put_4f(textureSampleGrad(layers, nearest, uv, 9, across.xy, down.xy, vec2(1, -2))); //= 12 20 32 41
    put_4f(textureSampleGrad(volume, nearest, vec3(uv, 0.9), across, down)); //= 11 22 33 41
    put_4f(textureSampleGrad(volume, nearest, vec3(uv, 0.9), across, down, vec3(1, -2, -3))); //= 12 20 30 41
    put_4f(textureSampleGrad(cube, nearest, direction, 2 * across, 2 * across.zyx)); //= 11 22 33 41
}

//! dispatch cube_arrays
@compute @workgroup_size(1) fn cube_arrays() {
    let direction = vec3(-0.4, -1, -0.2);
    let across = vec3(hide_f(0.25), 0, 0);
    put_4f(textureSampleGrad(cubes, nearest, direction, 1u, 4 * across, 4 * across.zyx)); //= 10 21 39 42
}
