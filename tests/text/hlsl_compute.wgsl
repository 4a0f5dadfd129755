// Constant buffers and their padding, buffers of bytes, atomics, and what FXC needs said in another way.

struct Settings { count: i32, gravity: vec3f, spin: mat3x3f, drag: f32, squeeze: mat2x2f }
struct Particle { position: vec3f, mass: f32, velocity: vec3f }
struct Swarm { moved: atomic<i32>, particles: array<Particle> }
struct Trail { steps: array<f32, 4> }

@group(0) @binding(0) var<storage, read_write> swarm: Swarm;
@group(1) @binding(2) var<uniform> settings: Settings;
var<workgroup> arrivals: atomic<u32>;

fn corners(size: f32) -> array<vec2f, 2> { return array(vec2(-size), settings.squeeze * vec2(size)); }

@compute @workgroup_size(8, 4)
fn simulate(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) grid: vec3u) {
    var particle = swarm.particles[id.x];
    var trail: Trail;
    for (var i = 0; i < 4; i++) {
        particle.velocity = max(settings.spin * particle.velocity + settings.gravity, vec3(-1));
        trail.steps[i] = saturate(particle.velocity.y * settings.drag);
    }
    particle.position[grid.x] = corners(trail.steps[id.y])[1].x;
    swarm.particles[id.x].position = select(particle.position, vec3f(), particle.position > vec3(9));
    if atomicAdd(&arrivals, 1) == 0 {
        atomicMax(&swarm.moved, settings.count * 3);
    }
}
