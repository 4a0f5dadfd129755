// Particles that fall and bounce. Move `age` below `position`, and the
// picture of Particle loses a row.

struct Particle {
    age: f32,
    position: vec3f,
    velocity: vec3f,
}

struct World {
    tilt: mat3x3f,
    seconds: f32,
    bounce: f32,
}

const GRAVITY = vec3(0, -9.81, 0);
override group_size = 64u;

@group(0) @binding(0) var<uniform> world: World;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle>;

@compute @workgroup_size(group_size)
fn advance(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= arrayLength(&particles) {
        return;
    }
    var particle = particles[id.x];
    particle.age += world.seconds;
    particle.velocity += world.tilt * GRAVITY * world.seconds;
    particle.position += particle.velocity * world.seconds;
    if particle.position.y < 0 {
        particle.position.y = 0;
        particle.velocity.y *= -world.bounce;
    }
    particles[id.x] = particle;
}
