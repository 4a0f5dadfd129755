struct Light {
    color: vec3f,
    kind: u32,
}

override gain = 0.1;
override is_dim = false;
var<private> origin = vec2(0.5, -2);
@group(0) @binding(0) var<uniform> light: Light;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var linear: sampler;

fn strength(kind: ptr<uniform, u32>) -> f32 {
    switch *kind {
        case 1, 2: { return gain; }
        default: { return 1; }
    }
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let texel = textureSample(image, linear, uv.yx - origin);
    if !is_dim && texel.a < 0.5 {
        discard;
    }
    return vec4(texel.rgb * light.color, -strength(&light.kind));
}
