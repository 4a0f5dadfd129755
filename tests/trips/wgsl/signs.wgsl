// Signs that mean something else without their blanks or brackets, and operands that must not change sides.

fn both(a: bool, b: bool) -> u32 { return u32(a) * 10 + u32(b); }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    var a = hide_i(8);
    let b = hide_i(2);
    let p = &a;
    put_i(a - -b); //= 10
    put_i(- -b); //= 2
    put_i(b * 8 / *p); //= 2
    put_i(a - (b - 1)); //= 7
    put_i(a * (3 / b)); //= 8
    put_i(a / (b * 2)); //= 2
    put_u(both((a < b), (a > b))); //= 1
    put_u(both((a < b), (a >> 1) > b)); //= 1
    put_b((b < (a >> 1))); //= 1
    a = b - a;
    put_i(a); //= -6

    var m = mat2x2(hide_f(1), 2, 3, 4);
    var v = vec2(hide_f(1), 10);
    v = m * v;
    put_2f(v); //= 31 42
    put_2f(m * (v / vec2(31, 21))); //= 7 10
    m = mat2x2f(0, 1, 1, 0) * m;
    put_2f(m[0]); //= 2 1
    put_2f(-vec2(v.y, v.x).yx); //= -31 -42
}
