// The pair is one 64-bit number, with y as its high word.

//! option experimental
enable atomic_vec2u_min_max;

struct Extremes { first: u32, least: atomic<vec2u>, greatest: array<atomic<vec2u>> }

@group(0) @binding(0) var<storage, read_write> extremes: Extremes;
//! buffer extremes 9 9  0xffffffff 0xffffffff  9 9  0 0

//! skip on=d3d12 DXC's SPIR-V has no 64-bit atomics on a ByteAddressBuffer
//! dispatch main
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) index: u32) {
    let value = array(vec2u(7, 1), vec2u(1, 0x80000000), vec2u(0xffffffff, 1), vec2u(0, 2))[index];
    atomicStoreMin(&extremes.least, value);
    atomicStoreMax(&extremes.greatest[hide_u(1)], value);
}
//! expect extremes 9 9  7 1  9 9  1 0x80000000
