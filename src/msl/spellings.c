// How MSL writes each op that it does not write as WGSL does.

#include "msl/parts.h"

// clang-format off
#define MSL_CALL(name) SPELLINGS({.call = (name)})
#define MSL_TEXT(template) SPELLINGS({.text = (template)})
#define MSL_HELPER(name, parameters, body) \
    .call = "tinge_" name, .helper = "$T tinge_" name "(" parameters ") {\n  " body ";\n}\n"
#define MSL_GUARDED(name, sign) SPELLINGS( \
    {.shapes = ON_SCALAR, MSL_HELPER(name, "int a, int b", \
        "return a " sign " (b == 0 || (a == INT_MIN && b == -1) ? 1 : b)")}, \
    {MSL_HELPER(name, "$T a, $T b", "return a " sign " select(b, $T(1), (b == 0) | ((a == INT_MIN) & (b == -1)))")})
#define MSL_SCALED(factor) SPELLINGS({SCALAR_BIT(F16), .text = "@0 * " factor "h", .binds = BINDS_AS_PRODUCT}, \
                                     {.text = "@0 * " factor, .binds = BINDS_AS_PRODUCT})
#define MSL_UPDATE(name) .text = "atomic_" name "_explicit(&#0, $1, memory_order_relaxed)"
#define MSL_ATOMIC(name) SPELLINGS({MSL_UPDATE(name)})
#define MSL_EXTREME(name) SPELLINGS({SCALAR_BIT(U64), MSL_UPDATE(name)}, {MSL_UPDATE("fetch_" name)})
#define MSL_BARRIER(memory) MSL_TEXT("threadgroup_barrier(mem_flags::mem_" memory ")")

