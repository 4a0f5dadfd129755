// The variables that a function uses, packed and padded members, the buffer of sizes, and workgroup memory.

struct Particle { position: vec3f, mass: f32, @size(32) velocity: vec3f }
struct Swarm { moved: atomic<u32>, particles: array<Particle> }

@group(0) @binding(0) var<storage, read_write> swarm: Swarm;
@group(1) @binding(0) var<uniform> gravity: vec3f;
var<workgroup> spin: mat3x3f;
var<workgroup> arrivals: atomic<i32>;
var<private> bounces = 1;

fn advance(particle: ptr<storage, Particle, read_write>) {
    particle.velocity += gravity;
    particle.position += particle.velocity;
    bounces *= 3;
}

@compute @workgroup_size(8, 4) fn simulate(@builtin(global_invocation_id) id: vec3u) {
    advance(&swarm.particles[id.x]);
    if atomicAdd(&arrivals, abs(bounces)) == 0 {
        swarm.particles[0].velocity = spin * gravity;
        atomicCompareExchangeWeak(&swarm.moved, 0, 1);
    }
}
