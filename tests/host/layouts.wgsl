// Every shape that a buffer can hold. Needs --wgpu, for the 64-bit scalars.

enable f16;

struct Light {
    position: vec3f,
    range: f32,
    tint: vec3h,
    @align(32) kind: u32,
    @size(20) offset: vec2i,
}

struct Matrices {
    m2x2: mat2x2f,
    m3x3: mat3x3f,
    m4x3: mat4x3f,
    m3x2: mat3x2f,
    m2x4: mat2x4f,
    h3x3: mat3x3h,
    h4x2: mat4x2h,
    last: f16,
}

struct Wide {
    small: u32,
    big: u64,
    signed: vec3<i64>,
    real: f64,
    turn: mat2x3<f64>,
}

struct Scene {
    first: f16,
    lights: array<Light, 2>,
    normals: array<array<vec3f, 2>, 3>,
    turns: array<mat2x3f, 2>,
    halves: array<f16, 3>,
    matrices: Matrices,
    counter: atomic<i32>,
    counters: array<atomic<u32>, 2>,
    wide: Wide,
    points: array<vec3u>,
}

// Its tail starts where C would still pad the struct.
struct Crowded {
    scale: f32,
    bias: f16,
    weights: array<f16>,
}

struct OnlyTail {
    items: array<Light>,
}

@group(0) @binding(0) var<storage, read_write> scene: Scene;
@group(0) @binding(1) var<storage, read_write> crowded: Crowded;
@group(0) @binding(2) var<storage, read_write> only_tail: OnlyTail;
@group(0) @binding(3) var<storage, read_write> rows: array<array<vec3f, 2>>;
@group(2) @binding(7) var<uniform> direction: vec3f;
var<immediate> turn: mat3x3f;

const COUNT = 3;
const MASK = 0xffffffffu;
const LEAST = i32(-2147483648);
const LEAST_OF_ALL = -9223372036854775807 - 1;
const GREATEST = 0xfffffffffffffffflu;
const TENTH = 0.1f;
const HUNDRED = 100f;
const THIRD = 1.0 / 3;
const HALF_TENTH = 0.1h;
const TINY = -1e-45f;
const ENABLED = true;
const AXIS = vec3f(0, -1, 0.5);
const TABLE = array(1, 2);

@id(7) override width = 8u;
override depth: u32;

@compute @workgroup_size(width, COUNT, depth)
fn fill() {
    scene.first = 1;
}
