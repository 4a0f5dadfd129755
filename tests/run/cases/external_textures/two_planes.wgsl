// Red is y + 0.5, green is u - y, and blue is 2 v.

@group(0) @binding(0) var video: texture_external;
@group(0) @binding(1) var repeating: sampler;
//! sampler repeating filter=linear address=repeat
//! texture video 2d r32float 4x2 f32 0 1 2 3  4 5 6 7
//! texture video.plane 2d rg32float 2x1 f32 10 20  30 40
//! buffer video.parameters f32 1 0 0 0.5  -1 1 0 0  0 0 2 0  0*28  1 0 0 0  0 1 0 0  u32 4 2  2 0

//! draw cover main
@fragment fn main() {
    put_4f(textureLoad(video, vec2(hide_i(1), 1))); //= 5.5 5 40 1
    put_4f(textureLoad(video, vec2(hide_u(2), 0))); //= 2.5 28 80 1
    put_4f(textureSampleBaseClampToEdge(video, repeating, vec2(hide_f(0.5)))); //= ~4 ~16.5 ~60 1
    // Each plane is clamped by half of its own texel.
    put_4f(textureSampleBaseClampToEdge(video, repeating, vec2(hide_f(1)))); //= ~7.5 ~23 ~80 1
}
