requires buffer_view;

struct Record { id: u32, position: vec3f, matrix: mat2x2f }
struct Tail { count: u32, pairs: array<vec2u> }

@group(0) @binding(0) var<storage> source: buffer;
@group(0) @binding(1) var<storage, read_write> destination: buffer<96>;
//! buffer source u32 1 2 3 4  f32 5 6 7 8 9 10 11 12  i32 -13 -14
//! buffer destination u32 9*24

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(bufferLength(&source)); //= 56
    put_u(bufferLength(&destination)); //= 96
    put_u(*bufferView<u32>(&source, 4)); //= 2
    put_2i(*bufferView<vec2i>(&source, hide_i(48))); //= -13 -14
    put_f(bufferView<mat2x3f>(&source, 16)[hide_u(1)][hide_u(2)]); //= 11

    // An offset is rounded down to the type's alignment.
    put_4f(*bufferView<vec4f>(&source, hide_u(31))); //= 5 6 7 8

    let floats = bufferView<array<f32>>(&source, hide_u(16));
    put_u(arrayLength(floats)); //= 10
    put_f(floats[hide_u(3)]); //= 8

    let tail = bufferView<Tail>(&source, 0);
    put_u(tail.count); //= 1
    put_u(arrayLength(&tail.pairs)); //= 6
    put_2u(tail.pairs[0]); //= 3 4

    // A size is rounded down to whole elements.
    let pairs = bufferArrayView<array<vec2f>>(&source, 24, hide_u(22));
    put_u(arrayLength(pairs)); //= 2
    put_2f(pairs[1]); //= 9 10
    put_u(arrayLength(&bufferArrayView<Tail>(&source, hide_u(8), 32).pairs)); //= 3

    let record = *bufferView<Record>(&source, 0);
    *bufferView<Record>(&destination, hide_u(16)) = record;
    bufferView<Record>(&destination, 16).position.y += 0.5;
    bufferArrayView<array<i32>>(&destination, 80, 12)[hide_u(2)] = -1;

    // Two views of the same bytes see each other's stores.
    *bufferView<u32>(&destination, 0) = 1;
    *bufferView<f32>(&destination, 0) = 2;
    put_u(*bufferView<u32>(&destination, 0)); //= 0x40000000
}
//! expect destination f32 2 u32 9*3  1 9*3 f32 5 6.5 7 u32 9 f32 9 10 11 12  u32 9*6 i32 -1 9
