// `shift` has ones just above its diagonal, so the product's row r is row r + 1 of `counting`, whose
// entries are 8 r + c.

//! option experimental
enable f16, chromium_experimental_subgroup_matrix;

alias Left = subgroup_matrix_left<f16, 8, 8>;
alias Right = subgroup_matrix_right<f16, 8, 8>;
alias Result = subgroup_matrix_result<f32, 8, 8>;

@group(0) @binding(0) var<storage> shift: array<f16>;
@group(0) @binding(1) var<storage, read_write> counting: array<f16, 64>;
@group(0) @binding(2) var<storage, read_write> products: array<f32>;
//! buffer shift f16 9 9  0 1 0*8 1 0*8 1 0*8 1 0*8 1 0*8 1 0*8 1 0*8
//! buffer counting f16 0*64
//! buffer products f32 -1*192

//! dispatch fill
@compute @workgroup_size(64) fn fill(@builtin(local_invocation_index) index: u32) {
    counting[index] = f16(index);
}

//! skip on=gpu few GPUs have matrices of 8 by 8
//! dispatch multiply
@compute @workgroup_size(8) fn multiply() {
    let left = subgroupMatrixLoad<Left, row_major>(&shift, hide_u(2), 8);
    let right = subgroupMatrixLoad<Right, row_major>(&counting, 0, 8);
    var sum = subgroupMatrixMultiplyAccumulate(left, right, Result(100));
    subgroupMatrixStore<row_major>(&products, 0, sum, 8);
    sum = subgroupMatrixScalarMultiply(subgroupMatrixMultiply<f32>(left, right), 2);
    sum = subgroupMatrixScalarSubtract(subgroupMatrixScalarAdd(sum, 5), 4);
    subgroupMatrixStore<col_major>(&products, 64, sum, hide_u(16));
}

//! dispatch read_back
@compute @workgroup_size(1) fn read_back() {
    put_4f(vec4(products[0], products[3], products[8 * 6 + 1], products[63])); //= 108 111 157 100
    put_4f(vec4(products[64], products[65], products[72], products[80])); //= 17 33 -1 19
}
