// Instructions that compute a value from values. Most are one of WGSL's ops, by a table, and the op's own
// signature then checks their operands and gives them the sign that it needs.

#include "read/instructions.h"

typedef struct OperationRow {
    uint16_t op;
    uint8_t reading; // 0 where there is no row
    uint8_t helper;  // of an OP_HELPER
    bool is_negated;
} OperationRow;

// clang-format off
#define ON_FLOATS(name) {OP_##name, .reading = AS_FLOAT}
#define ON_BOOLS(name) {OP_##name, .reading = AS_BOOL}
#define ON_INTEGERS(name) {OP_##name, .reading = AS_INTEGER}
#define ON_SIGNED(name) {OP_##name, .reading = AS_SIGNED}
#define ON_UNSIGNED(name) {OP_##name, .reading = AS_UNSIGNED}
#define UNORDERED(opposite) {OP_##opposite, AS_FLOAT, .is_negated = true}
#define HELPED(name, reading) {OP_HELPER, reading, .helper = HELPER_##name}

// WGSL promises nothing of a NaN in `==` and `!=`, so both kinds of each are those.
static const OperationRow core_operations[] = {
    [SpvOpFNegate] = ON_FLOATS(NEGATE), [SpvOpFAdd] = ON_FLOATS(ADD), [SpvOpFSub] = ON_FLOATS(SUBTRACT),
    [SpvOpFMul] = ON_FLOATS(MULTIPLY), [SpvOpFDiv] = ON_FLOATS(DIVIDE), [SpvOpFRem] = ON_FLOATS(REMAINDER),
    [SpvOpFMod] = HELPED(FLOORED_MOD, AS_FLOAT), [SpvOpDot] = ON_FLOATS(DOT),
    [SpvOpQuantizeToF16] = ON_FLOATS(QUANTIZE_TO_F16),
    [SpvOpIsNan] = HELPED(IS_NAN, AS_FLOAT), [SpvOpIsInf] = HELPED(IS_INF, AS_FLOAT),

    [SpvOpSNegate] = ON_SIGNED(NEGATE), [SpvOpIAdd] = ON_INTEGERS(ADD), [SpvOpISub] = ON_INTEGERS(SUBTRACT),
    [SpvOpIMul] = ON_INTEGERS(MULTIPLY), [SpvOpSDiv] = ON_SIGNED(DIVIDE), [SpvOpUDiv] = ON_UNSIGNED(DIVIDE),
    [SpvOpSRem] = ON_SIGNED(REMAINDER), [SpvOpUMod] = ON_UNSIGNED(REMAINDER), [SpvOpSMod] = HELPED(SIGNED_MOD, AS_SIGNED),
    [SpvOpNot] = ON_INTEGERS(COMPLEMENT), [SpvOpBitwiseAnd] = ON_INTEGERS(AND), [SpvOpBitwiseOr] = ON_INTEGERS(OR),
    [SpvOpBitwiseXor] = ON_INTEGERS(XOR), [SpvOpShiftLeftLogical] = ON_INTEGERS(SHIFT_LEFT),
    [SpvOpShiftRightLogical] = ON_UNSIGNED(SHIFT_RIGHT), [SpvOpShiftRightArithmetic] = ON_SIGNED(SHIFT_RIGHT),
    [SpvOpBitCount] = ON_INTEGERS(COUNT_ONE_BITS), [SpvOpBitReverse] = ON_INTEGERS(REVERSE_BITS),
    [SpvOpBitFieldInsert] = ON_INTEGERS(INSERT_BITS), [SpvOpBitFieldSExtract] = ON_SIGNED(EXTRACT_BITS),
    [SpvOpBitFieldUExtract] = ON_UNSIGNED(EXTRACT_BITS),

    [SpvOpLogicalNot] = ON_BOOLS(NOT), [SpvOpLogicalAnd] = ON_BOOLS(AND), [SpvOpLogicalOr] = ON_BOOLS(OR),
    [SpvOpLogicalEqual] = ON_BOOLS(EQUAL), [SpvOpLogicalNotEqual] = ON_BOOLS(NOT_EQUAL),
    [SpvOpAll] = ON_BOOLS(ALL), [SpvOpAny] = ON_BOOLS(ANY),

    [SpvOpIEqual] = ON_INTEGERS(EQUAL), [SpvOpINotEqual] = ON_INTEGERS(NOT_EQUAL),
    [SpvOpSLessThan] = ON_SIGNED(LESS), [SpvOpSLessThanEqual] = ON_SIGNED(LESS_EQUAL),
    [SpvOpSGreaterThan] = ON_SIGNED(GREATER), [SpvOpSGreaterThanEqual] = ON_SIGNED(GREATER_EQUAL),
    [SpvOpULessThan] = ON_UNSIGNED(LESS), [SpvOpULessThanEqual] = ON_UNSIGNED(LESS_EQUAL),
    [SpvOpUGreaterThan] = ON_UNSIGNED(GREATER), [SpvOpUGreaterThanEqual] = ON_UNSIGNED(GREATER_EQUAL),
    [SpvOpFOrdEqual] = ON_FLOATS(EQUAL), [SpvOpFOrdNotEqual] = ON_FLOATS(NOT_EQUAL),
    [SpvOpFOrdLessThan] = ON_FLOATS(LESS), [SpvOpFOrdLessThanEqual] = ON_FLOATS(LESS_EQUAL),
    [SpvOpFOrdGreaterThan] = ON_FLOATS(GREATER), [SpvOpFOrdGreaterThanEqual] = ON_FLOATS(GREATER_EQUAL),
    [SpvOpFUnordEqual] = ON_FLOATS(EQUAL), [SpvOpFUnordNotEqual] = ON_FLOATS(NOT_EQUAL),
    [SpvOpFUnordLessThan] = UNORDERED(GREATER_EQUAL), [SpvOpFUnordLessThanEqual] = UNORDERED(GREATER),
    [SpvOpFUnordGreaterThan] = UNORDERED(LESS_EQUAL), [SpvOpFUnordGreaterThanEqual] = UNORDERED(LESS),

    [SpvOpDPdx] = ON_FLOATS(DPDX), [SpvOpDPdxCoarse] = ON_FLOATS(DPDX_COARSE), [SpvOpDPdxFine] = ON_FLOATS(DPDX_FINE),
    [SpvOpDPdy] = ON_FLOATS(DPDY), [SpvOpDPdyCoarse] = ON_FLOATS(DPDY_COARSE), [SpvOpDPdyFine] = ON_FLOATS(DPDY_FINE),
    [SpvOpFwidth] = ON_FLOATS(FWIDTH), [SpvOpFwidthCoarse] = ON_FLOATS(FWIDTH_COARSE),
    [SpvOpFwidthFine] = ON_FLOATS(FWIDTH_FINE),
};

