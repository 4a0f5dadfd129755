// Two-row matrices have columns 8 bytes apart, which std140 cannot say.

struct Inner { before: f32, matrix: mat3x2f, after: f32, @size(20) last: f32 }
struct Uniforms {
    square: mat2x2f,             // 0
    wide: mat4x2f,               // 16
    inner: array<Inner, 2>,      // 48, 56 bytes each
    matrices: array<mat2x2f, 2>, // 160
    tall: mat2x3f,               // 192
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var<uniform> bare: mat3x2f;
@group(0) @binding(2) var<storage, read_write> copy: Uniforms;
//! buffer uniforms f32 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27
//!   28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55
//! buffer bare f32 1 2 3 4 5 6
//! buffer copy f32 -1*56

fn column(matrix: ptr<uniform, mat3x2f>, index: u32) -> vec2f { return matrix[index]; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_2f(uniforms.square * vec2(1, 10)); //= 20 31
    put_2f(uniforms.wide[hide_u(3)]); //= 10 11
    put_f(uniforms.wide[hide_u(2)][hide_u(1)]); //= 9
    put_2f(uniforms.wide[1].yx); //= 7 6
    put_2f(uniforms.inner[hide_u(1)].matrix[hide_u(2)]); //= 32 33
    put_f(uniforms.inner[1].after); //= 34
    put_2f(uniforms.matrices[hide_u(1)][hide_u(0)]); //= 44 45
    put_3f(uniforms.tall[hide_u(1)]); //= 52 53 54
    put_2f(column(&uniforms.inner[hide_u(0)].matrix, hide_u(1))); //= 16 17
    put_2f(column(&bare, hide_u(2))); //= 5 6
    put_3f(transpose(bare)[1]); //= 2 4 6

    let inner = uniforms.inner;
    put_f(inner[hide_u(1)].matrix[0].y); //= 29
    copy = uniforms;
}
//! expect copy f32 0 1 2 3 4 5 6 7 8 9 10 11
//!   12 -1 14 15 16 17 18 19 20 21 -1*4  26 -1 28 29 30 31 32 33 34 35 -1*4
//!   40 41 42 43 44 45 46 47  48 49 50 -1 52 53 54 -1
