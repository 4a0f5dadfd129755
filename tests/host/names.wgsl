// Names that mean something else in C, C++ or TypeScript, or that meet once they are escaped or joined.

struct Data {
    int: f32,
    int_: f32,
    float: vec3f,
    near: f32,
    errno: u32,
    EOF: u32,
    EOF_: u32,
    _Bool: u32,
    m_Bool: u32,
    größe: f32,
    gr_u00f6_u00dfe: f32,
    𐰓: vec2f,
    uint32_t: u32,
    @align(16) _pad68: u32,
    names_Data: u32,
    names_PI: u32,
    constructor: u32,
    function: u32,
    data: u32,
    value: u32,
    at: array<u32, 2>,
}

struct ArrayBuffer {
    buffer: array<Data, 2>,
    length: u32,
}

struct Elements {
    Data: Data,
}

struct é {
    a: f32,
}

struct _u00e9 {
    a: é,
}

struct a {
    b_STRIDE: u32,
    b: array<_u00e9>,
}

const PI = 3.25;
const a_b_STRIDE = 5;
const main_NAME = 6;
const toString = 7;

@group(0) @binding(0) var<storage> void: ArrayBuffer;
@group(0) @binding(1) var<storage> variables: a;
@group(1) @binding(0) var<storage> δ: Elements;

override ε = 1.0;

@vertex
fn main(@location(3) a_b: vec4f, @location(1) 名: vec4f) -> @builtin(position) vec4f {
    return a_b * 名 * f32(void.length + variables.b_STRIDE) * δ.Data.int * ε;
}

@fragment
fn main_a_b() -> @location(2) vec4f {
    return vec4(f32(void.length));
}

@compute @workgroup_size(2)
fn 計算() {}
