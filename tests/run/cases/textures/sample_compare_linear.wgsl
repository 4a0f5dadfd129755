// A linear filter blends four comparisons. For Qualcomm, tinge gathers and blends them itself.

@group(0) @binding(0) var clamped: sampler_comparison;
@group(0) @binding(1) var repeated: sampler_comparison;
//! sampler clamped compare=less filter=linear
//! sampler repeated compare=less filter=linear address=repeat
@group(0) @binding(2) var flat: texture_depth_2d;
@group(0) @binding(3) var layers: texture_depth_2d_array;
@group(0) @binding(4) var cube: texture_depth_cube;
//! texture flat 2d depth32float 4x2 f32  1 0 0 0  0 0 1 1
//! texture layers 2d-array depth32float 4x2x2 f32  0*8  0 1 0 0  1 1 1 0
//! texture cube cube depth32float 2x2x6 f32  1 0 0 0  0*20

// From texels, counted from the centre of the first.
fn at(x: f32, y: f32) -> vec2f { return (vec2(hide_f(x), y) + 0.5) / vec2(4, 2); }

fn through(t: texture_depth_2d, s: sampler_comparison, uv: vec2f) -> f32 {
    return textureSampleCompareLevel(t, s, uv, 0.5);
}

//! dispatch by_level
@compute @workgroup_size(1) fn by_level() {
    // The one lit texel is each corner of the four in turn.
    put_f(through(flat, repeated, at(0.25, 0.125))); //= ~0.65625
    put_f(through(flat, repeated, at(0.25, -0.875))); //= ~0.09375
    put_f(through(flat, clamped, at(1.25, 0.125))); //= ~0.03125
    put_f(through(flat, repeated, at(1.25, 1.125))); //= ~0.21875

    for (var x = 0f; x < 4; x += 1) { put_f(through(flat, clamped, at(x, 1))); } //= ~0 ~0 ~1 ~1
    put_f(through(flat, clamped, at(-0.25, -0.25))); //= ~1
    put_f(through(flat, repeated, at(-0.25, -0.25))); //= ~0.625
    put_f(through(flat, repeated, at(-7.75, 4.125))); //= ~0.65625

    put_f(textureSampleCompareLevel(flat, clamped, at(2.25, -0.875), 0.5, vec2(-2, 1))); //= ~0.65625
    put_f(textureSampleCompareLevel(flat, clamped, at(0.25, 0.125), 1)); //= ~0
    put_f(textureSampleCompareLevel(layers, clamped, at(0.25, 0.5), hide_i(0), 0.5)); //= ~0
    put_f(textureSampleCompareLevel(layers, clamped, at(0.25, 0.5), hide_u(1), 0.5)); //= ~0.625
    put_f(textureSampleCompareLevel(layers, clamped, at(0.25, 0.5), hide_i(7), 0.5)); //= ~0.625
    put_f(textureSampleCompareLevel(layers, clamped, at(0.25, 0.5), hide_i(1), 0.5, vec2(2, 0))); //= ~0.375
    put_f(textureSampleCompareLevel(cube, clamped, vec3(1, 0.25, 0.25), 0.5)); //= ~0.5625
}

//! draw cover by_derivatives
@fragment fn by_derivatives() {
    put_f(textureSampleCompare(flat, clamped, at(0.25, 0.125), 0.5)); //= ~0.65625
    put_f(textureSampleCompare(flat, clamped, at(0.25, 0.125), 0.5, vec2(1, 0))); //= ~0.03125
    put_f(textureSampleCompare(layers, clamped, at(0.25, 0.5), hide_u(1), 0.5)); //= ~0.625
    put_f(textureSampleCompare(layers, clamped, at(0.25, 0.5), hide_i(1), 0.5, vec2(2, 0))); //= ~0.375
}
