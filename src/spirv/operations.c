#include "spirv/writer.h"

enum { IN_GLSL = 1 << 15 }; // the rest is the number of an instruction of GLSL.std.450

// clang-format off
#define GLSL(name) (IN_GLSL | (name))
#define MATH(name) EVERY(GLSL(name))
// By the first operand's scalar.
static const uint16_t opcodes[OP_COUNT][OPCODE_COLUMN_COUNT] = {
    [OP_ADD] = {SpvOpFAdd, SpvOpIAdd, SpvOpIAdd}, [OP_SUBTRACT] = {SpvOpFSub, SpvOpISub, SpvOpISub},
    [OP_MULTIPLY] = {SpvOpFMul, SpvOpIMul, SpvOpIMul}, [OP_DIVIDE] = {SpvOpFDiv, SpvOpSDiv, SpvOpUDiv},
    [OP_REMAINDER] = {SpvOpFRem, SpvOpSRem, SpvOpUMod},
    [OP_AND] = {0, SpvOpBitwiseAnd, SpvOpBitwiseAnd, SpvOpLogicalAnd},
    [OP_OR] = {0, SpvOpBitwiseOr, SpvOpBitwiseOr, SpvOpLogicalOr}, [OP_XOR] = EVERY(SpvOpBitwiseXor),
    [OP_SHIFT_LEFT] = EVERY(SpvOpShiftLeftLogical), [OP_SHIFT_RIGHT] = {0, SpvOpShiftRightArithmetic, SpvOpShiftRightLogical},
    [OP_EQUAL] = {SpvOpFOrdEqual, SpvOpIEqual, SpvOpIEqual, SpvOpLogicalEqual},
    [OP_NOT_EQUAL] = {SpvOpFUnordNotEqual, SpvOpINotEqual, SpvOpINotEqual, SpvOpLogicalNotEqual},
    [OP_LESS] = {SpvOpFOrdLessThan, SpvOpSLessThan, SpvOpULessThan},
    [OP_LESS_EQUAL] = {SpvOpFOrdLessThanEqual, SpvOpSLessThanEqual, SpvOpULessThanEqual},
    [OP_GREATER] = {SpvOpFOrdGreaterThan, SpvOpSGreaterThan, SpvOpUGreaterThan},
    [OP_GREATER_EQUAL] = {SpvOpFOrdGreaterThanEqual, SpvOpSGreaterThanEqual, SpvOpUGreaterThanEqual},
    [OP_NEGATE] = {SpvOpFNegate, SpvOpSNegate}, [OP_NOT] = EVERY(SpvOpLogicalNot), [OP_COMPLEMENT] = EVERY(SpvOpNot),
    [OP_CONVERT] = {SpvOpFConvert, SpvOpConvertSToF, SpvOpConvertUToF},

    [OP_ABS] = {GLSL(SpvGlslFAbs), GLSL(SpvGlslSAbs)}, [OP_SIGN] = {GLSL(SpvGlslFSign), GLSL(SpvGlslSSign)},
    [OP_CLAMP] = {GLSL(SpvGlslNClamp), GLSL(SpvGlslSClamp), GLSL(SpvGlslUClamp)},
    [OP_MAX] = {GLSL(SpvGlslFMax), GLSL(SpvGlslSMax), GLSL(SpvGlslUMax)},
    [OP_MIN] = {GLSL(SpvGlslFMin), GLSL(SpvGlslSMin), GLSL(SpvGlslUMin)},
    [OP_ACOS] = MATH(SpvGlslAcos), [OP_ACOSH] = MATH(SpvGlslAcosh), [OP_ASIN] = MATH(SpvGlslAsin),
    [OP_ASINH] = MATH(SpvGlslAsinh), [OP_ATAN] = MATH(SpvGlslAtan), [OP_ATANH] = MATH(SpvGlslAtanh),
    [OP_ATAN2] = MATH(SpvGlslAtan2), [OP_CEIL] = MATH(SpvGlslCeil), [OP_COS] = MATH(SpvGlslCos),
    [OP_COSH] = MATH(SpvGlslCosh), [OP_DEGREES] = MATH(SpvGlslDegrees), [OP_EXP] = MATH(SpvGlslExp),
    [OP_EXP2] = MATH(SpvGlslExp2), [OP_FLOOR] = MATH(SpvGlslFloor), [OP_FMA] = MATH(SpvGlslFma),
    [OP_FRACT] = MATH(SpvGlslFract), [OP_INVERSE_SQRT] = MATH(SpvGlslInverseSqrt), [OP_LDEXP] = MATH(SpvGlslLdexp),
    [OP_LOG] = MATH(SpvGlslLog), [OP_LOG2] = MATH(SpvGlslLog2), [OP_MIX] = MATH(SpvGlslFMix), [OP_POW] = MATH(SpvGlslPow),
    [OP_RADIANS] = MATH(SpvGlslRadians), [OP_ROUND] = MATH(SpvGlslRoundEven), [OP_SIN] = MATH(SpvGlslSin),
    [OP_SINH] = MATH(SpvGlslSinh), [OP_SMOOTHSTEP] = MATH(SpvGlslSmoothStep), [OP_SQRT] = MATH(SpvGlslSqrt),
    [OP_STEP] = MATH(SpvGlslStep), [OP_TAN] = MATH(SpvGlslTan), [OP_TANH] = MATH(SpvGlslTanh), [OP_TRUNC] = MATH(SpvGlslTrunc),
    [OP_QUANTIZE_TO_F16] = EVERY(SpvOpQuantizeToF16), [OP_SELECT] = EVERY(SpvOpSelect),

    [OP_COUNT_ONE_BITS] = EVERY(SpvOpBitCount), [OP_REVERSE_BITS] = EVERY(SpvOpBitReverse),
    [OP_EXTRACT_BITS] = {0, SpvOpBitFieldSExtract, SpvOpBitFieldUExtract}, [OP_INSERT_BITS] = EVERY(SpvOpBitFieldInsert),
    [OP_FIRST_LEADING_BIT] = {0, GLSL(SpvGlslFindSMsb), GLSL(SpvGlslFindUMsb)}, [OP_FIRST_TRAILING_BIT] = MATH(SpvGlslFindILsb),

    [OP_ALL] = EVERY(SpvOpAll), [OP_ANY] = EVERY(SpvOpAny), [OP_BITCAST] = EVERY(SpvOpBitcast), [OP_DOT] = EVERY(SpvOpDot),
    [OP_DOT4I8_PACKED] = EVERY(SpvOpSDot), [OP_DOT4U8_PACKED] = EVERY(SpvOpUDot), [OP_TRANSPOSE] = EVERY(SpvOpTranspose),
    [OP_CROSS] = MATH(SpvGlslCross), [OP_DETERMINANT] = MATH(SpvGlslDeterminant), [OP_DISTANCE] = MATH(SpvGlslDistance),
    [OP_FACE_FORWARD] = MATH(SpvGlslFaceForward), [OP_FREXP] = MATH(SpvGlslFrexpStruct), [OP_LENGTH] = MATH(SpvGlslLength),
    [OP_MODF] = MATH(SpvGlslModfStruct), [OP_NORMALIZE] = MATH(SpvGlslNormalize), [OP_REFLECT] = MATH(SpvGlslReflect),
    [OP_REFRACT] = MATH(SpvGlslRefract),

    [OP_PACK_4X8_SNORM] = MATH(SpvGlslPackSnorm4x8), [OP_PACK_4X8_UNORM] = MATH(SpvGlslPackUnorm4x8),
    [OP_PACK_2X16_SNORM] = MATH(SpvGlslPackSnorm2x16), [OP_PACK_2X16_UNORM] = MATH(SpvGlslPackUnorm2x16),
    [OP_PACK_2X16_FLOAT] = MATH(SpvGlslPackHalf2x16), [OP_UNPACK_4X8_SNORM] = MATH(SpvGlslUnpackSnorm4x8),
    [OP_UNPACK_4X8_UNORM] = MATH(SpvGlslUnpackUnorm4x8), [OP_UNPACK_2X16_SNORM] = MATH(SpvGlslUnpackSnorm2x16),
    [OP_UNPACK_2X16_UNORM] = MATH(SpvGlslUnpackUnorm2x16), [OP_UNPACK_2X16_FLOAT] = MATH(SpvGlslUnpackHalf2x16),

    [OP_DPDX] = EVERY(SpvOpDPdx), [OP_DPDX_COARSE] = EVERY(SpvOpDPdxCoarse), [OP_DPDX_FINE] = EVERY(SpvOpDPdxFine),
    [OP_DPDY] = EVERY(SpvOpDPdy), [OP_DPDY_COARSE] = EVERY(SpvOpDPdyCoarse), [OP_DPDY_FINE] = EVERY(SpvOpDPdyFine),
    [OP_FWIDTH] = EVERY(SpvOpFwidth), [OP_FWIDTH_COARSE] = EVERY(SpvOpFwidthCoarse), [OP_FWIDTH_FINE] = EVERY(SpvOpFwidthFine),
};
// clang-format on

