//! option disable_loop_bounding

//! dispatch main
@compute @workgroup_size(1) fn main() {
    var number = hide_u(27);
    var steps = 0;
    while number != 1 {
        number = select(number / 2, 3 * number + 1, number % 2 == 1);
        steps++;
    }
    put_i(steps); //= 111
}
