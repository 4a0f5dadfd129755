// The first pixel is discarded, but goes on computing what its neighbours' derivatives need.

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;
@group(0) @binding(2) var<uniform> slopes: vec2f;
//! texture image 2d rgba32float 8x8 levels=3 pattern=0
//! sampler nearest
//! buffer slopes f32 3 5
//! texture color 2d rgba32float 2x2 f32 9*16

var<private> height: f32;

fn discard_first(pixel: vec2f) {
    if all(pixel == vec2(0)) { discard; }
}

//! draw cover main colors=color
@fragment fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let pixel = floor(position.xy);
    discard_first(pixel);
    for (var i = 0; i < 2; i++) { height += slopes[i] * pixel[i] + 100; }
    let level = textureSample(image, nearest, pixel / 4 + 0.5).a;
    return vec4(dpdxFine(height), dpdyFine(height), level, height);
}
//! expect color f32 9*4  3 5 41 203  3 5 41 205  3 5 41 208
