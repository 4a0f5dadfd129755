// flags: --wgpu

struct Item { weight: f32 }

@group(0) @binding(0) var<storage, read_write> numbers: array<i64>;
@group(0) @binding(1) var<storage, read_write> least: atomic<u64>;
@group(0) @binding(2) var<storage, read_write> sum: atomic<f32>;
@group(0) @binding(3) var counts: texture_storage_2d<r32uint, atomic>;
@group(0) @binding(4) var world: acceleration_structure;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var samplers: binding_array<sampler, 2>;
@group(1) @binding(2) var images: binding_array<texture_2d<f32>>;
@group(1) @binding(3) var<storage> items: binding_array<Item, 4>;

@compute @workgroup_size(1) fn integers() { numbers[0] = numbers[1] / numbers[2] + (1li << 40); }
@compute @workgroup_size(1) fn wide_atomic() { atomicMin(&least, 5); }
@compute @workgroup_size(1) fn float_atomic() { atomicAdd(&sum, 1); }
@compute @workgroup_size(1) fn texture_atomic() { textureAtomicAdd(counts, vec2(1, 2), 1); }
@fragment fn doubles(@location(0) x: f32) -> @location(0) f32 { return f32(f64(x) * 0.1); }
@fragment fn root(@location(0) x: f32) -> @location(0) f32 { return f32(sqrt(f64(x))); }

@fragment fn shadow(@location(0) at: vec3f) -> @location(0) u32 {
    var query: ray_query;
    rayQueryInitialize(&query, world, RayDesc(RAY_FLAG_FORCE_OPAQUE, 0xff, 0, 10, at, vec3(0, 1, 0)));
    rayQueryProceed(&query);
    return rayQueryGetCommittedIntersection(&query).kind;
}

@fragment fn sampler_array(@location(0) @interpolate(flat) i: u32) -> @location(0) vec4f {
    return textureSample(image, samplers[i], vec2f());
}

@fragment fn unsized_array(@location(0) @interpolate(flat) i: u32) -> @location(0) vec4f {
    return textureLoad(images[i], vec2u(), 0);
}

@fragment fn buffer_array(@location(0) @interpolate(flat) i: u32) -> @location(0) f32 { return items[i].weight; }
@fragment fn view(@builtin(view_index) index: u32) -> @location(0) u32 { return index; }
@vertex fn draw(@builtin(draw_index) index: u32) -> @builtin(position) vec4f { return vec4(f32(index)); }
@fragment @early_depth_test(force) fn early() {}
