// Counts an image's brightness in each workgroup, and then adds the counts up.
// The output zeroes `counts` and checks each index: see Options.

const SIDE = 16;
const BINS = SIDE * SIDE;

struct Histogram {
    brightest: atomic<u32>,
    bins: array<atomic<u32>, BINS>,
}

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var<storage, read_write> histogram: Histogram;

var<workgroup> counts: array<atomic<u32>, BINS>;

fn bin_of(color: vec3f) -> u32 {
    let luminance = dot(color, vec3(0.2126, 0.7152, 0.0722));
    return u32(saturate(luminance) * (BINS - 1));
}

@compute @workgroup_size(SIDE, SIDE)
fn count(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
    if all(id.xy < textureDimensions(image)) {
        atomicAdd(&counts[bin_of(textureLoad(image, id.xy, 0).rgb)], 1);
    }
    workgroupBarrier();

    let found = atomicLoad(&counts[lane]);
    if found > 0 {
        atomicAdd(&histogram.bins[lane], found);
        atomicMax(&histogram.brightest, lane);
    }
}
