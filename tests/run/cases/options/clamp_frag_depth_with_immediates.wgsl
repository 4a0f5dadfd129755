// A stage may have one block of push constants, so the range must join the shader's own.

//! option clamp_frag_depth
struct Targets { @builtin(frag_depth) depth: f32, @location(0) color: f32 }

var<immediate> depths: vec3f;
//! push f32 0.125 0.5 0.875

//! texture depth 2d depth32float 3 f32 1*3
//! texture color 2d r32float 3
//! draw cover main colors=color depth=depth depth_range=0.25,0.75
@fragment fn main(@builtin(position) position: vec4f) -> Targets {
    let depth = depths[u32(position.x)];
    return Targets(depth, depth);
}
//! expect depth f32 0.25 0.5 0.75
//! expect color f32 0.125 0.5 0.875
