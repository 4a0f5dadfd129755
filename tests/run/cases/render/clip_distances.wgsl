enable clip_distances;

struct Clipped { @builtin(clip_distances) distances: array<f32, 3>, @builtin(position) position: vec4f }

@vertex fn vertex(@builtin(vertex_index) index: u32) -> Clipped {
    let position = corner(index);
    return Clipped(array(position.x + 0.5, 1, 0.5 - position.x), position);
}

//! texture color 2d r32uint 4
//! draw vertex fragment colors=color
@fragment fn fragment() -> @location(0) u32 { return 1; }
//! expect color 0 1 1 0
