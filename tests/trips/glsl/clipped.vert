#version 450
layout(location = 0, component = 0) out vec2 low;
layout(location = 0, component = 2) out float high;
out float gl_ClipDistance[1];

void main() {
    low = vec2(gl_VertexIndex << 1 & 2, gl_VertexIndex & 2);
    high = 7;
    gl_Position = vec4(low * 2 - 1, 0.5, 1);
    gl_ClipDistance[0] = 0.75 - low.x;
}
