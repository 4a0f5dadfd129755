//! option experimental
requires sized_binding_array;

@group(0) @binding(0) var images: binding_array<texture_2d<f32>, 3>;
@group(0) @binding(3) var nearest: sampler;
//! texture images.0 2d r32float 1 f32 10
//! texture images.1 2d r32float 2 f32 20 21
//! texture images.2 2d r32float 1 f32 30
//! sampler nearest

fn last(all_images: binding_array<texture_2d<f32>, 3>) -> f32 {
    return textureLoad(all_images[2], vec2(0), 0).r;
}
fn width(image: texture_2d<f32>) -> u32 { return textureDimensions(image).x; }

//! draw cover main
@fragment fn main() {
    put_f(textureSample(images[1], nearest, vec2(0.9)).r); //= 21
    put_f(last(images)); //= 30
    put_2u(vec2(width(images[0]), width(images[1]))); //= 1 2
}
