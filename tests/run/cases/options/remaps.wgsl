// Each binding is mapped once, so two can change places.

//! remap 0 0  0 1
//! remap 0 1  0 0
//! remap 7 40  2 3
@group(0) @binding(0) var<uniform> first: u32;
@group(0) @binding(1) var<storage> second: u32;
@group(7) @binding(40) var image: texture_2d<u32>;
@group(1) @binding(5) var<storage, read_write> untouched: vec3u;
//! buffer first 1
//! buffer second 2
//! texture image 2d r32uint 1 u32 3
//! buffer untouched 0*3

//! dispatch main
//! bound first 0 1
//! bound second 0 0
//! bound image 2 3
//! bound untouched 1 5
@compute @workgroup_size(1) fn main() {
    untouched = vec3(first, second, textureLoad(image, vec2(0), 0).r);
}
//! expect untouched 1 2 3
