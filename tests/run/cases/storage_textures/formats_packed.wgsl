// The first texel is read, and the same value is stored in the second.

@group(0) @binding(0) var t_rgb10a2unorm: texture_storage_2d<rgb10a2unorm, read_write>;
@group(0) @binding(1) var t_rgb10a2uint: texture_storage_2d<rgb10a2uint, read_write>;
@group(0) @binding(2) var t_rg11b10ufloat: texture_storage_2d<rg11b10ufloat, read_write>;
//! texture t_rgb10a2unorm 2d rgb10a2unorm 2 u32 0xfff003ff 0
//! texture t_rgb10a2uint 2d rgb10a2uint 2 u32 0x40300801 0
//! texture t_rg11b10ufloat 2d rg11b10ufloat 2 u32 0x702003c0 0

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_4f(textureLoad(t_rgb10a2unorm, vec2(0, 0))); //= 1 0 1 1
    textureStore(t_rgb10a2unorm, vec2(1, 0), vec4(1, 0, 1, 1));
    put_4u(textureLoad(t_rgb10a2uint, vec2(0, 0))); //= 1 2 3 1
    textureStore(t_rgb10a2uint, vec2(1, 0), vec4(1, 2, 3, 1));
    put_4f(textureLoad(t_rg11b10ufloat, vec2(0, 0))); //= 1 2 0.5 1
    textureStore(t_rg11b10ufloat, vec2(1, 0), vec4(1, 2, 0.5, 1));
}
//! expect t_rgb10a2unorm u32 0xfff003ff  0xfff003ff
//! expect t_rgb10a2uint u32 0x40300801  0x40300801
//! expect t_rg11b10ufloat u32 0x702003c0  0x702003c0
