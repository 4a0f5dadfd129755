// Selectors that lie far apart as unsigned numbers are mapped to small ones before the switch.

fn around_zero(n: i32) -> u32 {
    var result = 0u;
    switch n {
        case -1: { result = 1; }
        default: { result = 2; }
        case 0: { result = 3; }
    }
    return result;
}

// The small numbers 1 and 2 select nothing here, whatever the clauses are numbered.
fn shared_clauses(n: i32) -> u32 {
    switch n {
        case -2147483648, 2147483647, 3: { return 1; }
        case 70000, default, -70000: { return 2; }
        case 0, -1: { return 3; }
    }
}

fn at_the_limit(n: u32) -> vec3u {
    var result: vec3u;
    switch n { case 1: { result.x = 1; } case 65536: { result.x = 2; } default: {} }
    switch n { case 1: { result.y = 1; } case 65537: { result.y = 2; } default: {} }
    switch n { case 0xffffffff: { result.z = 1; } default: { result.z = 2; } }
    return result;
}

fn with_jumps() -> u32 {
    var trace = 0u;
    for (var i = hide_i(-2); i < 4; i++) {
        switch i {
            case -2: { continue; }
            case -1, 1: {
                if i < 0 { break; }
                switch -i { case 1: { trace = 0; } case -1: { trace = trace * 10 + 7; break; } default: {} }
                trace = trace * 10 + 8;
            }
            default: { if i == 2 { continue; } }
        }
        trace = trace * 10 + u32(i + 2);
    }
    return trace;
}

var<private> calls: i32;
fn count_call() -> i32 { calls++; return -calls; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    for (var n = hide_i(-2); n < 4; n++) { put_u(around_zero(n)); } //= 2 1 3 2 2 2
    for (var n = hide_i(-2); n < 5; n++) { put_u(shared_clauses(n)); } //= 2 3 3 2 2 1 2
    for (var i = hide_i(0); i < 4; i++) {
        put_u(shared_clauses(array(-2147483648, 2147483647, 70000, -70000)[i])); //= 1 1 2 2
    }
    for (var i = hide_i(0); i < 5; i++) { put_3u(at_the_limit(array(0u, 1, 65536, 65537, 0xffffffff)[i])); }
    //= 0 0 2  1 1 2  2 0 2  0 2 2  0 0 1
    put_u(with_jumps()); //= 127835

    switch count_call() { case 0: { put_u(0); } case -2: { put_u(2); } case -1: { put_u(1); } default: {} }
    //= 1
    put_i(calls); //= 1
    let known = -1;
    switch known { case 0: { put_u(0); } case -1: { put_u(1); } default: { put_u(2); } } //= 1
}
