// A function has one return in SPIR-V, so each early one must find its way out of every construct.

var<private> trace: u32;
// Appends a decimal digit, which shows what ran.
fn mark(digit: u32) { trace = trace * 10 + digit; }
fn put_trace() { put_u(trace); trace = 0; }

fn from_branches(n: u32) -> u32 {
    if n < 2 {
        if n == 1 { return 11; }
        mark(1);
    } else if n == 2 {
        return 12;
    } else {
        { if n == 3 { mark(2); return 13; } }
        mark(3);
    }
    mark(4);
    return 14;
}

fn from_both_sides(n: u32) -> u32 {
    if n > 0 { return 1; } else { return 2; }
}

fn from_three_loops(wanted: u32) -> vec3u {
    for (var i = 0u; i < 2; i++) {
        for (var j = 0u; j < 2; j++) {
            for (var k = 0u; k < 2; k++) {
                if i * 4 + j * 2 + k == wanted { return vec3(i, j, k); }
            }
            mark(1);
        }
        mark(2);
    }
    return vec3(9);
}

fn from_every_clause(n: i32) -> i32 {
    switch n {
        case 0, 2: { return 10; }
        default: { return 20; }
        case 1: { switch n + hide_i(1) { case 2: { return 30; } default: { return 40; } } }
    }
}

// A break and a continue stand beside the return, and must not be taken for it.
fn from_a_switch_in_a_loop(last: u32) {
    for (var i = 0u; i < 4; i++) {
        switch i {
            case 0: { continue; }
            case 1: { if last > 1 { break; } return; }
            default: { if i == last { return; } mark(7); }
        }
        mark(i);
    }
    mark(9);
}

fn from_a_loop_in_a_switch(n: u32) -> u32 {
    switch n & 1 {
        case 1: {
            var i = 0u;
            while i < 4 { i++; if i == n { return i * 100; } }
            mark(1);
        }
        default: { mark(2); }
    }
    mark(3);
    return 0;
}

fn past_continuing(last: u32) -> u32 {
    var i = 0u;
    loop {
        var j = 0u;
        loop {
            if i * 2 + j == last { return 10 * i + j; }
            continuing { mark(1); j++; break if j == 2; }
        }
        continuing { mark(2); i++; break if i == 2; }
    }
    return 99;
}

fn only_way_out(start: u32) -> u32 {
    var n = start;
    loop { loop { n += 3; if n % 5 == 0 { return n; } } }
}

fn on_the_first_pass(count: u32) -> u32 {
    for (var i = 0u; i < count; i += next_step()) { return 5; }
    return 6;
}

// Loops one after another, of which only some hold a return.
fn from_the_second_loop(n: u32) -> u32 {
    for (var i = 0u; i < 2; i++) { if n == i { return 1; } }
    for (var i = 0u; i < 2; i++) { if i == hide_u(1) { break; } mark(1); }
    for (var i = 2u; i < 4; i++) { if n == i { return 2; } }
    mark(2);
    return 3;
}

fn next_step() -> u32 {
    mark(8);
    for (var i = 0u; i < 4; i++) { if i == hide_u(1) { return i; } }
    return 100;
}

// Each call starts afresh, also from a continuing block.
fn calls_in_a_loop() -> u32 {
    var sum = 0u;
    for (var i = 0u; i < 3; i += next_step()) { sum = sum * 10 + from_three_loops(7 - i).z + 1; trace = 0; }
    return sum;
}

struct Found { place: u32, items: array<f32, 2>, turn: mat2x2f, is_found: bool }

fn as_a_struct(wanted: f32) -> Found {
    var found: Found;
    for (; found.place < 3; found.place++) {
        found.items[found.place % 2] += 1;
        found.turn[1].x += 2;
        if f32(found.place) == wanted { found.is_found = true; return found; }
    }
    return Found();
}

fn put_found(found: Found) {
    put_u(found.place);
    put_3f(vec3(found.items[0], found.items[1], found.turn[1].x));
    put_b(found.is_found);
}

// The store before a return counts, and the one after it does not.
fn through_a_pointer(value: ptr<function, u32>, last: u32) {
    *value = 1;
    if last == 1 { return; }
    *value = 2;
    loop {
        if last == 2 { return; }
        *value = 3;
        break;
    }
    *value += 1;
}

fn in_a_short_circuit(n: u32) -> bool {
    mark(n);
    while n > 1 { return true; }
    return false;
}

fn behind_a_constant(n: u32) -> u32 {
    for (var i = 0u; i < n; i++) {
        if false { return 1; }
        switch 3 { case 3: { if i == 2 { return 2; } } default: { return 3; } }
    }
    if true { return 4; }
    return 5;
}

//! skip on=d3d11,d3d12-fxc vkd3d takes a conditional break in a switch for one from the loop around it
//! dispatch main
@compute @workgroup_size(1) fn main() {
    for (var n = hide_u(0); n < 5; n++) { put_u(from_branches(n)); put_trace(); }
    //= 14 14  11 0  12 0  13 2  14 34
    put_2u(vec2(from_both_sides(hide_u(1)), from_both_sides(hide_u(0)))); //= 1 2

    put_3u(from_three_loops(hide_u(0))); put_trace(); //= 0 0 0  0
    put_3u(from_three_loops(hide_u(3))); put_trace(); //= 0 1 1  1
    put_3u(from_three_loops(hide_u(6))); put_trace(); //= 1 1 0  1121
    put_3u(from_three_loops(hide_u(8))); put_trace(); //= 9 9 9  112112

    for (var n = hide_i(0); n < 4; n++) { put_i(from_every_clause(n)); } //= 10 30 10 20
    for (var n = hide_u(1); n < 5; n++) { from_a_switch_in_a_loop(n); put_trace(); } //= 0 1 172 172739
    for (var n = hide_u(3); n < 6; n++) { put_u(from_a_loop_in_a_switch(n)); put_trace(); }
    //= 300 0  0 23  0 13
    for (var n = hide_u(0); n < 5; n++) { put_u(past_continuing(n)); put_trace(); }
    //= 0 0  1 1  10 112  11 1121  99 112112

    put_u(only_way_out(hide_u(1))); //= 10
    put_2u(vec2(on_the_first_pass(hide_u(2)), on_the_first_pass(hide_u(0)))); put_trace(); //= 5 6 0
    for (var n = hide_u(1); n < 5; n++) { put_u(from_the_second_loop(n)); put_trace(); }
    //= 1 0  2 1  2 1  3 12
    put_u(calls_in_a_loop()); put_trace(); //= 212 8

    put_found(as_a_struct(hide_f(2))); //= 2 2 1 6 1
    put_found(as_a_struct(hide_f(5))); //= 0*5
    for (var n = hide_u(1); n < 4; n++) { var value = 0u; through_a_pointer(&value, n); put_u(value); }
    //= 1 2 4

    put_b(in_a_short_circuit(hide_u(1)) || in_a_short_circuit(hide_u(2)) || in_a_short_circuit(hide_u(3)));
    put_trace(); //= 1 12
    put_2u(vec2(behind_a_constant(hide_u(3)), behind_a_constant(hide_u(2)))); //= 2 4
}
