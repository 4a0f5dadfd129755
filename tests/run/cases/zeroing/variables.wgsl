struct Mixed { flag: bool, float: f32, floats: vec3f, matrix: mat2x2f, items: array<vec2i, 3> }

var<private> private_float: f32;
var<private> private_mixed: Mixed;

fn put_mixed(mixed: Mixed) {
    put_b(mixed.flag);
    put_f(mixed.float);
    put_f(mixed.floats.z);
    put_f(mixed.matrix[1][1]);
    put_i(mixed.items[hide_u(2)].y);
}

fn count_from_zero() -> u32 {
    var counts: array<u32, 2>;
    counts[hide_u(1)]++;
    return counts[hide_u(1)];
}

fn add_one(float: ptr<function, f32>) { *float += 1; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    var mixed: Mixed;
    var float: f32;
    if hide_b(false) {
        mixed.float = 1;
        private_mixed.float = 1;
        private_float = 1;
    }
    add_one(&float);
    put_f(float); //= 1
    put_f(private_float); //= 0
    put_mixed(mixed); //= 0*5
    put_mixed(private_mixed); //= 0*5
    put_mixed(Mixed()); //= 0*5
    put_u(count_from_zero()); //= 1
    put_u(count_from_zero()); //= 1

    var partly: vec3f;
    partly[hide_u(1)] = 5;
    put_3f(partly); //= 0 5 0

    var sometimes: i32;
    if hide_b(false) { sometimes = 3; }
    put_i(sometimes); //= 0
}
