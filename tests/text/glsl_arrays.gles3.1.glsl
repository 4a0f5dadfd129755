// ---- main ----
#version 310 es
precision highp float;
precision highp int;

const float kernel[2][2] = float[2][2](float[2](1.0, 2.0), float[2](3.0, 4.0));

int tinge_highp(int v) { return v; }

vec2 history[100];
layout(location = 0) out float tinge_color0;
layout(location = 0) flat in uint tinge_varying0;

float texture2D_1(float input_1[2], uint xgl_index) {
  return input_1[min(xgl_index, 1u)];
}

void main() {
  for (int tinge_i0 = 0; tinge_i0 < 100; tinge_i0++) {
    history[tinge_i0] = vec2(0.0);
  }
  uint i = tinge_varying0;
  float grid[40][2];
  for (int tinge_i0 = 0; tinge_i0 < 40; tinge_i0++) {
    for (int tinge_i1 = 0; tinge_i1 < 2; tinge_i1++) {
      grid[tinge_i0][tinge_i1] = 0.0;
    }
  }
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
