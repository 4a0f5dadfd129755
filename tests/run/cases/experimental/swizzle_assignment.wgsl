//! option experimental
requires swizzle_assignment;

@group(0) @binding(0) var<storage, read_write> stored: array<vec4i, 2>;
//! buffer stored i32 1 2 3 4  5 6 7 8

var<private> vector = vec4(1, 2, 3, 4);
var<private> calls: u32;

fn change_x() -> vec2i {
    vector.x = 50;
    return vec2(60, 70);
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
    vector.ab.g++;
    put_4i(vector); //= 3 8 8 10

    // The components that are not named keep what the right side stored.
    vector.zw = change_x();
    put_4i(vector); //= 50 8 60 70

    let pointer = &stored[0];
    pointer.zx *= vec2(10, 100);
    stored[next_index()].wzy -= vec3(1, 2, 3);
    put_u(calls); //= 1
}
//! expect stored i32 100 2 30 4  5 3 5 7
