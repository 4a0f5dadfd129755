// Vulkan's four samples lie at x = 0.375, 0.875, 0.125 and 0.625 in the pixel.

@group(0) @binding(0) var color: texture_multisampled_2d<f32>;
//! texture color 2d rgba32float 1 samples=4

struct PerSample { @builtin(position) position: vec4f, @location(0) @interpolate(linear, sample) x: f32 }

@vertex fn whole(@builtin(vertex_index) index: u32) -> PerSample {
    return PerSample(corner(index), corner(index).x / 2 + 0.5);
}

//! draw whole per_sample colors=color
@fragment fn per_sample(varyings: PerSample) -> @location(0) vec4f { return vec4(varyings.x); }

//! dispatch read_back
@compute @workgroup_size(1) fn read_back() {
    for (var i = 0; i < 4; i++) { put_f(textureLoad(color, vec2(0), i).x); } //= ~0.375 ~0.875 ~0.125 ~0.625
}

struct PerPixel {
    @builtin(position) position: vec4f,
    @location(0) center: f32,
    @location(1) @interpolate(perspective, centroid) centroid: f32,
}

// Covers the pixel up to x = 0.25.
@vertex fn sliver(@builtin(vertex_index) index: u32) -> PerPixel {
    let place = array(vec2(-0.5, -1), vec2(-0.5, 3), vec2(-4.5, -1))[index];
    return PerPixel(vec4(place, 0, 1), place.x / 2 + 0.5, place.x / 2 + 0.5);
}

//! draw sliver per_pixel colors=color
@fragment fn per_pixel(varyings: PerPixel, @builtin(sample_mask) mask: u32) -> @location(0) vec4f {
    put_f(varyings.center); //= ~0.5
    put_f(varyings.centroid); //= 0:0.25
    put_u(mask); //= 4
    return vec4f();
}
