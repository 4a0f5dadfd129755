// The triangle lies at 0.5, but the test uses the depth that the shader gives.

requires fragment_depth;

//! texture color 2d r32uint 2
//! texture depth 2d depth32float 2 f32 0.375 0.75

struct Targets { @location(0) color: u32, @builtin(frag_depth) depth: f32 }

//! draw cover main colors=color depth=depth
@fragment fn main(@builtin(position) position: vec4f) -> Targets {
    return Targets(1, select(0.875, 0.25, position.x < 1));
}
//! expect color 1 0
//! expect depth f32 0.25 0.75

//! draw cover farther depth=depth
//! assembly OpExecutionMode %\w+ DepthGreater\n
//! no_assembly DepthLess
@fragment fn farther() -> @builtin(frag_depth, greater) f32 { return 0.625; }
//! expect depth f32 0.25 0.625

//! draw cover nearer depth=depth
//! assembly DepthLess
@fragment fn nearer() -> @builtin(frag_depth, less) f32 { return 0.125; }
//! expect depth f32 0.125 0.125
