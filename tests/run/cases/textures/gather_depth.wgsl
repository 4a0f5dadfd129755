@group(0) @binding(0) var nearest: sampler;
//! sampler nearest
@group(0) @binding(1) var flat: texture_depth_2d;
@group(0) @binding(2) var layers: texture_depth_2d_array;
@group(0) @binding(3) var cube: texture_depth_cube;
@group(0) @binding(4) var cubes: texture_depth_cube_array;
//! texture flat 2d depth32float 8x8 levels=3 pattern=0
//! texture layers 2d-array depth32float 8x8x3 levels=3 pattern=0
//! texture cube cube depth32float 8x8x6 levels=3 pattern=0
//! texture cubes cube-array depth32float 8x8x12 levels=3 pattern=0
@group(0) @binding(5) var less: sampler_comparison;
//! sampler less compare=less

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let uv = vec2(hide_f(0.25), 0.5);   // between columns 1 and 2, and rows 3 and 4
    let direction = vec3(-0.5, -1, 0);  // the same place on face 3
    put_4f(textureGather(flat, nearest, uv) * 65536); //= 41 42 32 31
    put_4f(textureGather(flat, nearest, uv, vec2(1, -2)) * 65536); //= 22 23 13 12
    put_4f(textureGather(layers, nearest, uv, hide_i(1)) * 65536); //= 141 142 132 131
    put_4f(textureGather(layers, nearest, uv, hide_u(9), vec2(1, -2)) * 65536); //= 222 223 213 212
    put_4f(textureGather(cube, nearest, direction) * 65536); //= 341 342 332 331
    put_4f(textureGather(cubes, nearest, direction, hide_u(1)) * 65536); //= 941 942 932 931

    put_4f(textureGatherCompare(flat, less, uv, 41.5 / 65536)); //= 0 1 0 0
    put_4f(textureGatherCompare(flat, less, uv, 12.5 / 65536, vec2(1, -2))); //= 1 1 1 0
    put_4f(textureGatherCompare(layers, less, uv, hide_u(1), 135. / 65536)); //= 1 1 0 0
    put_4f(textureGatherCompare(layers, less, uv, hide_i(2), 222.5 / 65536, vec2(1, -2))); //= 0 1 0 0
    put_4f(textureGatherCompare(cube, less, direction, 331.5 / 65536)); //= 1 1 1 0
    put_4f(textureGatherCompare(cubes, less, direction, hide_i(1), 941.5 / 65536)); //= 0 1 0 0
}
