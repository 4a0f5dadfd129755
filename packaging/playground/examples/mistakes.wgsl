// Click a message to go to its place. Once these three are fixed, a fourth
// appears: a texture is sampled where not every pixel goes.

struct Fog {
    color: vec3f,
    density: f32,
}

@group(0) @binding(0) var<uniform> fog: Fog;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;

@fragment
fn main(@location(0) uv: vec2f, @location(1) depth: f32) -> @location(0) vec4f {
    let haze = 1 - exp(-fog.densty * depth);
    if haze > 0.99 {
        return vec4(fog.color);
    }
    let base = textureSample(image, bilinear, uv);
    return vec4(lerp(base.rgb, fog.color, haze), base.a);
}
