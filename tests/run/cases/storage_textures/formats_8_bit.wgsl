// The first texel is read, and the same value is stored in the second.

@group(0) @binding(0) var t_r8unorm: texture_storage_2d<r8unorm, read_write>;
@group(0) @binding(1) var t_r8snorm: texture_storage_2d<r8snorm, read_write>;
@group(0) @binding(2) var t_r8uint: texture_storage_2d<r8uint, read_write>;
@group(0) @binding(3) var t_r8sint: texture_storage_2d<r8sint, read_write>;
@group(0) @binding(4) var t_rg8unorm: texture_storage_2d<rg8unorm, read_write>;
@group(0) @binding(5) var t_rg8snorm: texture_storage_2d<rg8snorm, read_write>;
@group(0) @binding(6) var t_rg8uint: texture_storage_2d<rg8uint, read_write>;
@group(0) @binding(7) var t_rg8sint: texture_storage_2d<rg8sint, read_write>;
@group(0) @binding(8) var t_rgba8unorm: texture_storage_2d<rgba8unorm, read_write>;
@group(0) @binding(9) var t_rgba8snorm: texture_storage_2d<rgba8snorm, read_write>;
@group(0) @binding(10) var t_rgba8uint: texture_storage_2d<rgba8uint, read_write>;
@group(0) @binding(11) var t_rgba8sint: texture_storage_2d<rgba8sint, read_write>;
//! texture t_r8unorm 2d r8unorm 2 u8 51 0
//! texture t_r8snorm 2d r8snorm 2 u8 129 0
//! texture t_r8uint 2d r8uint 2 u8 255 0
//! texture t_r8sint 2d r8sint 2 u8 255 0
//! texture t_rg8unorm 2d rg8unorm 2 u8 51 255 0*2
//! texture t_rg8snorm 2d rg8snorm 2 u8 129 127 0*2
//! texture t_rg8uint 2d rg8uint 2 u8 255 2 0*2
//! texture t_rg8sint 2d rg8sint 2 u8 255 2 0*2
//! texture t_rgba8unorm 2d rgba8unorm 2 u8 51 255 0 153 0*4
//! texture t_rgba8snorm 2d rgba8snorm 2 u8 129 127 0 129 0*4
//! texture t_rgba8uint 2d rgba8uint 2 u8 255 2 3 4 0*4
//! texture t_rgba8sint 2d rgba8sint 2 u8 255 2 253 4 0*4

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_4f(textureLoad(t_r8unorm, vec2(0, 0))); //= ~0.2 0 0 1
    textureStore(t_r8unorm, vec2(1, 0), vec4(0.2, 1, 0, 0.6));
    put_4f(textureLoad(t_r8snorm, vec2(0, 0))); //= ~-1 0 0 1
    textureStore(t_r8snorm, vec2(1, 0), vec4(-1, 1, 0, -1));
    put_4u(textureLoad(t_r8uint, vec2(0, 0))); //= 255 0 0 1
    textureStore(t_r8uint, vec2(1, 0), vec4(255, 2, 3, 4));
    put_4i(textureLoad(t_r8sint, vec2(0, 0))); //= -1 0 0 1
    textureStore(t_r8sint, vec2(1, 0), vec4(-1, 2, -3, 4));
    put_4f(textureLoad(t_rg8unorm, vec2(0, 0))); //= ~0.2 ~1 0 1
    textureStore(t_rg8unorm, vec2(1, 0), vec4(0.2, 1, 0, 0.6));
    put_4f(textureLoad(t_rg8snorm, vec2(0, 0))); //= ~-1 ~1 0 1
    textureStore(t_rg8snorm, vec2(1, 0), vec4(-1, 1, 0, -1));
    put_4u(textureLoad(t_rg8uint, vec2(0, 0))); //= 255 2 0 1
    textureStore(t_rg8uint, vec2(1, 0), vec4(255, 2, 3, 4));
    put_4i(textureLoad(t_rg8sint, vec2(0, 0))); //= -1 2 0 1
    textureStore(t_rg8sint, vec2(1, 0), vec4(-1, 2, -3, 4));
    put_4f(textureLoad(t_rgba8unorm, vec2(0, 0))); //= ~0.2 ~1 ~0 ~0.6
    textureStore(t_rgba8unorm, vec2(1, 0), vec4(0.2, 1, 0, 0.6));
    put_4f(textureLoad(t_rgba8snorm, vec2(0, 0))); //= ~-1 ~1 ~0 ~-1
    textureStore(t_rgba8snorm, vec2(1, 0), vec4(-1, 1, 0, -1));
    put_4u(textureLoad(t_rgba8uint, vec2(0, 0))); //= 255 2 3 4
    textureStore(t_rgba8uint, vec2(1, 0), vec4(255, 2, 3, 4));
    put_4i(textureLoad(t_rgba8sint, vec2(0, 0))); //= -1 2 -3 4
    textureStore(t_rgba8sint, vec2(1, 0), vec4(-1, 2, -3, 4));
}
//! expect t_r8unorm u8 51  51
//! expect t_r8snorm u8 129  129
//! expect t_r8uint u8 255  255
//! expect t_r8sint u8 255  255
//! expect t_rg8unorm u8 51 255  51 255
//! expect t_rg8snorm u8 129 127  129 127
//! expect t_rg8uint u8 255 2  255 2
//! expect t_rg8sint u8 255 2  255 2
//! expect t_rgba8unorm u8 51 255 0 153  51 255 0 153
//! expect t_rgba8snorm u8 129 127 0 129  129 127 0 129
//! expect t_rgba8uint u8 255 2 3 4  255 2 3 4
//! expect t_rgba8sint u8 255 2 253 4  255 2 253 4
