// An array or matrix value that is indexed at run time is copied to a variable. One copy serves many
// reads, but a value that is computed anew needs a new one.

struct Table { count: u32, rows: array<u32, 4>, turn: mat2x2f }

@group(0) @binding(0) var<storage, read_write> table: Table;
//! buffer table 4  1 2 3 4  0  f32 5 6 7 8

fn of_a_parameter(rows: array<u32, 4>) -> u32 {
    var digits = 0u;
    for (var i = hide_u(0); i < 4; i++) { digits = digits * 10 + rows[i]; }
    return digits;
}

fn of_members(copy: Table) -> u32 {
    var digits = 0u;
    for (var i = 0u; i < copy.count; i++) {
        digits = digits * 100 + copy.rows[i] * 10 + u32(copy.turn[i / 2][i % 2]);
    }
    return digits;
}

fn after_a_return(rows: array<u32, 4>, wanted: u32) -> u32 {
    for (var i = 0u; i < 4; i++) { if rows[i] == wanted { return i; } }
    return rows[wanted % 4] * 10;
}

fn counting_from(n: u32) -> array<u32, 2> { return array(n, n + 1); }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_u(of_a_parameter(table.rows)); //= 1234
    put_u(of_a_parameter(array(hide_u(9), 8, 7, 6))); //= 9876
    put_u(of_members(table)); //= 15263748
    put_2u(vec2(after_a_return(table.rows, hide_u(3)), after_a_return(table.rows, hide_u(7)))); //= 2 40

    // The value stays as it was when its source changes.
    let before = table.rows;
    for (var i = hide_u(0); i < 4; i++) { table.rows[3 - i] = before[i]; }
    put_u(of_a_parameter(table.rows)); //= 4321

    // A value of the outer loop, read in the inner one.
    var sums = array(1u, 1);
    for (var i = hide_u(0); i < 3; i++) {
        let earlier = sums;
        for (var j = hide_u(0); j < 2; j++) { sums[j] = earlier[1 - j] * (j + 2); }
        put_2u(vec2(sums[0], sums[1]));
    } //= 2 3  6 6  12 18
    for (var i = hide_u(0); i < 3; i++) { put_u(counting_from(i * 10)[i % 2]); } //= 0 11 20

    // The first read is on a path that is not taken.
    let pair = counting_from(hide_u(5));
    if hide_b(false) { put_u(pair[hide_u(0)]); }
    for (var i = 0u; i < hide_u(0); i++) { put_u(pair[i]); }
    put_u(pair[hide_u(1)]); //= 6

    // A value that two branches make.
    for (var i = hide_u(0); i < 2; i++) {
        var chosen = pair;
        if i == 1 { chosen = counting_from(70); }
        let value = chosen;
        for (var j = hide_u(0); j < 2; j++) { put_u(value[j]); }
    } //= 5 6 70 71

    var passes = hide_u(0);
    loop {
        let latest = counting_from(passes * 10);
        continuing { put_u(latest[passes]); passes++; break if latest[passes - 1] > 10; }
    } //= 0 11

    let cube = array(array(counting_from(0), counting_from(2)), array(counting_from(4), counting_from(6)));
    for (var i = hide_u(0); i < 2; i++) {
        let plane = cube[i];
        for (var j = hide_u(0); j < 2; j++) {
            for (var k = hide_u(0); k < 2; k++) {
                put_u(cube[k][j][i] * 100 + plane[j][k] * 10 + cube[1][k][0]);
            }
        }
    } //= 4 416 224 636  144 556 364 776

    let tables = array(table, Table(9, before, mat2x2f(1, 2, 3, 4)));
    for (var i = hide_u(0); i < 2; i++) {
        put_2u(vec2(tables[i].count, tables[i].rows[i]));
        put_f(tables[i].turn[1 - i][i]);
    } //= 4 4 7  9 2 2
}
