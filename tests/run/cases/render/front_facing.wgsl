// Vulkan's front faces run counter-clockwise with y down.

@vertex fn reversed(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(2 - index);
}

//! draw cover main
//! draw reversed main
@fragment fn main(@builtin(front_facing) is_front: bool) {
    put_b(is_front); //= 0 1
}
