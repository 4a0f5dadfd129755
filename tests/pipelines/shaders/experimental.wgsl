// Each entry point needs something else of the device.
enable atomic_vec2u_min_max;

@group(0) @binding(0) var images: binding_array<texture_2d<f32>, 4>;
@group(1) @binding(0) var texels: texel_buffer<r32float, read_write>;
@group(1) @binding(1) var<storage, read_write> greatest: atomic<vec2u>;

@fragment fn indexed(@location(0) @interpolate(flat) i: u32) -> @location(0) vec4f {
    return textureLoad(images[i], vec2(0), 0);
}

@fragment fn reading_texels() -> @location(0) vec4f { return textureLoad(texels, 0); }
@compute @workgroup_size(1) fn wide_atomic() { atomicStoreMax(&greatest, vec2(1, 2)); }
