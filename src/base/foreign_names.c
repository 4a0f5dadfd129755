#include "base/foreign_names.h"

// clang-format off
static const char *const foreign_names[][2] = {
    {"float", "f32"}, {"double", "f32"}, {"f64", "f32"}, {"half", "f16"}, {"int", "i32"}, {"uint", "u32"},
    {"usize", "u32"},
    {"vec2", "vec2f"}, {"vec3", "vec3f"}, {"vec4", "vec4f"},
    {"float2", "vec2f"}, {"float3", "vec3f"}, {"float4", "vec4f"},
    {"half2", "vec2h"}, {"half3", "vec3h"}, {"half4", "vec4h"},
    {"ivec2", "vec2i"}, {"ivec3", "vec3i"}, {"ivec4", "vec4i"}, {"int2", "vec2i"}, {"int3", "vec3i"}, {"int4", "vec4i"},
    {"uvec2", "vec2u"}, {"uvec3", "vec3u"}, {"uvec4", "vec4u"},
    {"uint2", "vec2u"}, {"uint3", "vec3u"}, {"uint4", "vec4u"},
    {"bvec2", "vec2<bool>"}, {"bvec3", "vec3<bool>"}, {"bvec4", "vec4<bool>"},
    {"mat2", "mat2x2f"}, {"mat3", "mat3x3f"}, {"mat4", "mat4x4f"},
    {"float2x2", "mat2x2f"}, {"float3x3", "mat3x3f"}, {"float4x4", "mat4x4f"},
    {"sampler2D", "texture_2d<f32>"}, {"Texture2D", "texture_2d<f32>"}, {"SamplerState", "sampler"},
    {"lerp", "mix"}, {"frac", "fract"}, {"rsqrt", "inverseSqrt"}, {"inversesqrt", "inverseSqrt"}, {"mad", "fma"},
    {"ddx", "dpdx"}, {"ddy", "dpdy"}, {"dFdx", "dpdx"}, {"dFdy", "dpdy"}, {"fmod", "a % b"}, {"mul", "a * b"},
    {"texture", "textureSample"}, {"texture2D", "textureSample"}, {"tex2D", "textureSample"},
    {"textureLod", "textureSampleLevel"}, {"texelFetch", "textureLoad"}, {"textureSize", "textureDimensions"},
    {"imageLoad", "textureLoad"}, {"imageStore", "textureStore"}, {"barrier", "workgroupBarrier"},
    {"GroupMemoryBarrierWithGroupSync", "workgroupBarrier"}, {"InterlockedAdd", "atomicAdd"},
    {"bitCount", "countOneBits"}, {"countbits", "countOneBits"}, {"findMSB", "firstLeadingBit"},
    {"findLSB", "firstTrailingBit"}, {"bitfieldExtract", "extractBits"}, {"bitfieldInsert", "insertBits"},
    {"floatBitsToUint", "bitcast<u32>"}, {"uintBitsToFloat", "bitcast<f32>"}, {"asuint", "bitcast<u32>"},
    {"asfloat", "bitcast<f32>"}, {"asint", "bitcast<i32>"},
    {"gl_Position", "@builtin(position)"}, {"gl_FragCoord", "@builtin(position)"},
    {"gl_VertexIndex", "@builtin(vertex_index)"}, {"gl_GlobalInvocationID", "@builtin(global_invocation_id)"},
};
// clang-format on

const char *wgsl_name_for(const char *foreign) {
    for (uint32_t i = 0; i < COUNT_OF(foreign_names); i++)
        if (strcmp(foreign, foreign_names[i][0]) == 0)
            return foreign_names[i][1];
    return NULL;
}
