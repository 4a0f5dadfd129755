// ---- place ----
cbuffer tinge_draw : register(b5) { uint tinge_first_vertex, tinge_first_instance; }

void place(
    float4 at : TEXCOORD1,
    uint instance : SV_InstanceID,
    out precise float4 out_position : SV_Position,
    out float4 out_uv : TEXCOORD0,
    out float4 tinge_gap1 : TEXCOORD1,
    out uint4 out_unread : TEXCOORD2,
    out int out_layer : TEXCOORD3,
    out float4 out_distances : SV_ClipDistance0,
    out float out_distances_1 : SV_ClipDistance1) {
  instance += tinge_first_instance;
  tinge_gap1 = 0;
  float _1[5] = {at.x, at.y, 1.0f, 1.0f, at.z};
  out_layer = int(instance);
  out_unread = 0u;
  out_uv = float4(at.zw, 0, 0);
  out_distances.x = _1[0];
  out_distances.y = _1[1];
  out_distances.z = _1[2];
  out_distances.w = _1[3];
  out_distances_1.x = _1[4];
  out_position = at;
}

// ---- shade ----
uint2 tinge_size(RWTexture2D<uint> t) {
  uint4 s;
  t.GetDimensions(s.x, s.y);
  return s.xy;
}

uint tinge_levels(Texture2D t) {
  uint4 s;
  t.GetDimensions(0u, s.x, s.y, s.w);
  return s.w;
}

uint2 tinge_size(Texture2D t, uint level) {
  uint4 s;
  t.GetDimensions(level, s.x, s.y, s.w);
  return s.xy;
}

Texture2DArray colors : register(t0);
Texture2D shadows : register(t1);
RWTexture2D<uint> counts : register(u2);
SamplerState linear_1 : register(s0, space1);
SamplerComparisonState comparer : register(s1, space1);

void shade(
    float4 at : SV_Position,
    noperspective centroid float4 uv : TEXCOORD0,
    float4 tinge_gap1 : TEXCOORD1,
    nointerpolation uint4 tinge_gap2 : TEXCOORD2,
    nointerpolation int layer : TEXCOORD3,
    out float4 out_color : SV_Target0,
    out float4 out_weight : SV_Target1,
    out float out_depth : SV_Depth) {
  at.w = 1.0f / at.w;
  float4 color = colors.SampleBias(linear_1, float3(uv.xy, float(min(layer, 16777216))), 1.0f, int2(1, -2)) + colors.GatherBlue(linear_1, float3(uv.xy, 1.0f));
  color *= shadows.SampleCmpLevelZero(comparer, uv.xy, at.w);
  if (color.w < 0.5f) {
    discard;
  }
  uint4 _1 = uint4(counts[(uint2)0u], 0, 0, 1) + 1u;
  if (all((uint2)0u < tinge_size(counts))) {
    counts[(uint2)0u] = _1.x;
  }
  uint _2 = min(uint(layer), tinge_levels(shadows) - 1u);
  float4 _3 = shadows.Load(int3(min(uint2((int2)layer), tinge_size(shadows, _2) - 1u), _2));
  out_color = color;
  out_weight = (float4)0.25f;
  out_depth = _3.x;
}
