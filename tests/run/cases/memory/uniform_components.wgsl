// A component of a vector in a uniform buffer is read by loading the whole vector.

struct Plain { three: vec3u, after: u32, signed: vec2i, turn: mat3x3f, list: array<vec4u, 2> }
struct Tight { items: array<u32, 3>, pairs: array<vec2u, 2> }

@group(0) @binding(0) var<uniform> plain: Plain;
//! buffer plain 1 2 3 4  i32 -5 -6 0 0  f32 10 11 12 0 13 14 15 0 16 17 18 0  u32 20 21 22 23 24 25 26 27
@group(0) @binding(1) var<uniform> tight: Tight;
//! buffer tight 30 31 32 0  33 34 35 36
@group(0) @binding(2) var<uniform> narrow: mat3x2f;
//! buffer narrow f32 40 41 42 43 44 45 0 0
@group(0) @binding(3) var<uniform> alone: vec4u;
//! buffer alone 50 51 52 53

fn through(vector: ptr<uniform, vec4u>, i: u32) -> u32 { return vector[i] * 100 + vector.w; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let one = hide_u(1);
    put_3u(vec3(plain.three.z, plain.three[one], plain.after)); //= 3 2 4
    put_2i(vec2(plain.signed.x, plain.signed[hide_i(1)])); //= -5 -6
    put_3f(vec3(plain.turn[2].y, plain.turn[one].z, plain.turn[one + 1][one - 1])); //= 17 15 16
    put_2u(vec2(plain.list[one].y, plain.list[0][one + 2])); //= 25 23
    put_4u(vec4(tight.items[2], tight.items[one], tight.pairs[one].x, tight.pairs[one][one])); //= 32 31 35 36
    put_3f(vec3(narrow[2].x, narrow[one].y, narrow[one][one - 1])); //= 44 43 42
    put_3u(vec3(alone.y, alone[one + 1], alone.wzy[one])); //= 51 52 52
    put_2u(vec2(through(&alone, one), through(&plain.list[one], 0))); //= 5153 2427
    put_u(alone[hide_u(4)]); //= 0|50|51|52|53
}
