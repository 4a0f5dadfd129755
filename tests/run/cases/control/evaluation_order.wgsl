// Operands are evaluated from left to right, and the target of an assignment before its value.

var<private> trace: u32;
var<private> cells: array<u32, 4>;

fn mark(digit: u32) -> u32 {
    trace = trace * 10 + digit;
    return digit;
}

fn take_trace() -> u32 {
    let taken = trace;
    trace = 0;
    return taken;
}

fn bump_cell() -> u32 {
    cells[0] += 100;
    return 0;
}

//! dispatch main
@compute @workgroup_size(1) fn main() {
    _ = mark(1) + mark(2) * mark(3);
    put_u(take_trace()); //= 123
    cells[mark(1)] = mark(2);
    put_u(take_trace()); //= 12
    cells[mark(3)] += mark(4);
    put_u(take_trace()); //= 34
    _ = select(mark(1), mark(2), mark(3) == 3);
    put_u(take_trace()); //= 123
    _ = array(mark(4), mark(5))[mark(1)];
    put_u(take_trace()); //= 451
    _ = (mark(1) == 0 && mark(2) == 2) || mark(3) == 3 || mark(4) == 4;
    put_u(take_trace()); //= 13
    _ = (mark(1) == 0) & (mark(2) == 2);
    put_u(take_trace()); //= 12

    cells[0] = hide_u(1);
    put_u(cells[0] + bump_cell()); //= 1
    put_u(cells[bump_cell()]); //= 201
    cells[0] += bump_cell();
    put_u(cells[0]); //= 201
}
