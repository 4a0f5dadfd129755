// The zeroing, the bounds checks and the linear index must all follow the specialised sizes.

//! option spec_constants
@id(0) override width = 1u;
@id(1) override length = 2;

var<workgroup> cells: array<u32, length * 2>;
var<workgroup> arrivals: atomic<u32>;
@group(0) @binding(0) var<storage, read_write> seen: array<vec4u, 2>;
//! buffer seen 9*8

@compute @workgroup_size(width, 2)
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) group: vec3u,
        @builtin(global_invocation_index) global_index: u32) {
    atomicAdd(&arrivals, 1);
    workgroupBarrier();
    if index != 2 * width - 1 { return; }
    var soil = 0u;
    for (var i = 0; i < length * 2; i++) {
        soil += cells[i];
        cells[i] = u32(i) + 1;
    }
    soil += cells[hide_u(1000)] / 1000;
    seen[group.x] = vec4(atomicLoad(&arrivals), soil, cells[hide_u(3)], global_index);
}

//! skip on=reread a derived override cannot be a specialisation constant
//! dispatch main groups=2
//! expect seen 2 0 4 2  2 0 4 3

//! specialize 0 u32 3
//! specialize 1 i32 25
//! skip on=reread a derived override cannot be a specialisation constant
//! dispatch main groups=2
//! expect seen 6 0 4 8  6 0 4 11
