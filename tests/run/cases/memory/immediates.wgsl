requires immediate_address_space;

struct Immediates { count: u32, offset: vec2i, matrix: mat2x2f, color: vec3f, scale: f32 }

var<immediate> immediates: Immediates;
//! push u32 7 0 i32 -1 -2 f32 1 2 3 4  0.25 0.5 0.75  8

fn column(matrix: ptr<immediate, mat2x2f>, index: u32) -> vec2f { return matrix[index]; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(immediates.count); //= 7
    put_2i(immediates.offset); //= -1 -2
    put_2f(column(&immediates.matrix, hide_u(1))); //= 3 4
    put_f(immediates.color[hide_u(2)]); //= 0.75
    let whole = immediates;
    put_3f(whole.color * whole.scale); //= 2 4 6
}

struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(flat) count: u32 }

@vertex fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    return Varyings(corner(index), immediates.count);
}

//! draw vertex fragment
@fragment fn fragment(varyings: Varyings) {
    put_f(f32(varyings.count) * immediates.scale); //= 56
}
