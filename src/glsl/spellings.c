// How GLSL writes each op that it does not write as WGSL does.

#include "glsl/parts.h"

// clang-format off
#define GLSL_CALL(name) SPELLINGS({.call = (name)})
#define GLSL_ON_VECTORS(name) SPELLINGS({.shapes = ON_VECTOR, .call = (name)})
#define GLSL_ON_BOOLS(sign) SPELLINGS({BOOLS, .shapes = ON_VECTOR, .text = "$T($U($0) " sign " $U($1))"})
#define GLSL_BY_HOOK SPELLINGS({0})
#define GLSL_HELPER(name, parameters, body) \
    .call = "tinge_" name, .helper = "$T tinge_" name "(" parameters ") {\n" body "}\n"
#define GLSL_WEBGL_HELPER(name, parameters, body) {.dialects = GLSL_WEBGL, GLSL_HELPER(name, parameters, body)}

#define GLSL_GUARDED(name, result) SPELLINGS( \
    {.shapes = ON_SCALAR, GLSL_HELPER(name, "int a, int b", \
        "  b = b == 0 || (a == -2147483647 - 1 && b == -1) ? 1 : b;\n  return " result ";\n")}, \
    {GLSL_HELPER(name, "$T a, $T b", \
        "  b += $T(equal(b, $T(0))) + 2 * ($T(equal(a, $T(-2147483647 - 1))) & $T(equal(b, $T(-1))));\n" \
        "  return " result ";\n")})

// Of the bits in `n`, which is unsigned.
#define GLSL_RETURN_BIT_COUNT(then) \
    "  n -= (n >> 1) & 0x55555555u;\n  n = (n & 0x33333333u) + ((n >> 2) & 0x33333333u);\n" \
    "  return $T((((n + (n >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24)" then ";\n"
#define GLSL_LEADING_BIT(bits) GLSL_HELPER("leading_bit", "$T v", \
    "  $U n = " bits ";\n  n |= n >> 1; n |= n >> 2; n |= n >> 4; n |= n >> 8; n |= n >> 16;\n" \
    GLSL_RETURN_BIT_COUNT(" - $T(1)"))
// These give signed results, which in ES are lowp.
#define GLSL_BIT_QUERY(name) \
    {SCALAR_BIT(I32), .dialects = GLSL_ES, .text = "tinge_highp(" name "($0))", .helper = GLSL_HIGHP("$I")}, \
    {.dialects = GLSL_ES, .text = "$T(tinge_highp(" name "($0)))", .helper = GLSL_HIGHP("$I")}, \
    {SCALAR_BIT(I32), .call = (name)}, {.text = "$T(" name "($0))"}

