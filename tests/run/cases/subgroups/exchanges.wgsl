enable subgroups;

@group(0) @binding(0) var<storage, read_write> seen: array<vec4u>;
//! buffer seen 0*48

//! dispatch main
@compute @workgroup_size(4) fn main(@builtin(subgroup_invocation_id) id: u32) {
    let value = 10 + id;
    seen[0][id] = subgroupBroadcast(value, 2);
    seen[1][id] = subgroupBroadcastFirst(value);
    seen[2][id] = subgroupShuffle(value, 3 - id);
    seen[3][id] = u32(subgroupShuffle(vec2(0, f32(value)), hide_i(1)).y);
    seen[4][id] = subgroupShuffleXor(value, 1);
    seen[5][id] = subgroupShuffleUp(value, 1);
    seen[6][id] = subgroupShuffleDown(value, hide_u(2));
    seen[7][id] = u32(subgroupElect());
    seen[8][id] = quadBroadcast(value, 3i);
    seen[9][id] = quadSwapX(value);
    seen[10][id] = quadSwapY(value);
    seen[11][id] = quadSwapDiagonal(value);
}
//! expect seen 12*4  10*4  13 12 11 10  11*4  11 10 13 12  _ 10 11 12  12 13 _ _  1 0 0 0
//!   13*4  11 10 13 12  12 13 10 11  13 12 11 10
