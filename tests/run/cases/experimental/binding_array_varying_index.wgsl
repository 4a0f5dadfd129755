// The index differs between invocations, and the last is out of range, which may give any element.

//! option experimental
@group(0) @binding(0) var images: binding_array<texture_2d<u32>, 3>;
@group(1) @binding(0) var<storage, read_write> seen: array<u32, 4>;
//! texture images.0 2d r32uint 1 u32 10
//! texture images.1 2d r32uint 1 u32 20
//! texture images.2 2d r32uint 1 u32 30
//! buffer seen 0*4

//! dispatch main
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) index: u32) {
    seen[index] = textureLoad(images[index], vec2(0), 0).r;
}
//! expect seen 10 20 30 10|20|30
