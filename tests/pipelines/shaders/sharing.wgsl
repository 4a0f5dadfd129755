// Entry points that share a binding or immediate data, which matters when they are in one module.

@group(0) @binding(0) var<uniform> corner: vec4f;
@group(0) @binding(0) var<uniform> tint: vec4f;
var<immediate> projection: mat4x4f;
var<immediate> bias: f32;

@vertex fn projected() -> @builtin(position) vec4f { return projection * corner; }
@vertex fn lifted() -> @builtin(position) vec4f { return corner + bias; }
@fragment fn tinted() -> @location(0) vec4f { return tint; }
@fragment fn biased() -> @builtin(frag_depth) f32 { return bias; }
@fragment fn deeper(@builtin(position) position: vec4f) -> @builtin(frag_depth) f32 { return position.z * 2; }
