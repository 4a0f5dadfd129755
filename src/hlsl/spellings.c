// How HLSL writes each op that it does not write as WGSL does.

#include "hlsl/parts.h"

// clang-format off
#define HLSL_I32 SCALAR_BIT(I32)
#define HLSL_I64 SCALAR_BIT(I64)
#define HLSL_U64 SCALAR_BIT(U64)
#define HLSL_CALL(name) SPELLINGS({.call = (name)})
#define HLSL_MIXED SPELLINGS({0}) // see operations.c
#define HLSL_TEXT(template) SPELLINGS({.text = (template)})
#define HLSL_HELPER(name, parameters, lines) \
    .call = "tinge_" name, .helper = "$T tinge_" name "(" parameters ") {\n  " lines "\n}\n"
#define HLSL_UNARY(name, lines) SPELLINGS({HLSL_HELPER(name, "$A v", lines)})
#define HLSL_ON_BITS(name) SPELLINGS({HLSL_I32, .text = "asint(" name "(asuint($0)))"}, {.call = (name)})
#define HLSL_WAVE_BITS(name) SPELLINGS({HLSL_I32, .text = "asint(" name "(asuint($0)))"}, \
    {HLSL_I64, .text = "$T(" name "(uint64_t$N($0)))"}, {.call = (name)})
#define HLSL_ON_BOOLS(name, sign) SPELLINGS( \
    {BOOLS, .shapes = ON_VECTOR, .dialects = HLSL_DXC, .call = (name)}, \
    {BOOLS, .shapes = ON_VECTOR, .text = "@0 " sign " @1", .binds = BINDS_AS_LOGICAL})
#define HLSL_GUARDED(name, result) SPELLINGS( \
    {.shapes = ON_VECTOR, .dialects = HLSL_DXC, HLSL_HELPER(name, "$T a, $T b", \
        "b = select(or(b == 0, and(a == -2147483647 - 1, b == -1)), 1, b);\n  return " result ";")}, \
    {HLSL_HELPER(name, "$T a, $T b", \
        "b = b == 0 || (a == -2147483647 - 1 && b == -1) ? 1 : b;\n  return " result ";")})
#define HLSL_TO_TOP " << (32u - offset - count)"
#define HLSL_EXTRACTED(name, at_top) HLSL_HELPER(name, "$T v, uint offset, uint count", \
    "return count == 0u ? ($T)0 : " at_top " >> (32u - count);")
#define HLSL_INSERTED(name, result) HLSL_HELPER(name, "$T v, $T bits, uint offset, uint count", \
    "uint mask = count == 0u ? 0u : (0xffffffffu >> (32u - count)) << offset;\n  return " result ";")
#define HLSL_WAVE(name) HLSL_TEXT(name "(?0)")
#define HLSL_WIDTH(ddx, ddy) "return abs(" ddx "(v)) + abs(" ddy "(v));"
#define HLSL_PACKED_BYTES "return b.x | b.y << 8 | b.z << 16 | b.w << 24;"
#define HLSL_PACKED_HALVES "return b.x | b.y << 16;"