INTERNAL const Spelling *const msl_spellings[OP_COUNT] = {
    [OP_REMAINDER] = SPELLINGS({FLOATS, MSL_HELPER("rem", "$T a, $T b", "return a - b * trunc(a / b)")}),
    [OP_SAFE_DIVIDE] = MSL_GUARDED("div", "/"), [OP_SAFE_REMAINDER] = MSL_GUARDED("rem", "%"),
    [OP_BITCAST] = SPELLINGS({INTEGERS_32, INTEGERS_32, .text = "$T($0)"}, {.text = "as_type<$T>($0)"}),

    // The magnitude of the least int is undefined, and its distance from zero is not.
    [OP_ABS] = SPELLINGS({INTEGERS_32, .shapes = ON_SCALAR, .text = "int(absdiff($0, 0))"},
                         {INTEGERS, .text = "$T(absdiff($0, $T(0)))"}),
    [OP_SIGN] = SPELLINGS({INTEGERS_32, .shapes = ON_SCALAR, .text = "clamp($0, -1, 1)"},
                          {INTEGERS, .text = "clamp($0, $T(-1), $T(1))"}),
    [OP_LENGTH] = SPELLINGS({.shapes = ON_SCALAR, .call = "abs"}),
    [OP_DISTANCE] = SPELLINGS({.shapes = ON_SCALAR, .text = "abs(@0 - @1)"}),
    [OP_DEGREES] = MSL_SCALED("57.29578"), [OP_RADIANS] = MSL_SCALED("0.017453292"),
    [OP_INVERSE_SQRT] = MSL_CALL("rsqrt"), [OP_ROUND] = MSL_CALL("rint"), [OP_FACE_FORWARD] = MSL_CALL("faceforward"),
    [OP_QUANTIZE_TO_F16] = SPELLINGS({.shapes = ON_SCALAR, .text = "float(half($0))"}, {.text = "$T(half$N($0))"}),
    [OP_FREXP] = SPELLINGS({MSL_HELPER("frexp", "$A x", "$I e;\n  $A f = frexp(x, e);\n  return {f, e}")}),
    [OP_MODF] = SPELLINGS({MSL_HELPER("modf", "$A x", "$A w;\n  $A f = modf(x, w);\n  return {f, w}")}),

    [OP_COUNT_ONE_BITS] = MSL_CALL("popcount"), [OP_REVERSE_BITS] = MSL_CALL("reverse_bits"),
    [OP_COUNT_LEADING_ZEROS] = MSL_CALL("clz"), [OP_COUNT_TRAILING_ZEROS] = MSL_CALL("ctz"),
    [OP_FIRST_LEADING_BIT] = SPELLINGS({SCALAR_BIT(U32), .text = "31u - clz($0)", .binds = BINDS_AS_SUM},
                                       {MSL_HELPER("leading_bit", "$T x", "return 31 - clz(x ^ (x >> 31))")}),
    [OP_FIRST_TRAILING_BIT] = SPELLINGS({MSL_HELPER("trailing_bit", "$T x", "return select(ctz(x), $T(-1), x == $T(0))")}),
    [OP_EXTRACT_BITS] = MSL_CALL("extract_bits"), [OP_INSERT_BITS] = MSL_CALL("insert_bits"),

    // Metal's own functions round a tie to even, where WGSL rounds it up.
    [OP_PACK_4X8_SNORM] = MSL_TEXT("as_type<uint>(char4(floor(clamp($0, float4(-1.0), float4(1.0)) * 127.0 + 0.5)))"),
    [OP_PACK_4X8_UNORM] = MSL_TEXT("as_type<uint>(uchar4(saturate($0) * 255.0 + 0.5))"),
    [OP_UNPACK_4X8_SNORM] = MSL_CALL("unpack_snorm4x8_to_float"), [OP_UNPACK_4X8_UNORM] = MSL_CALL("unpack_unorm4x8_to_float"),
    [OP_PACK_2X16_SNORM] = MSL_CALL("pack_float_to_snorm2x16"), [OP_UNPACK_2X16_SNORM] = MSL_CALL("unpack_snorm2x16_to_float"),
    [OP_PACK_2X16_UNORM] = MSL_CALL("pack_float_to_unorm2x16"), [OP_UNPACK_2X16_UNORM] = MSL_CALL("unpack_unorm2x16_to_float"),
    [OP_PACK_2X16_FLOAT] = MSL_TEXT("as_type<uint>(half2($0))"), [OP_UNPACK_2X16_FLOAT] = MSL_TEXT("float2(as_type<half2>($0))"),

    [OP_DPDX] = MSL_CALL("dfdx"), [OP_DPDX_COARSE] = MSL_CALL("dfdx"), [OP_DPDX_FINE] = MSL_CALL("dfdx"),
    [OP_DPDY] = MSL_CALL("dfdy"), [OP_DPDY_COARSE] = MSL_CALL("dfdy"), [OP_DPDY_FINE] = MSL_CALL("dfdy"),
    [OP_FWIDTH_COARSE] = MSL_CALL("fwidth"), [OP_FWIDTH_FINE] = MSL_CALL("fwidth"),
    [OP_DISCARD] = MSL_CALL("discard_fragment"),

    [OP_ATOMIC_LOAD] = MSL_TEXT("atomic_load_explicit(&#0, memory_order_relaxed)"),
    [OP_ATOMIC_STORE] = MSL_ATOMIC("store"), [OP_ATOMIC_EXCHANGE] = MSL_ATOMIC("exchange"),
    [OP_ATOMIC_ADD] = MSL_ATOMIC("fetch_add"), [OP_ATOMIC_SUB] = MSL_ATOMIC("fetch_sub"),
    [OP_ATOMIC_MAX] = MSL_EXTREME("max"), [OP_ATOMIC_MIN] = MSL_EXTREME("min"),
    [OP_ATOMIC_AND] = MSL_ATOMIC("fetch_and"), [OP_ATOMIC_OR] = MSL_ATOMIC("fetch_or"),
    [OP_ATOMIC_XOR] = MSL_ATOMIC("fetch_xor"),
    [OP_ATOMIC_STORE_MAX] = MSL_ATOMIC("max"), [OP_ATOMIC_STORE_MIN] = MSL_ATOMIC("min"),
    [OP_WORKGROUP_BARRIER] = MSL_BARRIER("threadgroup"), [OP_STORAGE_BARRIER] = MSL_BARRIER("device"),
    [OP_TEXTURE_BARRIER] = MSL_BARRIER("texture"),

    [OP_SUBGROUP_ELECT] = MSL_CALL("simd_is_first"),
    [OP_SUBGROUP_ALL] = MSL_CALL("simd_all"), [OP_SUBGROUP_ANY] = MSL_CALL("simd_any"),
    [OP_SUBGROUP_ADD] = MSL_CALL("simd_sum"), [OP_SUBGROUP_MUL] = MSL_CALL("simd_product"),
    [OP_SUBGROUP_EXCLUSIVE_ADD] = MSL_CALL("simd_prefix_exclusive_sum"),
    [OP_SUBGROUP_INCLUSIVE_ADD] = MSL_CALL("simd_prefix_inclusive_sum"),
    [OP_SUBGROUP_EXCLUSIVE_MUL] = MSL_CALL("simd_prefix_exclusive_product"),
    [OP_SUBGROUP_INCLUSIVE_MUL] = MSL_CALL("simd_prefix_inclusive_product"),
    [OP_SUBGROUP_MAX] = MSL_CALL("simd_max"), [OP_SUBGROUP_MIN] = MSL_CALL("simd_min"),
    [OP_SUBGROUP_AND] = MSL_CALL("simd_and"), [OP_SUBGROUP_OR] = MSL_CALL("simd_or"),
    [OP_SUBGROUP_XOR] = MSL_CALL("simd_xor"),
    [OP_SUBGROUP_BROADCAST] = MSL_CALL("simd_broadcast"), [OP_SUBGROUP_BROADCAST_FIRST] = MSL_CALL("simd_broadcast_first"),
    [OP_SUBGROUP_SHUFFLE] = MSL_CALL("simd_shuffle"), [OP_SUBGROUP_SHUFFLE_XOR] = MSL_CALL("simd_shuffle_xor"),
    [OP_SUBGROUP_SHUFFLE_UP] = MSL_CALL("simd_shuffle_up"), [OP_SUBGROUP_SHUFFLE_DOWN] = MSL_CALL("simd_shuffle_down"),
    [OP_QUAD_BROADCAST] = MSL_CALL("quad_broadcast"), [OP_QUAD_SWAP_X] = MSL_TEXT("quad_shuffle_xor($0, 1)"),
    [OP_QUAD_SWAP_Y] = MSL_TEXT("quad_shuffle_xor($0, 2)"), [OP_QUAD_SWAP_DIAGONAL] = MSL_TEXT("quad_shuffle_xor($0, 3)"),
};
// clang-format on
