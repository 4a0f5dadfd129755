// One pass of a Gaussian blur. Give the overrides values beside the output,
// such as 8, 1.5f and true, and watch the code change.

override radius = 4;
override sigma = f32(radius) / 2;
override vertical = false;

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var clamped: sampler;

@fragment
fn blur(@location(0) uv: vec2f) -> @location(0) vec4f {
    let axis = select(vec2f(1, 0), vec2f(0, 1), vertical);
    let texel = axis / vec2f(textureDimensions(image));
    var sum = vec4f();
    var total = 0.0;
    for (var i = -radius; i <= radius; i++) {
        let weight = exp(-f32(i * i) / (2 * sigma * sigma));
        sum += weight * textureSample(image, clamped, uv + f32(i) * texel);
        total += weight;
    }
    return sum / total;
}
