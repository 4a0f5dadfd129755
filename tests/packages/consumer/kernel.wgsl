override width: u32;

@group(0) @binding(0) var<storage, read_write> numbers: array<f32>;

@compute @workgroup_size(width)
fn main(@builtin(local_invocation_index) lane: u32) {
    numbers[lane] *= sqrt(2.0);
}
