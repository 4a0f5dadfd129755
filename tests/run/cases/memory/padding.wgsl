// A store leaves the padding of its type as it was: 9 marks it here.

struct Padded { a: u32, b: vec3u, @size(12) c: u32, @align(16) d: vec2u }
struct All {
    padded: Padded,
    vectors: array<vec3u, 2>,
    matrix: mat2x3f,
    nested: array<Padded, 1>,
}

@group(0) @binding(0) var<storage, read_write> whole: All;
@group(0) @binding(1) var<storage, read_write> copied: All;
@group(0) @binding(2) var<storage, read_write> elements: array<vec3u>;
//! buffer whole 9*48
//! buffer copied 8*48
//! buffer elements 9*8

fn store(place: ptr<storage, vec3u, read_write>) { *place = vec3(1, 2, 3); }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let padded = Padded(hide_u(1), vec3(2, 3, 4), 5, vec2(6, 7));
    whole = All(padded, array(vec3u(1), vec3u(2)), mat2x3f(1, 2, 3, 4, 5, 6), array<Padded, 1>());
    copied = whole;
    store(&elements[hide_u(1)]);
}
//! expect whole
//!   1 9 9 9  2 3 4  5 9 9 9 9  6 7 9 9
//!   1 1 1 9  2 2 2 9
//!   f32 1 2 3 u32 9 f32 4 5 6 u32 9
//!   0 9 9 9  0 0 0  0 9 9 9 9  0 0 9 9
//! expect copied
//!   1 8 8 8  2 3 4  5 8 8 8 8  6 7 8 8
//!   1 1 1 8  2 2 2 8
//!   f32 1 2 3 u32 8 f32 4 5 6 u32 8
//!   0 8 8 8  0 0 0  0 8 8 8 8  0 0 8 8
//! expect elements 9*4 1 2 3 9
