// 64-bit numbers are aligned to 8 bytes, and their vectors to 16 or 32.
//! option wgpu
struct Record { small: u32, wide: i64, triple: vec3<u64>, last: u32 }
//! buffer given 1 0 2 3 0*4  4 5 6 7 8 9 10 0
@group(0) @binding(0) var<uniform> given: Record;
// Its elements are 8 bytes apart, so it is read as words.
//! buffer tight 11 12 13 14 15 16 17 18
@group(0) @binding(1) var<uniform> tight: array<i64, 4>;
//! buffer made 99*32
@group(0) @binding(2) var<storage, read_write> made: array<Record>;
var<workgroup> zeroed: array<u64, 2>;

//! dispatch main
//! expect made 1 99 2 3 99*4  4 5 6 7 8 9 10 99  99 99 15 16 99*4  2 0 0 0 8 9 99 99
@compute @workgroup_size(1) fn main() {
    made[0] = given;
    made[hide_u(7)].wide = tight[hide_u(2)];
    made[1].triple = vec3(u64(arrayLength(&made)), zeroed[hide_u(1)], made[0].triple[hide_u(2)]);
}
