#version 310 es

struct Particle {
  vec3 position;
  uint tinge_pad12;
  uint tinge_pad16;
  uint tinge_pad20;
  uint tinge_pad24;
  uint tinge_pad28;
  float age;
  uint tinge_pad36;
  uint tinge_pad40;
  uint tinge_pad44;
  uint tinge_pad48;
  uint tinge_pad52;
  uint tinge_pad56;
  uint tinge_pad60;
};

int tinge_highp(int v) { return v; }

layout(std430, binding = 0) buffer particles_block {
  uint alive;
  uint tinge_pad4;
  uint tinge_pad8;
  uint tinge_pad12;
  uint tinge_pad16;
  uint tinge_pad20;
  uint tinge_pad24;
  uint tinge_pad28;
  Particle items[];
} particles;
layout(binding = 0, rgba8) uniform writeonly highp image2D trails;
shared int oldest;
layout(local_size_x = 64) in;

void main() {
  uvec3 id = gl_GlobalInvocationID;
  if (gl_LocalInvocationIndex == 0u) {
    oldest = 0;
  }
  memoryBarrierShared(); barrier();
  uint _1 = min(id.x, uint(particles.items.length()) - 1u);
  particles.items[_1].age += 1.0;
  atomicMax(oldest, int(clamp(particles.items[_1].age, -2147483648.0, 2147483520.0)));
  memoryBarrierShared(); barrier();
  if (tinge_highp(findMSB(atomicOr(oldest, 0))) < 8) {
    atomicAdd(particles.alive, 1u);
    vec4 _2 = vec4(particles.items[_1].position, 1.0);
    if (all(lessThan(id.xy, uvec2(imageSize(trails))))) {
      imageStore(trails, ivec2(id.xy), _2);
    }
  }
}
