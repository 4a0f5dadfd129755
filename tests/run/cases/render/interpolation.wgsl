// The pixel's centre has the weights 1/2, 1/4 and 1/4 on the screen, and 8/11, 2/11 and 1/11 in perspective.

struct Varyings {
    @builtin(position) @invariant position: vec4f,
    @location(0) by_default: f32,
    @location(1) @interpolate(perspective, center) perspective: vec2f,
    @location(2) @interpolate(linear) linear: f32,
    @location(3) @interpolate(flat) flat: f32,
    @location(5) @interpolate(flat, first) integers: vec3i,
    @location(4) @interpolate(flat, either) either: u32,
}

@vertex fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let w = f32(1u << index);
    let value = 11 * f32(index + 1);
    // It needs no clipping, in which llvmpipe divides zero by zero for linear values.
    let position = vec4(corner(index).xy / 4, w / 4, 1) * w;
    return Varyings(position, value, vec2(value, -value), value, value, vec3(-i32(value)), u32(value));
}

//! draw vertex fragment
//! assembly Invariant
@fragment fn fragment(varyings: Varyings) {
    put_4f(varyings.position); //= 0.5 0.5 ~0.5 ~0.6875
    put_f(varyings.by_default); //= ~15
    put_2f(varyings.perspective); //= ~15 ~-15
    put_f(varyings.linear); //= ~19.25
    put_f(varyings.flat); //= 11
    put_3i(varyings.integers); //= -11*3
    put_u(varyings.either); //= 11|33
}
