//! option wgpu
struct Counters { sum: atomic<u64>, least: atomic<i64>, greatest: atomic<u64> }
//! buffer counters 0xfffffffe 0  0 0  5 0
@group(0) @binding(0) var<storage, read_write> counters: Counters;
var<workgroup> near: atomic<i64>;

// These two are all that Metal has.
//! skip on=d3d12 DXC's SPIR-V has no 64-bit atomics on a ByteAddressBuffer
//! dispatch extremes
//! expect counters 0xfffffffe 0  0 0  3 0x80000003
@compute @workgroup_size(4) fn extremes(@builtin(local_invocation_index) index: u32) {
    atomicMax(&counters.greatest, 0x8000000000000000lu + u64(index) * 0x100000001);
    atomicMin(&counters.sum, 0x100000000);
}

//! dispatch in_workgroup
@compute @workgroup_size(1) fn in_workgroup() {
    put_2u(bitcast<vec2u>(atomicSub(&near, 0x100000000))); //= 0 0
    put_2u(bitcast<vec2u>(atomicMin(&near, 1))); //= 0 0xffffffff
    let missed = atomicCompareExchangeWeak(&near, 0, 7);
    put_b(missed.exchanged); //= 0
    put_b(atomicCompareExchangeWeak(&near, missed.old_value, 0x300000005).exchanged); //= 1
    atomicAnd(&near, 0x100000004);
    atomicOr(&near, 0x400000000);
    atomicXor(&near, 1);
    put_2u(bitcast<vec2u>(atomicExchange(&near, 9))); //= 5 5
    atomicStore(&near, atomicLoad(&near) << 32);
    put_2u(bitcast<vec2u>(workgroupUniformLoad(&near))); //= 0 9
}

//! skip on=d3d12 DXC's SPIR-V has no 64-bit atomics on a ByteAddressBuffer
//! dispatch sums
//! expect counters 2 1  0 0xfffffffd  3 0x80000003
@compute @workgroup_size(4) fn sums(@builtin(local_invocation_index) index: u32) {
    atomicAdd(&counters.sum, 1);
    atomicMin(&counters.least, i64(index) * -0x100000000);
}
