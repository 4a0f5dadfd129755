// The render pass: a textured cube in the sun.

import package::palette::shade_between;

struct Camera {
    aspect: f32,
    angles: vec2f, // about x and y
}

struct Sun {
    direction: vec3f, // towards it
    color: vec3f,
}

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
}

struct Surface {
    @builtin(position) position: vec4f,
    @location(0) normal: vec3f,
    @location(1) uv: vec2f,
}

@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<uniform> sun: Sun;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var smoothly: sampler;

@vertex
fn place(vertex: Vertex) -> Surface {
    let c = cos(camera.angles);
    let s = sin(camera.angles);
    let tilt = mat3x3(1, 0, 0, 0, c.x, -s.x, 0, s.x, c.x);
    let turn = tilt * mat3x3(c.y, 0, s.y, 0, 1, 0, -s.y, 0, c.y);
    let seen = turn * vertex.position + vec3(0, 0, 6);
    let clip = vec4(3 * seen.xy / vec2(camera.aspect, 1), seen.z - 1, seen.z);
    return Surface(clip, turn * vertex.normal, vertex.uv);
}

@fragment
fn light(surface: Surface) -> @location(0) vec4f {
    let normal = normalize(surface.normal);
    let sky = 0.35 * shade_between(-normal.y);
    let sunlight = sun.color * max(dot(normal, normalize(sun.direction)), 0);
    return vec4(textureSample(image, smoothly, surface.uv).rgb * (sky + sunlight), 1);
}
