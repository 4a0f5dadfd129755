// Constants whose types their places do not give, and `let`s that WGSL would refuse as constants.

//! dispatch types
@compute @workgroup_size(1) fn types() {
    let one = hide_u(1);
    put_f(f32(0x80000000u >> one)); //= 1073741824
    put_f(f32(1u << (one + 30))); //= 2147483648
    put_f(f32(select(1f, 3f, one == 1) / 2)); //= 1.5
    put_f(f32(array(1f, 3f)[one] / 2)); //= 1.5
    put_f(f32(vec2(1u, 2u)[one] - 3u > 0)); //= 1
    put_f(f32(array(vec2u(), vec2(1u, 2u))[one].y - 3u > 0)); //= 1
    put_f(f32(vec2f(1, 3)[one] / vec2f(2)[one])); //= 1.5
    var whole = 3f;
    whole /= 2;
    put_f(whole); //= 1.5
    var unsigned: u32;
    unsigned--;
    put_b(unsigned > 0); //= 1
    put_u(bitcast<u32>(hide_f(0x1.5c87fap-84f))); //= 0x15ae43fd
    put_u(bitcast<u32>(hide_f(0x1.fffffep127f))); //= 0x7f7fffff
    put_i(hide_i(-1) - -2147483648); //= 2147483647
}

//! dispatch refusals
@compute @workgroup_size(1) fn refusals() {
    let zero = 0;
    put_i(hide_i(7) / zero); //= 7
    let far = 33u;
    put_u(hide_u(1) << far); //= 2
    let greatest = 2147483647;
    let one = 1;
    put_i(greatest + one); //= -2147483648
    let low = 2;
    put_i(clamp(hide_i(0), low, 1)); //= 1|2
    let bits = 40u;
    put_u(extractBits(hide_u(6), 1, bits)); //= 3
    let never = false && hide_b(true);
    put_i(5 / i32(never)); //= 5
}
