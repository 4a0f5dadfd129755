//! option wgpu
enable subgroups;
//! buffer sums 0*4
@group(0) @binding(0) var<storage, read_write> sums: array<i64, 2>;

//! dispatch main
//! expect sums 6 4  3 1
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) index: u32) {
    let own = 0x100000000 + i64(index);
    let sum = subgroupAdd(own);
    let bits = subgroupOr(own);
    if index == 0 {
        sums = array(sum, bits);
    }
}
