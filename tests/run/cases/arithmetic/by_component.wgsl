// What is written for each component, or with other instructions, to suit some driver.

enable f16;

var<workgroup> unsigned: atomic<u32>;
var<workgroup> signed: atomic<i32>;

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let v = vec4(-2, 0.25, 0.75, 3) * hide_f(1);
    put_4f(min(v, v.wzyx)); //= -2 0.25 0.25 -2
    put_3f(max(v.xyz, vec3(0, 1, 0.5))); //= 0 1 0.75
    put_4f(clamp(v, vec4(-1, 0.5, 0, 0), vec4(0, 1, 1, 2))); //= -1 0.5 0.75 2
    put_4f(saturate(v)); //= 0 0.25 0.75 1
    put_3f(quantizeToF16(v.xyw + 0x1p-20)); //= -2|-0x1.ffcp0 0.25|0x1.004p-2 3|0x1.804p1

    let u = vec4(0, 1, 0x80000000, 0xffffffff) * hide_u(1);
    put_4u(vec4u(u == vec4(0))); //= 1 0 0 0
    put_4u(vec4u(vec4(0) != u)); //= 0 1 1 1
    put_4u(vec4u(u == vec4(0, 1, 0, 0))); //= 1 1 0 0
    put_4u(vec4u(vec4<bool>(u))); //= 0 1 1 1
    put_4u(vec4u(vec4(u.x == 0, 0 == u.z, u.x != 0, 0 != u.w))); //= 1 0 0 1
    put_4u(vec4u(vec4i(u) == vec4(0))); //= 1 0 0 0
}

//! dispatch atomics
@compute @workgroup_size(1) fn atomics() {
    atomicStore(&unsigned, hide_u(0xffffffff));
    atomicStore(&signed, hide_i(-7));
    put_u(atomicLoad(&unsigned)); //= 0xffffffff
    put_i(atomicLoad(&signed)); //= -7
}

//! dispatch halves
@compute @workgroup_size(1) fn halves() {
    let v = vec4(-2, 0.25, 0.75, 3) * hide_f(1);
    put_4f(vec4f(saturate(vec4h(v)))); //= 0 0.25 0.75 1
    put_2f(vec2f(clamp(vec2h(v.xw), vec2(-1, 0), vec2(0, 2)))); //= -1 2
    put_f(f32(saturate(f16(v.w)))); //= 1
}
