// Each entry point needs other flags, or something else of the device.
enable f16, subgroup_size_control;

@group(0) @binding(0) var<storage, read_write> floats: array<f32>;

@compute @workgroup_size(3) fn any_size() { floats[0] = subgroupAdd(floats[1]); }
@compute @workgroup_size(3) fn halves() { floats[0] = f32(subgroupAdd(f16(floats[1]))); }
@compute @workgroup_size(3) fn only_the_size(@builtin(subgroup_size) size: u32) { floats[0] = f32(size); }
@compute @workgroup_size(8) @subgroup_size(8) fn fixed_size() { floats[0] = subgroupAdd(floats[1]); }
@fragment fn shuffled(@location(0) x: f32) -> @location(0) f32 { return subgroupShuffle(x, u32(x)); }
