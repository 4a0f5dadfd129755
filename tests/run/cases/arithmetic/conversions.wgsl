// A float past an integer type's range becomes the nearest integer that the float type can hold.

enable f16;

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_4i(vec4i(vec4(hide_f(3.9), -3.9, 1e20, -1e20))); //= 3 -3 2147483520 -2147483648
    put_4u(vec4u(vec4(hide_f(3.9), -1, 1e20, -1e20))); //= 3 0 4294967040 0
    put_i(i32(hide_f(2147483648.0))); //= 2147483520
    put_u(u32(hide_f(2147483648.0))); //= 2147483648
    put_u(u32(hide_f(4294967296.0))); //= 4294967040

    let huge = 1e20f;
    put_i(i32(huge)); //= 2147483520
    put_u(u32(-huge)); //= 0

    put_u(u32(hide_i(-1))); //= 0xffffffff
    put_i(i32(hide_u(0x80000000))); //= -2147483648
    put_f(f32(hide_u(0x80000000))); //= 2147483648
    put_f(f32(hide_i(-7))); //= -7
    put_2f(vec2f(vec2(hide_b(true), false))); //= 1 0
    put_3u(vec3u(vec3<bool>(vec3(hide_f(0.5), 0, -2)))); //= 1 0 1
}

//! dispatch halves
@compute @workgroup_size(1) fn halves() {
    put_2i(vec2i(vec2(f16(hide_f(65504)), -65504))); //= 65504 -65504
    put_2u(vec2u(vec2(f16(hide_f(65504)), -2))); //= 65504 0
    put_2f(vec2f(bitcast<vec2h>(hide_u(0xc0003c00)))); //= 1 -2
    put_2u(bitcast<vec2u>(vec4(f16(hide_f(1)), -2, 0, 0.5))); //= 0xc0003c00 0x38000000
}
