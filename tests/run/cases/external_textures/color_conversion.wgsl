// The channels take the curved part of each transfer function, the straight part, and the curved part
// mirrored. Decoded, they are 2.375, 0.125 and -1.125; after the gamut, -2.25, 2.375 and 0.125.

@group(0) @binding(0) var video: texture_external;
//! texture video 2d rgba32float 1 f32 0.5 0.125 -0.25 0.75
//! texture video.plane 2d rg32float 1
//! buffer video.parameters f32 0*12
//!   0 1 0 0  0 0 1 0  2 0 0 0
//!   2 2 0.5 0.5  0.25 0.125 0.0625 0
//!   0.5 4 0 8  1 1 0.25 0
//!   1 0 0 0  0 1 0 0  u32 1 1  1 1

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_4f(textureLoad(video, vec2(0, 0))); //= ~-4 ~4.082 ~1.25 0.75
}
