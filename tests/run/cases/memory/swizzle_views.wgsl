@group(0) @binding(0) var<storage, read_write> stored: array<vec4i, 2>;
//! buffer stored i32 1 2 3 4  5 6 7 8

var<private> vector = vec4(1, 2, 3, 4);
var<private> calls: u32;

fn change_x() -> vec2i {
    vector.x = 50;
    return vec2(60, 70);
}

fn refill(value: vec4i, index: u32) -> u32 {
    vector = value;
    return index;
}

fn next_index() -> u32 {
    calls++;
    return calls;
}

//! dispatch main
@compute @workgroup_size(1) fn main() {
    vector.wx = vec2(hide_i(10), 20);
    put_4i(vector); //= 20 2 3 10
    vector.xy = vector.yx;
    put_4i(vector); //= 2 20 3 10
    vector.yz.yx = vec2(7, 8);
    put_4i(vector); //= 2 8 7 10
    vector.zyx[hide_u(2)] += 1;
    vector.ab.g += 1;
    put_4i(vector); //= 3 8 8 10

    // The components that are not named keep what the right side stored.
    vector.zw = change_x();
    put_4i(vector); //= 50 8 60 70

    // A view is read after its index, like any reference; an operand is read before the next one.
    put_i(vector.wzy[refill(vec4(1, 2, 3, 4), 1)]); //= 3
    put_i(vector.wzyx.zw[refill(vec4(5, 6, 7, 8), 1)]); //= 5
    put_i((vector.yx + i32(refill(vec4(9), 0))).x); //= 6
    vector.xy += change_x();
    put_4i(vector); //= 69 79 9 9
    vector.zx[refill(vec4(1, 2, 3, 4), 1)] += change_x().x;
    put_4i(vector); //= 61 2 3 4

    vector.ywxz = vec4(hide_i(1), 2, 3, 4);
    put_4i(vector); //= 3 1 4 2
    vector.xxy.zy = vec2(hide_i(7), 8);
    put_4i(vector); //= 8 7 4 2

    let pointer = &stored[0];
    pointer.zx *= vec2(10, 100);
    stored[next_index()].wzy -= vec3(1, 2, 3);
    put_u(calls); //= 1
}
//! expect stored i32 100 2 30 4  5 3 5 7
