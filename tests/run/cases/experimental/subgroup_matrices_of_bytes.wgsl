// Bytes are packed four to a word, and offsets and strides count words. Each row of the left matrix is
// -1 0 0 0 2 0 0 0, and row r of the right one is all r + 1, so the product is all 9.

//! option experimental
enable chromium_experimental_subgroup_matrix;

var<workgroup> staged: array<i32, 32>;
@group(0) @binding(0) var<storage, read_write> product: array<i32>;
//! buffer product i32 -1*66

fn multiply(left: subgroup_matrix_left<i8, 8, 8>) -> subgroup_matrix_result<i32, 8, 8> {
    let right = subgroupMatrixLoad<subgroup_matrix_right<i8, 8, 8>, row_major>(&staged, 16, 2);
    return subgroupMatrixMultiply<i32>(left, right);
}

//! skip on=gpu few GPUs have matrices of 8 by 8
//! dispatch main
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) row: u32) {
    staged[2 * row] = 0xff;
    staged[2 * row + 1] = 2;
    staged[16 + 2 * row] = 0x01010101 * i32(row + 1);
    staged[17 + 2 * row] = 0x01010101 * i32(row + 1);
    workgroupBarrier();
    let left = subgroupMatrixLoad<subgroup_matrix_left<i8, 8, 8>, row_major>(&staged, 0, 2);
    subgroupMatrixStore<row_major>(&product, 1, multiply(left), 8);
}
//! expect product i32 -1 9*64 -1
