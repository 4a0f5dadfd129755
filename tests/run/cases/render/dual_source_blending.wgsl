enable dual_source_blending;

struct Sources { @location(0) @blend_src(1) factor: vec4f, @location(0) @blend_src(0) color: vec4f }

//! texture color 2d rgba32float 1 f32 10 20 30 40
//! draw cover main colors=color blend=two-sources
@fragment fn main() -> Sources { return Sources(vec4(0.5, 0.25, 0, 1), vec4(1, 2, 3, 4)); }
//! expect color f32 6 7 3 44
