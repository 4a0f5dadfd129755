// Code that a later compiler can work out, since tinge keeps the variables. FXC and DXC get each of these wrong
// as it stands.

var<workgroup> lanes: vec4u;

//! dispatch main
@compute @workgroup_size(1) fn main() {
    var selector = 0u;
    switch selector { default: { put_u(1); } } //= 1
    var negative = -2;
    switch negative { case -1: { put_u(1); } case -2: { put_u(2); } default: { put_u(3); } } //= 2

    var values = array(1u, 2, 3, 4);
    for (var i = 4; i < 4; i++) { put_u(values[i]); }

    put_i(i32(-2147483648) >> hide_u(4)); //= -134217728
    put_u(0 - u32(negative)); //= 2
    put_b(abs(hide_i(-2147483648)) < 0); //= 1

    lanes = vec4(5);
    lanes[hide_u(1)] = 6;
    put_4u(lanes); //= 5 6 5 5
}