static const OperationRow glsl_operations[] = {
    [SpvGlslRound] = ON_FLOATS(ROUND), [SpvGlslRoundEven] = ON_FLOATS(ROUND), [SpvGlslTrunc] = ON_FLOATS(TRUNC),
    [SpvGlslFloor] = ON_FLOATS(FLOOR), [SpvGlslCeil] = ON_FLOATS(CEIL), [SpvGlslFract] = ON_FLOATS(FRACT),
    [SpvGlslFAbs] = ON_FLOATS(ABS), [SpvGlslSAbs] = ON_SIGNED(ABS), [SpvGlslFSign] = ON_FLOATS(SIGN),
    [SpvGlslSSign] = ON_SIGNED(SIGN), [SpvGlslRadians] = ON_FLOATS(RADIANS), [SpvGlslDegrees] = ON_FLOATS(DEGREES),
    [SpvGlslSin] = ON_FLOATS(SIN), [SpvGlslCos] = ON_FLOATS(COS), [SpvGlslTan] = ON_FLOATS(TAN),
    [SpvGlslAsin] = ON_FLOATS(ASIN), [SpvGlslAcos] = ON_FLOATS(ACOS), [SpvGlslAtan] = ON_FLOATS(ATAN),
    [SpvGlslSinh] = ON_FLOATS(SINH), [SpvGlslCosh] = ON_FLOATS(COSH), [SpvGlslTanh] = ON_FLOATS(TANH),
    [SpvGlslAsinh] = ON_FLOATS(ASINH), [SpvGlslAcosh] = ON_FLOATS(ACOSH), [SpvGlslAtanh] = ON_FLOATS(ATANH),
    [SpvGlslAtan2] = ON_FLOATS(ATAN2), [SpvGlslPow] = ON_FLOATS(POW), [SpvGlslExp] = ON_FLOATS(EXP),
    [SpvGlslLog] = ON_FLOATS(LOG), [SpvGlslExp2] = ON_FLOATS(EXP2), [SpvGlslLog2] = ON_FLOATS(LOG2),
    [SpvGlslSqrt] = ON_FLOATS(SQRT), [SpvGlslInverseSqrt] = ON_FLOATS(INVERSE_SQRT),
    [SpvGlslFMin] = ON_FLOATS(MIN), [SpvGlslNMin] = ON_FLOATS(MIN), [SpvGlslSMin] = ON_SIGNED(MIN), [SpvGlslUMin] = ON_UNSIGNED(MIN),
    [SpvGlslFMax] = ON_FLOATS(MAX), [SpvGlslNMax] = ON_FLOATS(MAX), [SpvGlslSMax] = ON_SIGNED(MAX), [SpvGlslUMax] = ON_UNSIGNED(MAX),
    [SpvGlslFClamp] = ON_FLOATS(CLAMP), [SpvGlslNClamp] = ON_FLOATS(CLAMP), [SpvGlslSClamp] = ON_SIGNED(CLAMP),
    [SpvGlslUClamp] = ON_UNSIGNED(CLAMP), [SpvGlslFMix] = ON_FLOATS(MIX), [SpvGlslStep] = ON_FLOATS(STEP),
    [SpvGlslSmoothStep] = ON_FLOATS(SMOOTHSTEP), [SpvGlslFma] = ON_FLOATS(FMA), [SpvGlslLdexp] = ON_FLOATS(LDEXP),
    [SpvGlslModf] = ON_FLOATS(MODF), [SpvGlslModfStruct] = ON_FLOATS(MODF), [SpvGlslFrexp] = ON_FLOATS(FREXP),
    [SpvGlslFrexpStruct] = ON_FLOATS(FREXP),

    [SpvGlslDeterminant] = ON_FLOATS(DETERMINANT), [SpvGlslMatrixInverse] = HELPED(INVERSE, AS_FLOAT),
    [SpvGlslLength] = ON_FLOATS(LENGTH), [SpvGlslDistance] = ON_FLOATS(DISTANCE), [SpvGlslCross] = ON_FLOATS(CROSS),
    [SpvGlslNormalize] = ON_FLOATS(NORMALIZE), [SpvGlslFaceForward] = ON_FLOATS(FACE_FORWARD),
    [SpvGlslReflect] = ON_FLOATS(REFLECT), [SpvGlslRefract] = ON_FLOATS(REFRACT),

    [SpvGlslFindILsb] = ON_INTEGERS(FIRST_TRAILING_BIT), [SpvGlslFindSMsb] = ON_SIGNED(FIRST_LEADING_BIT),
    [SpvGlslFindUMsb] = ON_UNSIGNED(FIRST_LEADING_BIT),
    [SpvGlslPackSnorm4x8] = ON_FLOATS(PACK_4X8_SNORM), [SpvGlslPackUnorm4x8] = ON_FLOATS(PACK_4X8_UNORM),
    [SpvGlslPackSnorm2x16] = ON_FLOATS(PACK_2X16_SNORM), [SpvGlslPackUnorm2x16] = ON_FLOATS(PACK_2X16_UNORM),
    [SpvGlslPackHalf2x16] = ON_FLOATS(PACK_2X16_FLOAT), [SpvGlslUnpackSnorm4x8] = ON_UNSIGNED(UNPACK_4X8_SNORM),
    [SpvGlslUnpackUnorm4x8] = ON_UNSIGNED(UNPACK_4X8_UNORM), [SpvGlslUnpackSnorm2x16] = ON_UNSIGNED(UNPACK_2X16_SNORM),
    [SpvGlslUnpackUnorm2x16] = ON_UNSIGNED(UNPACK_2X16_UNORM), [SpvGlslUnpackHalf2x16] = ON_UNSIGNED(UNPACK_2X16_FLOAT),
};
// clang-format on

