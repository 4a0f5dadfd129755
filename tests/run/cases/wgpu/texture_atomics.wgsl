//! option wgpu
//! texture plain 2d r32uint 4x1x1 1 0xff 0 9
@group(0) @binding(0) var plain: texture_storage_2d<r32uint, atomic>;
//! texture layers 2d-array r32sint 1x1x2 i32 0 -5
@group(0) @binding(1) var layers: texture_storage_2d_array<r32sint, atomic>;

fn add_to(image: texture_storage_2d<r32uint, atomic>, x: i32) { textureAtomicAdd(image, vec2(x, 0), 2); }

//! dispatch main
//! expect plain 9 0xf0 15 6
//! expect layers i32 -3 -2
//! assembly OpULessThan(.|\n)*OpImageTexelPointer
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) index: u32) {
    add_to(plain, 0);
    textureAtomicAnd(plain, vec2(1, 0), ~(1u << index));
    textureAtomicOr(plain, vec2(2u, 0), 1u << index);
    textureAtomicXor(plain, vec2(3, 0), 1u << index);
    textureAtomicMin(layers, vec2(0), 0, -i32(index));
    textureAtomicMax(layers, vec2(0), 1, -2 - i32(index));
    // Out of bounds, nothing happens.
    add_to(plain, hide_i(4));
    add_to(plain, hide_i(-1));
    textureAtomicMax(layers, vec2(0), hide_i(2), 100);
}

//! dispatch loads
@compute @workgroup_size(1) fn loads() {
    put_u(textureLoad(plain, vec2(2, 0)).x); //= 15
    put_2u(textureDimensions(plain)); //= 4 1
}

//! draw cover discards
//! expect plain 11 0xf0 15 6
@fragment fn discards() {
    add_to(plain, 0);
    if hide_b(true) {
        discard;
    }
    add_to(plain, 1);
}
