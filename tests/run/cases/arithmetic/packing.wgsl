// The packed dot products are native instructions for Vulkan 1.3 only.

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(dot4U8Packed(hide_u(0xff030201), 0x02010203)); //= 520
    put_i(dot4I8Packed(hide_u(0xff030281), 0x020102ff)); //= 132
    put_u(pack4xI8(vec4(hide_i(-1), 2, 300, -200))); //= 0x382c02ff
    put_u(pack4xI8Clamp(vec4(hide_i(-1), 2, 300, -200))); //= 0x807f02ff
    put_u(pack4xU8(vec4(hide_u(1), 2, 300, 255))); //= 0xff2c0201
    put_u(pack4xU8Clamp(vec4(hide_u(1), 2, 300, 0xffffffff))); //= 0xffff0201
    put_4i(unpack4xI8(hide_u(0x807f02ff))); //= -1 2 127 -128
    put_4u(unpack4xU8(hide_u(0x807f02ff))); //= 255 2 127 128
    put_u(pack4x8unorm(vec4(hide_f(0), 1, 2, -1))); //= 0x00ffff00
    put_u(pack2x16float(vec2(hide_f(1), -2))); //= 0xc0003c00
}
