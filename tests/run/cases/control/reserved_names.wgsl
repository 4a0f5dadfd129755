// Names that GLSL keeps for itself, or that its linker could confuse between stages.

struct sampler2D { input: f32, mat2x2: f32, gl_Position: f32 }
@group(0) @binding(0) var<uniform> tint: f32;
@group(0) @binding(1) var<uniform> tint_vs: f32;
@group(0) @binding(2) var<uniform> tint_: f32;
@group(0) @binding(3) var<uniform> tint_block: sampler2D;
//! buffer tint f32 1
//! buffer tint_vs f32 20
//! buffer tint_ f32 300
//! buffer tint_block f32 4 5 6
//! texture color 2d rgba32float 1

fn texelFetch(out: f32, a__b: f32) -> f32 { return out + a__b; }
fn average(dotEXT: f32) -> f32 { return dotEXT; }

struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(flat) flat: f32 }

@vertex fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    return Varyings(corner(index), texelFetch(tint, tint_vs) + average(tint_) + tint_block.gl_Position);
}

//! draw vertex fragment colors=color
@fragment fn fragment(in: Varyings) -> @location(0) vec4f { return vec4(in.flat, tint_vs, tint_, tint_block.mat2x2); }
//! expect color f32 327 20 300 5
