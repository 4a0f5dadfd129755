//! option combine_samplers
@group(0) @binding(0) var first: texture_2d<f32>;
@group(0) @binding(1) var second: texture_2d<f32>;
@group(0) @binding(2) var clamping: sampler;
@group(1) @binding(0) var repeating: sampler;
@group(0) @binding(3) var unsampled: texture_2d<u32>;
@group(0) @binding(4) var depth: texture_depth_2d;
@group(0) @binding(5) var less: sampler_comparison;
//! texture first 2d rgba32float 4x4 pattern=100
//! texture second 2d rgba32float 4x2 pattern=200
//! texture unsampled 2d rgba32uint 2x2 pattern=300
//! texture depth 2d depth32float 1 f32 0.5
//! sampler clamping
//! sampler repeating address=repeat
//! sampler less compare=less

fn red(image: texture_2d<f32>, how: sampler) -> f32 { return textureSample(image, how, vec2(1.3, 0)).r; }

//! draw cover main
//! bound first 0 0
//! bound second 0 1
@fragment fn main() {
    put_3f(vec3(red(first, clamping), red(first, repeating), red(second, repeating))); //= 113 111 211
    put_f(textureLoad(second, vec2(2, 0), 0).r); //= 212
    put_2u(textureDimensions(second)); //= 4 2
    put_u(textureLoad(unsampled, vec2(1, 0), 0).r); //= 311
    put_f(textureSampleCompare(depth, less, vec2(0.5), 0.25)); //= 1
}
