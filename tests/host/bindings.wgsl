// Every kind of binding, and what stages must agree on when they share one.

struct Small {
    a: vec4f,
}

struct Large {
    a: vec4f,
    b: vec4f,
}

@group(0) @binding(0) var<uniform> small: Small;
@group(0) @binding(0) var<uniform> large: Large;
@group(0) @binding(1) var heights: texture_2d<f32>;
@group(0) @binding(2) var blend: sampler;
@group(0) @binding(3) var nearest: sampler;
@group(0) @binding(4) var compare: sampler_comparison;
@group(0) @binding(5) var depths: texture_depth_2d_array;
@group(2) @binding(0) var numbers: texture_2d<u32>;
@group(2) @binding(1) var samples: texture_multisampled_2d<f32>;
@group(2) @binding(2) var video: texture_external;
@group(2) @binding(3) var<storage> weights: array<f32>;
@group(2) @binding(4) var volume: texture_storage_3d<rgba8unorm, read>;
@group(0) @binding(0) var counts: texture_storage_2d<r32uint, read_write>;
@group(0) @binding(1) var<storage, read_write> total: atomic<u32>;
var<immediate> scale: vec3f;

@vertex
fn place(@location(5) at: vec2i) -> @builtin(position) vec4f {
    let loaded = textureLoad(heights, at, 0) + textureLoad(volume, vec3(0));
    return small.a
        + loaded * weights[0] * textureSampleLevel(depths, nearest, vec2(0), 0, 0) * scale.x;
}

@fragment
fn shade() -> @location(0) vec4f {
    let uv = large.b.xy;
    let shadow = textureSampleCompare(depths, compare, uv, 0, 0.5);
    let color = textureSample(heights, blend, uv) + textureSampleBaseClampToEdge(video, blend, uv);
    return color * shadow + textureLoad(samples, vec2(0), 0);
}

@fragment
fn gather() -> @location(1) vec4u {
    return textureGather(0, numbers, nearest, vec2(0));
}

@compute @workgroup_size(4, 4)
fn count() {
    textureStore(counts, vec2(0), vec4(atomicAdd(&total, 1)));
}
