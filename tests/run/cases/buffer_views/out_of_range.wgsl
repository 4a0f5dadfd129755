// An invalid view may reach any bytes of its own buffer, and no others.

@group(0) @binding(0) var<storage, read_write> data: buffer;
@group(0) @binding(1) var<uniform> constants: buffer<32>;
var<workgroup> staged: buffer<16>;
//! buffer data 1 2 3 4 5 6
//! buffer constants 1 2 3 4 5 6 7 8

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(*bufferView<u32>(&data, hide_u(24))); //= 0:6
    put_u(*bufferView<u32>(&data, hide_u(0xfffffffc))); //= 0:6
    put_u(*bufferView<u32>(&data, hide_i(-4))); //= 0:6
    put_4u(*bufferView<vec4u>(&data, hide_u(16))); //= 0:6*4
    put_u(bufferView<array<u32>>(&data, 8)[hide_u(4)]); //= 0:6
    put_u(bufferView<array<u32>>(&data, hide_u(400))[hide_u(1)]); //= 0:6
    put_u(bufferView<array<vec2u>>(&data, 0)[hide_u(0x20000003)].y); //= 0:6
    put_u(bufferArrayView<array<u32>>(&data, hide_u(16), hide_u(16))[hide_u(3)]); //= 0:6
    put_u(bufferArrayView<array<u32>>(&data, hide_u(8), hide_u(0xfffffffc))[hide_u(9)]); //= 0:6
    put_u(bufferArrayView<array<u32>>(&data, 0, hide_u(0))[hide_u(100)]); //= 0:6
    put_2u(*bufferView<vec2u>(&constants, hide_u(32))); //= 0:8*2
    put_u(bufferView<array<u32, 4>>(&constants, 16)[hide_u(4)]); //= 0:8

    *bufferView<vec2u>(&staged, hide_u(16)) = vec2(7);
    put_u(*bufferView<u32>(&staged, hide_u(1000))); //= 0|7
    *bufferView<vec4u>(&data, hide_u(16)) = vec4(9);
}
//! expect data 1|9 2|9 3|9 4|9 5|9 6|9
