struct Counters { signed: atomic<i32>, unsigned: atomic<u32> }

@group(0) @binding(0) var<storage, read_write> in_storage: Counters;
var<workgroup> in_workgroup: array<Counters, 2>;
//! buffer in_storage i32 5 u32 5

fn lower(counter: ptr<workgroup, atomic<i32>>, value: i32) -> i32 { return atomicMin(counter, value); }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    // Each gives the value from before.
    put_i(atomicMin(&in_storage.signed, -3)); //= 5
    put_i(atomicMax(&in_storage.signed, 2)); //= -3
    put_i(atomicMax(&in_storage.signed, -9)); //= 2
    put_i(atomicSub(&in_storage.signed, 6)); //= 2
    put_i(atomicAdd(&in_storage.signed, 1)); //= -4
    put_u(atomicMin(&in_storage.unsigned, 0xfffffff0)); //= 5
    put_u(atomicMax(&in_storage.unsigned, 0xfffffff0)); //= 5
    put_u(atomicAnd(&in_storage.unsigned, 0xff)); //= 0xfffffff0
    put_u(atomicOr(&in_storage.unsigned, 0x11)); //= 0xf0
    put_u(atomicXor(&in_storage.unsigned, 0x33)); //= 0xf1
    put_u(atomicExchange(&in_storage.unsigned, 8)); //= 0xc2

    let counters = &in_workgroup[hide_u(1)];
    put_i(lower(&counters.signed, -7)); //= 0
    put_i(atomicMax(&counters.signed, 1)); //= -7
    put_i(workgroupUniformLoad(&counters.signed)); //= 1
    atomicStore(&counters.unsigned, 0x80000000);
    _ = atomicMin(&counters.unsigned, 3);
    put_u(atomicLoad(&counters.unsigned)); //= 3

    let refused = atomicCompareExchangeWeak(&in_storage.signed, 100, 1);
    put_i(refused.old_value); //= -3
    put_b(refused.exchanged); //= 0
    while !atomicCompareExchangeWeak(&in_storage.unsigned, 8, 12).exchanged {}
}
//! expect in_storage i32 -3 u32 12

//! dispatch together groups=3
@compute @workgroup_size(20) fn together(@builtin(global_invocation_id) id: vec3u) {
    atomicMin(&in_storage.signed, 30 - i32(id.x));
    atomicAdd(&in_storage.unsigned, id.x);
}
//! expect in_storage i32 -29 u32 1782
