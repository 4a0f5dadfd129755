#version 450
//! buffer b0 f32 1 0 0 0  2 0 0 0  3 0 0 0  4 5 0 0  6 7 0 0  8 9 0 0  10 11 0 0  12 0 0 0  13 14 15 16  17 0 0 0
//!   18 19 20 21  u32 7 0 1 0  f32 0 0 0 0  22 0 0 0  23 0 0 0  24 0 0 0  25 0 0 0  26 0 0 0
//! buffer b1 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32
//! buffer b2 0*16
//! dispatch std140
//! expect b2 f32 2 6 _*14
struct Light { float power; vec3 color; float range; };
layout(std140, binding = 0) uniform Given {
    float weights[3];
    vec2 steps[2];
    mat2 turn;
    Light lights[1];
    float after;
    vec3 direction;
    float packed;
    bool is_on;
    bvec2 sides;
    layout(offset = 208) float late;
    float grid[2][2];
} given;
layout(std140, binding = 1) buffer Changed {
    layout(offset = 8) uint first;
    uint sparse[2];
    layout(align = 32) uvec2 aligned;
    bool flag;
    uint rest[];
} changed;
layout(std430, binding = 2) buffer Results { float results[16]; };

float sum(float values[3]) { return values[0] + values[1] + values[2]; }

void main() {
    uint one = changed.first - 2;
    results[0] = given.weights[one];
    results[1] = sum(given.weights);
    results[2] = given.steps[one][one];
    results[3] = (given.turn * vec2(1, 100)).y;
    results[4] = given.turn[one].x;
    Light light = given.lights[one - 1];
    results[5] = light.power + light.color.z * light.range;
    results[6] = given.after + given.direction.z * given.packed;
    results[7] = given.is_on ? 1 : 2;
    results[8] = dot(vec2(given.sides), vec2(1, 2));
    results[9] = given.late;
    float grid[2][2] = given.grid;
    results[10] = grid[one][0] + given.grid[0][one] * 100;
    results[11] = changed.rest.length();
    changed.sparse = uint[2](changed.sparse[one], 100);
    changed.aligned.y += 200;
    changed.flag = !changed.flag;
    changed.rest[one] = 300;
}
