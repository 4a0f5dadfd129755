// WGSL gives some value for a source outside the subgroup, but SPIR-V gives none at all. So a shuffle wraps
// around, and the others give the invocation's own value. Each count is of the invocations that agree.

enable subgroups;

@group(0) @binding(0) var<storage, read_write> counts: array<atomic<u32>, 9>;
//! buffer counts 0*9

fn count(row: u32, agrees: bool) { atomicAdd(&counts[row], u32(agrees)); }

fn from_below(value: vec2f, delta: u32) -> vec2f { return subgroupShuffleUp(value, delta); }
fn from_two_calls_down(value: f32) -> f32 { return from_below(vec2(0, value), 3).y; }

//! dispatch main
@compute @workgroup_size(64)
fn main(@builtin(subgroup_invocation_id) id: u32, @builtin(subgroup_size) size: u32) {
    count(0, subgroupShuffle(id, id + size + 1) == (id + 1) % size);
    count(1, subgroupShuffle(id, hide_i(-1)) == size - 1);
    count(2, subgroupShuffleXor(id, hide_u(0x101)) == (id ^ 1));
    count(3, subgroupShuffleUp(id, 1) == max(id, 1) - 1);
    count(4, subgroupShuffleDown(id, hide_u(2)) == select(id, id + 2, id + 2 < size));
    count(5, subgroupShuffleUp(id, hide_u(0xffffffff)) == id);
    count(6, subgroupShuffleDown(id, hide_u(0xffffffff)) == id);
    count(7, subgroupBroadcast(id, 127) == select(id, 127, size > 127));
    count(8, from_two_calls_down(f32(id)) == f32(select(id, id - 3, id >= 3)));
}
//! expect counts 64*9

// This entry point asks for neither builtin value.
//! dispatch without_builtins
@compute @workgroup_size(4) fn without_builtins(@builtin(local_invocation_index) index: u32) {
    atomicStore(&counts[index], u32(from_two_calls_down(f32(10 + index))));
}
//! expect counts 10 11 12 10 64*5

// Only the shader can keep away from an inactive invocation, and the sanitizer sees when it does not.
//! dispatch from_inactive undefined=shuffle
@compute @workgroup_size(2) fn from_inactive(@builtin(local_invocation_index) index: u32) {
    atomicStore(&counts[index], subgroupShuffle(index, 3));
}
