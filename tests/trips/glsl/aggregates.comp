#version 450
//! buffer b0 2 0 0 0  f32 1 2 3 u32 4 5 6 0 0  f32 7 8 9 u32 10 11 12 0 0  0*8
//! buffer b1 0*12
//! dispatch aggregates
//! expect b1 f32 30 _*11
// Some names are WGSL's own.
struct Particle { vec3 loop; uint ref; int type[2]; };
struct Box { Particle self; bool array; mat2 fn; };
layout(binding = 0) buffer Store { uint two; Particle particles[]; } storage;
layout(binding = 1) buffer Results { float results[]; };
const float TABLE[4] = float[](10, 20, 30, 40);
const Particle NOTHING = Particle(vec3(-1), 0, int[](-2, -3));
Box let = Box(NOTHING, true, mat2(2));

Particle select(Particle f32, float vec3f) {
    f32.loop *= vec3f;
    f32.type[1]++;
    return f32;
}
float select(float var) { return var + 1; }

void swap(inout float a, inout float b) {
    float held = a;
    a = b;
    b = held;
}

void main() {
    uint two = storage.two;
    results[0] = TABLE[two];
    Particle first = storage.particles[0];
    storage.particles[0].ref = 99;
    storage.particles[two] = select(first, 2);
    results[1] = first.ref + select(first.loop.x);
    results[2] = float(first == storage.particles[0]) + 2 * float(first.type != NOTHING.type);
    Particle second = storage.particles[1];
    Box boxes[2] = Box[](let, Box(two > 1 ? second : first, false, mat2(1, 2, 3, 4)));
    boxes[two - 1].fn[two - 1][0] += 10;
    let = boxes[1];
    results[3] = let.fn[1].x + let.self.type[two - 2];
    vec4 v = vec4(1, 2, 3, 4);
    v.wx = v.xy;
    v[two] = 7;
    swap(v.x, v[two + 1]);
    swap(v.y, v.y);
    results[4] = dot(v, vec4(1000, 100, 10, 1));
    results[5] = (v * 2)[two];
    results[6] = storage.particles.length();
    float list[4] = TABLE;
    float before[4] = list;
    list[two] = list[1] = 5;
    results[7] = before[two] + list[two];
}
