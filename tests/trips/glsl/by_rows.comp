#version 450
//! buffer b0 f32 1 2 3 0  4 5 6 0  7 8 0 0  9 10 0 0  11 12 0 0  13 14 0 0  15 16 0 0  17 18 0 0  19 20 0 0  u32 1 0 0 0
//! buffer b1 f32 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36
//! buffer b2 0*32
//! dispatch by_rows
//! expect b2 f32 1 4 _*30
struct Pair { mat2 first; mat2 second; };
layout(std140, binding = 0) uniform Given {
    layout(row_major) mat3x2 wide;
    layout(row_major) mat2x3 tall;
    layout(row_major) mat2 list[2];
    int one;
} given;
layout(std430, binding = 1) buffer Changed {
    layout(row_major) mat2x4 by_rows;
    layout(row_major) Pair pair;
    layout(column_major) Pair by_columns;
    layout(row_major) mat2 list[];
} changed;
layout(std430, binding = 2) buffer Results { vec4 results[]; };

vec4 flat_of(mat2 m) { return vec4(m[0], m[1]); }
void scale(inout mat2 m) { m[1] *= 2; }

void main() {
    int one = given.one;
    results[0] = vec4(given.wide[0], given.wide[one + 1]);
    results[1] = vec4(given.tall[one], given.tall[one][one + 1]);
    results[2] = flat_of(given.wide * given.tall);
    results[3] = flat_of(given.list[one]) + given.list[0][one][0];
    mat2 copies[2] = given.list;
    results[4] = flat_of(copies[one - 1]);
    results[5] = changed.by_rows * vec2(1, 100);
    results[6] = vec4(vec4(1, 2, 3, 4) * changed.by_rows, changed.list.length(), 0);
    changed.by_rows[one] = vec4(-1, -2, -3, -4);
    changed.by_rows[0][one + 1] = -5;
    changed.by_rows[0].wx += vec2(100, 200);
    Pair held = changed.pair;
    changed.pair = changed.by_columns;
    changed.by_columns = held;
    changed.list[one] = given.list[one] * 2;
    scale(changed.list[2]);
    results[7] = flat_of(changed.list[2]);
}
