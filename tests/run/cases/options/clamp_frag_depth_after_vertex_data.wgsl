// Both stages share the push constants, so the range follows the vertex stage's immediate data too.

//! option clamp_frag_depth

var<immediate> depths: vec4f;
//! push f32 0.125 0.5 0.875 0

struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(flat) depths: vec4f }

@vertex fn pass_on(@builtin(vertex_index) index: u32) -> Varyings { return Varyings(corner(index), depths); }

//! texture depth 2d depth32float 3 f32 1*3
//! draw pass_on main depth=depth depth_range=0.25,0.75
@fragment fn main(varyings: Varyings) -> @builtin(frag_depth) f32 {
    return varyings.depths[u32(varyings.position.x)];
}
//! expect depth f32 0.25 0.5 0.75
