// A buffer's length is the least that any parameter on the way gave it.

@group(0) @binding(0) var<storage, read_write> unsized_buffer: buffer;
@group(0) @binding(1) var<storage, read_write> sized_buffer: buffer<32>;
//! buffer unsized_buffer 1 2 3
//! buffer sized_buffer 1 2 3 4 5 6 7 8

fn length_of(data: ptr<storage, buffer, read_write>) -> u32 { return bufferLength(data); }
fn length_through_16(data: ptr<storage, buffer<16>, read_write>) -> u32 { return length_of(data); }

fn last_word(words: ptr<storage, array<u32>, read_write>) -> u32 { return words[arrayLength(words) - 1]; }
fn last_through_24(data: ptr<storage, buffer<24>, read_write>) -> u32 {
    return last_word(bufferView<array<u32>>(data, 4));
}

fn double(word: ptr<storage, u32, read_write>) { *word *= 2; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(length_of(&unsized_buffer)); //= 12
    put_u(length_of(&sized_buffer)); //= 32
    put_u(length_through_16(&sized_buffer)); //= 16
    put_u(last_through_24(&sized_buffer)); //= 6
    put_u(last_word(bufferView<array<u32>>(&unsized_buffer, 0))); //= 3
    put_u(last_word(bufferArrayView<array<u32>>(&sized_buffer, hide_u(8), hide_u(12)))); //= 5
    double(bufferView<u32>(&unsized_buffer, hide_u(8)));
    double(&bufferView<array<u32, 2>>(&sized_buffer, 16)[hide_u(1)]);
}
//! expect unsized_buffer 1 2 6
//! expect sized_buffer 1 2 3 4 5 12 7 8