INTERNAL const Spelling *const hlsl_spellings[OP_COUNT] = {
    // A matrix's columns are HLSL's rows, so a product has its factors the other way round.
    [OP_MULTIPLY] = SPELLINGS({.shapes = ON_LINEAR_PRODUCT, .text = "mul($1, $0)"}),
    [OP_REMAINDER] = SPELLINGS({FLOATS, HLSL_HELPER("fmod", "$T a, $T b", "return a - b * trunc(a / b);")}),
    [OP_SAFE_DIVIDE] = HLSL_GUARDED("div", "a / b"),
    [OP_SAFE_REMAINDER] = HLSL_GUARDED("rem", "a - a / b * b"),
    [OP_AND] = HLSL_ON_BOOLS("and", "&&"),
    [OP_OR] = HLSL_ON_BOOLS("or", "||"),
    [OP_SELECT] = SPELLINGS({.dialects = HLSL_DXC, .text = "select($2, $1, $0)"},
                            {.text = "@2 ? @1 : @0", .binds = BINDS_AS_CONDITIONAL}),

    // Both compilers take the result of abs() for positive, which the least i32 is not.
    [OP_ABS] = SPELLINGS({HLSL_I32, HLSL_HELPER("abs", "$T v", "return max(v, asint(0u - asuint(v)));")},
                         {HLSL_I64, HLSL_HELPER("wide_abs", "$T v", "return max(v, $T(0ull - uint64_t$N(v)));")}),
    [OP_ACOSH] = HLSL_UNARY("acosh", "return log(v + sqrt(v * v - 1));"),
    [OP_ASINH] = HLSL_UNARY("asinh", "return $T(sign(v)) * log(abs(v) + sqrt(v * v + 1));"),
    [OP_ATANH] = HLSL_UNARY("atanh", "return log((1 + v) / (1 - v)) / 2;"),
    [OP_FACE_FORWARD] = HLSL_CALL("faceforward"),
    [OP_FMA] = SPELLINGS({SCALAR_BIT(F64), .call = "fma"}, {.call = "mad"}),
    [OP_FRACT] = HLSL_CALL("frac"),
    [OP_FREXP] = HLSL_UNARY("frexp", "$A e, f = frexp(v, e);\n  $T r = {abs(f) * $A(sign(v)), $I(e)};\n  return r;"),
    [OP_INVERSE_SQRT] = HLSL_CALL("rsqrt"),
    [OP_LDEXP] = SPELLINGS({HLSL_HELPER("ldexp", "$T v, $B e", // HLSL's overflows in 2^e
        "return v * exp2($T(e >> 1)) * exp2($T(e - (e >> 1)));")}),
    [OP_MODF] = HLSL_UNARY("modf", "$T r = {v - trunc(v), trunc(v)};\n  return r;"),
    [OP_QUANTIZE_TO_F16] = HLSL_TEXT("f16tof32(f32tof16($0))"),
    [OP_SIGN] = SPELLINGS({FLOATS, .text = "$T(sign($0))"}, {HLSL_I64, .text = "clamp($0, -1ll, 1ll)"}),

    [OP_CLAMP] = HLSL_MIXED, [OP_MAX] = HLSL_MIXED, [OP_MIN] = HLSL_MIXED, [OP_MIX] = HLSL_MIXED,
    [OP_POW] = HLSL_MIXED, [OP_SMOOTHSTEP] = HLSL_MIXED, [OP_STEP] = HLSL_MIXED,

    // A literal could not choose between overloads for int and uint, so such helpers differ in name.
    [OP_COUNT_ONE_BITS] = HLSL_ON_BITS("countbits"),
    [OP_REVERSE_BITS] = HLSL_ON_BITS("reversebits"),
    [OP_FIRST_TRAILING_BIT] = HLSL_ON_BITS("firstbitlow"),
    [OP_FIRST_LEADING_BIT] = SPELLINGS(
        {HLSL_I32, HLSL_HELPER("leading_bit", "$T v", "return asint(firstbithigh(asuint(v ^ (v >> 31))));")},
        {.call = "firstbithigh"}),
    [OP_EXTRACT_BITS] = SPELLINGS(
        {HLSL_I32, HLSL_EXTRACTED("extract_signed_bits", "asint(asuint(v)" HLSL_TO_TOP ")")},
        {HLSL_EXTRACTED("extract_bits", "(v" HLSL_TO_TOP ")")}),
    [OP_INSERT_BITS] = SPELLINGS(
        {HLSL_I32, HLSL_INSERTED("insert_signed_bits", "asint((asuint(v) & ~mask) | ((asuint(bits) << offset) & mask))")},
        {HLSL_INSERTED("insert_bits", "(v & ~mask) | ((bits << offset) & mask)")}),

    [OP_BITCAST] = SPELLINGS(
        {HLSL_I64 | HLSL_U64, HLSL_I64 | HLSL_U64, .text = "$T($0)"},
        {SCALAR_BIT(F64), HLSL_HELPER("bits", "$A v", "$U low, high;\n  asuint(v, low, high);\n  return $T(high) << 32 | low;")},
        {.results = SCALAR_BIT(F64), HLSL_HELPER("double", "$A v", "return asdouble($U(v), $U(v >> 32));")},
        {HLSL_U64, .shapes = ON_SCALAR, HLSL_HELPER("words", "$A v", "return uint2(v, v >> 32);")},
        {HLSL_U64, HLSL_HELPER("words", "$A v", "return uint4(v, v >> 32).xzyw;")},
        {0}),
    [OP_PACK_4X8_SNORM] = HLSL_UNARY("pack4x8snorm",
        "uint4 b = asuint(int4(floor(clamp(v, -1.0f, 1.0f) * 127.0f + 0.5f))) & 255u;\n  " HLSL_PACKED_BYTES),
    [OP_PACK_4X8_UNORM] = HLSL_UNARY("pack4x8unorm",
        "uint4 b = uint4(saturate(v) * 255.0f + 0.5f);\n  " HLSL_PACKED_BYTES),
    [OP_PACK_2X16_SNORM] = HLSL_UNARY("pack2x16snorm",
        "uint2 b = asuint(int2(floor(clamp(v, -1.0f, 1.0f) * 32767.0f + 0.5f))) & 65535u;\n  " HLSL_PACKED_HALVES),
    [OP_PACK_2X16_UNORM] = HLSL_UNARY("pack2x16unorm",
        "uint2 b = uint2(saturate(v) * 65535.0f + 0.5f);\n  " HLSL_PACKED_HALVES),
    [OP_PACK_2X16_FLOAT] = HLSL_UNARY("pack2x16float", "uint2 b = f32tof16(v);\n  " HLSL_PACKED_HALVES),
    [OP_UNPACK_4X8_SNORM] = HLSL_UNARY("unpack4x8snorm",
        "return max(float4(asint(v << uint4(24, 16, 8, 0)) >> 24) / 127.0f, -1.0f);"),
    [OP_UNPACK_4X8_UNORM] = HLSL_UNARY("unpack4x8unorm",
        "return float4(uint4(v, v >> 8, v >> 16, v >> 24) & 255u) / 255.0f;"),
    [OP_UNPACK_2X16_SNORM] = HLSL_UNARY("unpack2x16snorm",
        "return max(float2(asint(uint2(v << 16, v)) >> 16) / 32767.0f, -1.0f);"),
    [OP_UNPACK_2X16_UNORM] = HLSL_UNARY("unpack2x16unorm", "return float2(v & 65535u, v >> 16) / 65535.0f;"),
    [OP_UNPACK_2X16_FLOAT] = HLSL_UNARY("unpack2x16float", "return f16tof32(uint2(v & 65535u, v >> 16));"),

    [OP_DPDX] = HLSL_CALL("ddx"), [OP_DPDX_COARSE] = HLSL_CALL("ddx_coarse"), [OP_DPDX_FINE] = HLSL_CALL("ddx_fine"),
    [OP_DPDY] = HLSL_CALL("ddy"), [OP_DPDY_COARSE] = HLSL_CALL("ddy_coarse"), [OP_DPDY_FINE] = HLSL_CALL("ddy_fine"),
    [OP_FWIDTH_COARSE] = HLSL_UNARY("fwidth_coarse", HLSL_WIDTH("ddx_coarse", "ddy_coarse")),
    [OP_FWIDTH_FINE] = HLSL_UNARY("fwidth_fine", HLSL_WIDTH("ddx_fine", "ddy_fine")),
    [OP_DISCARD] = HLSL_TEXT("discard"),
    [OP_KILL] = HLSL_TEXT("discard"),

    [OP_RAY_QUERY_INITIALIZE] = SPELLINGS({.text = "#0.TraceRayInline($1, $2, $3, tinge_ray($6, $4, $7, $5))",
        .helper = "RayDesc tinge_ray(float3 origin, float t_min, float3 direction, float t_max) {\n"
                  "  RayDesc ray = {origin, t_min, direction, t_max};\n  return ray;\n}\n"}),
    [OP_RAY_QUERY_PROCEED] = HLSL_TEXT("#0.Proceed()"),
    [OP_RAY_QUERY_GENERATE_INTERSECTION] = HLSL_TEXT("#0.CommitProceduralPrimitiveHit($1)"),
    [OP_RAY_QUERY_CONFIRM_INTERSECTION] = HLSL_TEXT("#0.CommitNonOpaqueTriangleHit()"),
    [OP_RAY_QUERY_TERMINATE] = HLSL_TEXT("#0.Abort()"),

    [OP_SUBGROUP_ELECT] = HLSL_CALL("WaveIsFirstLane"),
    [OP_SUBGROUP_ADD] = HLSL_WAVE("WaveActiveSum"),
    [OP_SUBGROUP_EXCLUSIVE_ADD] = HLSL_WAVE("WavePrefixSum"),
    [OP_SUBGROUP_INCLUSIVE_ADD] = SPELLINGS(
        {HLSL_I32, HLSL_HELPER("signed_inclusive_sum", "$T v", "return $T(WavePrefixSum($U(v)) + $U(v));")},
        {HLSL_HELPER("inclusive_sum", "$T v", "return WavePrefixSum(v) + v;")}),
    [OP_SUBGROUP_MUL] = HLSL_WAVE("WaveActiveProduct"),
    [OP_SUBGROUP_EXCLUSIVE_MUL] = HLSL_WAVE("WavePrefixProduct"),
    [OP_SUBGROUP_INCLUSIVE_MUL] = SPELLINGS(
        {HLSL_I32, HLSL_HELPER("signed_inclusive_product", "$T v", "return $T(WavePrefixProduct($U(v)) * $U(v));")},
        {HLSL_HELPER("inclusive_product", "$T v", "return WavePrefixProduct(v) * v;")}),
    [OP_SUBGROUP_MAX] = HLSL_WAVE("WaveActiveMax"),
    [OP_SUBGROUP_MIN] = HLSL_WAVE("WaveActiveMin"),
    [OP_SUBGROUP_AND] = HLSL_WAVE_BITS("WaveActiveBitAnd"),
    [OP_SUBGROUP_OR] = HLSL_WAVE_BITS("WaveActiveBitOr"),
    [OP_SUBGROUP_XOR] = HLSL_WAVE_BITS("WaveActiveBitXor"),
    [OP_SUBGROUP_ALL] = HLSL_CALL("WaveActiveAllTrue"),
    [OP_SUBGROUP_ANY] = HLSL_CALL("WaveActiveAnyTrue"),
    [OP_SUBGROUP_BALLOT] = HLSL_CALL("WaveActiveBallot"),
    [OP_SUBGROUP_BROADCAST_FIRST] = HLSL_WAVE("WaveReadLaneFirst"),
    [OP_SUBGROUP_BROADCAST] = HLSL_TEXT("WaveReadLaneAt(?0, $1)"),
    [OP_SUBGROUP_SHUFFLE] = HLSL_TEXT("WaveReadLaneAt(?0, $1)"),
    [OP_SUBGROUP_SHUFFLE_DOWN] = HLSL_TEXT("WaveReadLaneAt(?0, WaveGetLaneIndex() + @1)"),
    [OP_SUBGROUP_SHUFFLE_UP] = HLSL_TEXT("WaveReadLaneAt(?0, WaveGetLaneIndex() - @1)"),
    [OP_SUBGROUP_SHUFFLE_XOR] = HLSL_TEXT("WaveReadLaneAt(?0, WaveGetLaneIndex() ^ @1)"),
    [OP_QUAD_BROADCAST] = HLSL_TEXT("QuadReadLaneAt(?0, $1)"),
    [OP_QUAD_SWAP_X] = HLSL_WAVE("QuadReadAcrossX"),
    [OP_QUAD_SWAP_Y] = HLSL_WAVE("QuadReadAcrossY"),
    [OP_QUAD_SWAP_DIAGONAL] = HLSL_WAVE("QuadReadAcrossDiagonal"),
};
// clang-format on