// ---- Signatures ----

static const Overload *signature_of_row(OperationRow row) {
    static const Overload unary = {{LIKE_T}, LIKE_T, NUMBERS | BOOLS, 0};
    static const Overload binary = {{LIKE_T, LIKE_T}, LIKE_T, NUMBERS | BOOLS, 0};
    static const Overload shift = {{LIKE_T, LIKE_TEXEL_COORDINATES}, LIKE_T, INTEGERS, 0};
    static const Overload comparison = {{LIKE_T, LIKE_T}, LIKE_CONDITIONS, NUMBERS | BOOLS, 0};
    static const Overload test = {{LIKE_T}, LIKE_CONDITIONS, FLOATS, 0};
    static const Overload inverse = {{LIKE_SQUARE}, LIKE_SQUARE, FLOATS, 0};
    if (is_builtin_op(row.op))
        return builtin_of(row.op)->overloads;
    if (row.helper == HELPER_IS_NAN || row.helper == HELPER_IS_INF)
        return &test;
    return row.helper == HELPER_INVERSE        ? &inverse
           : is_comparison(row.op)             ? &comparison
           : family_of(row.op) == FAMILY_UNARY ? &unary
           : family_of(row.op) == FAMILY_SHIFT ? &shift
                                               : &binary;
}

