// A struct of nothing but f16 is aligned to two bytes, so its padding may be no wider.

enable f16;

struct Spaced { @size(10) value: f16 }
struct Row { first: f16, items: array<Spaced, 2>, last: f16 }

//! buffer row f16 1 2 0*4 3 0*4 4
@group(0) @binding(0) var<storage, read_write> row: Row;

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_f(f32(row.items[0].value)); //= 2
    put_f(f32(row.items[hide_u(1)].value)); //= 3
    put_f(f32(row.last)); //= 4
}
