// The least or greatest of one value is that value, but only the outer call sees just one.

enable subgroups;

@group(0) @binding(0) var<storage, read_write> seen: array<vec4i, 6>;
//! buffer seen 0*24

//! dispatch main
@compute @workgroup_size(4) fn main(@builtin(subgroup_invocation_id) id: u32) {
    let value = i32(id) - 1;
    seen[0][id] = subgroupMin(subgroupMax(value));
    seen[1][id] = i32(subgroupMax(subgroupMin(subgroupMin(vec2(0, f32(value))))).y);
    seen[2][id] = subgroupMin(subgroupMax(value) + value);

    // Each half has a result of its own, and then the halves meet.
    var greatest = 0;
    @diagnostic(off, subgroup_uniformity) if id < 2 { greatest = subgroupMax(value); } else { greatest = 5; }
    seen[3][id] = subgroupMin(greatest);
    seen[4][id] = subgroupMax(greatest);

    // Each invocation leaves with the result of another pass.
    var least = 0;
    @diagnostic(off, subgroup_uniformity) loop {
        least = subgroupMin(value);
        if least == value { break; }
    }
    seen[5][id] = subgroupMax(least);
}
//! expect seen i32 2*4  -1*4  1*4  0*4  5*4  2*4
