// Loops that end only because their counter wraps. Drivers that count the passes ahead of time get them wrong.

fn put_downwards(count: u32) {
    for (var i = count - 1; i < count; i--) { put_u(i); }
}

//! skip on=d3d12 DXC's SPIR-V has the test that Mesa gets wrong
//! dispatch main
@compute @workgroup_size(1) fn main() {
    for (var i = 0xfffffffeu; i > 3; i++) { put_u(i); } //= 4294967294 4294967295
    for (var i = 0xfffffffeu; i >= 3; i++) { put_u(i); } //= 4294967294 4294967295
    for (var i = 2u; i < 7; i--) { put_u(i); } //= 2 1 0
    for (var i = 5u; i <= 5; i -= 2) { put_u(i); } //= 5 3 1
    for (var i = 1u; 7 > i; i += 0xffffffff) { put_u(i); } //= 1 0
    for (var i = 2147483646; i > 0; i++) { put_i(i); } //= 2147483646 2147483647
    for (var i = -2147483647; i < 0; i--) { put_i(i); } //= -2147483647 -2147483648
    put_downwards(3); //= 2 1 0
    put_downwards(hide_u(2)); //= 1 0

    var i = 0xffffffffu;
    loop {
        if i <= 3 { break; }
        put_u(i);
        i++;
    } //= 4294967295
}
