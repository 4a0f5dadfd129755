// What only wgpu takes of plain WGSL.
//! option wgpu
var<workgroup> counter: atomic<i32>;

const GREATEST: f32 = 3.40282347e+38;
const INFINITE = bitcast<vec2f>(vec2(0x7f800000u, 0xff800000u));

//! dispatch floats
@compute @workgroup_size(1) fn floats() {
    put_u(bitcast<u32>(hide_f(GREATEST))); //= 0x7f7fffff
    put_u(bitcast<u32>(hide_f(-3.40282347e+38f))); //= 0xff7fffff
    put_u(bitcast<u32>(hide_f(INFINITE.x))); //= 0x7f800000
    put_u(bitcast<u32>(hide_f(-INFINITE.x))); //= 0xff800000
    put_f(max(INFINITE.y, min(hide_f(2), bitcast<f32>(0x7f800000u)))); //= 2
}

//! dispatch atomics
//! assembly OpAtomicLoad
@compute @workgroup_size(1) fn atomics() {
    counter = hide_i(5);
    counter += 2;
    counter--;
    put_i(atomicAdd(&counter, 1)); //= 6
    put_i(counter); //= 7
}
