// Names that the linker sees, clip space, the first instance, pairs, and a depth texture that is also loaded.

struct Camera { view_projection: mat4x4f, exposure: f32 }
@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<uniform> spacing: vec3f;
@group(1) @binding(0) var albedo: texture_2d<f32>;
@group(1) @binding(1) var shadows: texture_depth_2d;
@group(1) @binding(2) var smoothly: sampler;
@group(1) @binding(3) var nearer: sampler_comparison;

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(2) @interpolate(flat) level: u32,
}

@vertex fn place(@location(0) point: vec3f, @builtin(instance_index) instance: u32) -> Varyings {
    let height = textureLoad(albedo, vec2u(), instance).a;
    let moved = point + spacing * f32(instance) + vec3(0, height, 0);
    return Varyings(camera.view_projection * vec4(moved, 1), point.xy, instance);
}

@fragment fn shade(@location(0) uv: vec2f, @location(2) @interpolate(flat) level: u32) -> @location(0) vec4f {
    let blocker = textureLoad(shadows, vec2(0, 0), level);
    let light = textureSampleCompare(shadows, nearer, uv, blocker);
    return max(textureSample(albedo, smoothly, uv) * light, vec4(0.1)) * camera.exposure;
}
