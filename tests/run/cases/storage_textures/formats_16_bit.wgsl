// The first texel is read, and the same value is stored in the second.

@group(0) @binding(0) var t_r16unorm: texture_storage_2d<r16unorm, read_write>;
@group(0) @binding(1) var t_r16snorm: texture_storage_2d<r16snorm, read_write>;
@group(0) @binding(2) var t_r16uint: texture_storage_2d<r16uint, read_write>;
@group(0) @binding(3) var t_r16sint: texture_storage_2d<r16sint, read_write>;
@group(0) @binding(4) var t_r16float: texture_storage_2d<r16float, read_write>;
@group(0) @binding(5) var t_rg16unorm: texture_storage_2d<rg16unorm, read_write>;
@group(0) @binding(6) var t_rg16snorm: texture_storage_2d<rg16snorm, read_write>;
@group(0) @binding(7) var t_rg16uint: texture_storage_2d<rg16uint, read_write>;
@group(0) @binding(8) var t_rg16sint: texture_storage_2d<rg16sint, read_write>;
@group(0) @binding(9) var t_rg16float: texture_storage_2d<rg16float, read_write>;
@group(0) @binding(10) var t_rgba16unorm: texture_storage_2d<rgba16unorm, read_write>;
@group(0) @binding(11) var t_rgba16snorm: texture_storage_2d<rgba16snorm, read_write>;
@group(0) @binding(12) var t_rgba16uint: texture_storage_2d<rgba16uint, read_write>;
@group(0) @binding(13) var t_rgba16sint: texture_storage_2d<rgba16sint, read_write>;
@group(0) @binding(14) var t_rgba16float: texture_storage_2d<rgba16float, read_write>;
//! texture t_r16unorm 2d r16unorm 2 u16 13107 0
//! texture t_r16snorm 2d r16snorm 2 u16 32769 0
//! texture t_r16uint 2d r16uint 2 u16 65535 0
//! texture t_r16sint 2d r16sint 2 u16 65535 0
//! texture t_r16float 2d r16float 2 f16 -1.5 0
//! texture t_rg16unorm 2d rg16unorm 2 u16 13107 65535 0*2
//! texture t_rg16snorm 2d rg16snorm 2 u16 32769 32767 0*2
//! texture t_rg16uint 2d rg16uint 2 u16 65535 2 0*2
//! texture t_rg16sint 2d rg16sint 2 u16 65535 2 0*2
//! texture t_rg16float 2d rg16float 2 f16 -1.5 2 0*2
//! texture t_rgba16unorm 2d rgba16unorm 2 u16 13107 65535 0 39321 0*4
//! texture t_rgba16snorm 2d rgba16snorm 2 u16 32769 32767 0 32769 0*4
//! texture t_rgba16uint 2d rgba16uint 2 u16 65535 2 3 4 0*4
//! texture t_rgba16sint 2d rgba16sint 2 u16 65535 2 65533 4 0*4
//! texture t_rgba16float 2d rgba16float 2 f16 -1.5 2 0.25 4 0*4

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_4f(textureLoad(t_r16unorm, vec2(0, 0))); //= ~0.2 0 0 1
    textureStore(t_r16unorm, vec2(1, 0), vec4(0.2, 1, 0, 0.6));
    put_4f(textureLoad(t_r16snorm, vec2(0, 0))); //= ~-1 0 0 1
    textureStore(t_r16snorm, vec2(1, 0), vec4(-1, 1, 0, -1));
    put_4u(textureLoad(t_r16uint, vec2(0, 0))); //= 65535 0 0 1
    textureStore(t_r16uint, vec2(1, 0), vec4(65535, 2, 3, 4));
    put_4i(textureLoad(t_r16sint, vec2(0, 0))); //= -1 0 0 1
    textureStore(t_r16sint, vec2(1, 0), vec4(-1, 2, -3, 4));
    put_4f(textureLoad(t_r16float, vec2(0, 0))); //= -1.5 0 0 1
    textureStore(t_r16float, vec2(1, 0), vec4(-1.5, 2, 0.25, 4));
    put_4f(textureLoad(t_rg16unorm, vec2(0, 0))); //= ~0.2 ~1 0 1
    textureStore(t_rg16unorm, vec2(1, 0), vec4(0.2, 1, 0, 0.6));
    put_4f(textureLoad(t_rg16snorm, vec2(0, 0))); //= ~-1 ~1 0 1
    textureStore(t_rg16snorm, vec2(1, 0), vec4(-1, 1, 0, -1));
    put_4u(textureLoad(t_rg16uint, vec2(0, 0))); //= 65535 2 0 1
    textureStore(t_rg16uint, vec2(1, 0), vec4(65535, 2, 3, 4));
    put_4i(textureLoad(t_rg16sint, vec2(0, 0))); //= -1 2 0 1
    textureStore(t_rg16sint, vec2(1, 0), vec4(-1, 2, -3, 4));
    put_4f(textureLoad(t_rg16float, vec2(0, 0))); //= -1.5 2 0 1
    textureStore(t_rg16float, vec2(1, 0), vec4(-1.5, 2, 0.25, 4));
    put_4f(textureLoad(t_rgba16unorm, vec2(0, 0))); //= ~0.2 ~1 ~0 ~0.6
    textureStore(t_rgba16unorm, vec2(1, 0), vec4(0.2, 1, 0, 0.6));
    put_4f(textureLoad(t_rgba16snorm, vec2(0, 0))); //= ~-1 ~1 ~0 ~-1
    textureStore(t_rgba16snorm, vec2(1, 0), vec4(-1, 1, 0, -1));
    put_4u(textureLoad(t_rgba16uint, vec2(0, 0))); //= 65535 2 3 4
    textureStore(t_rgba16uint, vec2(1, 0), vec4(65535, 2, 3, 4));
    put_4i(textureLoad(t_rgba16sint, vec2(0, 0))); //= -1 2 -3 4
    textureStore(t_rgba16sint, vec2(1, 0), vec4(-1, 2, -3, 4));
    put_4f(textureLoad(t_rgba16float, vec2(0, 0))); //= -1.5 2 0.25 4
    textureStore(t_rgba16float, vec2(1, 0), vec4(-1.5, 2, 0.25, 4));
}
//! expect t_r16unorm u16 13107  13107
//! expect t_r16snorm u16 32769  32769
//! expect t_r16uint u16 65535  65535
//! expect t_r16sint u16 65535  65535
//! expect t_r16float f16 -1.5  -1.5
//! expect t_rg16unorm u16 13107 65535  13107 65535
//! expect t_rg16snorm u16 32769 32767  32769 32767
//! expect t_rg16uint u16 65535 2  65535 2
//! expect t_rg16sint u16 65535 2  65535 2
//! expect t_rg16float f16 -1.5 2  -1.5 2
//! expect t_rgba16unorm u16 13107 65535 0 39321  13107 65535 0 39321
//! expect t_rgba16snorm u16 32769 32767 0 32769  32769 32767 0 32769
//! expect t_rgba16uint u16 65535 2 3 4  65535 2 3 4
//! expect t_rgba16sint u16 65535 2 65533 4  65535 2 65533 4
//! expect t_rgba16float f16 -1.5 2 0.25 4  -1.5 2 0.25 4
