// Each kind of stage input and output, and the arguments of Metal's texture functions.

enable clip_distances, dual_source_blending, f16, subgroups;

struct Corner {
    @builtin(position) @invariant position: vec4f,
    @builtin(clip_distances) distances: array<f32, 2>,
    @location(0) uv: vec2f,
    @location(3) @interpolate(flat) layer: i32,
}

struct Blend {
    @location(0) @blend_src(0) color: vec4h,
    @location(0) @blend_src(1) weight: vec4h,
    @builtin(frag_depth) depth: f32,
}

@group(0) @binding(0) var colors: texture_2d_array<f32>;
@group(0) @binding(1) var sky: texture_cube<f32>;
@group(0) @binding(2) var shadows: texture_depth_2d;
@group(0) @binding(3) var ramp: texture_1d<f32>;
@group(0) @binding(4) var counts: texture_storage_2d<r32uint, read_write>;
@group(0) @binding(5) var<storage, read_write> first_layer: atomic<i32>;
@group(1) @binding(0) var smooth_sampler: sampler;
@group(1) @binding(1) var comparer: sampler_comparison;

@vertex fn place(@location(1) at: vec4f, @builtin(instance_index) instance: u32) -> Corner {
    return Corner(at, array(at.x, at.y), at.zw, i32(instance));
}

@fragment fn shade(@location(0) @interpolate(linear, centroid) uv: vec2f, @location(3) @interpolate(flat) layer: i32,
                   @builtin(position) at: vec4f) -> Blend {
    var color = textureSampleBias(colors, smooth_sampler, uv, layer, 1, vec2(1, -2));
    color += textureGather(2, colors, smooth_sampler, uv, 1) + textureGather(1, sky, smooth_sampler, at.xyz);
    color += textureSampleGrad(sky, smooth_sampler, at.xyz, dpdx(at.xyz), dpdy(at.xyz)) + textureLoad(ramp, layer, 0);
    color *= textureSampleCompareLevel(shadows, comparer, uv, at.z);
    textureStore(counts, vec2u(), subgroupBallot(color.a > 0));
    if color.a < 0.5 {
        discard;
    }
    atomicCompareExchangeWeak(&first_layer, -1, layer);
    return Blend(vec4h(color), vec4h(0.25), textureLoad(shadows, vec2(layer), 0));
}
