// Without robustness the stray accesses reach the device, and the sanitizer must see each of them.
// Lavapipe survives these.

//! option disable_robustness
@group(0) @binding(0) var<storage> words: array<u32>;
@group(0) @binding(1) var image: texture_2d<u32>;
//! buffer words 1 2 3
//! texture image 2d rgba32uint 2x2 pattern=0

//! dispatch in_bounds
@compute @workgroup_size(1) fn in_bounds() {
    put_u(words[hide_u(2)]); //= 3
    put_4u(textureLoad(image, vec2(hide_u(1)), 0)); //= 11 21 30 40
}

//! skip on=gpu a stray access may stop a GPU
//! dispatch past_a_local_array undefined=index
@compute @workgroup_size(1) fn past_a_local_array() {
    var items = array(hide_u(1), 2);
    put_u(items[hide_u(2)]); //= _
}

//! skip on=gpu a stray access may stop a GPU
//! dispatch past_a_buffer undefined=index
@compute @workgroup_size(1) fn past_a_buffer() {
    put_u(words[hide_u(3)]); //= _
}

//! skip on=gpu a stray access may stop a GPU
//! draw cover past_a_texture undefined=texel
@fragment fn past_a_texture() {
    put_u(textureLoad(image, vec2(0, hide_u(2)), 0).x); //= _
}
