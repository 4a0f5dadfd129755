// ---- halves is refused ----
glsl_lacks.wgsl:3:36 error: 'f16' cannot be written for OpenGL ES 3.1
@group(0) @binding(0) var<uniform> tint: vec4h;
                                   ^^^^

// ---- sums is refused ----
glsl_lacks.wgsl:13:69 error: a subgroup operation cannot be written for OpenGL ES 3.1
@fragment fn sums(@location(0) x: f32) -> @location(0) f32 { return subgroupAdd(x); }
                                                                    ^^^^^^^^^^^

// ---- lanes is refused ----
glsl_lacks.wgsl:14:21 error: 'subgroup_size' cannot be written for OpenGL ES 3.1
@fragment fn lanes(@builtin(subgroup_size) size: u32) -> @location(0) u32 { return size; }
                    ^^^^^^^

// ---- two_channels is refused ----
glsl_lacks.wgsl:5:27 error: the format 'rg32float' cannot be written for OpenGL ES 3.1
@group(0) @binding(2) var pairs: texture_storage_2d<rg32float, write>;
                          ^^^^^

// ---- both_ways is refused ----
glsl_lacks.wgsl:6:27 error: read_write access to the format 'rgba8unorm' cannot be written for OpenGL ES 3.1
@group(0) @binding(3) var bytes: texture_storage_2d<rgba8unorm, read_write>;
                          ^^^^^

// ---- stored ----
#version 310 es
precision highp float;
precision highp int;

layout(std430, binding = 0) readonly buffer colors_block { vec4 colors[]; };
layout(location = 0) out vec4 tinge_color0;

void main() {
  tinge_color0 = colors[0];
}

// ---- multisampled ----
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2DMS samples;
layout(std140, binding = 1) uniform tinge_texture_counts { uvec4 tinge_counts[1]; };
layout(location = 0) out uint tinge_color0;

void main() {
  tinge_color0 = tinge_counts[0].x;
}

// ---- cube_array ----
#version 310 es
#extension GL_EXT_texture_cube_map_array : require
precision highp float;
precision highp int;

layout(binding = 1) uniform highp samplerCubeArray cubes;
layout(location = 0) out uint tinge_color0;

void main() {
  tinge_color0 = uvec3(textureSize(cubes, 0)).z;
}

// ---- gathered ----
#version 310 es
precision highp float;
precision highp int;

layout(binding = 2) uniform highp sampler2D plane;
layout(location = 0) out vec4 tinge_color0;

void main() {
  tinge_color0 = textureGather(plane, vec2(0.0), 1);
}

// ---- primitive ----
#version 310 es
#extension GL_EXT_geometry_shader : require
precision highp float;
precision highp int;

layout(location = 0) out uint tinge_color0;

void main() {
  uint index = uint(gl_PrimitiveID);
  tinge_color0 = index;
}

// ---- computed ----
#version 310 es

layout(local_size_x = 1) in;

void main() {
}

// ---- four_deep ----
#version 310 es
precision highp float;
precision highp int;

struct Grid {
  float cells[2][2][2];
};

struct Level {
  Grid grid;
};

const float zero_array_2[2] = float[2](0.0, 0.0);
const float zero_array_1[2][2] = float[2][2](zero_array_2, zero_array_2);
const float zero_array[2][2][2] = float[2][2][2](zero_array_1, zero_array_1);
const Grid zero_Grid = Grid(zero_array);
const Level zero_Level = Level(zero_Grid);

layout(location = 0) out float tinge_color0;

void main() {
  Level level = zero_Level;
  tinge_color0 = level.grid.cells[0][0][0];
}

// ---- five_deep ----
#version 310 es
precision highp float;
precision highp int;

struct Grid {
  float cells[2][2][2];
};

struct Level {
  Grid grid;
};

struct World {
  Level level;
};

const float zero_array_2[2] = float[2](0.0, 0.0);
const float zero_array_1[2][2] = float[2][2](zero_array_2, zero_array_2);
const float zero_array[2][2][2] = float[2][2][2](zero_array_1, zero_array_1);
const Grid zero_Grid = Grid(zero_array);
const Level zero_Level = Level(zero_Grid);
const World zero_World = World(zero_Level);

layout(location = 0) out float tinge_color0;

void main() {
  World world = zero_World;
  tinge_color0 = world.level.grid.cells[0][0][0];
}

// ---- ninth_color is refused ----
glsl_lacks.wgsl:30:32 error: a colour output past location 7 cannot be written for OpenGL ES 3.1
@fragment fn ninth_color() -> @location(8) vec4f { return vec4f(); }
                               ^^^^^^^^

// ---- far_input is refused ----
glsl_lacks.wgsl:31:25 error: a location past 31 cannot be written for OpenGL ES 3.1
@fragment fn far_input(@location(32) shade: f32) -> @location(7) f32 { return shade; }
                        ^^^^^^^^

// ---- far_attribute is refused ----
glsl_lacks.wgsl:32:27 error: a location past 31 cannot be written for OpenGL ES 3.1
@vertex fn far_attribute(@location(32) place: vec4f) -> @builtin(position) vec4f { return place; }
                          ^^^^^^^^

// ---- wide_group is refused ----
glsl_lacks.wgsl:33:42 error: a workgroup of more than 1024 invocations, or more than 64 in z, cannot be written for OpenGL ES 3.1
@compute @workgroup_size(4294967295u) fn wide_group() {}
                                         ^^^^^^^^^^
