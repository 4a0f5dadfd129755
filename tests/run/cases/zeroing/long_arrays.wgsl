// Zeros that are too long to write out: in variables, as values, and inside a constant.

struct Table { count: u32, rows: array<array<vec2i, 20>, 3> }
const half_full = Table(7, array<array<vec2i, 20>, 3>());
var<private> kept: array<Table, 2>; // llvmpipe takes minutes to compile many more

fn last(numbers: array<u32, 40>) -> u32 { return numbers[hide_u(39)]; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_2i(kept[hide_u(1)].rows[hide_u(2)][19]); //= 0 0
    put_u(last(array<u32, 40>())); //= 0
    for (var i = hide_u(0); i < 2; i++) {
        var table: Table;
        put_2i(table.rows[hide_u(1)][hide_u(18)]);
        table.rows[1][18] = vec2(5);
        kept[i] = table;
    } //= 0 0 0 0
    put_2i(kept[1].rows[hide_u(1)][18]); //= 5 5
    kept[hide_u(1)] = half_full;
    put_3i(vec3(i32(kept[1].count), kept[1].rows[1][18])); //= 7 0 0
}
