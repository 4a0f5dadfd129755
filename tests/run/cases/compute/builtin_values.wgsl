requires linear_indexing;

override width = 1;
@group(0) @binding(0) var<storage, read_write> groups_by_index: array<u32>;
//! buffer groups_by_index 9*16

struct Ids {
    @builtin(local_invocation_id) local: vec3u,
    @builtin(local_invocation_index) local_index: u32,
    @builtin(workgroup_id) group: vec3u,
    @builtin(num_workgroups) groups: vec3u,
}

//! dispatch main groups=3x4x2
@compute @workgroup_size(2, 3, 2)
fn main(ids: Ids, @builtin(global_invocation_id) id: vec3u, @builtin(global_invocation_index) index: u32,
        @builtin(workgroup_index) group_index: u32) {
    if any(id != vec3(5, 7, 3)) { return; }
    put_3u(ids.local); //= 1 1 1
    put_u(ids.local_index); //= 9
    put_3u(ids.group); //= 2 2 1
    put_3u(ids.groups); //= 3 4 2
    put_u(index); //= 263
    put_u(group_index); //= 20
}

// The linear indices, with none of the values that they are made from.
//! override width 2
//! dispatch alone groups=2x2
@compute @workgroup_size(width, 2)
fn alone(@builtin(global_invocation_index) index: u32, @builtin(workgroup_index) group_index: u32) {
    groups_by_index[index] = group_index;
}
//! expect groups_by_index 0 0 1 1  0 0 1 1  2 2 3 3  2 2 3 3
