enable f16;

struct Mixed { flag: bool, half: f16, halves: vec3h, matrix: mat2x2h, items: array<vec2i, 3> }

var<private> private_half: f16;
var<private> private_mixed: Mixed;

fn put_mixed(mixed: Mixed) {
    put_b(mixed.flag);
    put_f(f32(mixed.half));
    put_f(f32(mixed.halves.z));
    put_f(f32(mixed.matrix[1][1]));
    put_i(mixed.items[hide_u(2)].y);
}

fn add_one(half: ptr<function, f16>) { *half += 1; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    var mixed: Mixed;
    var half: f16;
    if hide_b(false) {
        mixed.half = 1;
        private_mixed.half = 1;
        private_half = 1;
    }
    add_one(&half);
    put_f(f32(half)); //= 1
    put_f(f32(private_half)); //= 0
    put_mixed(mixed); //= 0*5
    put_mixed(private_mixed); //= 0*5
    put_mixed(Mixed()); //= 0*5
}
