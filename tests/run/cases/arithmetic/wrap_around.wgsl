const highest = 2147483647i;
const lowest = i32(-2147483648);

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let top = hide_i(highest);
    put_i(top + 1); //= -2147483648
    put_b(top + 1 > top); //= 0
    put_i(top * 2 / 2); //= -1
    put_i(-hide_i(lowest)); //= -2147483648
    put_i(abs(hide_i(lowest))); //= -2147483648
    put_u(hide_u(0) - 1); //= 0xffffffff
    put_i(dot(vec2(top, 2), vec2(2, 3))); //= 4

    var steps = 0;
    for (var i = top - 2; i > 0; i++) {
        steps++;
    }
    put_i(steps); //= 3
}
