// This needs storageInputOutput16, which lavapipe lacks so far; the module is still validated.

enable f16;

struct Varyings { @builtin(position) position: vec4f, @location(0) value: vec2h }

@vertex fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    return Varyings(corner(index), vec2(f16(index), -2));
}

//! texture color 2d rg16float 1
//! draw vertex fragment colors=color
@fragment fn fragment(varyings: Varyings) -> @location(0) vec2h { return varyings.value; }
//! expect color f16 ~0.75 ~-2
