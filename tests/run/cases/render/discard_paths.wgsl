// Every way out of the shader must drop a discarded fragment, and other shaders that call the same
// functions must go on writing.

@group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
//! buffer count 0
//! texture color 2d r32uint 5 u32 9*5

fn add(amount: u32) { atomicAdd(&count, amount); }

fn discard_and_tell() -> bool {
    discard;
    return true;
}

//! draw cover main colors=color
@fragment fn main(@builtin(position) position: vec4f) -> @location(0) u32 {
    let x = u32(position.x);
    switch x {
        case 0: {
            discard;
            return 1;
        }
        case 1: { _ = discard_and_tell(); }
        default: {}
    }
    if x == 2 && discard_and_tell() { return 2; }
    add(1);
    if x == 3 { return 3; }
    return 4;
}
//! expect color 9 9 9 3 4

//! draw cover always colors=color
@fragment fn always() -> @location(0) u32 {
    discard;
    add(10);
    return 5;
}
//! expect color 9 9 9 3 4

//! dispatch without_discard
@compute @workgroup_size(1) fn without_discard() { add(100); }
//! expect count 102
