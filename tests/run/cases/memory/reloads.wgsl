// A second load of the same place must see what happened in between, by whatever means it was written.

@group(0) @binding(0) var<storage, read_write> counter: atomic<u32>;
@group(0) @binding(1) var<storage, read_write> cells: array<u32, 2>;
@group(0) @binding(2) var image: texture_storage_1d<r32uint, read_write>;
//! buffer counter 0
//! buffer cells 0 0
//! texture image 1d r32uint 1

var<workgroup> staged: u32;

fn texel() -> u32 { return textureLoad(image, 0).x; }

fn advance_all() {
    atomicAdd(&counter, 1);
    cells[hide_u(1)] += 2;
    staged += 3;
}

fn advance_texel() {
    textureStore(image, 0, vec4(texel() + 4));
    textureBarrier();
}

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_4u(vec4(atomicLoad(&counter), cells[1], staged, textureLoad(image, 0).x)); //= 0 0 0 0
    for (var i = 0u; i < hide_u(2); i++) {
        let before = vec4(atomicLoad(&counter), cells[1], staged, textureLoad(image, 0).x);
        advance_all();
        advance_texel();
        put_4u(before); //= 0 0 0 0  1 2 3 4
    }
    put_4u(vec4(atomicLoad(&counter), cells[1], staged, textureLoad(image, 0).x)); //= 2 4 6 8

    textureStore(image, 0, vec4(9));
    put_u(textureLoad(image, 0).x); //= 9
}
