// Appended to every case. Group 3 is the harness's own.

@group(3) @binding(0) var<storage, read_write> put_entries: array<vec2u, 1024>;
@group(3) @binding(1) var<uniform> hidden_zero: u32;

// The same value, but known only at run time.
fn hide_u(value: u32) -> u32 { return value ^ hidden_zero; }
fn hide_i(value: i32) -> i32 { return value ^ i32(hidden_zero); }
fn hide_f(value: f32) -> f32 { return bitcast<f32>(hide_u(bitcast<u32>(value))); }
fn hide_b(value: bool) -> bool { return value != (hidden_zero != 0); }

// Each of these appends to the results of the pass. Only one invocation may call them.
var<private> put_count: u32;
fn put_tagged(tag: u32, bits: u32) {
    put_entries[put_count] = vec2(tag, bits);
    put_count++;
}
fn put_u(value: u32) { put_tagged(1, value); }
fn put_i(value: i32) { put_tagged(2, bitcast<u32>(value)); }
fn put_f(value: f32) { put_tagged(3, bitcast<u32>(value)); }
fn put_b(value: bool) { put_u(u32(value)); }
fn put_2u(v: vec2u) { put_u(v.x); put_u(v.y); }
fn put_2i(v: vec2i) { put_i(v.x); put_i(v.y); }
fn put_2f(v: vec2f) { put_f(v.x); put_f(v.y); }
fn put_3u(v: vec3u) { put_2u(v.xy); put_u(v.z); }
fn put_3i(v: vec3i) { put_2i(v.xy); put_i(v.z); }
fn put_3f(v: vec3f) { put_2f(v.xy); put_f(v.z); }
fn put_4u(v: vec4u) { put_3u(v.xyz); put_u(v.w); }
fn put_4i(v: vec4i) { put_3i(v.xyz); put_i(v.w); }
fn put_4f(v: vec4f) { put_3f(v.xyz); put_f(v.w); }
// Shows a texel of a depth texture's pattern as the number that it was made from.
fn put_depth(depth: f32) { put_f(depth * 65536); }

// A triangle that covers the target: (-1, -1), (3, -1), (-1, 3).
fn corner(vertex: u32) -> vec4f {
    return vec4(select(vec2f(-1), vec2f(3), vec2(vertex == 1, vertex == 2)), 0.5, 1);
}
@vertex fn cover(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f { return corner(vertex); }
