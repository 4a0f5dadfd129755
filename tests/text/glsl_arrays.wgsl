// Arrays of arrays, long zeros, and names that GLSL keeps for itself.

const kernel = array(array(1.0, 2.0), array(3.0, 4.0));
var<private> history: array<vec2f, 100>;

fn texture2D(input: array<f32, 2>, gl_index: u32) -> f32 { return input[gl_index]; }

@fragment fn main(@location(0) @interpolate(flat) i: u32) -> @location(0) f32 {
    var grid: array<array<f32, 2>, 40>;
    grid[i] = kernel[i];
    history[i].x = grid[1][i];
    return texture2D(grid[2], countOneBits(i)) + history[3].x;
}
