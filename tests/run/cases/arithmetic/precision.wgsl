// In GLSL ES these builtins give results of low precision, literals have none, and an operator takes its operands'.

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(countOneBits(hide_u(7)) * 100000); //= 300000
    put_i(firstLeadingBit(hide_i(8)) << 20); //= 0x300000
    put_u(firstTrailingBit(hide_u(0)) >> 1); //= 0x7fffffff
    put_f(unpack2x16float(hide_u(0x3c01)).x * 1048576); //= 1049600
    put_f(quantizeToF16(hide_f(1025)) * 1025); //= 1050625
    put_u(insertBits(0x12345678u, 0xabcdeu, hide_u(8), 20)); //= 0x1abcde78
    put_f(select(100000.5, 2.5, hide_b(false)) * 2); //= 200001
    put_2u(select(vec2(100000u), vec2(7u), vec2(hide_b(false), true)) * 3); //= 300000 21
    put_f(mix(vec2(100000.5), vec2(1), vec2f(vec2(hide_b(false), true))).x); //= 100000.5
    put_i(i32(hide_b(true)) * 100000); //= 100000
    put_f(sqrt(f32(hide_b(true)) * 1e10)); //= 99999.9:100000.1
}

//! dispatch polyfills
@compute @workgroup_size(1) fn polyfills() {
    put_2f(ldexp(vec2(0.5, 3), vec2(hide_i(128), -2))); //= 0x1.ffp126:0x1.01p127 0.75
    put_f(ldexp(3e38, hide_i(-300))); //= 0
    let parts = frexp(vec3(hide_f(-12), 0, 0.25));
    put_3f(parts.fract); //= -0.75 0 0.5
    put_3i(parts.exp); //= 4 0 -1
    put_2u(reverseBits(vec2(hide_u(0x12345678), 1))); //= 0x1e6a2c48 0x80000000
}
