// options: must_compile entry=0

@group(0) @binding(0) var<storage, read_write> data: buffer;
@compute @workgroup_size(1) fn narrow() { *bufferView<u32>(&data, 0) = 1; }
@compute @workgroup_size(1) fn wide() { *bufferView<vec4u>(&data, 0) = vec4(1); }
