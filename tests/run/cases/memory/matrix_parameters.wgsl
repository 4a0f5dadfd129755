// A parameter that holds a matrix goes as a pointer to a copy, and must still act as a value.

struct Pose { scale: f32, turns: array<mat2x2f, 2> }

@group(0) @binding(0) var<uniform> given: mat2x2f;
//! buffer given f32 1 2 3 4
var<private> current: mat2x2f;

fn put_matrix(m: mat2x2f) { put_4f(vec4(m[0], m[1])); }
fn difference(a: mat2x2f, b: mat2x2f) -> mat2x2f { return a - b; }
fn swapped(a: mat2x2f, b: mat2x2f) -> mat2x2f { return difference(b, a); }
fn column(m: mat3x2f, i: u32) -> vec2f { return m[i]; }
fn unused(m: mat4x4f, x: f32) -> f32 { put_f(x); return x; }

fn after_a_change(m: mat2x2f) -> f32 {
    current[0].x = 100;
    return m[0].x;
}

fn beside_a_pointer(m: mat2x2f, changed: ptr<function, mat2x2f>) {
    (*changed)[0] = m[1];
    (*changed)[1] = m[0];
}

fn posed(pose: Pose, i: u32) -> vec2f {
    if i > 1 { return vec2(pose.scale); }
    return pose.turns[i] * vec2(pose.scale, 0);
}

//! skip on=d3d12 DXC's SPIR-V is invalid for this initialiser list
//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_matrix(given); //= 1 2 3 4
    put_matrix(mat2x2f(5, 6, 7, 8)); //= 5 6 7 8
    put_matrix(difference(given * 3, given)); //= 2 4 6 8
    put_matrix(swapped(given * 3, given)); //= -2 -4 -6 -8
    put_matrix(difference(difference(given * 9, given), difference(given * 4, given))); //= 5 10 15 20
    put_2f(column(mat3x2(given[1], given[0], vec2(9)), hide_u(1))); //= 1 2
    _ = unused(mat4x4f(), 3); //= 3

    current = given;
    put_f(after_a_change(current)); //= 1
    var local = given;
    beside_a_pointer(local, &local);
    put_matrix(local); //= 3 4 1 2

    for (var i = hide_u(0); i < 3; i++) {
        put_2f(posed(Pose(f32(i + 1), array(given, local)), i));
        local *= 10;
    } //= 1 2  60 80  3 3
}
