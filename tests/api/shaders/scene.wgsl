// Resources of most kinds, two stages, and overrides.

struct Light {
    position: vec3f,
    @align(16) color: vec3f,
    @size(20) range: f32,
}

struct Scene {
    view: mat4x4f,
    warp: mat3x2f,
    sun: Light,
}

struct Lights {
    count: u32,
    items: array<Light>,
}

struct Varyings {
    @builtin(position) @invariant position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) material: u32,
    @location(3) @interpolate(linear, centroid) fog: f32,
}

struct Targets {
    @location(0) color: vec4f,
    @builtin(frag_depth) depth: f32,
}

@group(1) @binding(4) var shadow_sampler: sampler_comparison;
@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(2) var<storage> lights: Lights;
@group(1) @binding(0) var albedo: texture_2d<f32>;
@group(1) @binding(1) var smooth_sampler: sampler;
@group(1) @binding(2) var coarse_sampler: sampler;
@group(1) @binding(3) var shadows: texture_depth_2d_array;
@group(2) @binding(0) var heights: texture_3d<f32>;
@group(2) @binding(1) var ids: texture_multisampled_2d<u32>;
@group(2) @binding(2) var trace: texture_storage_2d<rgba8unorm, write>;
@group(3) @binding(0) var only_named: texture_cube<i32>;
@group(3) @binding(1) var never_named: texture_1d<f32>;

override exposure = 1.5;
@id(0) override steps: u32 = 4;
override contrast = exposure * 2;
override unused: bool;

fn look_up(image: texture_2d<f32>, how: sampler, uv: vec2f) -> vec4f {
    return textureSample(image, how, uv);
}

@vertex fn place(@location(2) corner: vec3f, @builtin(instance_index) instance: u32) -> Varyings {
    return Varyings(scene.view * vec4(corner, 1), scene.warp * corner, instance, corner.z * 0.25);
}

@fragment fn shade(in: Varyings) -> Targets {
    _ = only_named;
    var color = look_up(albedo, smooth_sampler, in.uv) + look_up(albedo, coarse_sampler, in.uv);
    color *= textureSampleCompare(shadows, shadow_sampler, in.uv, in.material, in.fog);
    for (var i = 0u; i < min(lights.count, steps); i++) {
        color += vec4(lights.items[i].color, 0) * contrast;
    }
    let texel = vec2u(in.position.xy);
    if textureLoad(ids, texel, 0).x == 0 {
        discard;
    }
    textureStore(trace, texel, color);
    return Targets(color, textureLoad(heights, vec3(texel, 0), 0).x);
}
