// i64 and u64. Each is put as its high word, then its low one.
//! option wgpu
//! override given 0x500000006
fn hide_lu(value: u64) -> u64 { return value ^ u64(hidden_zero); }
fn hide_li(value: i64) -> i64 { return value ^ i64(hidden_zero); }
fn put_lu(value: u64) { put_u(u32(value >> 32)); put_u(u32(value)); }
fn put_li(value: i64) { put_i(i32(value >> 32)); put_u(u32(value)); }

const LEAST = -9223372036854775807li - 1;
const GREATEST = 18446744073709551615lu;

//! dispatch arithmetic
@compute @workgroup_size(1) fn arithmetic() {
    put_lu(hide_lu(0xffffffff) + 1); //= 1 0
    put_lu(hide_lu(GREATEST) + 2); //= 0 1
    put_lu(hide_lu(0x100000001) * 0x100000001); //= 2 1
    put_li(hide_li(LEAST) - 1); //= 0x7fffffff 0xffffffff
    put_li(-hide_li(LEAST)); //= -0x80000000 0
    put_li(abs(hide_li(LEAST))); //= -0x80000000 0
    put_li(abs(hide_li(-0x100000002))); //= 1 2
    put_li(sign(hide_li(-0x100000000))); //= -1 0xffffffff
    put_lu(~hide_lu(1)); //= 0xffffffff 0xfffffffe
    // A mask of 32 ones is not all ones.
    put_lu(hide_lu(0x500000006) & 0xffffffff); //= 0 6
    put_lu(min(hide_lu(GREATEST), 0x100000000)); //= 1 0
    put_li(max(hide_li(-1), -0x100000000)); //= -1 0xffffffff
    put_li(clamp(hide_li(LEAST), -2, 0x100000000)); //= -1 0xfffffffe
    put_b(hide_lu(GREATEST) > 1); //= 1
    put_b(hide_li(0x100000000) == 0); //= 0
    put_b(hide_lu(0x100000000) != 0); //= 1
    put_li(dot(vec2(hide_li(0x100000000), 3), vec2(2, -1))); //= 1 0xfffffffd
    var counter = hide_lu(0xffffffff);
    counter++;
    put_lu(select(counter, 0, hide_b(false))); //= 1 0
}

//! dispatch division
@compute @workgroup_size(1) fn division() {
    put_lu(hide_lu(GREATEST) / hide_lu(0x100000000)); //= 0 0xffffffff
    put_lu(hide_lu(0x700000008) / hide_lu(0)); //= 7 8
    put_lu(hide_lu(0x700000008) % hide_lu(0)); //= 0 0
    put_li(hide_li(0x700000008) / hide_li(0)); //= 7 8
    put_li(hide_li(LEAST) / hide_li(-1)); //= -0x80000000 0
    put_li(hide_li(LEAST) % hide_li(-1)); //= 0 0
    put_li(hide_li(-7) % hide_li(0x100000000)); //= -1 0xfffffff9
    put_li(hide_li(-0x80000000) / hide_li(-1)); //= 0 0x80000000
    let zero = 0li;
    put_li(hide_li(5) / zero); //= 0 5
    let both = vec2(hide_li(-9), LEAST) / vec2(hide_li(2), hide_li(-1));
    put_li(both.x); put_li(both.y); //= -1 0xfffffffc -0x80000000 0
}

//! dispatch shifts
@compute @workgroup_size(1) fn shifts() {
    put_lu(hide_lu(1) << hide_u(40)); //= 256 0
    put_lu(hide_lu(1) << hide_u(65)); //= 0 2
    put_lu(1lu << hide_u(63)); //= 0x80000000 0
    put_li(hide_li(LEAST) >> hide_u(127)); //= -1 0xffffffff
    put_lu(hide_lu(GREATEST) >> hide_u(63)); //= 0 1
    let both = vec2(hide_li(1), -1) << vec2(hide_u(33), 62);
    put_li(both.x); put_li(both.y); //= 2 0 -0x40000000 0
}

//! dispatch conversions
@compute @workgroup_size(1) fn conversions() {
    put_lu(u64(hide_i(-1))); //= 0xffffffff 0xffffffff
    put_li(i64(hide_u(0xffffffff))); //= 0 0xffffffff
    put_li(i64(hide_lu(GREATEST))); //= -1 0xffffffff
    put_i(i32(hide_lu(0x1fffffffe))); //= -2
    put_b(bool(hide_li(0x100000000))); //= 1
    put_li(i64(hide_b(true))); //= 0 1
    put_li(i64(hide_f(-1e30))); //= -0x80000000 0
    put_li(i64(hide_f(1e30))); //= 0x7fffff80 0
    put_lu(u64(hide_f(1e30))); //= 0xffffff00 0
    put_lu(u64(hide_f(-3))); //= 0 0
    put_2u(bitcast<vec2u>(hide_lu(0x100000002))); //= 2 1
    put_li(bitcast<i64>(vec2(hide_f(1), -0.0))); //= -0x80000000 0x3f800000
    put_4i(bitcast<vec4i>(vec2(hide_li(-2), 0x300000004))); //= -2 -1 4 3
    put_lu(bitcast<vec2<u64>>(vec4(1, 2, hide_u(3), 4)).y); //= 4 3
}

//! skip on=d3d12 DXC's SPIR-V cuts a 64-bit integer short on its way to a float
//! dispatch to_floats
@compute @workgroup_size(1) fn to_floats() {
    put_f(f32(hide_lu(1lu << 63))); //= 9223372036854775808
    put_f(f32(hide_li(-0x100000000))); //= -4294967296
}

//! dispatch constants
override given: u64;
@compute @workgroup_size(1) fn constants() {
    put_lu(GREATEST / 3); //= 0x55555555 0x55555555
    put_lu(GREATEST % 0x100000000); //= 0 0xffffffff
    put_lu(GREATEST >> 60); //= 0 15
    put_lu(max(GREATEST, 1)); //= 0xffffffff 0xffffffff
    put_lu(abs(GREATEST)); //= 0xffffffff 0xffffffff
    put_lu(u64(1e30)); //= 0xffffffff 0xfffff800
    put_f(f32(1lu << 63)); //= 9223372036854775808
    put_li(LEAST); //= -0x80000000 0
    put_4u(bitcast<vec4u>(vec2(GREATEST - 1, 0x100000002))); //= 0xfffffffe 0xffffffff 2 1
    put_lu(given + 1); //= 5 7
}
