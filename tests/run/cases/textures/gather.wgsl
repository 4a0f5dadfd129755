@group(0) @binding(0) var nearest: sampler;
@group(0) @binding(1) var flat: texture_2d<f32>;
@group(0) @binding(2) var layers: texture_2d_array<u32>;
@group(0) @binding(3) var cube: texture_cube<f32>;
@group(0) @binding(4) var cubes: texture_cube_array<i32>;
//! sampler nearest
//! texture flat 2d rgba32float 8x8 levels=2 pattern=0
//! texture layers 2d-array rgba32uint 8x8x3 pattern=0
//! texture cube cube rgba32float 8x8x6 pattern=0
//! texture cubes cube-array rgba32sint 8x8x12 pattern=0

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let uv = vec2(hide_f(0.25), 0.5);   // between columns 1 and 2, and rows 3 and 4
    let direction = vec3(-0.5, -1, 0);  // the same place on face 3
    put_4f(textureGather(0, flat, nearest, uv)); //= 11 12 12 11
    put_4f(textureGather(1u, flat, nearest, uv)); //= 24 24 23 23
    put_4f(textureGather(3, flat, nearest, uv)); //= 40*4
    put_4f(textureGather(1, flat, nearest, uv, vec2(1, -2))); //= 22 22 21 21
    put_4u(textureGather(2, layers, nearest, uv, hide_i(1))); //= 31*4
    put_4u(textureGather(2, layers, nearest, uv, hide_u(3))); //= 32*4
    put_4u(textureGather(0, layers, nearest, uv, hide_u(1), vec2(1, -2))); //= 12 13 13 12
    put_4f(textureGather(0, cube, nearest, direction)); //= 11 12 12 11
    put_4f(textureGather(2, cube, nearest, direction)); //= 33*4
    put_4i(textureGather(2, cubes, nearest, direction, hide_u(1))); //= 39*4
}
