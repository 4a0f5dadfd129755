// Invocations write one component each. Writing the whole vector back would lose the others' stores.

@group(0) @binding(0) var<storage, read_write> vectors: array<vec4u, 2>;
//! buffer vectors 0*8
var<workgroup> staged: vec4u;

//! dispatch main
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) index: u32) {
    vectors[0][index] = index + 1;
    staged[index] = index + 5;
    let all_staged = workgroupUniformLoad(&staged);
    if index == 0 { vectors[1] = all_staged; }
}
//! expect vectors 1 2 3 4 5 6 7 8
