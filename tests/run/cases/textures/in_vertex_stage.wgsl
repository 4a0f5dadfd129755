@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;
//! texture image 2d rgba32float 4x4 levels=2 pattern=0
//! sampler nearest

struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(flat) texel: vec4f }

@vertex fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    return Varyings(corner(index), textureSampleLevel(image, nearest, vec2(0.9, 0.1), 1));
}

//! draw vertex fragment
@fragment fn fragment(varyings: Varyings) {
    put_4f(varyings.texel); //= 11 20 30 41
    put_4f(textureLoad(image, vec2(3, 2), 0)); //= 13 22 30 40
}
