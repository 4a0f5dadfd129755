override size = 16u;

var<workgroup> fixed: buffer<32>;
var<workgroup> overridden: buffer<size>;
@group(0) @binding(0) var<storage, read_write> seen: array<array<u32, 4>, 2>;
//! buffer seen 9*8

//! override size 48
//! dispatch main groups=2
@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) group: vec3u) {
    // Adding shows that the second workgroup's memory was zeroed too.
    bufferView<array<u32>>(&fixed, 16)[index] += index + 1;
    *bufferView<f32>(&overridden, 32 + 4 * index) += f32(index);
    let integers = workgroupUniformLoad(bufferView<vec4u>(&fixed, 16));
    let floats = bufferView<array<vec2f>>(&overridden, 0);
    if index == 0 {
        seen[group.x] = array(dot(integers, vec4(1000, 100, 10, 1)), u32(floats[5].y), arrayLength(floats),
                              bufferLength(&overridden));
    }
}
//! expect seen 1234 3 6 48  1234 3 6 48
