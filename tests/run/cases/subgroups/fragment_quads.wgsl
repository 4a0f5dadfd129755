// The pixels of a quad have the ids 0 1 in the first row and 2 3 in the second.

enable subgroups;

//! texture color 2d rgba32uint 2x2
//! draw cover main colors=color
@fragment fn main(@builtin(position) position: vec4f) -> @location(0) vec4u {
    let pixel = u32(position.x) + 10 * u32(position.y);
    return vec4(quadSwapX(pixel), quadSwapY(pixel), quadSwapDiagonal(pixel), quadBroadcast(pixel, 2));
}
//! expect color 1 10 11 10  0 11 10 10  11 0 1 10  10 1 0 10
