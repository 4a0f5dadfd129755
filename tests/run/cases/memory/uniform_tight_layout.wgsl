requires uniform_buffer_standard_layout;

struct Small { a: u32 }
struct Triple { a: u32, b: i32, c: u32 }
struct Uniforms {
    first: u32,                    // 0
    small: Small,                  // 4
    after_small: u32,              // 8
    scalars: array<u32, 5>,        // 12
    pairs: array<vec2u, 3>,        // 32
    triples: array<Triple, 2>,     // 56
    grid: array<array<u32, 3>, 2>, // 80
    vector: vec3u,                 // 112
    last: Small,                   // 124
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var<uniform> bare: array<f32, 3>;
@group(0) @binding(2) var<storage, read_write> copy: Uniforms;
//! buffer uniforms 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
//! buffer bare f32 0.5 1.5 2.5
//! buffer copy 99*32

fn middle(triple: ptr<uniform, Triple>) -> i32 { return triple.b; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_3u(vec3(uniforms.small.a, uniforms.after_small, uniforms.last.a)); //= 1 2 31
    put_u(uniforms.scalars[hide_u(4)]); //= 7
    put_u(uniforms.scalars[hide_u(5)]); //= 0:31
    put_2u(uniforms.pairs[hide_u(1)]); //= 10 11
    put_u(uniforms.pairs[hide_u(2)][hide_u(1)]); //= 13
    put_u(uniforms.triples[hide_u(1)].c); //= 19
    put_i(middle(&uniforms.triples[hide_u(1)])); //= 18
    put_u(uniforms.grid[hide_u(1)][hide_u(2)]); //= 25
    put_3u(uniforms.vector); //= 28 29 30
    // The binding has just the 12 bytes of its type.
    put_f(bare[hide_u(2)]); //= 2.5

    let row = uniforms.grid[hide_u(1)];
    put_u(row[hide_u(0)]); //= 23
    copy = uniforms;
}
//! expect copy 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 99 99 28 29 30 31
