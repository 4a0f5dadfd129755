// The sizes that GPUs have. `shift` has ones just above its diagonal, so the product's row r is row r + 1
// of `counting`, whose entries are 16 r + c.

//! option experimental
enable f16, chromium_experimental_subgroup_matrix;

alias Left = subgroup_matrix_left<f16, 16, 16>;
alias Right = subgroup_matrix_right<f16, 16, 16>;
alias Result = subgroup_matrix_result<f32, 16, 16>;

@group(0) @binding(0) var<storage, read_write> shift: array<f16>;
@group(0) @binding(1) var<storage, read_write> counting: array<f16, 256>;
@group(0) @binding(2) var<storage, read_write> products: array<f32>;
//! buffer shift f16 9*8 0*256
//! buffer counting f16 0*256
//! buffer products f32 -1*768

//! dispatch fill groups=16
@compute @workgroup_size(16) fn fill(@builtin(global_invocation_id) id: vec3u) {
    shift[8 + id.x] = f16(id.x % 17 == 1);
    counting[id.x] = f16(id.x);
}

//! skip on=cpu lavapipe has only matrices of 8 by 8
//! dispatch multiply
@compute @workgroup_size(64) fn multiply() {
    let left = subgroupMatrixLoad<Left, row_major>(&shift, hide_u(8), 16);
    let right = subgroupMatrixLoad<Right, row_major>(&counting, 0, 16);
    var sum = subgroupMatrixMultiplyAccumulate(left, right, Result(100));
    subgroupMatrixStore<row_major>(&products, 0, sum, 16);
    sum = subgroupMatrixScalarMultiply(subgroupMatrixMultiply<f32>(left, right), 2);
    sum = subgroupMatrixScalarSubtract(subgroupMatrixScalarAdd(sum, 5), 4);
    subgroupMatrixStore<col_major>(&products, 256, sum, hide_u(32));
}

//! dispatch read_back
@compute @workgroup_size(1) fn read_back() {
    put_4f(vec4(products[0], products[3], products[16 * 14 + 1], products[255])); //= 116 119 341 100
    put_4f(vec4(products[256], products[257], products[272], products[288])); //= 33 65 -1 35
}

// Each row of the left matrix has 32 bytes: -1, 2 in column 4, and zeros. Row r of the right one is all
// r + 1, so the product is all 9.
var<workgroup> staged: array<i32, 256>;
@group(0) @binding(3) var<storage, read_write> sums: array<i32>;
//! buffer sums i32 -1*264

//! skip on=cpu lavapipe has only matrices of 8 by 8
//! dispatch multiply_bytes
@compute @workgroup_size(64) fn multiply_bytes(@builtin(local_invocation_index) index: u32) {
    staged[index % 16 * 8 + index / 16] = array(0xff, 2, 0, 0)[index / 16];
    staged[128 + 2 * index] = 0x01010101 * i32(index / 2 + 1);
    staged[129 + 2 * index] = 0x01010101 * i32(index / 2 + 1);
    workgroupBarrier();
    let left = subgroupMatrixLoad<subgroup_matrix_left<i8, 32, 16>, row_major>(&staged, 0, 8);
    let right = subgroupMatrixLoad<subgroup_matrix_right<i8, 16, 32>, row_major>(&staged, 128, 4);
    subgroupMatrixStore<row_major>(&sums, 4, subgroupMatrixMultiply<i32>(left, right), 16);
}
//! expect sums i32 -1*4 9*256 -1*4