// With this type for the first operand; TYPE_VOID if that cannot be.
static TypeId type_like(Reader *reader, uint32_t pattern, TypeId first) {
    if (pattern < FIXED_TYPE_COUNT)
        return pattern;
    if (is_matrix(first)) {
        const Type *matrix = type_at(reader->pool, first);
        return pattern == LIKE_SCALAR ? scalar_type(matrix->scalar)
               : pattern == LIKE_SQUARE && matrix->count == width_of(matrix->element) ? first
                                                                                      : TYPE_VOID;
    }
    switch (pattern) {
    case LIKE_T: return first;
    case LIKE_VECTOR: return is_vector(first) ? first : TYPE_VOID;
    case LIKE_VEC3: return vector_type(scalar_of(first), 3);
    case LIKE_SCALAR: return scalar_type(scalar_of(first));
    case LIKE_CONDITIONS: return vector_type(SCALAR_BOOL, width_of(first));
    case LIKE_EXPONENT: return vector_type(SCALAR_I32, width_of(first));
    case LIKE_TEXEL_COORDINATES:
        return vector_type(SCALAR_U32, width_of(first)); // stands for a shift's count
    case LIKE_INTEGER: return TYPE_U32;
    case LIKE_FREXP:
    case LIKE_MODF:
        return result_struct_type(reader->pool, pattern == LIKE_FREXP ? STRUCT_FREXP : STRUCT_MODF, first);
    default: return TYPE_VOID;
    }
}

// The type that the first operand is to have. Where the sign does not matter, it is the result's.
static TypeId working_type(Reader *reader, Reading reading, uint32_t scalars, TypeId own, TypeId result) {
    uint32_t wanted = reading == AS_FLOAT   ? FLOATS
                      : reading == AS_BOOL  ? BOOLS
                      : reading == AS_IT_IS ? NUMBERS
                                            : INTEGERS;
    if (!is_scalar_vector_or_matrix(own) ||
        !is_among(type_at(reader->pool, own)->scalar, scalars ? wanted & scalars : wanted))
        refuse_invalid(reader, "it cannot take an operand of this type");
    if (reading == AS_SIGNED || reading == AS_UNSIGNED)
        return vector_type(reading == AS_SIGNED ? SCALAR_I32 : SCALAR_U32, width_of(own));
    return reading == AS_INTEGER && has_components_among(result, INTEGERS)
               ? vector_type(scalar_of(result), width_of(own))
               : own;
}

static bool is_filled_with(Reader *reader, Value value, double number) {
    return is_constant(value) && value == real_constant(reader->pool, raw_type(reader, value), number);
}

static Value add_row(Reader *reader, OperationRow row, TypeId type, const Value *operands, uint32_t count) {
    if (row.op == OP_CLAMP && row.reading == AS_FLOAT && is_filled_with(reader, operands[1], 0) &&
        is_filled_with(reader, operands[2], 1))
        return add_unary(reader, OP_SATURATE, type, operands[0]);
    if (row.op == OP_ADD && row.reading == AS_INTEGER && is_constant(operands[1]) &&
        is_zero(reader->pool, operands[1]))
        return operands[0]; // how glslang changes the sign of a specialisation constant
    if (row.op == OP_NOT)
        return add_not(reader, operands[0]);
    if (row.helper == HELPER_SIGNED_MOD && reader->is_in_override) // where no function can be called
        return add_binary(reader, OP_REMAINDER,
                          add_binary(reader, OP_ADD,
                                     add_binary(reader, OP_REMAINDER, operands[0], operands[1]), operands[1]),
                          operands[1]);
    Value value = add_computed(reader, (Op)row.op, type, row.helper, operands, count);
    return row.is_negated ? add_not(reader, value) : value;
}

