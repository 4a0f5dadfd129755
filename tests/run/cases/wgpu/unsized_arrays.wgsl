// Without a length, an array has as many elements as the layout gives it.
//! option wgpu
struct Numbers { items: array<u32> }
//! buffer numbers.0 0 1
//! buffer numbers.1 2 3
@group(0) @binding(0) var<storage> numbers: binding_array<Numbers>;
//! texture images.0 2d rgba32uint 1x1x1 pattern=100
//! texture images.1 2d rgba32uint 1x1x1 pattern=200
@group(0) @binding(1) var images: binding_array<texture_2d<u32>>;
//! buffer seen 0 0
@group(0) @binding(2) var<storage, read_write> seen: array<u32, 2>;

//! dispatch main
//! expect seen 111 213
//! assembly OpCapability RuntimeDescriptorArray
@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) index: u32) {
    seen[index] = numbers[index].items[hide_u(5)] + textureLoad(images[index], vec2(0), 0).x;
}
