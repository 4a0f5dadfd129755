// std140 rounds a struct's size up to 16 bytes, and WGSL does not. One type serves both kinds of buffer.

struct Small { x: u32 }
struct Spaced { small: Small, @align(16) after: u32, @align(16) last: Small }
struct Natural { small: Small, after: vec4u }
@group(0) @binding(0) var<uniform> spaced: array<Spaced, 2>;
@group(0) @binding(1) var<uniform> natural: Natural;
@group(0) @binding(2) var<storage, read_write> copy: Spaced;
//! buffer spaced 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23
//! buffer natural 0 1 2 3 4 5 6 7
//! buffer copy 99*12

//! dispatch reads
@compute @workgroup_size(1) fn reads() {
    let second = spaced[hide_u(1)];
    put_3u(vec3(second.small.x, second.after, second.last.x)); //= 12 16 20
    let whole = natural;
    put_u(whole.small.x); //= 0
    put_4u(whole.after); //= 4 5 6 7
}

//! dispatch copies
@compute @workgroup_size(1) fn copies() { copy = spaced[1]; }
//! expect copy 12 99*3 16 99*3 20 99*3
