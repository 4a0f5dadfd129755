// A store of an f16 leaves the other half of its word alone, even while another invocation writes it.

enable f16;

struct Record { half: f16, word: u32, halves: vec3h }

@group(0) @binding(0) var<storage, read_write> data: buffer;
@group(0) @binding(1) var<uniform> constants: buffer<20>;
var<workgroup> staged: buffer<10>;
//! buffer data f16 -1*20
//! buffer constants f16 0 1 2 3 4 5 6 7 8 9

//! skip on=d3d12 DXC's SPIR-V stores 16 bits by rewriting their word
//! dispatch together
@compute @workgroup_size(3) fn together(@builtin(local_invocation_index) index: u32) {
    *bufferView<f16>(&staged, 4 + 2 * index) = f16(index + 1);
    workgroupBarrier();
    bufferView<array<f16>>(&data, 2)[index] = bufferView<array<f16>>(&staged, 0)[4 - index];
}

//! dispatch alone
@compute @workgroup_size(1) fn alone() {
    put_u(*bufferView<u32>(&data, 4)); //= 0x3c004000
    put_f(f32(*bufferView<f16>(&constants, hide_u(18)))); //= 9
    put_3f(vec3f(*bufferView<vec3h>(&constants, 8))); //= 4 5 6
    put_2f(vec2f(bufferView<mat2x2h>(&constants, hide_u(4))[hide_u(1)])); //= 4 5
    put_u(*bufferView<u32>(&constants, 0)); //= 0x3c000000
    put_u(bufferLength(&staged)); //= 10
    put_u(arrayLength(bufferView<array<f16>>(&data, hide_u(6)))); //= 17
    *bufferView<Record>(&data, hide_u(16)) = Record(5, 0x12345678, vec3(6, 7, 8));
}
//! expect data f16 -1 3 2 1 -1*4  5 -1 u32 0x12345678 f16 6 7 8 -1*5
