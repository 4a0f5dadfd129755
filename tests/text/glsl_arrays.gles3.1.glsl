// ---- main ----
#version 310 es
precision highp float;
precision highp int;

const float zero_array[2] = float[2](0.0, 0.0);
const float kernel[2][2] = float[2][2](float[2](1.0, 2.0), float[2](3.0, 4.0));

vec2[100] tinge_zero1() {
  vec2 _0[100];
  for (int _1 = 0; _1 < 100; _1++) _0[_1] = vec2(0.0);
  return _0;
}

float[40][2] tinge_zero2() {
  float _0[40][2];
  for (int _1 = 0; _1 < 40; _1++) _0[_1] = zero_array;
  return _0;
}

int tinge_highp(int v) { return v; }

vec2 history[100];
layout(location = 0) out float tinge_color0;
layout(location = 0) flat in uint tinge_varying0;

float texture2D_1(float input_1[2], uint xgl_index) {
  return input_1[min(xgl_index, 1u)];
}

void main() {
  history = tinge_zero1();
  uint i = tinge_varying0;
  float grid[40][2] = tinge_zero2();
  grid[min(i, 39u)] = kernel[min(i, 1u)];
  history[min(i, 99u)].x = grid[1][min(i, 1u)];
  tinge_color0 = texture2D_1(grid[2], uint(tinge_highp(bitCount(i)))) + history[3].x;
}

// ---- commas ----
#version 310 es
precision highp float;
precision highp int;

const float kernel[2][2] = float[2][2](float[2](1.0, 2.0), float[2](3.0, 4.0));

layout(location = 0) out float tinge_color0;
layout(location = 0) flat in uint tinge_varying0;

void main() {
  uint n = tinge_varying0;
  float row[2] = float[2](1.0, 2.0);
  uint i = 0u;
  while (i < n) {
    i++;
    row = kernel[min(i, 1u)];
  }
  tinge_color0 = row[0];
}
