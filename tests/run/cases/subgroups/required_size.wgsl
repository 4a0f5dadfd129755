enable subgroups, subgroup_size_control;

override size = 4u;

//! override size 8
//! skip on=reread the words do not hold the size of a subgroup
//! dispatch main
@compute @workgroup_size(16) @subgroup_size(size)
fn main(@builtin(local_invocation_index) index: u32, @builtin(subgroup_size) actual: u32) {
    let active_count = subgroupAdd(1u);
    if index == 0 { put_2u(vec2(actual, active_count)); } //= 8 8
}

//! skip on=reread the words do not hold the size of a subgroup
//! dispatch wide
@compute @workgroup_size(64) @subgroup_size(4 * size)
fn wide(@builtin(local_invocation_index) index: u32, @builtin(subgroup_size) actual: u32) {
    let active_count = subgroupAdd(1u);
    if index == 0 { put_2u(vec2(actual, active_count)); } //= 32 32
}
