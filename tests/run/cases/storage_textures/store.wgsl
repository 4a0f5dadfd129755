// A store outside the texture writes nothing: clamping it would show as a 9.

@group(0) @binding(0) var line: texture_storage_1d<r32uint, write>;
@group(0) @binding(1) var flat: texture_storage_2d<r32float, write>;
@group(0) @binding(2) var layers: texture_storage_2d_array<r32sint, write>;
@group(0) @binding(3) var volume: texture_storage_3d<r32uint, read_write>;
//! texture line 1d r32uint 3
//! texture flat 2d r32float 3x2
//! texture layers 2d-array r32sint 2x2x3
//! texture volume 3d r32uint 2x2x3

//! dispatch main
@compute @workgroup_size(1) fn main() {
    textureStore(line, hide_i(2), vec4(1));
    textureStore(flat, vec2(hide_u(2), 1), vec4(1.5));
    textureStore(layers, vec2(hide_u(1), 0), hide_i(2), vec4(-1));
    textureStore(layers, vec2(hide_i(0), 1), hide_u(1), vec4(-2));
    textureStore(volume, vec3(hide_i(0), 1, 2), vec4(1));

    textureStore(line, hide_u(3), vec4(9));
    textureStore(line, hide_i(-1), vec4(9));
    textureStore(flat, vec2(hide_i(3), 0), vec4(9));
    textureStore(flat, vec2(0, 2), vec4(9));
    textureStore(layers, vec2(0, 0), hide_i(-1), vec4(9));
    textureStore(layers, vec2(0, 0), hide_u(3), vec4(9));
    textureStore(volume, vec3(0, 0, hide_u(3)), vec4(9));
}
//! expect line 0 0 1
//! expect flat f32 0 0 0  0 0 1.5
//! expect layers i32 0 0 0 0  0 0 -2 0  0 -1 0 0
//! expect volume 0*8 0 0 1 0
