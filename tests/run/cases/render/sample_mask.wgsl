// Clipping may split the triangle along a diagonal, so the pixel that is read lies on neither.

@group(0) @binding(0) var color: texture_multisampled_2d<f32>;
//! texture color 2d rgba32float 3x3 samples=4

//! draw cover background colors=color
@fragment fn background() -> @location(0) vec4f { return vec4(1); }

struct Masked { @location(0) color: vec4f, @builtin(sample_mask) mask: u32 }

//! draw cover masked colors=color
@fragment fn masked(@builtin(sample_mask) covered: u32) -> Masked {
    return Masked(vec4(f32(covered)), covered & 6);
}

//! dispatch read_back
@compute @workgroup_size(1) fn read_back() {
    for (var i = 0; i < 4; i++) { put_f(textureLoad(color, vec2(1, 0), i).x); } //= 1 15 15 1
}
