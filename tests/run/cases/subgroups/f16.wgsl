enable f16, subgroups;

@group(0) @binding(0) var<storage, read_write> seen: array<vec4f, 6>;
//! buffer seen 0*24

//! dispatch main
@compute @workgroup_size(4) fn main(@builtin(subgroup_invocation_id) id: u32) {
    let value = f16(id) + 0.5;
    seen[0][id] = f32(subgroupBroadcast(value, 1));
    seen[1][id] = f32(subgroupShuffle(vec2(value, -value), 3 - id).y);
    seen[2][id] = f32(subgroupInclusiveAdd(value));
    let four = value + vec4(0, 10, 20, -30);
    seen[3][id] = f32(subgroupBroadcast(four.xy, 2)[id % 2]);
    seen[4][id] = f32(subgroupBroadcast(four.xyz, 3i)[id % 3]);
    seen[5][id] = f32(subgroupBroadcast(four, 0)[id]);
}
//! expect seen f32 1.5*4  -3.5 -2.5 -1.5 -0.5  0.5 2 4.5 8
//!   2.5 12.5 2.5 12.5  3.5 13.5 23.5 3.5  0.5 10.5 20.5 -29.5
