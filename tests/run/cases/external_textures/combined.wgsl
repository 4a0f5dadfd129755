// Each plane is combined with each sampler. Red is y, and green is u.

//! option combine_samplers
@group(0) @binding(0) var video: texture_external;
@group(0) @binding(1) var smoothly: sampler;
@group(0) @binding(2) var nearest: sampler;
//! sampler smoothly filter=linear
//! sampler nearest
//! texture video 2d r32float 4x2 f32 0 1 2 3  4 5 6 7
//! texture video.plane 2d rg32float 2x1 f32 10 20  30 40
//! buffer video.parameters f32 1 0 0 0  0 1 0 0  0 0 1 0  0*28  1 0 0 0  0 1 0 0  u32 4 2  2 0

//! draw cover main
@fragment fn main() {
    let uv = vec2(hide_f(0.5625), 0.25);
    put_2f(textureSampleBaseClampToEdge(video, smoothly, uv).rg); //= ~1.75 ~22.5
    put_2f(textureSampleBaseClampToEdge(video, nearest, uv).rg); //= 2 30
    put_2f(textureLoad(video, vec2(hide_i(1), 1)).rg); //= 5 10
}
