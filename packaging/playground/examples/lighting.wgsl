// A textured mesh under one point light.
// Edit anything, hover over a name, or drop a .wgsl or .spv file here.

struct Camera {
    view_projection: mat4x4f,
    eye: vec3f,
}

struct Light {
    range: f32,
    position: vec3f,
    color: vec3f,
    power: f32,
}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
}

override shininess = 32.0;

@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<uniform> light: Light;
@group(1) @binding(0) var albedo: texture_2d<f32>;
@group(1) @binding(1) var trilinear: sampler;

// Blinn-Phong, fading to nothing at the light's range.
@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
    let normal = normalize(surface.normal);
    let ray = light.position - surface.world;
    let to_eye = normalize(camera.eye - surface.world);
    let halfway = normalize(normalize(ray) + to_eye);

    let base = textureSample(albedo, trilinear, surface.uv);
    let diffuse = base.rgb * saturate(dot(normal, normalize(ray)));
    let gloss = pow(saturate(dot(normal, halfway)), shininess);
    let fade = light.power * saturate(1 - length(ray) / light.range);
    return vec4((diffuse + gloss) * light.color * fade, base.a);
}

@vertex
fn place(
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
) -> Surface {
    let clip = camera.view_projection * vec4(position, 1);
    return Surface(clip, position, normal, uv);
}
