// A stray load gives an element or zero, and a stray store stays inside its variable.

struct Guarded { before: i32, items: array<i32, 3>, after: i32 }

var<private> table = array(array(1, 2), array(3, 4), array(5, 6));
var<private> guarded = Guarded(7, array(1, 2, 3), 8);

fn element(items: ptr<function, array<i32, 3>>, index: i32) -> i32 { return items[index]; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    var before = array(hide_i(70), 70);
    var items = array(hide_i(1), 2, 3);
    var vector = vec3(hide_f(1), 2, 3);
    var matrix = mat2x3f(vector, vector + 3);
    put_i(items[hide_u(3)]); //= 0:3
    put_i(items[hide_i(-1)]); //= 0:3
    put_i(element(&items, hide_i(1000000))); //= 0:3
    put_f(vector[hide_u(3)]); //= 0:3
    put_f(matrix[hide_i(2)][hide_i(-5)]); //= 0:6
    put_i(table[hide_u(3)][hide_u(2)]); //= 0:6

    let past_the_end = 3;
    put_i(items[past_the_end]); //= 0:3

    items[hide_i(-1)] = 9;
    vector[hide_u(4)] = 9;
    matrix[hide_u(2)] = vec3(9);
    guarded.items[hide_u(3)] = 9;
    guarded.items[hide_i(-1)] += 9;
    put_i(before[hide_u(1)]); //= 70
    put_i(items[hide_u(1)]); //= 2|9
    put_f(vector.y + matrix[0].y); //= 4|11|18
    put_2i(vec2(guarded.before, guarded.after)); //= 7 8
}
