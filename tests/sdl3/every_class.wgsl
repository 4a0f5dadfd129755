// Each class of slot in each stage, declared out of order. probe() reads each resource.

struct Numbers {
    first: f32,
    rest: array<f32>,
}

@group(3) @binding(9) var<storage, read_write> results: array<f32>;
@group(3) @binding(2) var<storage, read_write> sizes: array<u32, 4>;
@group(2) @binding(7) var written: texture_storage_2d<rgba8unorm, write>;
@group(2) @binding(1) var changed: texture_storage_2d<r32float, read_write>;
@group(1) @binding(8) var<storage> open: Numbers;
@group(1) @binding(6) var<storage> fixed: array<f32, 2>;
@group(1) @binding(5) var integers: texture_2d<u32>;
@group(1) @binding(4) var stored: texture_storage_2d<bgra8unorm, read>;
@group(0) @binding(9) var loaded: texture_2d<f32>;
@group(0) @binding(8) var depths: texture_depth_2d;
@group(0) @binding(7) var once: texture_2d<f32>;
@group(0) @binding(5) var twice: texture_2d<f32>;
@group(0) @binding(4) var comparing: sampler_comparison;
@group(0) @binding(3) var repeating: sampler;
@group(0) @binding(2) var clamping: sampler;
@group(0) @binding(1) var<uniform> pushed: vec4f;
@group(0) @binding(0) var unread: texture_2d<f32>;
var<immediate> constants: mat2x2f;

// Past the right edge, clamping finds the second of two texels, and repeating the first.
fn beyond(image: texture_2d<f32>, reader: sampler) -> f32 {
    return textureSampleLevel(image, reader, vec2(1.25, 0.5), 0).r * 255;
}

fn probe(which: u32) -> f32 {
    if false {
        return beyond(unread, clamping);
    }
    switch which {
        case 0 {
            return beyond(twice, clamping);
        }
        case 1 {
            return beyond(twice, repeating);
        }
        case 2 {
            return beyond(once, repeating);
        }
        case 3 {
            return textureSampleCompareLevel(depths, comparing, vec2(0.5), 0.25) * 40;
        }
        case 4 {
            return textureLoad(loaded, vec2(1, 0), 0).r * 255;
        }
        case 5 {
            return textureLoad(stored, vec2(1, 0)).r * 255 + f32(textureDimensions(stored).x);
        }
        case 6 {
            return f32(textureLoad(integers, vec2(1, 0), 0).r);
        }
        case 7 {
            return fixed[1];
        }
        case 8 {
            return open.rest[1] + f32(arrayLength(&open.rest));
        }
        case 9 {
            return pushed.y;
        }
        default {
            return constants[1].x;
        }
    }
}

@compute @workgroup_size(1)
fn compute(@builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    results[id.x] = probe(id.x);
    if id.x == 0 {
        sizes[0] = groups.x;
        sizes[1] = arrayLength(&results);
        textureStore(written, vec2(0), vec4(0.2));
        textureStore(changed, vec2(0), textureLoad(changed, vec2(1, 0)) + 1);
    }
}

struct Point {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) value: f32,
}

// A point for each probe, in the upper row of 11 x 2 pixels.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Point {
    return Point(vec4((f32(index) + 0.5) / 11 * 2 - 1, 0.5, 0, 1), probe(index));
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
    return vec4(point.value, probe(u32(point.position.x)), 0, 0);
}
