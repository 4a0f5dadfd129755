// A shader that runs for each sample still sees the pixel's centre in position.xy.

@group(0) @binding(0) var color: texture_multisampled_2d<f32>;
//! texture color 2d rgba32float 2x2 samples=4

struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(linear, sample) x: f32 }

@vertex fn whole(@builtin(vertex_index) index: u32) -> Varyings {
    return Varyings(corner(index), corner(index).x + 1);
}

@compute @workgroup_size(1) fn read_back() {
    for (var i = 0; i < 4; i++) { put_4f(textureLoad(color, vec2(1, 0), i)); }
}

//! draw cover by_index colors=color
@fragment
fn by_index(@builtin(position) position: vec4f, @builtin(sample_index) index: u32) -> @location(0) vec4f {
    return vec4(position.xyz, f32(index));
}
//! dispatch read_back
//= 1.5 0.5 0.5 0  1.5 0.5 0.5 1  1.5 0.5 0.5 2  1.5 0.5 0.5 3

//! draw whole by_interpolation colors=color
@fragment fn by_interpolation(varyings: Varyings) -> @location(0) vec4f {
    return vec4(varyings.position.xyw, varyings.x);
}
//! dispatch read_back
//= 1.5 0.5 1 ~1.375  1.5 0.5 1 ~1.875  1.5 0.5 1 ~1.125  1.5 0.5 1 ~1.625

struct Place { @builtin(position) position: vec4f }
struct Sample { @builtin(sample_index) index: u32 }

//! draw cover from_two_structs colors=color
@fragment fn from_two_structs(place: Place, which: Sample) -> @location(0) vec4f {
    return vec4(place.position.yx, f32(which.index), 7);
}
//! dispatch read_back
//= 0.5 1.5 0 7  0.5 1.5 1 7  0.5 1.5 2 7  0.5 1.5 3 7
