//! option combine_samplers
@group(0) @binding(0) var video: texture_external;
@group(0) @binding(1) var nearest: sampler;
//! sampler nearest
//! texture video 2d r32float 2 f32 1 2
//! texture video.plane 2d rg32float 1 f32 3 4
//! buffer video.parameters f32 1 0 0 0  0 1 0 0  0 0 1 0  0*28  1 0 0 0  0 1 0 0  u32 2 1  2 0

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_4f(textureSampleBaseClampToEdge(video, nearest, vec2(0.9))); //= 2 3 4 1
    put_4f(textureLoad(video, vec2(0))); //= 1 3 4 1
}
