// ---- integers ----
uint tinge_size(RWByteAddressBuffer b) {
  uint n;
  b.GetDimensions(n);
  return n;
}

RWByteAddressBuffer numbers : register(u0);

[numthreads(1, 1, 1)]
void integers() {
  int64_t _1 = numbers.Load<int64_t>(min(1u, tinge_size(numbers) / 8u - 1u) * 8u);
  int64_t _2 = numbers.Load<int64_t>(min(2u, tinge_size(numbers) / 8u - 1u) * 8u);
  numbers.Store<int64_t>(0u, int64_t(uint64_t(_1 / (_2 == 0ll || (_1 == (-9223372036854775807ll - 1) && _2 == -1ll) ? 1ll : _2)) + 1099511627776ull));
}

// ---- wide_atomic ----
RWByteAddressBuffer least : register(u1);

[numthreads(1, 1, 1)]
void wide_atomic() {
  least.InterlockedMin64(0u, 5ull);
}

// ---- float_atomic is refused ----
wgpu.wgsl:7:48 error: 'atomic<f32>' cannot be written for Direct3D 12
@group(0) @binding(2) var<storage, read_write> sum: atomic<f32>;
                                               ^^^

// ---- texture_atomic ----
uint2 tinge_size(RWTexture2D<uint> t) {
  uint4 s;
  t.GetDimensions(s.x, s.y);
  return s.xy;
}

RWTexture2D<uint> counts : register(u3);

[numthreads(1, 1, 1)]
void texture_atomic() {
  if (all(uint2(1u, 2u) < tinge_size(counts))) {
    InterlockedAdd(counts[int2(1, 2)], 1u);
  }
}

// ---- doubles ----
void doubles(
    float4 tinge_position : SV_Position,
    float x : TEXCOORD0,
    out float out_color : SV_Target0) {
  out_color = float(double(x) * 0.1L);
}

// ---- root is refused ----
wgpu.wgsl:20:73 error: 'sqrt' of 'f64' cannot be written for Direct3D 12
@fragment fn root(@location(0) x: f32) -> @location(0) f32 { return f32(sqrt(f64(x))); }
                                                                        ^^^^

// ---- shadow ----
struct RayProgress {
  uint phase;
  float t_min;
  float t_max;
};

struct RayIntersection {
  uint kind;
  float t;
  uint instance_custom_data;
  uint instance_index;
  uint sbt_record_offset;
  uint geometry_index;
  uint primitive_index;
  float2 barycentrics;
  bool front_face;
  float4x3 object_to_world;
  float4x3 world_to_object;
};

RayDesc tinge_ray(float3 origin, float t_min, float3 direction, float t_max) {
  RayDesc ray = {origin, t_min, direction, t_max};
  return ray;
}

RaytracingAccelerationStructure world : register(t4);

void shadow(
    float4 tinge_position : SV_Position,
    float3 at : TEXCOORD0,
    out uint out_color : SV_Target0) {
  RayQuery<RAY_FLAG_NONE> query;
  RayProgress progress = (RayProgress)0;
  bool _1 = all((asuint(at) & 2139095040u) < (uint3)2139095040u);
  RayProgress _2 = {uint(_1), 0.0f, 10.0f};
  progress = _2;
  if (_1) {
    query.TraceRayInline(world, 1u, 255u, tinge_ray(at, 0.0f, float3(0.0f, 1.0f, 0.0f), 10.0f));
  }
  if (progress.phase >= 1u && progress.phase < 3u) {
    progress.phase = query.Proceed() ? 2u : 3u;
  }
  uint _3 = 0u;
  if (progress.phase >= 2u) {
    _3 = query.CommittedStatus();
  }
  RayIntersection _4 = (RayIntersection)0;
  if (_3 != 0u) {
    bool _5 = _3 == 1u;
    float _6 = query.CommittedRayT();
    uint _7 = query.CommittedInstanceID();
    uint _8 = query.CommittedInstanceIndex();
    uint _9 = query.CommittedInstanceContributionToHitGroupIndex();
    uint _10 = query.CommittedGeometryIndex();
    uint _11 = query.CommittedPrimitiveIndex();
    float2 _12 = (float2)0.0f;
    if (_5) {
      _12 = query.CommittedTriangleBarycentrics();
    }
    RayIntersection _13 = {_3, _6, _7, _8, _9, _10, _11, _12, _5 && query.CommittedTriangleFrontFace(), query.CommittedObjectToWorld4x3(), query.CommittedWorldToObject4x3()};
    _4 = _13;
  }
  out_color = _4.kind;
}

// ---- sampler_array ----
Texture2D image : register(t0, space1);
SamplerState samplers[2] : register(s0, space2001);

void sampler_array(
    float4 tinge_position : SV_Position,
    nointerpolation uint i : TEXCOORD0,
    out float4 out_color : SV_Target0) {
  out_color = image.Sample(samplers[NonUniformResourceIndex(min(i, 1u))], (float2)0.0f);
}

// ---- unsized_array ----
wgpu.wgsl:12:27 warning: this array has no length, so its indices are not checked; give it one, as in --overrides images=16
@group(1) @binding(2) var images: binding_array<texture_2d<f32>>;
                          ^^^^^^
Texture2D images[] : register(t0, space2002);

void unsized_array(
    float4 tinge_position : SV_Position,
    nointerpolation uint i : TEXCOORD0,
    out float4 out_color : SV_Target0) {
  out_color = images[NonUniformResourceIndex(i)][(uint2)0u];
}

// ---- buffer_array ----
ByteAddressBuffer items[4] : register(t0, space2003);

void buffer_array(
    float4 tinge_position : SV_Position,
    nointerpolation uint i : TEXCOORD0,
    out float out_color : SV_Target0) {
  out_color = asfloat(items[NonUniformResourceIndex(min(i, 3u))].Load(0u));
}

// ---- view ----
void view(
    uint index : SV_ViewID,
    out uint out_color : SV_Target0) {
  out_color = index;
}

// ---- draw is refused ----
wgpu.wgsl:39:18 error: 'draw_index' cannot be written for Direct3D 12
@vertex fn draw(@builtin(draw_index) index: u32) -> @builtin(position) vec4f { return vec4(f32(index)); }
                 ^^^^^^^

// ---- early ----
[earlydepthstencil]
void early() {
}
