#version 450
//! option combine_samplers
//! texture b0 2d depth32float 4x1 f32 0.125 0.375 0.625 0.875
//! texture b1 2d-array depth32float 1x1x2 f32 0.25 0.75
//! texture b2 cube depth32float 1x1x6 f32 0.125 0.25 0.375 0.625 0.75 0.875
//! sampler s0 compare=less
//! sampler s1 compare=less
//! sampler s2 compare=less
//! texture color 2d rgba32float 4x3
//! draw cover shadow_samplers colors=color
//! expect color f32 0 _*7 1 _*39
layout(binding = 0) uniform sampler2DShadow shadow;
layout(binding = 1) uniform sampler2DArrayShadow cascades;
layout(binding = 2) uniform samplerCubeShadow around;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

float lit(sampler2DShadow map, vec3 at) { return texture(map, at); }

void main() {
    vec3 at = vec3(uv.x, 0.5, 0.5);
    if (gl_FragCoord.y < 1)
        color = vec4(lit(shadow, at), textureLod(shadow, at, 0), textureProj(shadow, vec4(at, 1) * 4),
                     textureOffset(shadow, at, ivec2(1, 0)));
    else if (gl_FragCoord.y < 2)
        color = textureGather(shadow, at.xy + 0.1, 0.5);
    else
        color = vec4(texture(cascades, vec4(0.5, 0.5, uv.x, 0.5)), texture(around, vec4(uv.x * 6 - 3, 0, 1, 0.5)),
                     textureSize(shadow, 0).x, textureSize(cascades, 0).z);
}
