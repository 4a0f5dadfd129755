// Whatever the size is, the subgroups divide the workgroup among them.

enable subgroups;
requires subgroup_id;

var<workgroup> seats: array<atomic<u32>, 64>;
@group(0) @binding(0) var<storage, read_write> counts: array<atomic<u32>, 3>;
//! buffer counts 0*3

//! dispatch main
@compute @workgroup_size(64)
fn main(@builtin(subgroup_size) size: u32, @builtin(subgroup_invocation_id) id: u32,
        @builtin(subgroup_id) subgroup: u32, @builtin(num_subgroups) subgroups: u32) {
    atomicAdd(&counts[0], u32(size == subgroupAdd(1u)));
    atomicAdd(&counts[1], u32(size * subgroups == 64));
    atomicAdd(&counts[2], u32(atomicAdd(&seats[subgroup * size + id], 1) == 0));
}
//! expect counts 64 64 64
