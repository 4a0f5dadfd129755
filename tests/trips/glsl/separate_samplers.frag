#version 450
//! texture b0 2d rgba32float 4x4 pattern=100
//! texture b1 2d depth32float 4x1 f32 0.125 0.375 0.625 0.875
//! sampler b2 address=repeat
//! sampler b3
//! sampler b4 compare=less
//! texture color 2d rgba32float 4x1
//! draw cover separate_samplers colors=color
//! expect color f32 110 113 0 0.125 _*12
layout(binding = 0) uniform texture2D image;
layout(binding = 1) uniform texture2D depth;
layout(binding = 2) uniform sampler repeating;
layout(binding = 3) uniform sampler clamping;
layout(binding = 4) uniform samplerShadow less;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

float red(texture2D what, sampler how, vec2 at) { return texture(sampler2D(what, how), at).r; }

// One texture is both compared and read.
void main() {
    vec2 at = vec2(uv.x, 0.1);
    color = vec4(red(image, repeating, at + 1), red(image, clamping, at + 1),
                 texture(sampler2DShadow(depth, less), vec3(at, 0.5)), texture(sampler2D(depth, clamping), at).r);
}
