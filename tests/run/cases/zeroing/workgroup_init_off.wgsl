// Lavapipe hands each workgroup the memory of the one before, which is what lets the other cases fail.

//! option disable_workgroup_init
var<workgroup> leftover: array<u32, 2>;
@group(0) @binding(0) var<storage, read_write> seen: array<u32>;
//! buffer seen 0*3

//! skip on=gpu a GPU need not hand on workgroup memory
//! skip on=metal the stand-in fills workgroup memory with junk
//! skip on=d3d11,d3d12-fxc FXC refuses to read what was never set
//! dispatch main groups=3
@compute @workgroup_size(1) fn main(@builtin(workgroup_id) group: vec3u) {
    seen[group.x] = leftover[hide_u(1)];
    leftover[hide_u(1)] = 5 + group.x;
}
//! expect seen _ 5 6
