struct Tail { head: u32, items: array<vec2u> }

@group(0) @binding(0) var<storage, read_write> words: array<u32>;
@group(0) @binding(1) var<storage> tail: Tail;
@group(0) @binding(2) var<uniform> rows: array<vec4u, 2>;
@group(0) @binding(3) var<uniform> pairs: array<mat2x2f, 2>;
//! buffer words 1 2 3
//! buffer tail 1 1 2 3 4 5 6
//! buffer rows 1 2 3 4 5 6 7 8
//! buffer pairs f32 1 2 3 4 5 6 7 8

fn last_of(items: ptr<storage, array<vec2u>>, index: u32) -> u32 { return items[index].y; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(arrayLength(&words)); //= 3
    put_u(arrayLength(&tail.items)); //= 2
    put_u(words[hide_u(3)]); //= 0:3
    put_u(words[100]); //= 0:3
    put_u(words[hide_i(-1)]); //= 0:3
    put_u(tail.items[hide_u(2)].x); //= 0:6
    put_u(last_of(&tail.items, hide_u(0x20000000))); //= 0:6
    put_u(rows[hide_u(2)][hide_u(4)]); //= 0:8
    put_f(pairs[hide_u(2)][hide_u(2)][hide_u(2)]); //= 0:8
    words[arrayLength(&words)] = 9;
}
//! expect words 1|9 2|9 3|9
