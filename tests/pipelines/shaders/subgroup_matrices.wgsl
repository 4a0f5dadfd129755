enable chromium_experimental_subgroup_matrix;

@group(0) @binding(0) var<storage, read_write> floats: array<f32>;

@compute @workgroup_size(64) fn filling() {
    subgroupMatrixStore<row_major>(&floats, 0, subgroup_matrix_result<f32, 8, 8>(1), 8);
}
