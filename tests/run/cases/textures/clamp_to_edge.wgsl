// A repeating, filtering sampler would blend in the far edge if the coordinates were left alone.

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var repeating: sampler;
//! texture image 2d rgba32float 8x4 levels=2 pattern=0
//! sampler repeating filter=linear address=repeat

//! draw cover main
@fragment fn main(@builtin(position) position: vec4f) {
    put_4f(textureSampleBaseClampToEdge(image, repeating, vec2(hide_f(0), 1))); //= ~10 ~23 ~30 ~40
    put_4f(textureSampleBaseClampToEdge(image, repeating, vec2(hide_f(5.5), -2.5))); //= ~17 ~20 ~30 ~40
    put_4f(textureSampleBaseClampToEdge(image, repeating, position.xy)); //= ~13.5 ~21.5 ~30 ~40
}