INTERNAL const Spelling *const glsl_spellings[OP_COUNT] = {
    [OP_REMAINDER] = SPELLINGS({FLOATS, GLSL_HELPER("rem", "$T a, $T b", "  return a - b * trunc(a / b);\n")}),
    [OP_SAFE_DIVIDE] = GLSL_GUARDED("div", "a / b"),
    [OP_SAFE_REMAINDER] = GLSL_GUARDED("rem", "a - a / b * b"),
    [OP_AND] = GLSL_ON_BOOLS("&"), [OP_OR] = GLSL_ON_BOOLS("|"), [OP_NOT] = GLSL_ON_VECTORS("not"),
    [OP_EQUAL] = GLSL_ON_VECTORS("equal"), [OP_NOT_EQUAL] = GLSL_ON_VECTORS("notEqual"),
    [OP_LESS] = GLSL_ON_VECTORS("lessThan"), [OP_LESS_EQUAL] = GLSL_ON_VECTORS("lessThanEqual"),
    [OP_GREATER] = GLSL_ON_VECTORS("greaterThan"), [OP_GREATER_EQUAL] = GLSL_ON_VECTORS("greaterThanEqual"),
    [OP_SELECT] = SPELLINGS({FLOATS, .call = "mix"}, {.dialects = GLSL_ES_3_1, .call = "mix"},
        {BOOLS, GLSL_HELPER("select", "$T a, $T b, $T c", "  return $T(mix($F(a), $F(b), c));\n")},
        {GLSL_HELPER("select", "$T a, $T b, $C c", "  return a ^ ((a ^ b) * $T(c));\n")}),

    // NVIDIA takes the result of its own never to be negative.
    [OP_ABS] = SPELLINGS({SCALAR_BIT(I32), GLSL_HELPER("abs", "$T v", "  return $T(min($U(v), 0u - $U(v)));\n")}),
    [OP_ATAN2] = GLSL_CALL("atan"), [OP_INVERSE_SQRT] = GLSL_CALL("inversesqrt"),
    [OP_ROUND] = GLSL_CALL("roundEven"), [OP_FACE_FORWARD] = GLSL_CALL("faceforward"),
    [OP_MIN] = GLSL_BY_HOOK, [OP_MAX] = GLSL_BY_HOOK, [OP_CLAMP] = GLSL_BY_HOOK, [OP_MIX] = GLSL_BY_HOOK,
    [OP_STEP] = GLSL_BY_HOOK, [OP_SMOOTHSTEP] = GLSL_BY_HOOK,
    [OP_FMA] = SPELLINGS({.dialects = GLSL_ES, .text = "@0 * @1 + @2", .binds = BINDS_AS_SUM}),
    [OP_MODF] = SPELLINGS({GLSL_HELPER("modf", "$A v", "  $A whole = trunc(v);\n  return $T(v - whole, whole);\n")}),
    [OP_FREXP] = SPELLINGS(
        GLSL_WEBGL_HELPER("frexp", "$A v",
            "  $I bits = floatBitsToInt(v), field = (bits >> 23) & 255, is_normal = min(field, 1);\n"
            "  return $T(intBitsToFloat(bits - is_normal * ((field - 126) << 23)), is_normal * (field - 126));\n"),
        {GLSL_HELPER("frexp", "$A v", "  $I e;\n  $A f = frexp(v, e);\n  return $T(f, e);\n")}),
    // Two factors, since no float is 2 to the power of 128. NVIDIA's own uses one.
    [OP_LDEXP] = SPELLINGS({GLSL_HELPER("ldexp", "$T v, $I e",
        "  e = clamp(e, -254, 254);\n"
        "  return v * intBitsToFloat(((e >> 1) + 127) << 23) * intBitsToFloat((e - (e >> 1) + 127) << 23);\n")}),

    [OP_BITCAST] = SPELLINGS({FLOATS, SCALAR_BIT(I32), .call = "floatBitsToInt"},
                             {FLOATS, SCALAR_BIT(U32), .call = "floatBitsToUint"},
                             {SCALAR_BIT(I32), SCALAR_BIT(F32), .call = "intBitsToFloat"},
                             {SCALAR_BIT(U32), SCALAR_BIT(F32), .call = "uintBitsToFloat"}, {.text = "$T($0)"}),
    [OP_COUNT_ONE_BITS] = SPELLINGS(
        GLSL_WEBGL_HELPER("count_bits", "$T v", "  $U n = $U(v);\n" GLSL_RETURN_BIT_COUNT("")),
        GLSL_BIT_QUERY("bitCount")),
    [OP_FIRST_LEADING_BIT] = SPELLINGS(
        {SCALAR_BIT(I32), .dialects = GLSL_WEBGL, GLSL_LEADING_BIT("$U(v ^ (v >> 31))")},
        {.dialects = GLSL_WEBGL, GLSL_LEADING_BIT("v")}, GLSL_BIT_QUERY("findMSB")),
    [OP_FIRST_TRAILING_BIT] = SPELLINGS(
        GLSL_WEBGL_HELPER("trailing_bit", "$T v",
            "  $U n = ~$U(v) & ($U(v) - 1u), none = 0u - (n >> 31);\n" GLSL_RETURN_BIT_COUNT(" | $T(none)")),
        GLSL_BIT_QUERY("findLSB")),
    [OP_REVERSE_BITS] = SPELLINGS(
        GLSL_WEBGL_HELPER("reverse_bits", "$T v",
            "  $U n = $U(v);\n"
            "  n = ((n >> 1) & 0x55555555u) | ((n & 0x55555555u) << 1);\n"
            "  n = ((n >> 2) & 0x33333333u) | ((n & 0x33333333u) << 2);\n"
            "  n = ((n >> 4) & 0x0f0f0f0fu) | ((n & 0x0f0f0f0fu) << 4);\n"
            "  n = ((n >> 8) & 0x00ff00ffu) | ((n & 0x00ff00ffu) << 8);\n"
            "  return $T((n >> 16) | (n << 16));\n"),
        {.call = "bitfieldReverse"}),
    [OP_EXTRACT_BITS] = SPELLINGS(
        GLSL_WEBGL_HELPER("extract_bits", "$T v, uint offset, uint count",
            "  return count == 0u ? $T(0) : (v << (32u - offset - count)) >> (32u - count);\n"), {0}),
    [OP_INSERT_BITS] = SPELLINGS(
        GLSL_WEBGL_HELPER("insert_bits", "$T v, $T bits, uint offset, uint count",
            "  return count == 0u ? v : v ^ ((v ^ (bits << offset)) & $S((~0u >> (32u - count)) << offset));\n"),
        {0}),

    [OP_PACK_2X16_SNORM] = GLSL_CALL("packSnorm2x16"), [OP_UNPACK_2X16_SNORM] = GLSL_CALL("unpackSnorm2x16"),
    [OP_PACK_2X16_UNORM] = GLSL_CALL("packUnorm2x16"), [OP_UNPACK_2X16_UNORM] = GLSL_CALL("unpackUnorm2x16"),
    [OP_PACK_2X16_FLOAT] = GLSL_CALL("packHalf2x16"),
    [OP_UNPACK_2X16_FLOAT] = SPELLINGS(
        {.dialects = GLSL_ES, .text = "tinge_highp(unpackHalf2x16($0))", .helper = GLSL_HIGHP("vec2")},
        {.call = "unpackHalf2x16"}),
    // NVIDIA drops a pack that is unpacked again. `unit` is the bits of the gap between halves near `v`.
    [OP_QUANTIZE_TO_F16] = SPELLINGS({GLSL_HELPER("quantize", "$T v",
        "  $U unit = max(floatBitsToUint(v) & 0x7f800000u, 0x38800000u) - 0x05000000u;\n"
        "  return roundEven(v * uintBitsToFloat(0x7f000000u - unit)) * uintBitsToFloat(unit);\n")}),

    [OP_ATOMIC_LOAD] = SPELLINGS({SCALAR_BIT(I32), .text = "atomicOr($0, 0)"}, {.text = "atomicOr($0, 0u)"}),
    [OP_ATOMIC_STORE] = GLSL_CALL("atomicExchange"), [OP_ATOMIC_SUB] = SPELLINGS({.text = "atomicAdd($0, -#1)"}),
    [OP_ATOMIC_COMPARE_EXCHANGE_WEAK] = GLSL_CALL("atomicCompSwap"),
    [OP_WORKGROUP_BARRIER] = SPELLINGS({.text = "memoryBarrierShared(); barrier()"}),
    [OP_STORAGE_BARRIER] = SPELLINGS({.text = "memoryBarrierBuffer(); barrier()"}),
    [OP_TEXTURE_BARRIER] = SPELLINGS({.text = "memoryBarrierImage(); barrier()"}),
    [OP_KILL] = SPELLINGS({.text = "discard"}),
};
// clang-format on

