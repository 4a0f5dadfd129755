#version 450
//! texture color 2d rgba32float 4x2
//! texture depth 2d depth32float 4x2 f32 0.5*8
//! draw clipped outputs colors=color depth=depth
//! expect color f32 0.125 0.25 7 1 _*28
layout(location = 0, component = 0) in vec2 low;
layout(location = 0, component = 2) in float high;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(low, high, 1);
    gl_FragDepth = low.x / 2;
    gl_SampleMask[0] = gl_FragCoord.x < 1 && gl_FragCoord.y > 1 ? 0 : -1;
    if (low.y < 0.5)
        return;
    color.zw *= color.x;
    gl_FragDepth += 0.25;
}
