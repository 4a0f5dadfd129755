@group(0) @binding(0) var line: texture_1d<f32>;
@group(0) @binding(1) var flat: texture_2d<u32>;
@group(0) @binding(2) var layers: texture_2d_array<i32>;
@group(0) @binding(3) var volume: texture_3d<f32>;
@group(0) @binding(4) var cube: texture_cube<f32>;
@group(0) @binding(5) var cubes: texture_cube_array<f32>;
@group(1) @binding(0) var depth: texture_depth_2d;
@group(1) @binding(1) var depth_layers: texture_depth_2d_array;
@group(1) @binding(2) var depth_cube: texture_depth_cube;
@group(1) @binding(3) var depth_cubes: texture_depth_cube_array;
//! texture line 1d r32float 5
//! texture flat 2d r32uint 12x5 levels=4
//! texture layers 2d-array r32sint 6x4x7 levels=2
//! texture volume 3d r32float 4x6x10 levels=3
//! texture cube cube r32float 8x8x6 levels=4
//! texture cubes cube-array r32float 4x4x18 levels=2
//! texture depth 2d depth32float 7x2 levels=3
//! texture depth_layers 2d-array depth32float 2x6x5 levels=2
//! texture depth_cube cube depth32float 6x6x6 levels=3
//! texture depth_cubes cube-array depth32float 2x2x12 levels=2

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_2u(vec2(textureDimensions(line), textureDimensions(line, hide_i(0)))); //= 5 5
    put_4u(vec4(textureDimensions(flat), textureDimensions(flat, hide_u(3)))); //= 12 5 1 1
    put_4u(vec4(textureDimensions(layers), textureDimensions(layers, hide_i(1)))); //= 6 4 3 2
    put_3u(textureDimensions(volume)); //= 4 6 10
    put_3u(textureDimensions(volume, 1)); //= 2 3 5
    put_4u(vec4(textureDimensions(cube), textureDimensions(cube, 2))); //= 8 8 2 2
    put_4u(vec4(textureDimensions(depth), textureDimensions(depth, 1))); //= 7 2 3 1
    put_4u(vec4(textureDimensions(depth_layers), textureDimensions(depth_layers, 1))); //= 2 6 1 3
    put_4u(vec4(textureDimensions(depth_cube), textureDimensions(depth_cube, 1))); //= 6 6 3 3

    put_2u(vec2(textureNumLayers(layers), textureNumLayers(depth_layers))); //= 7 5
}

//! dispatch levels
@compute @workgroup_size(1) fn levels() {
    put_3u(vec3(textureNumLevels(line), textureNumLevels(flat), textureNumLevels(layers))); //= 1 4 2
    put_2u(vec2(textureNumLevels(volume), textureNumLevels(cube))); //= 3 4
    put_2u(vec2(textureNumLevels(depth), textureNumLevels(depth_layers))); //= 3 2
    put_u(textureNumLevels(depth_cube)); //= 3
}

//! dispatch cube_arrays
@compute @workgroup_size(1) fn cube_arrays() {
    put_4u(vec4(textureDimensions(cubes), textureDimensions(cubes, 1u))); //= 4 4 2 2
    put_4u(vec4(textureDimensions(depth_cubes), textureDimensions(depth_cubes, 1))); //= 2 2 1 1
    put_2u(vec2(textureNumLayers(cubes), textureNumLayers(depth_cubes))); //= 3 2
    put_2u(vec2(textureNumLevels(cubes), textureNumLevels(depth_cubes))); //= 2 2
}
