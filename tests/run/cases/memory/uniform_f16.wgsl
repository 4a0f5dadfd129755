enable f16;

struct Uniforms {
    scalar: f16,              // 0
    square: mat2x2h,          // 4
    tall: mat3x3h,            // 16
    wide: mat4x2h,            // 40
    pairs: array<mat2x4h, 2>, // 56
    halves: array<f16, 3>,    // 88
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var<storage, read_write> copy: Uniforms;
//! buffer uniforms f16 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23
//!   24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47
//! buffer copy f16 -1*48

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_2f(vec2f(uniforms.square[hide_u(1)])); //= 4 5
    put_3f(vec3f(uniforms.tall[hide_u(2)])); //= 16 17 18
    put_f(f32(uniforms.wide[hide_u(3)][hide_u(1)])); //= 27
    put_4f(vec4f(uniforms.pairs[hide_u(1)][hide_u(1)])); //= 40 41 42 43
    put_f(f32(uniforms.halves[hide_u(1)])); //= 45
    put_2f(vec2f(uniforms.square * vec2h(1, 2))); //= 10 13
    copy = uniforms;
}
//! expect copy f16 0 -1 2 3 4 5 -1 -1  8 9 10 -1 12 13 14 -1 16 17 18 -1  20 21 22 23 24 25 26 27
//!   28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43  44 45 46 -1
