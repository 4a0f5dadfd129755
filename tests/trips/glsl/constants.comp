#version 450
// glslang's words take the `specialize` values, and WGSL the `override` ones.
//! buffer b0 0*16
//! push f32 1 2 3 4  5 6 7 0  i32 -8 u32 9 0 10
//! dispatch constants
//! expect b0 i32 3 _*15
//! specialize 0 i32 -7
//! specialize 1 f32 0.25
//! specialize 2 0
//! specialize 7 2
//! override 0 -7
//! override 1 0.25
//! override 2 0
//! override 7 2
//! dispatch constants
//! expect b0 i32 -7 _*15
layout(local_size_x_id = 7) in;
layout(constant_id = 0) const int COUNT = 3;
layout(constant_id = 1) const float SCALE = 1.5;
layout(constant_id = 2) const bool IS_ON = true;
layout(constant_id = 3) const uint MASK = 0xf0u;
const int DERIVED = COUNT * 2 + 1;
const uint SHIFTED = MASK >> 2 | uint(COUNT);
const int CHOSEN = IS_ON && COUNT > 0 ? COUNT / 2 : -COUNT;
const ivec2 BOTH = ivec2(COUNT, DERIVED);
layout(push_constant) uniform Pushed {
    layout(row_major) mat2 turn;
    vec3 direction;
    layout(offset = 32) int offset;
    layout(offset = 44) uint last;
} pushed;
layout(binding = 0) buffer Results { int results[16]; };
shared int seen[gl_WorkGroupSize.x];

void main() {
    seen[gl_LocalInvocationIndex] = int(gl_LocalInvocationID.x) + 10;
    barrier();
    if (gl_LocalInvocationIndex != 0)
        return;
    results[0] = COUNT;
    results[1] = int(SCALE * 8);
    results[2] = IS_ON ? 1 : 2;
    results[3] = DERIVED;
    results[4] = int(SHIFTED);
    results[5] = CHOSEN;
    results[6] = BOTH.y - BOTH.x;
    results[7] = int(gl_WorkGroupSize.x) * 100 + seen[gl_WorkGroupSize.x - 1];
    results[8] = int(pushed.turn[1].x * 10 + pushed.direction.z);
    results[9] = pushed.offset * int(pushed.last);
    switch (COUNT) {
    case 3: results[10] = 1; break;
    default: results[10] = 2;
    }
}
