struct Record { id: u32, pair: vec2u, items: array<u32, 3> }

@group(0) @binding(0) var<uniform> source: buffer<52>;
//! buffer source u32 0 1 2 3 4 5 6 7 f32 8 9 10 11 12

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(bufferLength(&source)); //= 52
    put_f(*bufferView<f32>(&source, hide_u(48))); //= 12
    put_3u(*bufferView<vec3u>(&source, hide_u(16))); //= 4 5 6
    put_2u(*bufferView<vec2u>(&source, hide_u(24))); //= 6 7
    put_2f(bufferView<mat2x2f>(&source, 32)[hide_u(1)]); //= 10 11

    let record = *bufferView<Record>(&source, hide_u(0));
    put_4u(vec4(record.id, record.pair, record.items[2])); //= 0 2 3 6

    let words = bufferArrayView<array<u32>>(&source, hide_u(12), 16);
    put_u(arrayLength(words)); //= 4
    put_u(words[hide_u(3)]); //= 6
    put_u(arrayLength(bufferView<array<vec2u>>(&source, 8))); //= 5
}
