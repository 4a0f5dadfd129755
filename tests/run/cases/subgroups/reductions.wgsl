// Four invocations are one subgroup on any device, with ids 0 to 3. The third reports.

enable subgroups;

@group(0) @binding(0) var<storage, read_write> seen: array<i32>;
//! buffer seen 0*26

//! dispatch main
@compute @workgroup_size(4) fn main(@builtin(subgroup_invocation_id) id: u32) {
    let signed = vec4(3, -2, 5, -7)[id];
    let unsigned = vec4u(3, 0xfffffffe, 6, 7)[id];
    let float = f32(signed) / 2;
    let pair = subgroupAdd(vec2(signed, 1));
    let results = array(
        subgroupAdd(signed), subgroupExclusiveAdd(signed), subgroupInclusiveAdd(signed),
        subgroupMul(signed), subgroupExclusiveMul(signed), subgroupInclusiveMul(signed),
        subgroupMin(signed), subgroupMax(signed), i32(subgroupMin(unsigned)), i32(subgroupMax(unsigned)),
        i32(subgroupAnd(unsigned)), i32(subgroupOr(unsigned)), i32(subgroupXor(unsigned)),
        i32(subgroupAdd(float) * 2), i32(subgroupExclusiveAdd(float) * 2), i32(subgroupMul(float) * 16),
        i32(subgroupInclusiveMul(float) * 8), i32(subgroupMin(float) * 2), i32(subgroupMax(float) * 2),
        pair.x, pair.y,
        i32(subgroupAll(signed < 5)), i32(subgroupAll(signed < 6)), i32(subgroupAny(signed == -7)),
        i32(subgroupAny(signed == 0)), i32(subgroupBallot(signed < 0).x));
    if id == 2 {
        for (var i = 0; i < 26; i++) { seen[i] = results[i]; }
    }
}
//! expect seen i32 -1 1 6  210 -6 -30  -7 5 3 -2  2 -1 -4  -1 1 210  -30 -7 5  -1 4  0 1 1 0 10
