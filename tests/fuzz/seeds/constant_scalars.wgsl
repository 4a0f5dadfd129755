// options: must_compile
const_assert floor(-1.5) == -2 && fract(-1.25) == 0.75 && sign(-3.0) == -1 && saturate(7.0) == 1;
const_assert exp2(3.0) == 8 && log2(8.0) == 3 && inverseSqrt(4.0) == 0.5 && step(1.0, 1.0) == 1;
const_assert cos(0.0) == 1 && tan(0.0) == 0 && acosh(1.0) == 0 && asinh(0.0) == 0;
const_assert abs(degrees(atan2(1.0, -1.0)) - 135) < 1e-9;
const_assert countOneBits(-2i) == 31 && countLeadingZeros(255u) == 24;
const_assert pack4x8snorm(vec4(1.0, -1, 0, 2)) == 0x7f00817f;
const_assert pack4xI8Clamp(vec4(200, -200, -1, 1)) == 0x01ff807f && pack4xU8(vec4(257u, 2, 3, 4)) == 0x04030201;
const_assert all(unpack4x8snorm(0x7f008180) == vec4(-1, -1, 0, 1));
const_assert all(unpack2x16unorm(0xffff) == vec2(1, 0)) && all(unpack4xU8(0x04030201) == vec4(1, 2, 3, 4));

@group(0) @binding(0) var<storage, read_write> values: array<f32, 12>;
@compute @workgroup_size(1) fn main() {
    switch i32(values[0]) {
        case 1, 2, 3 { values = array<f32, 12>(); }
        default { values[1] = pow(fract(values[2]), floor(1.5)); }
    }
}
