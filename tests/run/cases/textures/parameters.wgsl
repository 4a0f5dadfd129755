requires texture_and_sampler_let;

@group(0) @binding(0) var first: texture_2d<f32>;
@group(0) @binding(1) var second: texture_2d<f32>;
@group(0) @binding(2) var clamping: sampler;
@group(0) @binding(3) var repeating: sampler;
@group(0) @binding(4) var left: texture_storage_2d<r32float, write>;
@group(0) @binding(5) var right: texture_storage_2d<r32float, write>;
//! texture first 2d rgba32float 4x4 pattern=100
//! texture second 2d rgba32float 4x4 pattern=200
//! sampler clamping
//! sampler repeating address=repeat
//! texture left 2d r32float 1
//! texture right 2d r32float 1

fn red(image: texture_2d<f32>, how: sampler) -> f32 {
    return textureSampleLevel(image, how, vec2(1.3, 0), 0).r;
}

fn both(a: texture_2d<f32>, b: texture_2d<f32>, how: sampler) -> vec2f {
    let renamed = b;
    return vec2(red(a, how), red(renamed, how));
}

fn store(image: texture_storage_2d<r32float, write>, value: f32) {
    textureStore(image, vec2(0), vec4(value));
}

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let how = repeating;
    put_2f(both(first, second, clamping)); //= 113 213
    put_2f(both(second, first, how)); //= 211 111
    store(left, 1);
    store(right, 2);
}
//! expect left f32 1
//! expect right f32 2
