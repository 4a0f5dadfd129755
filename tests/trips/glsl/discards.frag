#version 450
//! buffer b0 0*2
//! texture color 2d rgba32float 8x2
//! draw cover discards colors=color
//! expect color f32 0 0 0 0 1 _*59
layout(binding = 0) buffer Counts { uint before; uint after; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

float checked(int x) {
    if (x == 0) discard;
    return x;
}

// Only the discard ends this loop.
void spin(int x) {
    for (;;)
        if (++x > 9) discard;
}

void main() {
    int x = int(gl_FragCoord.x);
    vec2 slopes = vec2(dFdx(uv.x), fwidth(uv.y));
    atomicAdd(before, 1);
    color = vec4(checked(x), slopes, 1);
    for (int i = 0; i < 4; i++) {
        switch (x + i) {
        case 8: if (i == 2) discard;
        case 9: color.w += i;
        }
    }
    if (x == 3) spin(x);
    atomicAdd(after, 1);
}
