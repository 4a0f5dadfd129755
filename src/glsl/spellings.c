// How GLSL writes each op that it does not write as WGSL does, and the words that it keeps for itself.

#include "glsl/parts.h"

// clang-format off
#define GLSL_CALL(name) SPELLINGS({.call = (name)})
#define GLSL_ON_VECTORS(name) SPELLINGS({.shapes = ON_VECTOR, .call = (name)})
#define GLSL_ON_BOOLS(sign) SPELLINGS({BOOLS, .shapes = ON_VECTOR, .text = "$T($U($0) " sign " $U($1))"})
#define GLSL_SAFE_DIVISOR "  b += $T($U(equal(b, $T(0)))) + 2 * $T($U(equal(a, $T(-2147483647 - 1))) & $U(equal(b, $T(-1))));\n"
#define GLSL_GUARDED(name, result) SPELLINGS( \
    {.shapes = ON_SCALAR, .call = name, .helper = "int " name "(int a, int b) {\n" \
        "  b = b == 0 || (a == -2147483647 - 1 && b == -1) ? 1 : b;\n  return " result ";\n}\n"}, \
    {.call = name, .helper = "$T " name "($T a, $T b) {\n" GLSL_SAFE_DIVISOR "  return " result ";\n}\n"})

INTERNAL const Spelling *const glsl_spellings[OP_COUNT] = {
    [OP_REMAINDER] = SPELLINGS({FLOATS, .call = "tinge_rem",
                                .helper = "$T tinge_rem($T a, $T b) {\n  return a - b * trunc(a / b);\n}\n"}),
    [OP_SAFE_DIVIDE] = GLSL_GUARDED("tinge_div", "a / b"),
    [OP_SAFE_REMAINDER] = GLSL_GUARDED("tinge_rem", "a - a / b * b"),
    [OP_AND] = GLSL_ON_BOOLS("&"), [OP_OR] = GLSL_ON_BOOLS("|"), [OP_NOT] = GLSL_ON_VECTORS("not"),
    [OP_EQUAL] = GLSL_ON_VECTORS("equal"), [OP_NOT_EQUAL] = GLSL_ON_VECTORS("notEqual"),
    [OP_LESS] = GLSL_ON_VECTORS("lessThan"), [OP_LESS_EQUAL] = GLSL_ON_VECTORS("lessThanEqual"),
    [OP_GREATER] = GLSL_ON_VECTORS("greaterThan"), [OP_GREATER_EQUAL] = GLSL_ON_VECTORS("greaterThanEqual"),
    [OP_BITCAST] = SPELLINGS({FLOATS, SCALAR_BIT(I32), .call = "floatBitsToInt"},
                             {FLOATS, SCALAR_BIT(U32), .call = "floatBitsToUint"},
                             {SCALAR_BIT(I32), FLOATS, .call = "intBitsToFloat"},
                             {SCALAR_BIT(U32), FLOATS, .call = "uintBitsToFloat"}, {.text = "$T($0)"}),
    [OP_SELECT] = GLSL_CALL("mix"), [OP_ATAN2] = GLSL_CALL("atan"), [OP_INVERSE_SQRT] = GLSL_CALL("inversesqrt"),
    [OP_ROUND] = GLSL_CALL("roundEven"), [OP_FACE_FORWARD] = GLSL_CALL("faceforward"),
    [OP_FMA] = SPELLINGS({.text = "@0 * @1 + @2", .binds = BINDS_AS_SUM}),
    [OP_DPDX] = GLSL_CALL("dFdx"), [OP_DPDY] = GLSL_CALL("dFdy"),
    [OP_ATOMIC_LOAD] = SPELLINGS({.text = "atomicOr($0, $T(0))"}), [OP_ATOMIC_STORE] = GLSL_CALL("atomicExchange"),
    [OP_ATOMIC_SUB] = SPELLINGS({.text = "atomicAdd($0, -#1)"}),
    [OP_ATOMIC_COMPARE_EXCHANGE_WEAK] = GLSL_CALL("atomicCompSwap"),
    [OP_WORKGROUP_BARRIER] = GLSL_CALL("barrier"),
    [OP_STORAGE_BARRIER] = SPELLINGS({.text = "memoryBarrierBuffer(); barrier()"}),
    [OP_TEXTURE_BARRIER] = SPELLINGS({.text = "memoryBarrierImage(); barrier()"}),
    [OP_KILL] = SPELLINGS({.text = "discard"}),
};

static const char glsl_words[] =
    "abs acos acosh active all any asin asinh asm atan atanh atomicAdd atomicAnd atomicCompSwap "
    "atomicExchange atomicMax atomicMin atomicOr atomicXor attribute barrier bitCount bitfieldExtract "
    "bitfieldInsert bitfieldReverse bool break buffer bvec2 bvec3 bvec4 case cast ceil centroid clamp "
    "class coherent common const continue cos cosh cross dFdx dFdy default degrees determinant discard "
    "distance do dot double dvec2 dvec3 dvec4 else enum equal exp exp2 extern external faceforward false "
    "filter findLSB findMSB fixed flat float floatBitsToInt floatBitsToUint floor fma for fract frexp "
    "fwidth goto greaterThan greaterThanEqual half highp if in inline inout input int intBitsToFloat "
    "interface invariant inverse inversesqrt isinf isnan ivec2 ivec3 ivec4 layout ldexp length lessThan "
    "lessThanEqual log log2 long lowp main mat2 mat2x2 mat2x3 mat2x4 mat3 mat3x2 mat3x3 mat3x4 mat4 "
    "mat4x2 mat4x3 mat4x4 max mediump min mix mod modf namespace noinline noperspective normalize not "
    "notEqual out output packed partition patch pow precise precision public radians readonly reflect "
    "refract resource restrict return round roundEven row_major sample shared short sign sin sinh sizeof "
    "smooth smoothstep sqrt static step struct subroutine superp switch tan tanh template texture this "
    "transpose true trunc typedef uint uintBitsToFloat uniform union unsigned using uvec2 uvec3 uvec4 "
    "varying vec2 vec3 vec4 void volatile while writeonly ";
// clang-format on

INTERNAL const Name glsl_reserved_words = {glsl_words, sizeof glsl_words - 1};
