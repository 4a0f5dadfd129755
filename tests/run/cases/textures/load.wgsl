@group(0) @binding(0) var line: texture_1d<u32>;
@group(0) @binding(1) var flat: texture_2d<f32>;
@group(0) @binding(2) var layers: texture_2d_array<i32>;
@group(0) @binding(3) var volume: texture_3d<f32>;
@group(0) @binding(4) var depth: texture_depth_2d;
@group(0) @binding(5) var depth_layers: texture_depth_2d_array;
//! texture line 1d rgba32uint 4 pattern=0
//! texture flat 2d rgba32float 8x4 levels=3 pattern=0
//! texture layers 2d-array rgba32sint 8x4x5 levels=2 pattern=0
//! texture volume 3d rgba32float 8x4x6 levels=2 pattern=0
//! texture depth 2d depth32float 8x4 levels=2 pattern=0
//! texture depth_layers 2d-array depth32float 8x4x3 levels=2 pattern=0

//! dispatch in_range
@compute @workgroup_size(1) fn in_range() {
    put_4u(textureLoad(line, hide_i(3), 0)); //= 13 20 30 40
    put_4f(textureLoad(flat, vec2(hide_u(7), 3), 0)); //= 17 23 30 40
    put_4f(textureLoad(flat, vec2(hide_i(1), 0), hide_u(2))); //= 11 20 30 42
    put_4i(textureLoad(layers, vec2(hide_u(3), 1), hide_i(4), hide_i(1))); //= 13 21 34 41
    put_4i(textureLoad(layers, vec2(hide_i(7), 2), hide_u(3), 0u)); //= 17 22 33 40
    put_4f(textureLoad(volume, vec3(hide_i(3), 1, 2), hide_i(1))); //= 13 21 32 41
    put_4f(textureLoad(volume, vec3(hide_u(7), 3, 5), 0)); //= 17 23 35 40
    put_depth(textureLoad(depth, vec2(hide_i(3), 1), hide_u(1))); //= 10013
    put_depth(textureLoad(depth_layers, vec2(hide_u(7), 3), hide_i(2), 0)); //= 237
}

// Each gives some texel of the texture, or zeros with an alpha of 0 or 1.
//! dispatch out_of_range
@compute @workgroup_size(1) fn out_of_range() {
    put_4u(textureLoad(line, hide_i(4), 0)); //= 0|10:13 0|20 0|30 0|1|40
    put_4u(textureLoad(line, 0, hide_u(1))); //= 0|10:13 0|20 0|30 0|1|40
    put_4f(textureLoad(flat, vec2(hide_i(-1), 4), 0)); //= 0|10:17 0|20:23 0|30 0|1|40:42
    put_4f(textureLoad(flat, vec2(hide_u(4), 2), 1)); //= 0|10:17 0|20:23 0|30 0|1|40:42
    put_4f(textureLoad(flat, vec2(7, 3), hide_i(3))); //= 0|10:17 0|20:23 0|30 0|1|40:42
    put_4f(textureLoad(flat, vec2(0, 0), hide_i(-1))); //= 0|10:17 0|20:23 0|30 0|1|40:42
    put_4i(textureLoad(layers, vec2(0, 0), hide_u(5), 0)); //= 0|10:17 0|20:23 0|30:34 0|1|40:41
    put_4i(textureLoad(layers, vec2(0u, 0), hide_i(-1), 1)); //= 0|10:17 0|20:23 0|30:34 0|1|40:41
    put_4f(textureLoad(volume, vec3(0, 0, hide_u(3)), 1)); //= 0|10:17 0|20:23 0|30:35 0|1|40:41
    put_depth(textureLoad(depth, vec2(8, 0), hide_u(0xffffffff))); //= 0:37|10000:10013
    put_depth(textureLoad(depth_layers, vec2(0, hide_i(-9)), 3, 2)); //= 0:237|10000:10213
}
