// An operation sees the invocations that are active where it stands, so an equal one elsewhere is no
// substitute.

enable subgroups;
diagnostic(off, subgroup_uniformity);

@group(0) @binding(0) var<storage, read_write> seen: array<vec4u, 4>;
//! buffer seen 0*16

//! dispatch main
@compute @workgroup_size(4) fn main(@builtin(subgroup_invocation_id) id: u32) {
    let value = 1u << id;
    seen[0][id] = subgroupAdd(value);
    let before = subgroupOr(value);
    if id % 2 == 1 {
        seen[1][id] = subgroupAdd(value);
        seen[2][id] = before;
    } else {
        seen[1][id] = subgroupAdd(value);
    }
    if id == 0 { return; }
    seen[3][id] = subgroupAdd(value);
}
//! expect seen 15*4  5 10 5 10  0 15 0 15  0 14 14 14