static Value apply_row(Reader *reader, OperationRow row, TypeId type, uint32_t first) {
    const Overload *signature = signature_of_row(row);
    Value operands[4] = {own_value(reader, first)};
    TypeId own = raw_type(reader, operands[0]);
    // WGSL lacks some functions for scalars, and subgroup operations for bools.
    bool widens = signature->parameters[0] == LIKE_VECTOR && is_scalar(own) && row.op != OP_DOT;
    bool counts_bools = is_subgroup_op(row.op) && signature->scalars && has_components_among(own, BOOLS);
    if (counts_bools)
        operands[0] = add_unary(reader, OP_CONVERT, vector_type(SCALAR_U32, width_of(own)), operands[0]);
    TypeId working =
        working_type(reader, (Reading)row.reading, signature->scalars, raw_type(reader, operands[0]), type);
    TypeId shape = widens ? vector_type(scalar_of(working), 2) : working;
    uint32_t count = 0;
    for (; count < COUNT_OF(operands) && signature->parameters[count]; count++) {
        Value operand = count ? own_value(reader, first + count) : operands[0];
        if (widens && signature->parameters[count] == LIKE_VECTOR)
            operand =
                construct_from(reader, shape, (Value[]){operand, zero_constant(reader->pool, working)}, 2);
        operands[count] = as_type(reader, operand, type_like(reader, signature->parameters[count], shape));
    }
    Value value = add_row(reader, row, type_like(reader, signature->result, shape), operands, count);
    return widens         ? extract_part(reader, value, 0)
           : counts_bools ? add_unary(reader, OP_CONVERT, own, value)
                          : value;
}

Value apply_op(Reader *reader, Op op, Reading reading, TypeId type, uint32_t first) {
    return apply_row(reader, (OperationRow){(uint16_t)op, .reading = (uint8_t)reading}, type, first);
}

// ---- Conversions and selections ----

static Value read_conversion(Reader *reader, Reading from, Reading to, TypeId type, uint32_t first) {
    Value value = own_value(reader, first);
    TypeId source = working_type(reader, from, 0, raw_type(reader, value), TYPE_VOID);
    TypeId result = working_type(reader, to, 0, type, TYPE_VOID);
    if (is_matrix(source) || is_matrix(result) || width_of(source) != width_of(result))
        refuse_invalid(reader, "its operand and result must have the same number of components");
    value = as_type(reader, value, source);
    return source == result ? value : add_unary(reader, OP_CONVERT, result, value);
}

static Value read_bitcast(Reader *reader, TypeId type, uint32_t first) {
    Value value = own_value(reader, first);
    TypeId own = raw_type(reader, value);
    if (!has_components_among(own, NUMBERS) || !has_components_among(type, NUMBERS) ||
        type_at(reader->pool, own)->size != type_at(reader->pool, type)->size)
        refuse_invalid(reader, "it takes and gives numbers of the same size");
    return own == type || (has_components_among(own, INTEGERS) && has_components_among(type, INTEGERS))
               ? as_type(reader, value, type)
               : add_unary(reader, OP_BITCAST, type, value);
}

// WGSL's `select` takes only scalars and vectors.
static Value select_by_branch(Reader *reader, TypeId type, Value condition, const Value *choices) {
    Value chosen = add_variable_of(reader, type, (Name){0}, 0);
    add_store(reader, chosen, choices[0]);
    add_control(reader, OP_IF, as_type(reader, condition, TYPE_BOOL));
    add_store(reader, chosen, choices[1]);
    add_control(reader, OP_ELSE, NO_VALUE);
    add_control(reader, OP_END_IF, NO_VALUE);
    return add_load(reader, chosen);
}