void say_glsl_signed(Scribe *scribe, Value value) {
    TypeId type = vector_type(SCALAR_I32, width_of(type_in(scribe, value)));
    if (is_inline_op(scribe, value, OP_BITCAST) &&
        type_in(scribe, inst_of(scribe, value)->operands[0]) == type) {
        value = inst_of(scribe, value)->operands[0];
    } else if (is_constant(value)) {
        Number numbers[4];
        for (uint32_t i = unpack_constant(scribe->pool, value, numbers); i--;)
            numbers[i].integer -= numbers[i].integer > INT32_MAX ? (int64_t)1 << 32 : 0;
        value = pack_constant(scribe->pool, type, numbers);
    }
    if (type_in(scribe, value) == type) {
        say_value(scribe, value, BINDS_AS_ARGUMENT);
        return;
    }
    say_type(scribe, type);
    say_arguments(scribe, &value, 1);
}

static bool is_stored(const Scribe *scribe, Value value) {
    return !is_constant(value) &&
           (!(part_of(scribe, value)->roles & IS_INLINE) || inst_of(scribe, value)->op == OP_LOAD);
}

static void say_glsl_bit_field(Scribe *scribe, const Inst *inst) {
    // Only the first operand is sure to decide the precision, and one that is made of literals has none.
    bool needs_precision = is_glsl(scribe, GLSL_ES) && !is_stored(scribe, operands_in(scribe, inst)[0]);
    if (needs_precision)
        need_helper(scribe, inst, GLSL_HIGHP("$T"));
    say(scribe, inst->op == OP_EXTRACT_BITS ? "bitfieldExtract(" : "bitfieldInsert(");
    say_template(scribe, inst, needs_precision ? "tinge_highp($0)" : "$0");
    if (inst->op == OP_INSERT_BITS)
        say_template(scribe, inst, ", $1");
    for (uint32_t i = inst->count - 2U; i < inst->count; i++) {
        say(scribe, ", ");
        say_glsl_signed(scribe, operands_in(scribe, inst)[i]);
    }
    say_char(scribe, ')');
}

