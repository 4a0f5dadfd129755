// ---- halves is refused ----
hlsl_lacks.wgsl:7:36 error: 'f16' cannot be written for Direct3D 11
@group(0) @binding(2) var<uniform> half: f16;
                                   ^^^^

// ---- waves is refused ----
hlsl_lacks.wgsl:11:74 error: a subgroup operation cannot be written for Direct3D 11
@fragment fn waves(@location(0) shade: f32) -> @location(0) f32 { return subgroupAdd(shade); }
                                                                         ^^^^^^^^^^^

// ---- wide_atomic is refused ----
hlsl_lacks.wgsl:12:48 error: a 64-bit atomic cannot be written for Direct3D 11
@compute @workgroup_size(1) fn wide_atomic() { atomicStoreMin(&nearest, vec2u(1, 2)); }
                                               ^^^^^^^^^^^^^^

// ---- fetch is refused ----
hlsl_lacks.wgsl:13:14 error: an input attachment or @color input cannot be written for Direct3D 11
@fragment fn fetch(@color(0) earlier: vec4f) -> @location(0) vec4f { return earlier; }
             ^^^^^

// ---- ninth_color is refused ----
hlsl_lacks.wgsl:14:32 error: a colour output past location 7 cannot be written for Direct3D 11
@fragment fn ninth_color() -> @location(8) vec4f { return vec4f(); }
                               ^^^^^^^^

// ---- far_input is refused ----
hlsl_lacks.wgsl:15:25 error: a location past 28 between stages cannot be written for Direct3D 11
@fragment fn far_input(@location(29) shade: f32) -> @location(0) f32 { return shade; }
                        ^^^^^^^^

// ---- long_buffer is refused ----
hlsl_lacks.wgsl:6:36 error: a uniform buffer of more than 65536 bytes cannot be written for Direct3D 11
@group(0) @binding(1) var<uniform> long: array<vec4f, 4097>;
                                   ^^^^

// ---- wide_memory is refused ----
hlsl_lacks.wgsl:8:16 error: more than 32768 bytes of workgroup memory cannot be written for Direct3D 11
var<workgroup> wide: array<u32, 8193>;
               ^^^^

// ---- deep_group is refused ----
hlsl_lacks.wgsl:18:39 error: a workgroup of more than 1024 invocations, or more than 64 in z, cannot be written for Direct3D 11
@compute @workgroup_size(1, 1, 65) fn deep_group() {}
                                      ^^^^^^^^^^

// ---- many_cells is refused ----
hlsl_lacks.wgsl:21:14 error: a function that holds and indexes an array of more than 4096 elements cannot be written for Direct3D 11
@fragment fn many_cells(@builtin(sample_index) row: u32) -> @location(0) f32 { cells[row][0] = 1; return cells[1][0]; }
             ^^^^^^^^^^
