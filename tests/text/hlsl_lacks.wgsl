// flags: --experimental

enable f16, subgroups, atomic_vec2u_min_max, chromium_experimental_framebuffer_fetch;

@group(0) @binding(0) var<storage, read_write> nearest: atomic<vec2u>;
@group(0) @binding(1) var<uniform> long: array<vec4f, 4097>;
@group(0) @binding(2) var<uniform> half: f16;
var<workgroup> wide: array<u32, 8193>;

@fragment fn halves() -> @location(0) f32 { return f32(half); }
@fragment fn waves(@location(0) shade: f32) -> @location(0) f32 { return subgroupAdd(shade); }
@compute @workgroup_size(1) fn wide_atomic() { atomicStoreMin(&nearest, vec2u(1, 2)); }
@fragment fn fetch(@color(0) earlier: vec4f) -> @location(0) vec4f { return earlier; }
@fragment fn ninth_color() -> @location(8) vec4f { return vec4f(); }
@fragment fn far_input(@location(29) shade: f32) -> @location(0) f32 { return shade; }
@fragment fn long_buffer() -> @location(0) vec4f { return long[0]; }
@compute @workgroup_size(1) fn wide_memory() { wide[0] = 1; }
@compute @workgroup_size(1, 1, 65) fn deep_group() {}

var<private> cells: array<array<f32, 64>, 65>;
@fragment fn many_cells(@builtin(sample_index) row: u32) -> @location(0) f32 { cells[row][0] = 1; return cells[1][0]; }
