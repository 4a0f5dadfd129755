// options: must_compile
struct Parts { a: array<vec2f, 30>, b: f32, c: vec4f }
const whole = modf(2.5);
var<private> parts: Parts;
@group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
@group(0) @binding(1) var canvas: texture_storage_2d<r32uint, write>;

@fragment fn main(@location(0) x: f32) -> @location(0) vec4f {
    var split = whole;
    var copy = parts;
    copy.b = smoothstep(0, 1, x) + smoothstep(x, 1, split.fract);
    copy.a[1] = vec4(vec2(1, 2), copy.c.xy).yx;
    parts = copy;
    discard;
    textureStore(canvas, vec2(atomicAdd(&count, 1)), vec4u());
    loop {
        if x > copy.b { return copy.c; }
    }
}
