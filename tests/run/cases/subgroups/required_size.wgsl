enable subgroups, subgroup_size_control;

override size = 4u;

//! override size 8
//! dispatch main
@compute @workgroup_size(16) @subgroup_size(size)
fn main(@builtin(local_invocation_index) index: u32, @builtin(subgroup_size) actual: u32) {
    let active_count = subgroupAdd(1u);
    if index == 0 { put_2u(vec2(actual, active_count)); } //= 8 8
}
