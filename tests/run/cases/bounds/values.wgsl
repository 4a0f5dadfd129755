// Arrays, matrices and vectors that are values, not memory.

const primes = array(2, 3, 5, 7);
const grid = array(vec2(1, 2), vec2(3, 4));

fn pick(items: array<u32, 3>, index: u32) -> u32 { return items[index]; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let items = array(hide_u(1), 2, 3);
    let vector = vec3(hide_f(1), 2, 3);
    let matrix = mat2x3f(vector, vector + 3);
    put_u(items[hide_u(2)]); //= 3
    put_u(items[hide_u(3)]); //= 0:3
    put_u(pick(items, hide_u(0xffffffff))); //= 0:3
    put_i(primes[hide_i(2)]); //= 5
    put_i(primes[hide_i(-1)]); //= 0|2|3|5|7
    put_i(grid[hide_u(1)][hide_u(0)]); //= 3
    put_i(grid[hide_u(2)][hide_u(2)]); //= 0:4
    put_f(vector[hide_i(3)]); //= 0:3
    put_f(vector.zy[hide_i(2)]); //= 0|2|3
    put_f(matrix[hide_u(1)][hide_u(2)]); //= 6
    put_f(matrix[hide_u(2)][hide_u(3)]); //= 0:6

    // Each pass of the loop indexes another value.
    for (var i = 0u; i < hide_u(2); i++) {
        let pair = array(i, i + 10);
        put_u(pair[hide_u(1)]);
    } //= 10 11
}