// A coarse derivative may be a fine one. ES has no way to ask for that.
static void say_glsl_derivative(Scribe *scribe, const Inst *inst) {
    Op op = (Op)inst->op;
    say(scribe, op == OP_DPDX || op == OP_DPDX_COARSE || op == OP_DPDX_FINE   ? "dFdx"
                : op == OP_DPDY || op == OP_DPDY_COARSE || op == OP_DPDY_FINE ? "dFdy"
                                                                              : "fwidth");
    if (is_glsl(scribe, GLSL_DESKTOP) && (op == OP_DPDX_FINE || op == OP_DPDY_FINE || op == OP_FWIDTH_FINE)) {
        need_extension(scribe, "GL_ARB_derivative_control");
        say(scribe, "Fine");
    }
    say_arguments(scribe, inst->operands, 1);
}

// These take scalars for some of their vectors, if for all of those.
static void say_glsl_with_scalars(Scribe *scribe, const Inst *inst) {
    bool has_edges = inst->op == OP_STEP || inst->op == OP_SMOOTHSTEP;
    uint32_t first = has_edges ? 0 : inst->op == OP_MIX ? 2 : 1;
    const Value *operands = operands_in(scribe, inst);
    Value fewer[3];
    bool are_splats = is_vector(inst->type);
    for (uint32_t i = 0; i < inst->count && are_splats; i++) {
        bool may_be_scalar = i >= first && i + has_edges < inst->count;
        fewer[i] = may_be_scalar ? unsplatted(scribe, operands[i]) : operands[i];
        are_splats = !may_be_scalar || fewer[i] != operands[i];
    }
    say(scribe, op_name(inst->op));
    say_arguments(scribe, are_splats ? fewer : operands, inst->count);
}

void say_glsl_builtin(Scribe *scribe, const Inst *inst) {
    if (family_of(inst->op) == FAMILY_DERIVATIVE)
        say_glsl_derivative(scribe, inst);
    else if (inst->op == OP_EXTRACT_BITS || inst->op == OP_INSERT_BITS)
        say_glsl_bit_field(scribe, inst);
    else
        say_glsl_with_scalars(scribe, inst);
}
