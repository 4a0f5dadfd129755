//! option clamp_frag_depth

//! texture depth 2d depth32float 3 f32 1*3
//! draw cover alone depth=depth depth_range=0.25,0.75
@fragment fn alone(@builtin(position) position: vec4f) -> @builtin(frag_depth) f32 {
    return array(0.125, 0.5, 0.875)[u32(position.x)];
}
//! expect depth f32 0.25 0.5 0.75
