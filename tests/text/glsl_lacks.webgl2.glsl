// ---- halves is refused ----
glsl_lacks.wgsl:3:36 error: 'f16' cannot be written for WebGL2
@group(0) @binding(0) var<uniform> tint: vec4h;
                                   ^^^^

// ---- sums is refused ----
glsl_lacks.wgsl:13:69 error: a subgroup operation cannot be written for WebGL2
@fragment fn sums(@location(0) x: f32) -> @location(0) f32 { return subgroupAdd(x); }
                                                                    ^^^^^^^^^^^

// ---- lanes is refused ----
glsl_lacks.wgsl:14:21 error: 'subgroup_size' cannot be written for WebGL2
@fragment fn lanes(@builtin(subgroup_size) size: u32) -> @location(0) u32 { return size; }
                    ^^^^^^^

// ---- two_channels is refused ----
glsl_lacks.wgsl:5:27 error: a storage texture cannot be written for WebGL2
@group(0) @binding(2) var pairs: texture_storage_2d<rg32float, write>;
                          ^^^^^

// ---- both_ways is refused ----
glsl_lacks.wgsl:6:27 error: a storage texture cannot be written for WebGL2
@group(0) @binding(3) var bytes: texture_storage_2d<rgba8unorm, read_write>;
                          ^^^^^

// ---- stored is refused ----
glsl_lacks.wgsl:4:36 error: a storage buffer cannot be written for WebGL2
@group(0) @binding(1) var<storage> colors: array<vec4f>;
                                   ^^^^^^

// ---- multisampled is refused ----
glsl_lacks.wgsl:7:27 error: a multisampled texture cannot be written for WebGL2
@group(0) @binding(4) var samples: texture_multisampled_2d<f32>;
                          ^^^^^^^

// ---- cube_array is refused ----
glsl_lacks.wgsl:8:27 error: a cube array texture cannot be written for WebGL2
@group(0) @binding(5) var cubes: texture_cube_array<f32>;
                          ^^^^^

// ---- gathered is refused ----
glsl_lacks.wgsl:20:56 error: 'textureGather' cannot be written for WebGL2
@fragment fn gathered() -> @location(0) vec4f { return textureGather(1, plane, nearest, vec2f()); }
                                                       ^^^^^^^^^^^^^

// ---- primitive is refused ----
glsl_lacks.wgsl:21:25 error: 'primitive_index' cannot be written for WebGL2
@fragment fn primitive(@builtin(primitive_index) index: u32) -> @location(0) u32 { return index; }
                        ^^^^^^^

// ---- computed is refused ----
glsl_lacks.wgsl:22:32 error: a compute shader cannot be written for WebGL2
@compute @workgroup_size(1) fn computed() {}
                               ^^^^^^^^

// ---- four_deep ----
#version 300 es
precision highp float;
precision highp int;

struct tinge_array2 { float items[2]; };

struct tinge_array1 { tinge_array2 items[2]; };

struct Grid {
  tinge_array1 cells[2];
};

struct Level {
  Grid grid;
};

const float zero_array_2[2] = float[2](0.0, 0.0);
const tinge_array2 zero_array_1[2] = tinge_array2[2](tinge_array2(zero_array_2), tinge_array2(zero_array_2));
const tinge_array1 zero_array[2] = tinge_array1[2](tinge_array1(zero_array_1), tinge_array1(zero_array_1));
const Grid zero_Grid = Grid(zero_array);
const Level zero_Level = Level(zero_Grid);

layout(location = 0) out float tinge_color0;

void main() {
  Level level = zero_Level;
  tinge_color0 = level.grid.cells[0].items[0].items[0];
}

// ---- five_deep is refused ----
glsl_lacks.wgsl:28:52 error: a type with over four levels of structs or inner arrays cannot be written for WebGL2
@fragment fn five_deep() -> @location(0) f32 { var world: World; return world.level.grid.cells[0][0][0]; }
                                                   ^^^^^

// ---- ninth_color is refused ----
glsl_lacks.wgsl:30:32 error: a colour output past location 7 cannot be written for WebGL2
@fragment fn ninth_color() -> @location(8) vec4f { return vec4f(); }
                               ^^^^^^^^

// ---- far_input ----
#version 300 es
precision highp float;
precision highp int;

layout(location = 7) out float tinge_color7;
in float tinge_varying32;

void main() {
  float shade = tinge_varying32;
  tinge_color7 = shade;
}

// ---- far_attribute is refused ----
glsl_lacks.wgsl:32:27 error: a location past 31 cannot be written for WebGL2
@vertex fn far_attribute(@location(32) place: vec4f) -> @builtin(position) vec4f { return place; }
                          ^^^^^^^^

// ---- wide_group is refused ----
glsl_lacks.wgsl:33:42 error: a compute shader cannot be written for WebGL2
@compute @workgroup_size(4294967295u) fn wide_group() {}
                                         ^^^^^^^^^^
