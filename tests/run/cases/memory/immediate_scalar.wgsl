var<immediate> factor: i32;
//! push i32 -3

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_i(factor * 2); //= -6
}
