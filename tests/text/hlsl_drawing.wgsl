// Registers between the stages, with a gap and an unread output; and each way to use a texture.

enable clip_distances, dual_source_blending;

struct Corner {
    @location(3) @interpolate(flat) layer: i32,
    @location(2) @interpolate(flat) unread: u32,
    @location(0) @interpolate(linear, centroid) uv: vec2f,
    @builtin(clip_distances) distances: array<f32, 5>,
    @builtin(position) @invariant position: vec4f,
}

struct Blend {
    @location(0) @blend_src(0) color: vec4f,
    @location(0) @blend_src(1) weight: vec4f,
    @builtin(frag_depth) depth: f32,
}

@group(0) @binding(0) var colors: texture_2d_array<f32>;
@group(0) @binding(1) var shadows: texture_depth_2d;
@group(0) @binding(2) var counts: texture_storage_2d<r32uint, read_write>;
@group(1) @binding(0) var linear: sampler;
@group(1) @binding(1) var comparer: sampler_comparison;

@vertex fn place(@location(1) at: vec4f, @builtin(instance_index) instance: u32) -> Corner {
    return Corner(i32(instance), 0, at.zw, array(at.x, at.y, 1, 1, at.z), at);
}

@fragment fn shade(@location(0) @interpolate(linear, centroid) uv: vec2f, @location(3) @interpolate(flat) layer: i32,
                   @builtin(position) at: vec4f) -> Blend {
    var color = textureSampleBias(colors, linear, uv, layer, 1, vec2(1, -2)) + textureGather(2, colors, linear, uv, 1);
    color *= textureSampleCompareLevel(shadows, comparer, uv, at.w);
    if color.a < 0.5 {
        discard;
    }
    textureStore(counts, vec2u(), textureLoad(counts, vec2u()) + 1);
    return Blend(color, vec4(0.25), textureLoad(shadows, vec2(layer), layer));
}
