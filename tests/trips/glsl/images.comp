#version 450
//! texture b0 2d rgba32float 4x2 pattern=100
//! texture b1 2d r32uint 4x2 1 2 3 4 5 6 7 8
//! texture b2 2d-array rgba8unorm 4x2x2
//! texture b3 3d rgba32sint 4x2x2 pattern=200
//! texture b4 1d r32float 4
//! dispatch images
//! expect b1 114 _*7
layout(local_size_x = 4, local_size_y = 2) in;
layout(binding = 0, rgba32f) uniform readonly image2D source;
layout(binding = 1, r32ui) uniform uimage2D both;
layout(binding = 2, rgba8) uniform writeonly image2DArray layers;
layout(binding = 3, rgba32i) uniform readonly iimage3D volume;
layout(binding = 4, r32f) uniform writeonly image1D line;

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    vec4 texel = imageLoad(source, ivec2(imageSize(source).x - 1 - at.x, at.y));
    imageStore(both, at, imageLoad(both, at) + uvec4(texel));
    imageStore(layers, ivec3(at, at.x & imageSize(layers).z - 1), vec4(imageLoad(volume, ivec3(at, 1))) / 255);
    if (at.y == 0)
        imageStore(line, at.x, vec4(imageSize(line) + imageSize(volume).z * at.x));
}
