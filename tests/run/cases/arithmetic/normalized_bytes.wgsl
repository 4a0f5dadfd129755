// A byte is floor(0.5 + 255 x) or floor(0.5 + 127 x), so a half rounds up, also below zero.

fn hide(v: vec4f) -> vec4f { return v * hide_f(1); }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(pack4x8unorm(hide(vec4(0.5, 0.25, 0.75, 1)))); //= 0xffbf4080
    put_u(pack4x8unorm(hide(vec4(0.49, 0.51, 254.49, 254.51) / 255))); //= 0xfffe0100
    put_u(pack4x8unorm(hide(vec4(-1e30, 1e30, -0.001, 1.001)))); //= 0xff00ff00
    put_u(pack4x8snorm(hide(vec4(0.5, -0.5, 1, -1)))); //= 0x817fc140
    put_u(pack4x8snorm(hide(vec4(-0.49, -0.51, 0.49, 0.51) / 127))); //= 0x0100ff00
    put_u(pack4x8snorm(hide(vec4(-1e30, 1e30, -1.001, 0)))); //= 0x00817f81

    put_4f(unpack4x8unorm(hide_u(0xff800100)) * 255); //= 0 ~1 ~128 ~255
    put_4f(unpack4x8snorm(hide_u(0x7fff8180)) * 127); //= -127 ~-127 ~-1 ~127
    put_f(unpack4x8unorm(hide_u(0xff)).x); //= 1
    put_2f(unpack4x8snorm(hide_u(0x817f)).xy); //= 1 -1

    var changed = vec2u();
    for (var byte = hide_u(0); byte < 256; byte++) {
        let word = byte * 0x01010101;
        changed.x += u32(pack4x8unorm(unpack4x8unorm(word)) != word);
        changed.y += u32(pack4x8snorm(unpack4x8snorm(word)) != word);
    }
    put_2u(changed); //= 0 1
}
