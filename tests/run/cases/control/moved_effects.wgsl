// A language that people read has values written inside their users. That must not reorder effects, or make
// them conditional. Without names, a `let` may move too.

var<private> calls: u32;
var<private> total: u32;

fn count() -> u32 {
    calls++;
    return calls;
}

fn counted(value: u32) -> u32 {
    calls++;
    return value;
}

fn bump(p: ptr<function, u32>) -> u32 {
    *p += 1;
    return *p;
}

fn bump_total() -> u32 {
    total += 1;
    return total;
}

fn add(p: ptr<function, u32>, value: u32) { *p += value; }
fn add_private(p: ptr<private, u32>, value: u32) { *p += value; }
fn sum(p: ptr<function, u32>, value: u32) -> u32 { return *p + value; }

//! dispatch before_short_circuits
@compute @workgroup_size(1) fn before_short_circuits() {
    var no = hide_b(false);
    var flags = array(true, true, true);
    let first = count();
    put_b(no && first > 0); //= 0
    put_u(calls); //= 1
    let flag = &flags[count()];
    put_b(!no || *flag); //= 1
    put_u(calls); //= 2
    let both = !no && count() > 0;
    put_b(no && both); //= 0
    put_u(calls); //= 3
    let left = count() > 0 && no;
    put_b(no && (left || no)); //= 0
    put_u(calls); //= 4
}

//! dispatch within_arguments
@compute @workgroup_size(1) fn within_arguments() {
    var x = hide_u(1);
    put_u(counted(bump(&x)) * 10 + x); //= 22
    var cells = array(0u, 0, 0, 0);
    let stored = counted(bump(&x));
    cells[x] = stored;
    put_u(cells[3]); //= 3
}

// A pointer is not a copy, even where parameters are copied in and out.
//! dispatch beside_pointers
@compute @workgroup_size(1) fn beside_pointers() {
    var x = hide_u(1);
    add(&x, bump(&x));
    put_u(x); //= 4
    var y = sum(&x, bump(&x));
    put_u(y); //= 10
    add_private(&total, bump_total());
    put_u(total); //= 2
}

//! dispatch in_compound_targets
@compute @workgroup_size(1) fn in_compound_targets() {
    var cells = array(hide_u(10), 20, 30, 40);
    cells[count()] += 5;
    cells[count()]++;
    put_u(calls); //= 2
    put_4u(vec4(cells[0], cells[1], cells[2], cells[3])); //= 10 25 31 40
}

fn tick() { calls++; }

//! dispatch in_continuing
@compute @workgroup_size(1) fn in_continuing() {
    var i = hide_u(0);
    var pair = array(i, 7);
    var last = array(0u, 0);
    loop {
        if i == 3 { break; }
        continuing {
            tick();
            last = pair;
            i++;
        }
    }
    put_u(calls + last[1]); //= 10
}
