// A visibility buffer: the depth is in the high word.
//! option wgpu
//! texture nearest 2d r64uint 2x1x1 0 0  5 6
@group(0) @binding(0) var nearest: texture_storage_2d<r64uint, atomic>;
//! texture copy 2d r64uint 1x1x1
@group(0) @binding(1) var copy: texture_storage_2d<r64uint, write>;

//! dispatch main
//! expect nearest 7 0x80000003  0 6
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) index: u32) {
    textureAtomicMax(nearest, vec2(0), (u64(0x80000000 + index) << 32) | u64(10 - index));
    textureAtomicMin(nearest, vec2(1, 0), u64(6 + index) << 32);
}

//! dispatch copies
//! expect copy 0 6
@compute @workgroup_size(1) fn copies() {
    textureStore(copy, vec2(0), textureLoad(nearest, vec2(hide_i(5), 0)));
}
