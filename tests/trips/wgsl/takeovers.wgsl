// Locals of one type, where one that is no longer named must still keep its variable.

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let outer = hide_i(3) + 1;
    for (var i = 0u; i < 2; i++) {
        put_i(outer * outer);
        let inner = hide_i(5) + 1;
        put_i(inner * inner);
    } //= 16 36 16 36

    var step = hide_f(1);
    for (var sum = 0.0; sum < 2; sum += step * step) {
        let within = hide_f(7) + sum;
        put_f(within * within);
    } //= 49 64

    var pointed_to = hide_u(1);
    let pointer = &pointed_to;
    let later = hide_u(2) + 1;
    put_2u(vec2(later * later, *pointer + *pointer)); //= 9 2

    var first = vec2(hide_u(1), 2);
    first.x++;
    let swapped = vec2(first.y + 5, first.x);
    put_2u(swapped * swapped); //= 49 4

    for (var i = 0; i < 2; i++) {
        var zeroed: vec2u;
        zeroed.x += 1;
        put_2u(zeroed);
    } //= 1 0 1 0
}
