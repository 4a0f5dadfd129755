// An override without @id has the lowest number that is free.

//! option spec_constants
enable f16;

@id(1) override signed = -1;
override unsigned = 2u; // 0
override float = 0.5;   // 2
@id(9) override flag = false;
@id(10) override half = 1h;
@id(11) override given: i32;

var<private> initialized = vec2(signed, signed * 3 + given);
var<private> items = array(10, 20, 30);

//! override 11 100
@compute @workgroup_size(1) fn main() {
    put_i(signed);
    put_u(unsigned);
    put_f(float * 2);
    put_f(f32(half));
    if flag { put_i(signed * 3 + given); } else { put_i(3 - given); }
    put_2i(initialized);
    put_i(items[unsigned]);
    put_u(hide_u(12) / unsigned);
}

//! dispatch main
//= -1 2 1 1 -97 -1 97 30 6

//! specialize 1 i32 -5
//! specialize 0 u32 1
//! specialize 2 f32 1.25
//! specialize 9 u32 1
//! specialize 10 f16 -3
//! specialize 11 i32 20
//! dispatch main
//= -5 1 2.5 -3 5 -5 5 20 12
