// A shift count is taken modulo 32.

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(1u << hide_u(33)); //= 2
    put_u(hide_u(0x80000000) >> hide_u(32)); //= 0x80000000
    put_u(hide_u(0x80000000) >> hide_u(0xffffffff)); //= 1
    put_i(hide_i(-64) >> hide_u(35)); //= -8
    put_i(hide_i(3) << hide_u(31)); //= -2147483648
    put_3i(vec3i(-8) >> vec3(hide_u(1), 34, 63)); //= -4 -2 -1
    put_u(1u << (hide_u(32) % 33)); //= 1
    put_u(1u << (hide_u(34) & 63)); //= 4

    let count = 36u;
    put_u(hide_u(1) << count); //= 16
    put_u(0xffffffffu << count); //= 0xfffffff0

    var bits = vec2(hide_u(3), 5);
    bits <<= vec2(hide_u(65), 2);
    put_2u(bits); //= 6 20
}
