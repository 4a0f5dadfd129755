// With crossed bounds, an integer clamp is still min(max(e, low), high).

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_i(clamp(hide_i(5), hide_i(9), 2)); //= 2
    put_2u(clamp(vec2(hide_u(0), 0xffffffff), vec2(hide_u(4)), vec2(3, 8))); //= 3 8
    put_i(clamp(hide_i(-5), -2, 2)); //= -2
    put_3f(saturate(vec3(hide_f(-1), 0.25, 7))); //= 0 0.25 1
    put_3i(sign(vec3(hide_i(-4), 0, 4))); //= -1 0 1
    put_4f(round(vec4(hide_f(0.5), 1.5, 2.5, -3.5))); //= 0 2 2 -4
    put_2i(select(vec2(1, 2), vec2(3, 4), hide_b(true))); //= 3 4
    put_2i(select(vec2(1, 2), vec2(3, 4), vec2(hide_b(false), true))); //= 1 4
    put_2f(mix(vec2f(0, 8), vec2f(4, 0), hide_f(0.25))); //= 1 6

    let parts = modf(vec2(hide_f(-2.25), 3.5));
    put_2f(parts.whole); //= -2 3
    put_2f(parts.fract); //= -0.25 0.5
    let split = frexp(hide_f(-12));
    put_f(split.fract); //= -0.75
    put_i(split.exp); //= 4
}
