// ---- main ----
#version 300 es
precision highp float;
precision highp int;

struct tinge_array1 { float items[2]; };

const float table[2] = float[2](1.0, 2.0);
const float table_1[2] = float[2](3.0, 4.0);
const tinge_array1 kernel[2] = tinge_array1[2](tinge_array1(table), tinge_array1(table_1));

uint tinge_count_bits(uint v) {
  uint n = uint(v);
  n -= (n >> 1) & 0x55555555u;
  n = (n & 0x33333333u) + ((n >> 2) & 0x33333333u);
  return uint((((n + (n >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24);
}

vec2 history[100];
layout(location = 0) out float tinge_color0;
flat in uint tinge_varying0;

float texture2D_1(float input_1[2], uint xgl_index) {
  return input_1[min(xgl_index, 1u)];
}

void main() {
  for (int tinge_i0 = 0; tinge_i0 < 100; tinge_i0++) {
    history[tinge_i0] = vec2(0.0);
  }
  uint i = tinge_varying0;
  tinge_array1 grid[40];
  for (int tinge_i0 = 0; tinge_i0 < 40; tinge_i0++) {
    for (int tinge_i1 = 0; tinge_i1 < 2; tinge_i1++) {
      grid[tinge_i0].items[tinge_i1] = 0.0;
    }
  }
  grid[min(i, 39u)].items = kernel[min(i, 1u)].items;
  history[min(i, 99u)].x = grid[1].items[min(i, 1u)];
  tinge_color0 = texture2D_1(grid[2].items, tinge_count_bits(i)) + history[3].x;
}

// ---- commas ----
#version 300 es
precision highp float;
precision highp int;

struct tinge_array1 { float items[2]; };

const float table[2] = float[2](1.0, 2.0);
const float table_1[2] = float[2](3.0, 4.0);
const tinge_array1 kernel[2] = tinge_array1[2](tinge_array1(table), tinge_array1(table_1));

layout(location = 0) out float tinge_color0;
flat in uint tinge_varying0;

void main() {
  uint n = tinge_varying0;
  float row[2] = float[2](1.0, 2.0);
  uint i = 0u;
  while (i < n) {
    i++;
    row = kernel[min(i, 1u)].items;
  }
  tinge_color0 = row[0];
}
