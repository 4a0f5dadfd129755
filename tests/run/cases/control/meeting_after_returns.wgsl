// Invocations that left a function by different returns all meet after the call.

fn first_factor(n: u32) -> u32 {
    if n < 2 { return 0; }
    for (var factor = 2u; factor < n; factor++) {
        switch n % factor {
            case 0: { return factor; }
            default: {}
        }
    }
    return n;
}

var<workgroup> factors: array<u32, 16>;
@group(0) @binding(0) var<storage, read_write> mirrored: array<u32, 16>;
//! buffer mirrored 0*16

// A return in uniform control flow may have a barrier after it.
fn share(index: u32, is_wanted: bool) {
    if !is_wanted { return; }
    factors[index] = first_factor(index);
    workgroupBarrier();
}

//! dispatch at_a_barrier
@compute @workgroup_size(16) fn at_a_barrier(@builtin(local_invocation_index) index: u32) {
    share(index, hide_b(true));
    share(0, hide_b(false));
    mirrored[index] = factors[15 - index];
}
//! expect mirrored 3 2 13 2 11 2 3 2 7 2 5 2 3 2 0 0

//! texture color 2d rg32float 2x2
//! draw cover at_a_derivative colors=color
@fragment fn at_a_derivative(@builtin(position) position: vec4f) -> @location(0) vec2f {
    let factor = f32(first_factor(array(1u, 7, 9, 4)[u32(position.x) + 2 * u32(position.y)])); // 0 7 3 2
    return vec2(dpdxFine(factor), dpdyFine(factor));
}
//! expect color f32 7 3  7 -5  -1 3  -1 -5
