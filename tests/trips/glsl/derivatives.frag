#version 450
// Whole quads take each branch, which WGSL's analysis cannot know.
//! option combine_samplers
//! texture b0 2d rgba32float 4x4 levels=3 pattern=100
//! sampler s0
//! texture color 2d rgba32float 4x4
//! draw cover derivatives colors=color
//! expect color f32 0.25 0.25 _*62
layout(binding = 0) uniform sampler2D image;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    if (uv.x < 0.5) {
        color = vec4(dFdx(uv.x), dFdyFine(uv.y), dFdxCoarse(uv.x * 4), fwidthFine(uv.x + uv.y));
        return;
    }
    color = vec4(0);
    for (int i = 0; i < (uv.y < 0.5 ? 1 : 2); i++)
        color += texture(image, uv * (i + 1) * 0.99);
}
