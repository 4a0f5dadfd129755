// Invocations pass values through a buffer and a texture. Lavapipe's caches are always coherent, so only
// the decoration can show that a GPU's would be.

@group(0) @binding(0) var<storage, read_write> cells: array<u32, 16>;
@group(0) @binding(1) var image: texture_storage_1d<r32uint, read_write>;
//! buffer cells 0*16
//! texture image 1d r32uint 16

//! dispatch through_buffer
//! assembly Coherent
@compute @workgroup_size(16) fn through_buffer(@builtin(local_invocation_index) index: u32) {
    cells[index] = 100;
    storageBarrier();
    cells[15 - index] += index;
    storageBarrier();
    cells[index] -= 100;
}
//! expect cells 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0

//! dispatch through_texture
//! assembly Coherent
@compute @workgroup_size(16) fn through_texture(@builtin(local_invocation_index) index: u32) {
    textureStore(image, index, vec4(100));
    let before = textureLoad(image, index).x;
    textureBarrier();
    textureStore(image, 15 - index, vec4(index));
    textureBarrier();
    textureStore(image, index, textureLoad(image, index) + before);
}
//! expect image 115 114 113 112 111 110 109 108 107 106 105 104 103 102 101 100