#define OPCODE_COLUMN_ROW(c, name, text, traits, ...)    \
    [SCALAR_##name] = TRUTH & (traits)      ? FOR_BOOLS  \
                      : FLOATING & (traits) ? FOR_FLOATS \
                      : SIGNED & (traits)   ? FOR_SIGNED \
                                            : FOR_UNSIGNED,

OpcodeColumn opcode_column(Scalar scalar) {
    static const uint8_t columns[SCALAR_COUNT] = {SCALARS(OPCODE_COLUMN_ROW, 0)};
    return (OpcodeColumn)columns[scalar];
}

uint32_t operator_opcode(Writer *writer, uint32_t op, Scalar scalar) {
    uint32_t opcode = opcodes[op][opcode_column(scalar)];
    if (UNLIKELY(!opcode))
        refuse_op(writer, op);
    return opcode;
}

static uint32_t product_opcode(TypeId left, TypeId right) {
    if (is_scalar(right))
        return is_matrix(left) ? SpvOpMatrixTimesScalar : SpvOpVectorTimesScalar;
    return !is_matrix(left)   ? SpvOpVectorTimesMatrix
           : is_matrix(right) ? SpvOpMatrixTimesMatrix
                              : SpvOpMatrixTimesVector;
}

static uint32_t integer_conversion_opcode(Scalar from, Scalar to) {
    if (is_among(from, FLOATS))
        return is_signed_scalar(to) ? SpvOpConvertFToS : SpvOpConvertFToU;
    return is_signed_scalar(to) ? SpvOpSConvert : SpvOpUConvert;
}

static Id write_construction(Writer *writer, const Inst *inst, const Value *operands) {
    Words *parts = &writer->operations.parts;
    RESERVE(writer->context, *parts, inst->count);
    for (uint32_t i = 0; i < inst->count; i++)
        parts->items[i] = id_of(writer, operands[i]);
    return put_result(writer, SpvOpCompositeConstruct, type_id(writer, inst->type), parts->items,
                      inst->count);
}

static Id write_swizzle(Writer *writer, const Inst *inst, Id type, Id first, Id second) {
    uint32_t words[6] = {first, second};
    for (uint32_t i = 0; i < width_of(inst->type); i++) {
        uint32_t component = swizzle_component(inst->swizzle, i);
        words[i + 2] =
            component < 4 ? component : component - 4 + width_of(value_type(writer, inst->operands[0]));
    }
    return put_result(writer, SpvOpVectorShuffle, type, words, width_of(inst->type) + 2);
}

Id write_composite_operation(Writer *writer, const Inst *inst, const Value *operands) {
    if (inst->op == OP_CONSTRUCT)
        return write_construction(writer, inst, operands);
    Id first = id_of(writer, operands[0]);
    Id last = inst->count > 1 ? id_of(writer, operands[1]) : first;
    Id type = type_id(writer, inst->type);
    switch (inst->op) {
    case OP_SPLAT:
        return put_result(writer, SpvOpCompositeConstruct, type, (uint32_t[]){first, first, first, first},
                          is_vector(inst->type) ? width_of(inst->type) : 1);
    case OP_EXTRACT:
        return put_result(writer, SpvOpCompositeExtract, type, (uint32_t[]){first, inst->part}, 2);
    case OP_INSERT:
        return put_result(writer, SpvOpCompositeInsert, type, (uint32_t[]){last, first, inst->part}, 3);
    case OP_INDEX: return put_result(writer, SpvOpVectorExtractDynamic, type, (uint32_t[]){first, last}, 2);
    case OP_SWIZZLE: return write_swizzle(writer, inst, type, first, last);
    default: refuse_op(writer, inst->op);
    }
}

Id write_operation(Writer *writer, const Inst *inst, const Value *operands) {
    enum { EXTENDED_PREFIX = 2 };
    uint32_t words[EXTENDED_PREFIX + ANY_OPERAND_COUNT]; // only composites take any number
    uint32_t *ids = words + EXTENDED_PREFIX;
    uint32_t count = inst->count;
    for (uint32_t i = 0; i < count; i++)
        ids[i] = id_of(writer, operands[i]);
    Id type = type_id(writer, inst->type);
    Op op = (Op)inst->op;
    TypeId first = value_type(writer, operands[0]);
    const Type *shape = type_at(writer->pool, first);
    uint32_t opcode = operator_opcode(
        writer, op, shape->kind == KIND_SUBGROUP_MATRIX ? scalar_of(shape->element) : (Scalar)shape->scalar);
    if (opcode & IN_GLSL) {
        if (!writer->operations.glsl)
            writer->operations.glsl = new_id(writer);
        words[0] = writer->operations.glsl;
        words[1] = opcode - IN_GLSL;
        return put_result(writer, SpvOpExtInst, type, words, EXTENDED_PREFIX + count);
    }
    if (opcode == SpvOpFMul && (first != value_type(writer, operands[1]) || is_matrix(first))) {
        opcode = product_opcode(first, value_type(writer, operands[1]));
    } else if (op == OP_CONVERT && !has_components_among(inst->type, FLOATS)) {
        opcode = integer_conversion_opcode(scalar_of(first), scalar_of(inst->type));
    } else if (op == OP_SELECT) {
        return put_result(writer, opcode, type, (uint32_t[]){ids[2], ids[1], ids[0]}, 3);
    } else if (op == OP_DOT4I8_PACKED || op == OP_DOT4U8_PACKED) {
        ids[count++] = SpvPackedVectorFormatPackedVectorFormat4x8Bit;
        need(writer, NEEDS_DOT_PRODUCT);
        need(writer, NEEDS_PACKED_DOT_INPUT);
    }
    return put_result(writer, opcode, type, ids, count);
}

Id write_derivative(Writer *writer, const Inst *inst, const Value *operands) {
    if (inst->op != OP_DPDX && inst->op != OP_DPDY && inst->op != OP_FWIDTH)
        need(writer, NEEDS_DERIVATIVE_CONTROL);
    return write_operation(writer, inst, operands);
}
