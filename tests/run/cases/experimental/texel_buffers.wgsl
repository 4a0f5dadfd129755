//! option experimental
requires texel_buffers;

@group(0) @binding(0) var source: texel_buffer<rgba8uint, read>;
@group(0) @binding(1) var destination: texel_buffer<r32float, read_write>;
//! buffer source format=rgba8uint u8 1 2 3 4  5 6 7 8
//! buffer destination format=r32float f32 1 2 3

fn double(texels: texel_buffer<r32float, read_write>, index: i32) {
    textureStore(texels, index, 2 * textureLoad(texels, index));
}

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_2u(vec2(textureDimensions(source), textureDimensions(destination))); //= 2 3
    put_4u(textureLoad(source, hide_i(1))); //= 5 6 7 8
    put_4u(textureLoad(source, hide_u(2))); //= 0|1|5 0|2|6 0|3|7 0|1|4|8
    double(destination, hide_i(1));
    textureStore(destination, hide_u(3), vec4(9));
    textureStore(destination, hide_i(-1), vec4(9));
}
//! expect destination f32 1 4 3
