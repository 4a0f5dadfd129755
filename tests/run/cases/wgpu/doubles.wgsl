// f64. Each is put as the high word of its bits, then the low one.
//! option wgpu
fn hide_d(value: f64) -> f64 { return bitcast<f64>(bitcast<u64>(value) ^ u64(hidden_zero)); }
fn put_d(value: f64) { put_2u(bitcast<vec2u>(value).yx); }

struct Record { small: f32, wide: f64, matrix: mat2x2<f64> }
//! buffer given 0 0 1 0x3ff00000  0 0x3ff00000 0 0x40000000  0 0x40080000 0 0x40100000
@group(0) @binding(0) var<uniform> given: Record;

//! dispatch arithmetic
@compute @workgroup_size(1) fn arithmetic() {
    put_d(hide_d(1) + 0x1p-52); //= 0x3ff00000 1
    put_d(hide_d(0.1lf)); //= 0x3fb99999 0x9999999a
    put_d(hide_d(1) / 3); //= 0x3fd55555 0x55555555
    put_d(-hide_d(1e300) * 2); //= 0xfe47e43c 0x8800759c
    put_d(abs(-given.wide)); //= 0x3ff00000 1
    put_d(clamp(hide_d(7), 1, given.wide)); //= 0x3ff00000 1
    put_d(fma(hide_d(2), 3, 4)); //= 0x40240000 0
    put_b(given.wide > 1); //= 1
    put_2f(vec2f(given.matrix * vec2(hide_d(1), 10))); //= 31 42
    put_2f(vec2f((given.matrix + transpose(given.matrix))[1])); //= 5 8
    put_4u(bitcast<vec4u>(vec2(given.wide, 2))); //= 1 0x3ff00000 0 0x40000000
}

//! dispatch conversions
@compute @workgroup_size(1) fn conversions() {
    put_d(f64(hide_f(0.1))); //= 0x3fb99999 0xa0000000
    put_d(f64(hide_u(0xffffffff))); //= 0x41efffff 0xffe00000
    put_f(f32(given.wide)); //= 1
    put_i(i32(hide_d(1e30))); //= 2147483647
    put_i(i32(hide_d(-2.75))); //= -2
    put_u(u32(hide_d(-1))); //= 0
    put_2u(bitcast<vec2u>(i64(hide_d(1e30)))); //= 0xfffffc00 0x7fffffff
    put_d(f64(i64(hide_i(-1)) << 40)); //= 0xc2700000 0
}

//! dispatch builtins
@compute @workgroup_size(1) fn builtins() {
    put_d(sqrt(hide_d(2))); //= 0x3ff6a09e 0x667f3bcd
    put_d(floor(hide_d(4294967296.5))); //= 0x41f00000 0
    put_d(hide_d(7.5) % 2); //= 0x3ff80000 0
    put_f(f32(length(vec2(hide_d(3), 4)))); //= 5
    put_f(f32(determinant(given.matrix))); //= -2
    put_i(frexp(hide_d(0x1p1000)).exp); //= 1001
    put_d(modf(given.wide).fract); //= 0x3cb00000 0
    put_d(ldexp(hide_d(1), 1000)); //= 0x7e700000 0
}
