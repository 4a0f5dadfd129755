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

// WebGL allows no array beside a comma, so this is no `for`.
@fragment fn commas(@location(0) @interpolate(flat) n: u32) -> @location(0) f32 {
    var row = kernel[0];
    var i = 0u;
    loop {
        if i >= n { break; }
        continuing { i++; row = kernel[i]; }
    }
    return row[0];
}
