// Stores that a compiler may merge, move, or take for a race. FXC does all three.

struct Words { a: u32, b: vec2u, c: u32, d: u32, e: u32, f: u32 }

@group(0) @binding(0) var<storage, read_write> words: Words;
@group(0) @binding(1) var<storage, read_write> row: array<u32, 6>;
@group(0) @binding(2) var<uniform> given: array<vec4u, 2>;
//! buffer words 0*8
//! buffer row 0*6
//! buffer given 1 2 3 4 5 6 7 8

//! dispatch out_of_order
@compute @workgroup_size(1) fn out_of_order() {
    words.c = given[0].z;
    words.d = given[0].w;
    words.e = given[1].x;
    words.f = given[1].y;
    words.b = given[0].xy;
    row[2] = given[0].z;
    row[3] = given[0].w;
    row[4] = given[1].x;
    row[5] = given[1].y;
    row[1] = 9;
}
//! expect words 0 0 1 2 3 4 5 6
//! expect row 0 9 3 4 5 6

// Both indices are clamped to the last element, which is read first.
//! dispatch after_a_load
@compute @workgroup_size(1) fn after_a_load() {
    words.b.x = row[given[0].x + 4];
    row[given[0].x + 16] = 7;
}
//! expect words 0 0 6 2 3 4 5 6
//! expect row 0 9 3 4 5 7

// All invocations store the same value, though no compiler can know that.
//! dispatch all_alike
@compute @workgroup_size(4) fn all_alike(@builtin(local_invocation_index) index: u32) {
    words.a = row[2] + index * row[0];
}
//! expect words 3 0 6 2 3 4 5 6