static Value read_selection(Reader *reader, TypeId type, uint32_t first) {
    Value operands[3];
    for (uint32_t i = 0; i < 3; i++)
        operands[2 - i] = i ? as_type(reader, own_value(reader, first + i), type) : own_value(reader, first);
    if (!is_scalar_or_vector(type))
        return select_by_branch(reader, type, operands[2], operands);
    TypeId conditions = vector_type(SCALAR_BOOL, width_of(type));
    if (raw_type(reader, operands[2]) != TYPE_BOOL)
        as_type(reader, operands[2], conditions);
    bool converts =
        is_constant(operands[0]) && is_zero(reader->pool, operands[0]) && is_constant(operands[1]) &&
        raw_type(reader, operands[2]) == conditions && has_components_among(type, NUMBERS) &&
        (has_components_among(type, FLOATS) ? is_filled_with(reader, operands[1], 1)
                                            : operands[1] == integer_constant(reader->pool, type, 1));
    return converts ? add_unary(reader, OP_CONVERT, type, operands[2])
                    : add_computed(reader, OP_SELECT, type, 0, operands, 3);
}

// ---- Products ----

// A vector counts as a row on the left, and as a column on the right.
static TypeId product_type(Reader *reader, TypeId left, TypeId right) {
    const Type *a = type_at(reader->pool, left);
    const Type *b = type_at(reader->pool, right);
    bool fits = is_scalar_vector_or_matrix(left) && is_scalar_vector_or_matrix(right) && !is_scalar(left) &&
                is_among(a->scalar, FLOATS) && a->scalar == b->scalar &&
                (is_scalar(right) || ((is_matrix(left) || is_matrix(right)) &&
                                      a->count == width_of(is_matrix(right) ? b->element : right)));
    if (!fits)
        refuse_invalid(reader, "its operands cannot be multiplied");
    return is_scalar(right)   ? left
           : is_vector(right) ? a->element
           : is_vector(left)  ? vector_type(a->scalar, b->count)
                              : matrix_type(a->scalar, b->count, width_of(a->element));
}

static Value multiply_linearly(Reader *reader, Value left, Value right) {
    return add_computed(reader, OP_MULTIPLY,
                        product_type(reader, raw_type(reader, left), raw_type(reader, right)), 0,
                        (Value[]){left, right}, 2);
}

// What is to be multiplied in the other order, or NO_VALUE if that would take a `transpose`.
static Value turned_factor(const Reader *reader, Value factor) {
    const Inst *inst = raw_inst(reader, factor);
    return inst->op == OP_TRANSPOSE              ? inst->operands[0]
           : is_vector(raw_type(reader, factor)) ? factor
                                                 : NO_VALUE;
}

// Compilers of HLSL transpose each matrix and swap each product. This undoes both.
static Value read_product(Reader *reader, uint32_t first) {
    Value left = own_value(reader, first);
    Value right = own_value(reader, first + 1);
    TypeId type = product_type(reader, raw_type(reader, left), raw_type(reader, right));
    if (!turned_factor(reader, left) || !turned_factor(reader, right))
        return multiply_linearly(reader, left, right);
    Value product = multiply_linearly(reader, turned_factor(reader, right), turned_factor(reader, left));
    return is_matrix(type) ? transpose_of(reader, product) : product;
}

static Value read_outer_product(Reader *reader, TypeId type, uint32_t first) {
    Value column = own_value(reader, first);
    Value row = own_value(reader, first + 1);
    Value columns[4];
    uint32_t count = is_matrix(type) ? type_at(reader->pool, type)->count : 0;
    for (uint32_t i = 0; i < count; i++)
        columns[i] = multiply_linearly(reader, column, extract_part(reader, row, i));
    return construct_from(reader, type, columns, count);
}

static Value read_transpose(Reader *reader, uint32_t first) {
    Value matrix = own_value(reader, first);
    if (!is_matrix(raw_type(reader, matrix)))
        refuse_invalid(reader, "it takes a matrix");
    return transpose_of(reader, matrix);
}

static Value read_integer_dot(Reader *reader, bool is_signed, TypeId type, uint32_t first) {
    if (length_at(reader, reader->at) > first + 2)
        return apply_op(reader, is_signed ? OP_DOT4I8_PACKED : OP_DOT4U8_PACKED, AS_UNSIGNED, type, first);
    return apply_op(reader, OP_DOT, is_signed ? AS_SIGNED : AS_UNSIGNED, type, first);
}

// ---- Results in two parts ----

static Value pair_up(Reader *reader, TypeId type, Value first, Value second) {
    if (kind_of(reader->pool, type) != KIND_STRUCT || type_at(reader->pool, type)->count != 2)
        refuse_invalid(reader, "its result must be a struct of two members");
    Value parts[2];
    parts[0] = as_type(reader, first, part_type(reader->pool, type, 0));
    parts[1] = as_type(reader, second, part_type(reader->pool, type, 1));
    return construct_from(reader, type, parts, 2);
}

