// A store leaves the padding of its type as it was: 9 marks it here.

enable f16;

struct Halves { first: f16, matrix: mat2x3h, vectors: array<vec3h, 2> }

@group(0) @binding(0) var<storage, read_write> whole: Halves;
@group(0) @binding(1) var<storage, read_write> copied: Halves;
//! buffer whole u16 9*20
//! buffer copied u16 8*20

//! dispatch main
@compute @workgroup_size(1) fn main() {
    whole = Halves(f16(hide_f(7)), mat2x3h(1, 2, 3, 4, 5, 6), array(vec3h(1), vec3h(2)));
    copied = whole;
}
//! expect whole
//!   f16 7 u16 9 9 9
//!   f16 1 2 3 u16 9 f16 4 5 6 u16 9
//!   f16 1 1 1 u16 9 f16 2 2 2 u16 9
//! expect copied
//!   f16 7 u16 8 8 8
//!   f16 1 2 3 u16 8 f16 4 5 6 u16 8
//!   f16 1 1 1 u16 8 f16 2 2 2 u16 8
