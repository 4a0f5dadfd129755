// Operations that some drivers get wrong, said in another way. The builder asks here before it adds an
// operation, so code that lowering generates is covered too. docs/output.md has the faults.

#include "lower/lowerer.h"

// ---- Floats as bits ----

// The words of a scalar or vector of f32 or f16. An odd f16 is paired with zero.
static Value to_words(Lowerer *lowerer, Value floats) {
    TypeId type = type_of(lowerer, floats);
    uint32_t width = width_of(type);
    if (scalar_of(type) == SCALAR_F32)
        return build_unary(lowerer, OP_BITCAST, vector_type(SCALAR_U32, width), floats);
    if (width % 2)
        floats = build(lowerer, OP_CONSTRUCT, vector_type(SCALAR_F16, ++width), 0,
                       (Value[]){floats, zero_constant(lowerer->pool, TYPE_F16)}, 2);
    return build_unary(lowerer, OP_BITCAST, vector_type(SCALAR_U32, width / 2), floats);
}

static Value from_words(Lowerer *lowerer, TypeId type, Value words) {
    uint32_t width = width_of(type_of(lowerer, words)) * (scalar_of(type) == SCALAR_F16 ? 2 : 1);
    return narrow(lowerer, build_unary(lowerer, OP_BITCAST, vector_type(scalar_of(type), width), words),
                  width_of(type));
}

static Value change_sign_bit(Lowerer *lowerer, Op op, TypeId type, Value floats) {
    uint32_t signs = scalar_of(type) == SCALAR_F16 ? 0x80008000U : 0x80000000U;
    Value words = to_words(lowerer, floats);
    return from_words(lowerer, type,
                      op == OP_NEGATE ? build_with_integer(lowerer, OP_XOR, words, signs)
                                      : build_with_integer(lowerer, OP_AND, words, ~signs));
}

Value broadcast_as_words(Lowerer *lowerer, Value floats, Value id) {
    Value words = to_words(lowerer, floats);
    words = append(lowerer, OP_SUBGROUP_BROADCAST, type_of(lowerer, words), 0, (Value[]){words, id}, 2);
    return from_words(lowerer, type_of(lowerer, floats), words);
}

// ---- Rewrites ----

static Value apply_to_unsigned(Lowerer *lowerer, Op op, TypeId type, const Value *operands) {
    Value left = as_u32(lowerer, operands[0]);
    Value result = op == OP_NEGATE ? build_binary(lowerer, OP_SUBTRACT,
                                                  zero_constant(lowerer->pool, type_of(lowerer, left)), left)
                                   : build_binary(lowerer, op, left, as_u32(lowerer, operands[1]));
    return build_unary(lowerer, OP_BITCAST, type, result);
}

static Value apply_to_components(Lowerer *lowerer, Op op, TypeId type, const Value *operands,
                                 uint32_t count) {
    Value results[4];
    for (uint32_t component = 0; component < width_of(type); component++) {
        Value scalars[3];
        for (uint32_t i = 0; i < count; i++)
            scalars[i] = build_extract(lowerer, operands[i], component);
        results[component] = build(lowerer, op, scalar_type(scalar_of(type)), 0, scalars, count);
    }
    return build(lowerer, OP_CONSTRUCT, type, 0, results, width_of(type));
}

static Value compare_with_one(Lowerer *lowerer, Op op, const Value *operands) {
    for (uint32_t side = 0; side < 2; side++)
        if (is_constant(operands[side]) && is_zero(lowerer->pool, operands[side]))
            return build_with_integer(lowerer, op == OP_EQUAL ? OP_LESS : OP_GREATER_EQUAL, operands[!side],
                                      1);
    return NO_VALUE;
}

static Value pack_normalized(Lowerer *lowerer, bool is_signed, Value floats) {
    Value low = real_constant(lowerer->pool, TYPE_VEC4F, is_signed ? -1 : 0);
    floats = build_ternary(lowerer, OP_CLAMP, floats, low, real_constant(lowerer->pool, TYPE_VEC4F, 1));
    floats = build_with_real(lowerer, OP_MULTIPLY, floats, is_signed ? 127 : 255);
    floats = build_unary(lowerer, OP_FLOOR, TYPE_VEC4F, build_with_real(lowerer, OP_ADD, floats, 0.5));
    return pack_bytes(lowerer, OP_PACK_4XU8,
                      build_unary(lowerer, OP_CONVERT, is_signed ? TYPE_VEC4I : TYPE_VEC4U, floats));
}

static Value unpack_normalized(Lowerer *lowerer, bool is_signed, Value word) {
    Value bytes = unpack_bytes(lowerer, is_signed ? TYPE_VEC4I : TYPE_VEC4U, word);
    Value floats = build_with_real(lowerer, OP_DIVIDE, build_unary(lowerer, OP_CONVERT, TYPE_VEC4F, bytes),
                                   is_signed ? 127 : 255);
    return is_signed ? build_with_real(lowerer, OP_MAX, floats, -1) : floats;
}

static Value rewrite_sign(Lowerer *lowerer, Op op, TypeId type, const Value *operands) {
    if (!lowerer->avoids_sign_operations || !has_components_among(type, FLOATS) ||
        type_of(lowerer, operands[0]) != type)
        return NO_VALUE;
    return change_sign_bit(lowerer, op, type,
                           op == OP_DISTANCE ? build_binary(lowerer, OP_SUBTRACT, operands[0], operands[1])
                                             : operands[0]);
}

Value work_around(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count) {
    switch (op) {
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_SHIFT_LEFT:
        return has_components_among(type, 1 << SCALAR_I32) ? apply_to_unsigned(lowerer, op, type, operands)
                                                           : NO_VALUE;
    case OP_NEGATE:
        return has_components_among(type, 1 << SCALAR_I32) ? apply_to_unsigned(lowerer, op, type, operands)
                                                           : rewrite_sign(lowerer, op, type, operands);
    case OP_ABS:
    case OP_LENGTH:
    case OP_DISTANCE: return rewrite_sign(lowerer, op, type, operands);
    case OP_EQUAL:
    case OP_NOT_EQUAL:
        return has_components_among(type_of(lowerer, operands[0]), 1 << SCALAR_U32)
                   ? compare_with_one(lowerer, op, operands)
                   : NO_VALUE;
    case OP_CLAMP:
    case OP_MIN:
    case OP_MAX:
    case OP_QUANTIZE_TO_F16:
        if (is_vector(type) && has_components_among(type, FLOATS))
            return apply_to_components(lowerer, op, type, operands, count);
        return op == OP_CLAMP && type == TYPE_F16
                   ? build_binary(lowerer, OP_MIN, build_binary(lowerer, OP_MAX, operands[0], operands[1]),
                                  operands[2])
                   : NO_VALUE;
    case OP_PACK_4X8_SNORM:
    case OP_PACK_4X8_UNORM: return pack_normalized(lowerer, op == OP_PACK_4X8_SNORM, operands[0]);
    case OP_UNPACK_4X8_SNORM:
    case OP_UNPACK_4X8_UNORM: return unpack_normalized(lowerer, op == OP_UNPACK_4X8_SNORM, operands[0]);
    default: return NO_VALUE;
    }
}
