// options: must_compile keep_names=Kept,WIDE,SPLIT,b
// What nothing needs, but the interface shows.
override unused: i32;
override sized = 2;
override hidden: f32;
var<workgroup> cells: array<i32, (sized >> 1)>;
var<private> from_override = array(hidden, 1);
struct Kept { b: u32, @align(16) a: vec2f }
struct Padded { @size(16) a: u32, @align(4) b: u32 }
@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var how: sampler;
@group(0) @binding(2) var<storage> only_named: Kept;
@group(0) @binding(3) var<uniform> never_reached: Padded;
const WIDE = array(vec2(0.), vec2(1e300));
const SPLIT = frexp(1.5);

fn sample_for_nothing(what: texture_2d<f32>, with_what: sampler) {
    let texel = textureSampleLevel(what, with_what, vec2f(), 0);
}

@compute @workgroup_size(2u, u32(sized), 1) fn main() {
    sample_for_nothing(image, how);
    let pointer = &only_named;
    let place = &cells;
    let copy = from_override;
    if false && never_reached.b > 0 {}
}