static Value read_wide_arithmetic(Reader *reader, uint32_t opcode, TypeId type, uint32_t first) {
    Value left = own_value(reader, first);
    TypeId working = working_type(reader, opcode == SpvOpSMulExtended ? AS_SIGNED : AS_UNSIGNED, 0,
                                  raw_type(reader, left), TYPE_VOID);
    left = as_type(reader, left, working);
    Value right = as_type(reader, own_value(reader, first + 1), working);
    bool adds = opcode == SpvOpIAddCarry;
    if (adds || opcode == SpvOpISubBorrow) {
        Value low = add_binary(reader, adds ? OP_ADD : OP_SUBTRACT, left, right);
        return pair_up(
            reader, type, low,
            add_unary(reader, OP_CONVERT, working, add_binary(reader, OP_LESS, adds ? low : left, right)));
    }
    Value low = add_binary(reader, OP_MULTIPLY, left, right);
    return pair_up(reader, type, low,
                   add_inst(reader, OP_HELPER, working,
                            opcode == SpvOpSMulExtended ? HELPER_SIGNED_HIGH_PRODUCT : HELPER_HIGH_PRODUCT,
                            (Value[]){left, right}, 2));
}

// ---- Any operation ----

Value read_glsl_instruction(Reader *reader, TypeId type) {
    enum { FIRST = 5 };
    uint32_t number = own_word(reader, FIRST - 1);
    if (number >= COUNT_OF(glsl_operations) || !glsl_operations[number].reading)
        refuse_unwritable(reader, "%s of GLSL.std.450", enumerant_name(reader, ENUM_GLSL, number));
    Value value = apply_row(reader, glsl_operations[number], type, FIRST);
    if (family_of(glsl_operations[number].op) != FAMILY_SPLITTING)
        return value;
    Value fraction = extract_part(reader, value, 0); // here, since WGSL has no name for the type of both
    Value rest = extract_part(reader, value, 1);
    if (number != SpvGlslModf && number != SpvGlslFrexp)
        return pair_up(reader, type, fraction, rest);
    store_place(reader, place_of(reader, own_entity(reader, FIRST + 1)), rest);
    return fraction;
}

Value read_operation(Reader *reader, uint32_t opcode, TypeId type, uint32_t first) {
    if (opcode < COUNT_OF(core_operations) && core_operations[opcode].reading)
        return apply_row(reader, core_operations[opcode], type, first);
    switch (opcode) {
    case SpvOpConvertFToS: return read_conversion(reader, AS_FLOAT, AS_SIGNED, type, first);
    case SpvOpConvertFToU: return read_conversion(reader, AS_FLOAT, AS_UNSIGNED, type, first);
    case SpvOpConvertSToF: return read_conversion(reader, AS_SIGNED, AS_FLOAT, type, first);
    case SpvOpConvertUToF: return read_conversion(reader, AS_UNSIGNED, AS_FLOAT, type, first);
    case SpvOpFConvert: return read_conversion(reader, AS_FLOAT, AS_FLOAT, type, first);
    case SpvOpSConvert:
    case SpvOpUConvert: return read_conversion(reader, AS_INTEGER, AS_INTEGER, type, first);
    case SpvOpBitcast: return read_bitcast(reader, type, first);
    case SpvOpSelect: return read_selection(reader, type, first);
    case SpvOpVectorTimesScalar:
    case SpvOpMatrixTimesScalar:
    case SpvOpVectorTimesMatrix:
    case SpvOpMatrixTimesVector:
    case SpvOpMatrixTimesMatrix: return read_product(reader, first);
    case SpvOpOuterProduct: return read_outer_product(reader, type, first);
    case SpvOpTranspose: return read_transpose(reader, first);
    case SpvOpSDot:
    case SpvOpUDot: return read_integer_dot(reader, opcode == SpvOpSDot, type, first);
    case SpvOpIAddCarry:
    case SpvOpISubBorrow:
    case SpvOpUMulExtended:
    case SpvOpSMulExtended: return read_wide_arithmetic(reader, opcode, type, first);
    default: break;
    }
    Value value = read_composite_operation(reader, opcode, type, first);
    if (!value)
        refuse_unwritable(reader, "this instruction");
    return value;
}
