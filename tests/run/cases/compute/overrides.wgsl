enable f16;

@id(7) override by_id: i32;
override unsigned = 1u;
override scale = 1.5;
override half = 1h;
override enabled = false;
override untouched = 12;
override derived = by_id * 2 + untouched;
override replaced = 1 / (by_id + 4);
override width = 1;

var<private> initialized = vec2(derived, by_id);
var<workgroup> cells: array<u32, width + 1>;

//! override 7 -4
//! override unsigned 4294967295
//! override scale 0.1
//! override half 2.5
//! override enabled 2
//! override replaced 3.9
//! override width 5
//! dispatch main
@compute @workgroup_size(width, 2) fn main(@builtin(local_invocation_index) index: u32) {
    if index != 9 { return; }
    put_4i(vec4(by_id, untouched, derived, replaced)); //= -4 12 4 3
    put_u(unsigned); //= 4294967295
    put_u(bitcast<u32>(scale)); //= 0x3dcccccd
    put_b(enabled); //= 1
    put_2i(initialized); //= 4 -4
    put_i(array(10, 20, 30, 40)[replaced]); //= 40
    cells[hide_u(4)] = 1;
    cells[hide_u(5)] = 2;
    put_u(cells[4]); //= 1
}

//! dispatch halves
@compute @workgroup_size(1) fn halves() {
    put_f(f32(half * 2)); //= 5
}
