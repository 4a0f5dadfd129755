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

//! draw cover main
@fragment fn main(@builtin(position) position: vec4f) {
    // Two texels a pixel choose level 1.
    let uv = vec2(0.3, 0.6) + (position.xy - 0.5) / 4;
    let direction = vec3(2 * uv.x - 1, -1, 1 - 2 * uv.y); // the same place on face 3
    put_depth(textureSample(flat, nearest, uv)); //= 10021
    put_depth(textureSample(flat, nearest, uv, vec2(1, -2))); //= 10002
    put_depth(textureSample(layers, nearest, uv, hide_u(1))); //= 10121
    put_depth(textureSample(layers, nearest, uv, hide_i(3), vec2(1, -2))); //= 10202
    put_depth(textureSample(cube, nearest, direction)); //= 10321

    put_depth(textureSampleLevel(flat, nearest, uv, hide_i(2))); //= 20010
    put_depth(textureSampleLevel(flat, nearest, uv, hide_i(-1), vec2(1, -2))); //= 23
    put_depth(textureSampleLevel(layers, nearest, uv, hide_u(2), hide_u(7))); //= 20210
    put_depth(textureSampleLevel(layers, nearest, uv, hide_u(2), hide_u(0xffffffff))); //= 20210
    put_depth(textureSampleLevel(layers, nearest, uv, hide_i(1), 0u, vec2(1, -2))); //= 123
    put_depth(textureSampleLevel(cube, nearest, direction, 0)); //= 342
}

//! draw cover cube_arrays
@fragment fn cube_arrays(@builtin(position) position: vec4f) {
    let uv = vec2(0.3, 0.6) + (position.xy - 0.5) / 4;
    let direction = vec3(2 * uv.x - 1, -1, 1 - 2 * uv.y);
    put_depth(textureSample(cubes, nearest, direction, hide_i(1))); //= 10921
    put_depth(textureSampleLevel(cubes, nearest, direction, hide_u(1), 2)); //= 20910
}
