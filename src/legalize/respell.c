// The operations that a target can avoid, each with what is written instead. The builder asks here before it
// adds one, so the code that lowering generates is covered too.

#include "legalize/respell.h"
#include "build/ranges.h"

enum { SIGNED_INTEGERS = CONCRETE_INTEGERS & SIGNED_SCALARS, U32S = SCALAR_BIT(U32) };

static Value apply_to_unsigned(Builder *builder, Op op, TypeId type, const Value *operands, uint32_t count) {
    // Where people read the result, a sum or product that cannot overflow stays as they wrote it.
    if (builder->target->keeps_variables && op != OP_NEGATE && scalar_of(type) == SCALAR_I32 &&
        (op == OP_SUBTRACT ? bound_of(builder, operands[0]) | bound_of(builder, operands[1])
                           : bound_of_result(builder, op, type, operands, count)) <= INT32_MAX)
        return NO_VALUE;
    Value left = as_unsigned(builder, operands[0]);
    Value result = count == 1 ? build_binary(builder, OP_SUBTRACT,
                                             zero_constant(builder->pool, type_of(builder, left)), left)
                              : build_binary(builder, op, left, as_unsigned(builder, operands[1]));
    return build_unary(builder, OP_BITCAST, type, result);
}

static Value apply_to_components(Builder *builder, Op op, TypeId type, const Value *operands,
                                 uint32_t count) {
    if (is_scalar(type))
        return NO_VALUE;
    Value results[4];
    for (uint32_t component = 0; component < width_of(type); component++) {
        Value scalars[3];
        for (uint32_t i = 0; i < count; i++)
            scalars[i] = build_extract(builder, operands[i], component);
        results[component] = build(builder, op, scalar_type(scalar_of(type)), 0, scalars, count);
    }
    return build(builder, OP_CONSTRUCT, type, 0, results, width_of(type));
}

static Value compare_with_one(Builder *builder, Op op, const Value *operands) {
    bool is_unsigned = has_components_among(type_of(builder, operands[0]), U32S | SCALAR_BIT(U64));
    for (uint32_t side = 0; side < 2 && is_unsigned; side++)
        if (is_constant(operands[side]) && is_zero(builder->pool, operands[side]))
            return build_with_integer(builder, op == OP_EQUAL ? OP_LESS : OP_GREATER_EQUAL, operands[!side],
                                      1);
    return NO_VALUE;
}

static Value change_sign_bit(Builder *builder, Op op, TypeId type, const Value *operands) {
    if (type_of(builder, operands[0]) != type) // the length of a vector
        return NO_VALUE;
    uint32_t signs = scalar_of(type) == SCALAR_F16 ? 0x80008000U : 0x80000000U;
    Value words =
        to_words(builder, op == OP_DISTANCE ? build_binary(builder, OP_SUBTRACT, operands[0], operands[1])
                                            : operands[0]);
    return from_words(builder, type,
                      op == OP_NEGATE ? build_with_integer(builder, OP_XOR, words, signs)
                                      : build_with_integer(builder, OP_AND, words, ~signs));
}

static Value pack_normalized(Builder *builder, bool is_signed, Value floats) {
    Value low = real_constant(builder->pool, TYPE_VEC4F, is_signed ? -1 : 0);
    floats = build_ternary(builder, OP_CLAMP, floats, low, real_constant(builder->pool, TYPE_VEC4F, 1));
    floats = build_with_real(builder, OP_MULTIPLY, floats, is_signed ? 127 : 255);
    floats = build_unary(builder, OP_FLOOR, TYPE_VEC4F, build_with_real(builder, OP_ADD, floats, 0.5));
    Value bytes =
        as_u32(builder, build_unary(builder, OP_CONVERT, is_signed ? TYPE_VEC4I : TYPE_VEC4U, floats));
    return pack_bytes(builder, build_with_integer(builder, OP_AND, bytes, 255));
}

static Value unpack_normalized(Builder *builder, bool is_signed, Value word) {
    Value bytes = unpack_bytes(builder, is_signed ? TYPE_VEC4I : TYPE_VEC4U, word);
    Value floats = build_with_real(builder, OP_DIVIDE, build_unary(builder, OP_CONVERT, TYPE_VEC4F, bytes),
                                   is_signed ? 127 : 255);
    return is_signed ? build_with_real(builder, OP_MAX, floats, -1) : floats;
}

static Value respell(Builder *builder, Op op, TypeId type, const Value *operands, uint32_t count) {
    if (has_components_among(type, SIGNED_INTEGERS))
        return apply_to_unsigned(builder, op, type, operands, count);
    switch (op) {
    case OP_EQUAL:
    case OP_NOT_EQUAL: return compare_with_one(builder, op, operands);
    case OP_CLAMP:
        if (scalar_of(type) == SCALAR_F16 && avoids(builder->target, AVOID_F16_CLAMPS) &&
            (is_scalar(type) || !avoids(builder->target, AVOID_VECTOR_EXTREMES)))
            return build_binary(builder, OP_MIN, build_binary(builder, OP_MAX, operands[0], operands[1]),
                                operands[2]);
        return apply_to_components(builder, op, type, operands, count);
    case OP_MIN:
    case OP_MAX:
    case OP_QUANTIZE_TO_F16: return apply_to_components(builder, op, type, operands, count);
    case OP_PACK_4X8_SNORM:
    case OP_PACK_4X8_UNORM: return pack_normalized(builder, op == OP_PACK_4X8_SNORM, operands[0]);
    case OP_UNPACK_4X8_SNORM:
    case OP_UNPACK_4X8_UNORM: return unpack_normalized(builder, op == OP_UNPACK_4X8_SNORM, operands[0]);
    default: return change_sign_bit(builder, op, type, operands);
    }
}

void start_respelling(Builder *builder) {
    static const struct {
        Avoidance avoidance;
        uint32_t scalars; // of the result
        uint16_t count;
        uint16_t ops[5];
    } rows[] = {
        {AVOID_SIGNED_OVERFLOW,
         SIGNED_INTEGERS,
         5,
         {OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_SHIFT_LEFT, OP_NEGATE}},
        {AVOID_UNSIGNED_ZERO_TESTS, BOOLS, 2, {OP_EQUAL, OP_NOT_EQUAL}},
        {AVOID_VECTOR_EXTREMES, CONCRETE_FLOATS, 3, {OP_MIN, OP_MAX, OP_CLAMP}},
        {AVOID_VECTOR_QUANTIZING, CONCRETE_FLOATS, 1, {OP_QUANTIZE_TO_F16}},
        {AVOID_F16_CLAMPS, SCALAR_BIT(F16), 1, {OP_CLAMP}},
        {AVOID_FLOAT_SIGNS, NARROW_FLOATS, 4, {OP_NEGATE, OP_ABS, OP_LENGTH, OP_DISTANCE}},
        {AVOID_NORMALIZED_BYTES, U32S, 2, {OP_PACK_4X8_SNORM, OP_PACK_4X8_UNORM}},
        {AVOID_NORMALIZED_BYTES, CONCRETE_FLOATS, 2, {OP_UNPACK_4X8_SNORM, OP_UNPACK_4X8_UNORM}},
    };
    for (uint32_t i = 0; i < COUNT_OF(rows); i++)
        for (uint32_t j = 0; j < rows[i].count && avoids(builder->target, rows[i].avoidance); j++)
            builder->respelled[rows[i].ops[j]] |= rows[i].scalars;
    builder->respell = respell;
}
