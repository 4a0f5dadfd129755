// A point at y = -0.5 is in the first row, until the flip. The fragment's own position is not flipped.

struct Varyings { @location(0) y: f32, @builtin(position) position: vec4f }

@vertex fn bare() -> @builtin(position) vec4f { return vec4(-0.5, -0.5, 0, 1); }

@vertex fn in_struct() -> Varyings {
    let position = vec4(0.5, -0.5, 0, 1);
    if hide_b(true) { return Varyings(position.y, position); }
    return Varyings();
}

@fragment fn row(@builtin(position) position: vec4f) -> @location(0) f32 { return position.y; }
@fragment fn varying_y(varyings: Varyings) -> @location(0) f32 { return varyings.y; }

//! texture color 2d r32float 2x2
//! draw bare row colors=color topology=points vertices=1
//! expect color f32 0.5 0  0 0
//! option flip_y
//! draw bare row colors=color topology=points vertices=1
//! draw in_struct varying_y colors=color topology=points vertices=1
//! expect color f32 0.5 0  1.5 -0.5
