@group(0) @binding(0) var line: texture_storage_1d<rgba32uint, read>;
@group(0) @binding(1) var flat: texture_storage_2d<rgba32float, read>;
@group(0) @binding(2) var layers: texture_storage_2d_array<rgba32sint, read>;
@group(0) @binding(3) var volume: texture_storage_3d<rgba32uint, read_write>;
//! texture line 1d rgba32uint 5 pattern=0
//! texture flat 2d rgba32float 4x3 pattern=0
//! texture layers 2d-array rgba32sint 3x2x4 pattern=0
//! texture volume 3d rgba32uint 2x3x4 pattern=0

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_4u(textureLoad(line, hide_u(4))); //= 14 20 30 40
    put_4f(textureLoad(flat, vec2(hide_i(3), 2))); //= 13 22 30 40
    put_4i(textureLoad(layers, vec2(hide_u(2), 1), hide_i(3))); //= 12 21 33 40
    put_4u(textureLoad(volume, vec3(hide_i(1), 2, 3))); //= 11 22 33 40

    put_3u(vec3(textureDimensions(line), textureDimensions(flat))); //= 5 4 3
    put_3u(vec3(textureDimensions(layers), textureNumLayers(layers))); //= 3 2 4
    put_3u(textureDimensions(volume)); //= 2 3 4

    put_4u(textureLoad(line, hide_i(-1))); //= 0|10:14 0|20 0|30 0|1|40
    put_4f(textureLoad(flat, vec2(0, hide_u(3)))); //= 0|10:13 0|20:22 0|30 0|1|40
    put_4i(textureLoad(layers, vec2(0, 0), hide_u(4))); //= 0|10:12 0|20:21 0|30:33 0|1|40
    put_4u(textureLoad(volume, vec3(2, 0, hide_i(4)))); //= 0|10:11 0|20:22 0|30:33 0|1|40
}
