// Stages link by location, whatever the order of the members, and also when only some outputs are read.

struct Outputs {
    @location(4) last: vec3f,
    @location(0) first: f32,
    @builtin(position) position: vec4f,
    @location(2) @interpolate(flat) number: u32,
    @location(1) pair: vec2f,
}

@vertex fn vertex(@builtin(vertex_index) index: u32) -> Outputs {
    return Outputs(vec3(5, 6, 7), 1, corner(index), 4, vec2(2, 3));
}

//! texture color 2d rgba32float 1

//! draw vertex only_the_last colors=color
@fragment fn only_the_last(@location(4) last: vec3f) -> @location(0) vec4f { return vec4(last, 0); }
//! expect color f32 ~5 ~6 ~7 0

//! draw vertex backwards colors=color
@fragment fn backwards(@location(2) @interpolate(flat) number: u32, @builtin(front_facing) is_front: bool,
                       @location(1) pair: vec2f, @builtin(position) position: vec4f) -> @location(0) vec4f {
    return vec4(pair, f32(number) + f32(is_front), position.x);
}
//! expect color f32 ~2 ~3 4 0.5

//! draw vertex only_the_position colors=color
@fragment fn only_the_position(@builtin(position) position: vec4f) -> @location(0) vec4f { return position; }
//! expect color f32 0.5 0.5 0.5 1
