//! option f16_io_as_f32
enable f16;

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) smoothed: f16,
    @location(1) @interpolate(flat) pair: vec2h,
}

@vertex fn vertex(@builtin(vertex_index) index: u32, @location(0) given: vec2h) -> Varyings {
    return Varyings(corner(index), given.x, given);
}

//! buffer given format=rg16float f16 1 -2  5 0  9 0
//! texture color 2d rgba16float 1
//! draw vertex fragment attributes=given colors=color
@fragment fn fragment(varyings: Varyings) -> @location(0) vec4h {
    return vec4(varyings.smoothed, varyings.pair, 0.5);
}
//! expect color f16 ~4 1 -2 0.5
