// The first texel is read, and the same value is stored in the second.

@group(0) @binding(0) var t_r32uint: texture_storage_2d<r32uint, read_write>;
@group(0) @binding(1) var t_r32sint: texture_storage_2d<r32sint, read_write>;
@group(0) @binding(2) var t_r32float: texture_storage_2d<r32float, read_write>;
@group(0) @binding(3) var t_rg32uint: texture_storage_2d<rg32uint, read_write>;
@group(0) @binding(4) var t_rg32sint: texture_storage_2d<rg32sint, read_write>;
@group(0) @binding(5) var t_rg32float: texture_storage_2d<rg32float, read_write>;
@group(0) @binding(6) var t_rgba32uint: texture_storage_2d<rgba32uint, read_write>;
@group(0) @binding(7) var t_rgba32sint: texture_storage_2d<rgba32sint, read_write>;
@group(0) @binding(8) var t_rgba32float: texture_storage_2d<rgba32float, read_write>;
//! texture t_r32uint 2d r32uint 2 u32 4294967295 0
//! texture t_r32sint 2d r32sint 2 i32 -1 0
//! texture t_r32float 2d r32float 2 f32 -1.5 0
//! texture t_rg32uint 2d rg32uint 2 u32 4294967295 2 0*2
//! texture t_rg32sint 2d rg32sint 2 i32 -1 2 0*2
//! texture t_rg32float 2d rg32float 2 f32 -1.5 2 0*2
//! texture t_rgba32uint 2d rgba32uint 2 u32 4294967295 2 3 4 0*4
//! texture t_rgba32sint 2d rgba32sint 2 i32 -1 2 -3 4 0*4
//! texture t_rgba32float 2d rgba32float 2 f32 -1.5 2 0.25 4 0*4

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_4u(textureLoad(t_r32uint, vec2(0, 0))); //= 4294967295 0 0 1
    textureStore(t_r32uint, vec2(1, 0), vec4(4294967295, 2, 3, 4));
    put_4i(textureLoad(t_r32sint, vec2(0, 0))); //= -1 0 0 1
    textureStore(t_r32sint, vec2(1, 0), vec4(-1, 2, -3, 4));
    put_4f(textureLoad(t_r32float, vec2(0, 0))); //= -1.5 0 0 1
    textureStore(t_r32float, vec2(1, 0), vec4(-1.5, 2, 0.25, 4));
    put_4u(textureLoad(t_rg32uint, vec2(0, 0))); //= 4294967295 2 0 1
    textureStore(t_rg32uint, vec2(1, 0), vec4(4294967295, 2, 3, 4));
    put_4i(textureLoad(t_rg32sint, vec2(0, 0))); //= -1 2 0 1
    textureStore(t_rg32sint, vec2(1, 0), vec4(-1, 2, -3, 4));
    put_4f(textureLoad(t_rg32float, vec2(0, 0))); //= -1.5 2 0 1
    textureStore(t_rg32float, vec2(1, 0), vec4(-1.5, 2, 0.25, 4));
    put_4u(textureLoad(t_rgba32uint, vec2(0, 0))); //= 4294967295 2 3 4
    textureStore(t_rgba32uint, vec2(1, 0), vec4(4294967295, 2, 3, 4));
    put_4i(textureLoad(t_rgba32sint, vec2(0, 0))); //= -1 2 -3 4
    textureStore(t_rgba32sint, vec2(1, 0), vec4(-1, 2, -3, 4));
    put_4f(textureLoad(t_rgba32float, vec2(0, 0))); //= -1.5 2 0.25 4
    textureStore(t_rgba32float, vec2(1, 0), vec4(-1.5, 2, 0.25, 4));
}
//! expect t_r32uint u32 4294967295  4294967295
//! expect t_r32sint i32 -1  -1
//! expect t_r32float f32 -1.5  -1.5
//! expect t_rg32uint u32 4294967295 2  4294967295 2
//! expect t_rg32sint i32 -1 2  -1 2
//! expect t_rg32float f32 -1.5 2  -1.5 2
//! expect t_rgba32uint u32 4294967295 2 3 4  4294967295 2 3 4
//! expect t_rgba32sint i32 -1 2 -3 4  -1 2 -3 4
//! expect t_rgba32float f32 -1.5 2 0.25 4  -1.5 2 0.25 4
