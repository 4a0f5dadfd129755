@group(0) @binding(0) var image: texture_storage_2d<bgra8unorm, read_write>;
@group(0) @binding(1) var written: texture_storage_2d_array<bgra8unorm, write>;
//! texture image 2d bgra8unorm 2 u8 51 102 153 255  0*4
//! texture written 2d-array bgra8unorm 1x1x2

fn store(to: texture_storage_2d_array<bgra8unorm, write>, color: vec4f) {
    textureStore(to, vec2(0), 1, color);
}

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let color = textureLoad(image, vec2(0, 0));
    put_4f(color); //= ~0.6 ~0.4 ~0.2 1
    textureStore(image, vec2(1, 0), color);
    store(written, vec4(1, 0.2, 0, 0.4));
}
//! expect image u8 51 102 153 255  51 102 153 255
//! expect written u8 0*4  0 51 255 102
