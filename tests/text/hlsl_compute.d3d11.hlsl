struct Particle {
  float3 position;
  float mass;
  float3 velocity;
};

struct Trail {
  float steps[4];
};

struct Settings {
  int count;
  uint3 tinge_pad4;
  float3 gravity;
  row_major float3x3 spin;
  uint tinge_pad76;
  float drag;
  uint tinge_pad84;
  float2 squeeze_column0;
  float2 squeeze_column1;
};

static uint tinge_zero;

uint tinge_size(RWByteAddressBuffer b) {
  uint n;
  b.GetDimensions(n);
  return n;
}

void tinge_store3(RWByteAddressBuffer b, uint at, uint3 v) {
  if (tinge_zero != 1u) b.Store3(at ^ tinge_zero, v);
}

cbuffer settings_cb : register(b0) { Settings settings; }
groupshared uint arrivals;
RWByteAddressBuffer swarm : register(u0);
cbuffer tinge_dispatch : register(b1) { uint3 tinge_num_workgroups; }

typedef float2 corners_result[2];
corners_result corners(float size) {
  float2 _1[2] = {(float2)-size, mul((float2)size, float2x2(settings.squeeze_column0, settings.squeeze_column1))};
  return _1;
}

[numthreads(8, 4, 1)]
void simulate(uint3 id : SV_DispatchThreadID,
    uint local_invocation_index : SV_GroupIndex) {
  tinge_zero = dot(id, id + 1u) & 1u;
  if (local_invocation_index == 0u) {
    arrivals = 0u;
  }
  AllMemoryBarrierWithGroupSync();
  uint _1 = min(id.x, (tinge_size(swarm) - 16u) / 32u - 1u);
  Particle particle = {asfloat(swarm.Load3(16u + _1 * 32u)), asfloat(swarm.Load(16u + _1 * 32u + 12u)), asfloat(swarm.Load3(16u + _1 * 32u + 16u))};
  Trail trail = (Trail)0;
  [fastopt] for (int i = 0; i < 4; i++) {
    particle.velocity = max(mul(particle.velocity, settings.spin) + settings.gravity, -1.0f);
    float _2[4] = trail.steps;
    _2[i] = saturate(particle.velocity.y * settings.drag);
    trail.steps = _2;
  }
  float2 _3[2] = corners(trail.steps[min(id.y, 3u)]);
  particle.position = ((uint3)min(tinge_num_workgroups.x, 2u) == uint3(0u, 1u, 2u)) ? _3[1].xxx : particle.position;
  tinge_store3(swarm, 16u + min(id.x, (tinge_size(swarm) - 16u) / 32u - 1u) * 32u, asuint((particle.position > (float3)9.0f) ? (float3)0.0f : particle.position));
  uint _4;
  InterlockedAdd(arrivals, 1u, _4);
  if (_4 == 0u) {
    swarm.InterlockedMax(0u, settings.count * 3);
  }
}
