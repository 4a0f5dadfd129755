// Each entry point needs something else of the device.
enable f16;

@group(0) @binding(0) var<storage, read_write> floats: array<f32>;
@group(0) @binding(1) var<storage, read_write> halves: array<f16>;
@group(0) @binding(2) var<uniform> uniform_half: f16;
@group(2) @binding(0) var bytes: texture_storage_2d<r8unorm, write>;
@group(2) @binding(1) var pairs: texture_storage_2d<rg32float, write>;
@group(2) @binding(2) var cubes: texture_cube_array<f32>;
@group(2) @binding(3) var nearest: sampler;
var<immediate> pushed_half: f16;
var<workgroup> shared_floats: array<f32, width>;
@id(7) override width: u32;

@compute @workgroup_size(1) fn half_arithmetic() { floats[0] = f32(f16(floats[1]) * f16(floats[2])); }
@compute @workgroup_size(1) fn half_storage() { halves[0] = halves[1]; }
@compute @workgroup_size(1) fn half_uniform() { floats[0] = f32(uniform_half); }
@compute @workgroup_size(1) fn half_immediate() { floats[0] = f32(pushed_half); }
@compute @workgroup_size(1) fn narrow_format() { textureStore(bytes, vec2(0), vec4f(1)); }
@compute @workgroup_size(1) fn two_channels() { textureStore(pairs, vec2(0), vec4f(1)); }
@compute @workgroup_size(1) fn cube_array() { floats[0] = textureSampleLevel(cubes, nearest, vec3f(1), 0, 0).x; }
@compute @workgroup_size(1) fn packed_dot() { floats[0] = f32(dot4U8Packed(u32(floats[1]), u32(floats[2]))); }

@compute @workgroup_size(width) fn workgroup_memory(@builtin(local_invocation_index) index: u32) {
    floats[index] = shared_floats[index];
}
