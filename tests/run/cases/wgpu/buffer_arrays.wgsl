//! option wgpu
struct List { total: atomic<u32>, items: array<u32> }
struct Scale { factor: vec2u, shift: mat2x4f }
//! buffer lists.0 0 1
//! buffer lists.1 0 10 20 30
@group(0) @binding(0) var<storage, read_write> lists: binding_array<List, 2>;
//! buffer scales.0 2 3 0*10
//! buffer scales.1 4 5 0*10
@group(0) @binding(1) var<uniform> scales: binding_array<Scale, 2>;

fn last_of(items: ptr<storage, array<u32>, read_write>) -> u32 { return items[arrayLength(items) - 1]; }

// Each buffer has its own length, and an index past the array picks the last buffer. The index is that of the
// workgroup, since lavapipe gives all invocations the length of the first one's buffer.
//! dispatch main groups=3x1x1
//! expect lists.0 4 1
//! expect lists.1 360 10 20 30
@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
    let index = id.x;
    let list = &lists[index];
    let scale = scales[index];
    atomicAdd(&list.total, last_of(&list.items) * scale.factor.y + list.items[hide_u(9)]);
}

//! dispatch mixed_indices
//! expect lists.0 8 1
//! expect lists.1 410 10 20 30
@compute @workgroup_size(2) fn mixed_indices(@builtin(local_invocation_index) index: u32) {
    atomicAdd(&lists[index].total, lists[index].items[0] * scales[index].factor.y + 1 - index);
}

//! dispatch constant_index
//! no_assembly NonUniform
@compute @workgroup_size(1) fn constant_index() {
    put_u(last_of(&lists[1].items) + scales[0].factor.x); //= 32
}
