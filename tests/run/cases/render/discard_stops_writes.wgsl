// The second of two pixels is discarded. Only its writes from before that may be seen.

struct Marks { before: array<u32, 2>, after: array<u32, 2>, in_call: array<vec2u, 2> }
struct Counts { added: atomic<u32>, exchanged: array<atomic<u32>, 2>, stored: array<atomic<u32>, 2> }

@group(0) @binding(0) var<storage, read_write> marks: Marks;
@group(0) @binding(1) var<storage, read_write> counts: Counts;
@group(0) @binding(2) var image: texture_storage_1d<r32uint, write>;
@group(0) @binding(3) var<storage, read_write> viewed: buffer;
//! buffer marks 0*8
//! buffer counts 0*5
//! texture image 1d r32uint 2
//! buffer viewed 0 0
//! texture color 2d r32uint 2
//! texture depth 2d depth32float 2 f32 1 1

fn mark(place: ptr<storage, vec2u, read_write>) { *place = vec2(3); }

//! draw cover main colors=color depth=depth
@fragment fn main(@builtin(position) position: vec4f) -> @location(0) u32 {
    let x = u32(position.x);
    marks.before[x] = 1;
    for (var i = 0u; i < 3; i++) {
        atomicAdd(&counts.added, 1);
        if x == 1 && i == hide_u(0) { discard; }
    }
    marks.after[x] = 2;
    mark(&marks.in_call[x]);
    _ = atomicCompareExchangeWeak(&counts.exchanged[x], 0, 4);
    atomicStore(&counts.stored[x], 5);
    textureStore(image, x, vec4(6));
    *bufferView<u32>(&viewed, 4 * x) = 7;
    return 8;
}
//! expect marks 1 1  2 0  3 3 0 0
//! expect counts 4  0|4 0  5 0
//! expect image 6 0
//! expect viewed 7 0
//! expect color 8 0
//! expect depth f32 0.5 1
