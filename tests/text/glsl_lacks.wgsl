enable f16, subgroups, primitive_index;

@group(0) @binding(0) var<uniform> tint: vec4h;
@group(0) @binding(1) var<storage> colors: array<vec4f>;
@group(0) @binding(2) var pairs: texture_storage_2d<rg32float, write>;
@group(0) @binding(3) var bytes: texture_storage_2d<rgba8unorm, read_write>;
@group(0) @binding(4) var samples: texture_multisampled_2d<f32>;
@group(0) @binding(5) var cubes: texture_cube_array<f32>;
@group(0) @binding(6) var plane: texture_2d<f32>;
@group(0) @binding(7) var nearest: sampler;

@fragment fn halves() -> @location(0) vec4f { return vec4f(tint); }
@fragment fn sums(@location(0) x: f32) -> @location(0) f32 { return subgroupAdd(x); }
@fragment fn lanes(@builtin(subgroup_size) size: u32) -> @location(0) u32 { return size; }
@fragment fn two_channels() { textureStore(pairs, vec2u(), vec4f()); }
@fragment fn both_ways() -> @location(0) vec4f { return textureLoad(bytes, vec2u()); }
@fragment fn stored() -> @location(0) vec4f { return colors[0]; }
@fragment fn multisampled() -> @location(0) u32 { return textureNumSamples(samples); }
@fragment fn cube_array() -> @location(0) u32 { return textureNumLayers(cubes); }
@fragment fn gathered() -> @location(0) vec4f { return textureGather(1, plane, nearest, vec2f()); }
@fragment fn primitive(@builtin(primitive_index) index: u32) -> @location(0) u32 { return index; }
@compute @workgroup_size(1) fn computed() {}

struct Grid { cells: array<array<array<f32, 2>, 2>, 2> }
struct Level { grid: Grid }
struct World { level: Level }
@fragment fn four_deep() -> @location(0) f32 { var level: Level; return level.grid.cells[0][0][0]; }
@fragment fn five_deep() -> @location(0) f32 { var world: World; return world.level.grid.cells[0][0][0]; }

@fragment fn ninth_color() -> @location(8) vec4f { return vec4f(); }
@fragment fn far_input(@location(32) shade: f32) -> @location(7) f32 { return shade; }
@vertex fn far_attribute(@location(32) place: vec4f) -> @builtin(position) vec4f { return place; }
@compute @workgroup_size(4294967295u) fn wide_group() {}
