//! option wgpu
//! buffer sums f32 0.5 10 0
@group(0) @binding(0) var<storage, read_write> sums: array<atomic<f32>, 3>;
var<workgroup> near: atomic<f32>;

//! dispatch in_storage
//! expect sums f32 3.5 4 7.25
@compute @workgroup_size(4) fn in_storage(@builtin(local_invocation_index) index: u32) {
    atomicAdd(&sums[0], 0.75);
    atomicSub(&sums[1], f32(index));
    if index == 0 {
        atomicStore(&sums[hide_u(9)], 7);
        atomicExchange(&sums[2], atomicLoad(&sums[2]) + 0.25);
    }
}

//! dispatch in_workgroup
@compute @workgroup_size(1) fn in_workgroup() {
    put_f(atomicAdd(&near, 1.5)); //= 0
    put_f(atomicSub(&near, 4)); //= 1.5
    put_f(atomicLoad(&near)); //= -2.5
}
