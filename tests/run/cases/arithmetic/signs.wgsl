// For Mesa's AMD driver, these change the sign bit.

//! option driver=amd-mesa
enable f16;

fn hide_h(value: f16) -> f16 { return f16(hide_f(f32(value))); }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let v = vec4(hide_f(1.5), -2, 0, -0x1p127);
    put_4f(-v); //= -1.5 2 0 0x1p127
    put_4f(abs(v)); //= 1.5 2 0 0x1p127
    put_3f(-abs(v.xyz)); //= -1.5 -2 0
    put_2f(vec2(-(-v.y), abs(-v.x))); //= -2 1.5
    put_2f(vec2(length(v.y), length(v.x))); //= 2 1.5
    put_2f(vec2(distance(v.y, v.x), distance(v.x, v.y))); //= 3.5 3.5
    put_f(length(vec2(v.x, v.y))); //= ~2.5
    put_u(bitcast<u32>(-hide_f(0))); //= 0x80000000
    put_u(bitcast<u32>(abs(bitcast<f32>(hide_u(0x80000000))))); //= 0

    put_2i(vec2(-hide_i(3), abs(hide_i(-3)))); //= -3 3
}

//! dispatch halves
@compute @workgroup_size(1) fn halves() {
    let h = vec4(hide_h(1.5), -2, 0, -65504);
    put_4f(vec4f(-h)); //= -1.5 2 0 65504
    put_4f(vec4f(abs(h))); //= 1.5 2 0 65504
    put_3f(vec3f(-h.wyx)); //= 65504 2 -1.5
    put_3f(vec3f(abs(h.wyx))); //= 65504 2 1.5
    put_2f(vec2f(-h.xy)); //= -1.5 2
    put_4f(vec4f(vec4(-h.x, abs(-h.x), length(-h.x), distance(h.y, h.x)))); //= -1.5 1.5 1.5 3.5
    put_u(bitcast<u32>(-vec2(hide_h(0), hide_h(1)))); //= 0xbc008000
}
