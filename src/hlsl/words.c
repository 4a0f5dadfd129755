// The words that HLSL keeps for itself: keywords, types, intrinsics and predefined constants.

#include "hlsl/parts.h"

// clang-format off
static const char hlsl_words[] =
    "AllMemoryBarrier AllMemoryBarrierWithGroupSync AppendStructuredBuffer BlendState Buffer "
    "ByteAddressBuffer CheckAccessFullyMapped CompileShader ComputeShader ConstantBuffer "
    "ConsumeStructuredBuffer D3DCOLORtoUBYTE4 DepthStencilState DepthStencilView DeviceMemoryBarrier "
    "DeviceMemoryBarrierWithGroupSync DomainShader EvaluateAttributeAtSample EvaluateAttributeCentroid "
    "EvaluateAttributeSnapped GeometryShader GetRenderTargetSampleCount GetRenderTargetSamplePosition "
    "GroupMemoryBarrier GroupMemoryBarrierWithGroupSync HullShader Hullshader InputPatch InterlockedAdd "
    "InterlockedAnd InterlockedCompareExchange InterlockedCompareStore InterlockedExchange InterlockedMax "
    "InterlockedMin InterlockedOr InterlockedXor LineStream NULL NonUniformResourceIndex OutputPatch "
    "PixelShader PointStream QuadReadAcrossDiagonal QuadReadAcrossX QuadReadAcrossY QuadReadLaneAt RWBuffer "
    "RWByteAddressBuffer RWStructuredBuffer RWTexture1D RWTexture1DArray RWTexture2D RWTexture2DArray "
    "RWTexture3D RasterizerState RenderTargetView SamplerComparisonState SamplerState StructuredBuffer "
    "Texture Texture1D Texture1DArray Texture2D Texture2DArray Texture2DMS Texture2DMSArray Texture3D "
    "TextureBuffer TextureCube TextureCubeArray TriangleStream VertexShader WaveActiveAllEqual "
    "WaveActiveAllTrue WaveActiveAnyTrue WaveActiveBallot WaveActiveBitAnd WaveActiveBitOr WaveActiveBitXor "
    "WaveActiveCountBits WaveActiveMax WaveActiveMin WaveActiveProduct WaveActiveSum WaveGetLaneCount "
    "WaveGetLaneIndex WaveIsFirstLane WavePrefixCountBits WavePrefixProduct WavePrefixSum WaveReadLaneAt "
    "WaveReadLaneFirst abort abs acos all and any asdouble asfloat asfloat16 asin asint asint16 asm "
    "asm_fragment asuint asuint16 atan atan2 auto bool break case catch cbuffer ceil centroid char clamp "
    "class clip column_major compile compile_fragment const const_cast continue cos cosh countbits cross "
    "ddx ddx_coarse ddx_fine ddy ddy_coarse ddy_fine default degrees delete determinant discard distance do "
    "dot dot2add dot4add_i8packed dot4add_u8packed double dst dword dynamic_cast else enum errorf exp exp2 "
    "explicit export extern f16tof32 f32tof16 faceforward false firstbithigh firstbitlow float float16_t "
    "float32_t float64_t floor fma fmod for frac frexp friend fwidth fxgroup globallycoherent goto "
    "groupshared half if in inline inout int int16_t int32_t int64_t int8_t4_packed interface isfinite "
    "isinf isnan ldexp length lerp line lineadj linear lit log log10 log2 long mad matrix max min "
    "min10float min12int min16float min16int min16uint modf msad4 mul mutable namespace new nointerpolation "
    "noise noperspective normalize operator or out packoffset pass pixelfragment point pow precise printf "
    "private protected public radians rcp reflect refract register reinterpret_cast return reversebits "
    "round row_major rsqrt sample sampler saturate select shared short sign signed sin sincos sinh sizeof "
    "smoothstep snorm sqrt stateblock stateblock_state static static_cast step string struct switch tan "
    "tanh tbuffer technique technique10 technique11 template texture this throw transpose triangle "
    "triangleadj true trunc try typedef typename uint uint16_t uint32_t uint64_t uint8_t4_packed uniform "
    "union unorm unsigned using vector vertexfragment virtual void volatile while ";
// clang-format on

INTERNAL const Name hlsl_reserved_words = {hlsl_words, sizeof hlsl_words - 1};

// FXC knows these in any case.
static bool is_effect_keyword(Name name) {
    static const char *const words[] = {"asm", "decl", "pass", "technique"};
    for (uint32_t i = 0; i < COUNT_OF(words); i++) {
        uint32_t same = 0;
        while (same < name.length && (name.text[same] | ' ') == words[i][same])
            same++;
        if (same == name.length && !words[i][same])
            return true;
    }
    return false;
}

static bool is_hlsl_dimension(char digit) {
    return digit >= '1' && digit <= '4';
}

// As in float3 and float3x4.
static bool is_numeric_type_name(Name name) {
    static const char scalars[] =
        "bool double dword float float16_t float32_t float64_t half int int16_t int32_t "
        "int64_t min10float min12int min16float min16int min16uint uint uint16_t "
        "uint32_t uint64_t ";
    uint32_t length = name.length;
    if (length < 4 || !is_hlsl_dimension(name.text[length - 1]))
        return false;
    length -= name.text[length - 2] == 'x' && is_hlsl_dimension(name.text[length - 3]) ? 3 : 1;
    return is_listed_word((Name){scalars, sizeof scalars - 1}, (Name){name.text, length});
}

bool is_hlsl_pattern(Name name) {
    return is_numeric_type_name(name) || is_effect_keyword(name);
}
