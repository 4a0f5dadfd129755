// Written as they stand, these crash Mesa's drivers.
//! skip on=d3d12 lavapipe crashes on this product
//! dispatch main
@compute @workgroup_size(1) fn main() {
    let a = mat3x2f(hide_f(1), 2, 3, 4, 5, 6);
    let b = mat2x4f(hide_f(1), 2, 3, 4, 5, 6, 7, 8);
    let plain = transpose(a) * transpose(b);
    put_3f(plain[0]); //= 11.0 23.0 35.0
    put_3f(plain[3]); //= 20.0 44.0 68.0
    let scaled = (hide_f(2) * transpose(a)) * (transpose(b) * hide_f(3));
    put_3f(scaled[0]); //= 66.0 138.0 210.0
    put_3f(scaled[3]); //= 120.0 264.0 408.0
}
