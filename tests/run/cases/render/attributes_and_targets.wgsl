// Locations count, not the order of members or parameters.

//! buffer places format=rg32float f32 -1 -1  3 -1  -1 3
//! buffer offsets format=rgba32sint i32 -1 -2 -3 -4  0*8
//! buffer ids format=r32uint 7 8 9
//! texture floats 2d rg32float 1
//! texture signed 2d rgba32sint 1
//! texture unsigned 2d r32uint 1

struct Attributes { @location(2) id: u32, @location(0) place: vec2f }
struct Varyings {
    @location(6) @interpolate(flat) id: u32,
    @builtin(position) position: vec4f,
    @location(1) @interpolate(flat) offset: vec4i,
}
struct Targets { @location(2) unsigned: u32, @location(0) floats: vec2f, @location(1) signed: vec4i }

@vertex fn vertex(@location(1) offset: vec4i, attributes: Attributes) -> Varyings {
    return Varyings(attributes.id, vec4(attributes.place, 0, 1), offset);
}

//! draw vertex fragment attributes=places,offsets,ids colors=floats,signed,unsigned
@fragment fn fragment(@location(1) @interpolate(flat) offset: vec4i,
                      @location(6) @interpolate(flat) id: u32) -> Targets {
    if hide_b(false) { return Targets(); }
    return Targets(id, vec2(1.5, 2.5), offset);
}
//! expect floats f32 1.5 2.5
//! expect signed i32 -1 -2 -3 -4
//! expect unsigned 7
