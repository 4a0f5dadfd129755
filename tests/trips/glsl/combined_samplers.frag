#version 450
//! option combine_samplers
//! texture b0 2d rgba32float 4x4 levels=3 pattern=100
//! texture b1 2d-array rgba32float 4x4x3 pattern=200
//! texture b2 cube rgba32float 2x2x6 pattern=300
//! texture b3 3d rgba32float 2x2x2 pattern=400
//! texture b4 2d rgba32uint 4x4 levels=2 pattern=500
//! texture b5 1d rgba32float 4 pattern=600
//! sampler s0 address=repeat
//! sampler s1
//! sampler s2
//! sampler s3
//! sampler s4
//! sampler s5
//! texture color 2d rgba32float 4x20
//! draw cover combined_samplers colors=color
//! expect color f32 110 120 130 140 _*316
layout(binding = 0) uniform sampler2D plain;
layout(binding = 1) uniform sampler2DArray layers;
layout(binding = 2) uniform samplerCube cube;
layout(binding = 3) uniform sampler3D volume;
layout(binding = 4) uniform usampler2D numbers;
layout(binding = 5) uniform sampler1D line;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

vec4 look_up(sampler2D image, vec2 at) { return texture(image, at); }

void main() {
    vec2 at = vec2(uv.x, 0.1);
    ivec2 texel = ivec2(gl_FragCoord.x, 1);
    vec4 rows[20] = vec4[](
        look_up(plain, at),
        texture(plain, at + 1, 1.0),
        textureLod(plain, at, 2),
        textureGrad(plain, at, vec2(0.5, 0), vec2(0, 0.5)),
        textureOffset(plain, at, ivec2(1, -1)),
        textureLodOffset(plain, at, 1, ivec2(1, 0)),
        textureProj(plain, vec3(at * 2, 2)),
        textureProjLod(plain, vec4(at * 4, 9, 4), 1),
        texelFetch(plain, texel / 2, 1),
        texelFetchOffset(plain, texel / 2, 0, ivec2(1, 2)),
        textureGather(plain, at + 0.1, 1),
        textureGatherOffset(plain, at + 0.1, ivec2(1, 1)),
        vec4(textureSize(plain, 1), textureQueryLevels(plain), textureSize(layers, 0).z),
        texture(layers, vec3(at, texel.x * 0.8 - 0.7)),
        texelFetch(layers, ivec3(texel, 2), 0),
        texture(cube, vec3(uv.x * 6 - 3, 0.3, 1)),
        texture(volume, vec3(at, uv.x)),
        vec4(texelFetch(numbers, texel, 0)),
        vec4(textureGather(numbers, at + 0.1)),
        texture(line, uv.x) + texelFetch(line, 1, 0));
    color = rows[int(gl_FragCoord.y)];
}
