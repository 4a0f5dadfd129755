// Each workgroup looks at its memory, then soils it for the next. The last invocation looks, so that
// the zeroing by the others must be complete.

struct Inner { weights: array<vec3f, 5>, flag: bool, matrix: mat3x2f, scale: f32 }
struct Outer { inner: array<array<Inner, 3>, 7>, count: atomic<i32>, counts: array<atomic<u32>, 9> }

override length = 3;

var<workgroup> scalar: u32;
var<workgroup> vector: vec3f;
var<workgroup> counter: atomic<u32>;
var<workgroup> long: array<u32, 257>;
var<workgroup> overridden: array<vec2u, length * 2 + 1>;
var<workgroup> outer: Outer;

@group(0) @binding(0) var<storage, read_write> soiled: array<array<u32, 7>, 3>;
//! buffer soiled 9*21

fn soil_inner(inner: ptr<workgroup, Inner>) -> u32 {
    var found = u32(inner.flag) + u32(inner.matrix[2][1]) + u32(inner.scale);
    for (var i = 0; i < 5; i++) { found += u32(inner.weights[i].z); }
    let ones = vec3f(1);
    *inner = Inner(array(ones, ones, ones, ones, ones), true, mat3x2f(ones.xy, ones.xy, ones.xy), 1);
    return found;
}

fn look_and_soil(group: u32) {
    var found = array(scalar, u32(vector.z), atomicExchange(&counter, 1), 0, 0, 0, 0);
    scalar = 1;
    vector = vec3(1);
    for (var i = 0; i < 257; i++) {
        found[3] += long[i];
        long[i] = 1;
    }
    for (var i = 0; i < length * 2 + 1; i++) {
        found[4] += overridden[i].y;
        overridden[i] = vec2(1);
    }
    for (var i = 0; i < 21; i++) { found[5] += soil_inner(&outer.inner[i / 3][i % 3]); }
    found[6] = u32(atomicExchange(&outer.count, 1));
    for (var i = 0; i < 9; i++) { found[6] += atomicExchange(&outer.counts[i], 1); }
    soiled[group] = found;
}

//! override length 20
//! dispatch many groups=3
@compute @workgroup_size(3, 2, 3)
fn many(@builtin(local_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
    if all(id == vec3(2, 1, 2)) { look_and_soil(group.x); }
}
//! expect soiled 0*21

//! dispatch one groups=3
@compute @workgroup_size(1) fn one(@builtin(workgroup_id) group: vec3u) {
    look_and_soil(group.x);
}
//! expect soiled 0*21
