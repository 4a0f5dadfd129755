@group(0) @binding(0) var<storage, read_write> data: array<i32>;

@compute @workgroup_size(1)
fn main(@builtin(local_invocation_index) count: u32) {
    var sum = 0;
    for (var i = 0u; i < count; i++) {
        sum += data[i];
    }
    let unused = sum * 2;
    data[0] = sum;
}
