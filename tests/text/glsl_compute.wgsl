struct Particle { position: vec3f, @align(32) age: f32 }
struct Particles { alive: atomic<u32>, items: array<Particle> }
@group(0) @binding(0) var<storage, read_write> particles: Particles;
@group(0) @binding(1) var trails: texture_storage_2d<rgba8unorm, write>;
var<workgroup> oldest: atomic<i32>;

@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
    let particle = &particles.items[id.x];
    particle.age += 1;
    atomicMax(&oldest, i32(particle.age));
    workgroupBarrier();
    if firstLeadingBit(atomicLoad(&oldest)) < 8 {
        atomicAdd(&particles.alive, 1);
        textureStore(trails, id.xy, vec4(particle.position, 1));
    }
}
