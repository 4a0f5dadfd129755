// ---- halves ----
cbuffer half_1_cb : register(b2) { float16_t half_1; }

void halves(
    out float out_color : SV_Target0) {
  out_color = float(half_1);
}

// ---- waves ----
void waves(
    float4 tinge_position : SV_Position,
    float shade : TEXCOORD0,
    out float out_color : SV_Target0) {
  out_color = WaveActiveSum(shade);
}

// ---- wide_atomic ----
uint64_t tinge_join(uint2 v) {
  return uint64_t(v.y) << 32 | v.x;
}

RWByteAddressBuffer nearest : register(u0);

[numthreads(1, 1, 1)]
void wide_atomic() {
  nearest.InterlockedMin64(0u, tinge_join(uint2(1u, 2u)));
}

// ---- fetch is refused ----
hlsl_lacks.wgsl:13:14 error: an input attachment or @color input cannot be written for Direct3D 12
@fragment fn fetch(@color(0) earlier: vec4f) -> @location(0) vec4f { return earlier; }
             ^^^^^

// ---- ninth_color is refused ----
hlsl_lacks.wgsl:14:32 error: a colour output past location 7 cannot be written for Direct3D 12
@fragment fn ninth_color() -> @location(8) vec4f { return vec4f(); }
                               ^^^^^^^^

// ---- far_input is refused ----
hlsl_lacks.wgsl:15:25 error: a location past 28 between stages cannot be written for Direct3D 12
@fragment fn far_input(@location(29) shade: f32) -> @location(0) f32 { return shade; }
                        ^^^^^^^^

// ---- long_buffer is refused ----
hlsl_lacks.wgsl:6:36 error: a uniform buffer of more than 65536 bytes cannot be written for Direct3D 12
@group(0) @binding(1) var<uniform> long: array<vec4f, 4097>;
                                   ^^^^

// ---- wide_memory is refused ----
hlsl_lacks.wgsl:8:16 error: more than 32768 bytes of workgroup memory cannot be written for Direct3D 12
var<workgroup> wide: array<u32, 8193>;
               ^^^^

// ---- deep_group is refused ----
hlsl_lacks.wgsl:18:39 error: a workgroup of more than 1024 invocations, or more than 64 in z, cannot be written for Direct3D 12
@compute @workgroup_size(1, 1, 65) fn deep_group() {}
                                      ^^^^^^^^^^

// ---- many_cells ----
static float cells[65][64];

void many_cells(
    uint row : SV_SampleIndex,
    out float out_color : SV_Target0) {
  cells[min(row, 64u)][0] = 1.0f;
  out_color = cells[1][0];
}
