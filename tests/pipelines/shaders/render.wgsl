// Each entry point needs something else of the device.
enable clip_distances, dual_source_blending, primitive_index;

@group(0) @binding(0) var<storage, read_write> colors: array<vec4f>;

struct Clipped { @builtin(position) position: vec4f, @builtin(clip_distances) distances: array<f32, 2> }
struct Sparse { @location(1) color: vec4i, @location(3) weight: f32, @builtin(frag_depth) depth: f32 }
struct Blended { @location(0) @blend_src(0) color: vec4f, @location(0) @blend_src(1) weight: vec4f }

@vertex fn clipped(@location(2) place: vec4f, @location(5) distance: u32) -> Clipped {
    return Clipped(place, array(f32(distance), 1));
}

@fragment fn sparse(@location(4) @interpolate(flat) color: vec4i) -> Sparse { return Sparse(color, 1, 0.5); }
@fragment fn blended() -> Blended { return Blended(vec4(1), vec4(0.5)); }
@fragment fn per_sample(@location(0) @interpolate(linear, sample) x: f32) -> @location(0) f32 { return x; }
@fragment fn primitive(@builtin(primitive_index) index: u32) -> @location(0) u32 { return index; }
@fragment fn reading() -> @location(0) vec4f { return colors[0]; }
@fragment fn writing(@builtin(position) position: vec4f) { colors[0] = position; }

@fragment fn discarding(@location(0) x: f32) -> @location(0) f32 {
    if x < 0 { discard; }
    return dpdxFine(x);
}
