// ---- integers is refused ----
wgpu.wgsl:5:48 error: 'i64' cannot be written for OpenGL 4.3
@group(0) @binding(0) var<storage, read_write> numbers: array<i64>;
                                               ^^^^^^^

// ---- wide_atomic is refused ----
wgpu.wgsl:6:48 error: 'atomic<u64>' cannot be written for OpenGL 4.3
@group(0) @binding(1) var<storage, read_write> least: atomic<u64>;
                                               ^^^^^

// ---- float_atomic is refused ----
wgpu.wgsl:7:48 error: 'atomic<f32>' cannot be written for OpenGL 4.3
@group(0) @binding(2) var<storage, read_write> sum: atomic<f32>;
                                               ^^^

// ---- texture_atomic is refused ----
wgpu.wgsl:8:27 error: 'texture_storage_2d<r32uint, atomic>' cannot be written for OpenGL 4.3
@group(0) @binding(3) var counts: texture_storage_2d<r32uint, atomic>;
                          ^^^^^^

// ---- doubles is refused ----
wgpu.wgsl:19:76 error: 'f64' cannot be written for OpenGL 4.3
@fragment fn doubles(@location(0) x: f32) -> @location(0) f32 { return f32(f64(x) * 0.1); }
                                                                           ^^^

// ---- root is refused ----
wgpu.wgsl:20:78 error: 'f64' cannot be written for OpenGL 4.3
@fragment fn root(@location(0) x: f32) -> @location(0) f32 { return f32(sqrt(f64(x))); }
                                                                             ^^^

// ---- shadow is refused ----
wgpu.wgsl:9:27 error: 'acceleration_structure' cannot be written for OpenGL 4.3
@group(0) @binding(4) var world: acceleration_structure;
                          ^^^^^

// ---- sampler_array is refused ----
wgpu.wgsl:11:27 error: 'binding_array<sampler, 2>' cannot be written for OpenGL 4.3
@group(1) @binding(1) var samplers: binding_array<sampler, 2>;
                          ^^^^^^^^

// ---- unsized_array is refused ----
wgpu.wgsl:12:27 error: a 'binding_array' without a length cannot be written for OpenGL 4.3; give it one, as in --overrides images=16
@group(1) @binding(2) var images: binding_array<texture_2d<f32>>;
                          ^^^^^^

// ---- buffer_array is refused ----
wgpu.wgsl:13:36 error: 'binding_array<Item, 4>' cannot be written for OpenGL 4.3
@group(1) @binding(3) var<storage> items: binding_array<Item, 4>;
                                   ^^^^^

// ---- view is refused ----
wgpu.wgsl:38:20 error: 'view_index' cannot be written for OpenGL 4.3
@fragment fn view(@builtin(view_index) index: u32) -> @location(0) u32 { return index; }
                   ^^^^^^^

// ---- draw is refused ----
wgpu.wgsl:39:18 error: 'draw_index' cannot be written for OpenGL 4.3
@vertex fn draw(@builtin(draw_index) index: u32) -> @builtin(position) vec4f { return vec4(f32(index)); }
                 ^^^^^^^

// ---- early is refused ----
wgpu.wgsl:40:39 error: '@early_depth_test(force)' cannot be written for OpenGL 4.3
@fragment @early_depth_test(force) fn early() {}
                                      ^^^^^
