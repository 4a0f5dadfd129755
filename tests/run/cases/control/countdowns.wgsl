// Loops that count down to a limit that differs between invocations. Mesa knows an upper bound of an invocation's
// id, and takes that for the limit of an inclusive test.

@group(0) @binding(0) var<storage, read_write> passes: array<u32, 8>;
//! buffer passes 0*8

// No unsigned number is below 0, so the first invocation wraps, and only the second test stops it.
//! skip on=d3d12 DXC's SPIR-V has the test that Mesa gets wrong
//! dispatch unsigned_limit
@compute @workgroup_size(8) fn unsigned_limit(@builtin(local_invocation_id) id: vec3u) {
    var count = 0u;
    for (var i = 4u; i >= id.x; i--) {
        count++;
        if count == 10 { break; }
    }
    passes[id.x] = count;
}
//! expect passes 10 4 3 2 1 0 0 0

//! dispatch signed_limit
@compute @workgroup_size(8) fn signed_limit(@builtin(local_invocation_index) index: u32) {
    var count = 0u;
    for (var i = 6; i >= i32(index); i--) { count++; }
    passes[index] = count;
}
//! expect passes 7 6 5 4 3 2 1 0

fn passes_down_to(limit: i32) -> u32 {
    var count = 0u;
    for (var i = 9; limit <= i; i -= 2) { count++; }
    return count;
}

//! dispatch limit_as_parameter
@compute @workgroup_size(8) fn limit_as_parameter(@builtin(local_invocation_index) index: u32) {
    passes[index] = passes_down_to(i32(index));
}
//! expect passes 5 5 4 4 3 3 2 2

//! dispatch leaving_below_the_limit
@compute @workgroup_size(8) fn leaving_below_the_limit(@builtin(local_invocation_index) index: u32) {
    var count = 0u;
    var i = 3;
    loop {
        if i < i32(index) { break; }
        count++;
        i--;
    }
    passes[index] = count;
}
//! expect passes 4 3 2 1 0 0 0 0
