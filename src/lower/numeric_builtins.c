// Numeric builtins that a GPU lacks, or defines for fewer arguments than WGSL does.

#include "lower/lowerer.h"

static bool is_always(Lowerer *lowerer, Op comparison, Value left, Value right) {
    if (!is_constant(left) || !is_constant(right))
        return false;
    Value holds = build_binary(lowerer, comparison, left, right);
    return !is_zero(lowerer->pool, build_unary(lowerer, OP_ALL, TYPE_BOOL, holds));
}

static Value lower_clamp(Lowerer *lowerer, Value value, Value low, Value high) {
    if (is_always(lowerer, OP_LESS_EQUAL, low, high))
        return build_ternary(lowerer, OP_CLAMP, value, low, high);
    return build_binary(lowerer, OP_MIN, build_binary(lowerer, OP_MAX, value, low), high);
}

static Value saturate(Lowerer *lowerer, Value value) {
    TypeId type = type_of(lowerer, value);
    return build_ternary(lowerer, OP_CLAMP, value, zero_constant(lowerer->pool, type),
                         real_constant(lowerer->pool, type, 1));
}

// WGSL also defines it for falling edges.
static Value lower_smoothstep(Lowerer *lowerer, TypeId type, Value low, Value high, Value x) {
    if (is_always(lowerer, OP_LESS, low, high))
        return build_ternary(lowerer, OP_SMOOTHSTEP, low, high, x);
    Value position = build_binary(lowerer, OP_SUBTRACT, x, low);
    Value t = build_binary(lowerer, OP_DIVIDE, position, build_binary(lowerer, OP_SUBTRACT, high, low));
    return build_ternary(lowerer, OP_SMOOTHSTEP, zero_constant(lowerer->pool, type),
                         real_constant(lowerer->pool, type, 1), t);
}

static Value lower_bit_field(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count) {
    Value clamped[4] = {operands[0], operands[1]};
    Value offset = build_with_integer(lowerer, OP_MIN, operands[count - 2], 32);
    Value length = operands[count - 1];
    if ((uint64_t)bound_of(lowerer, offset) + bound_of(lowerer, length) > 32)
        length = build_binary(lowerer, OP_MIN, length,
                              build_binary(lowerer, OP_SUBTRACT, u32_value(lowerer, 32), offset));
    clamped[count - 2] = offset;
    clamped[count - 1] = length;
    return build(lowerer, op, type, 0, clamped, count);
}

static Value reduce_components(Lowerer *lowerer, Op op, Value vector) {
    Value result = build_extract(lowerer, vector, 0);
    for (uint32_t i = 1; i < width_of(type_of(lowerer, vector)); i++)
        result = build_binary(lowerer, op, result, build_extract(lowerer, vector, i));
    return result;
}

static Value byte_shifts(Lowerer *lowerer, int64_t first, int64_t step) {
    Number shifts[4];
    for (int i = 0; i < 4; i++)
        shifts[i] = integer_number(first + i * step);
    return pack_constant(lowerer->pool, TYPE_VEC4U, shifts);
}

Value unpack_bytes(Lowerer *lowerer, TypeId type, Value word) {
    Value copies = widen(lowerer, lower_conversion(lowerer, scalar_type(scalar_of(type)), word), 4);
    Value at_top = build_binary(lowerer, OP_SHIFT_LEFT, copies, byte_shifts(lowerer, 24, -8));
    return build_binary(lowerer, OP_SHIFT_RIGHT, at_top, byte_shifts(lowerer, 24, 0));
}

Value pack_bytes(Lowerer *lowerer, Op op, Value bytes) {
    Pool *pool = lowerer->pool;
    if (op == OP_PACK_4XI8_CLAMP)
        bytes = build_ternary(lowerer, OP_CLAMP, bytes, integer_constant(pool, TYPE_VEC4I, -128),
                              integer_constant(pool, TYPE_VEC4I, 127));
    bytes =
        build_with_integer(lowerer, op == OP_PACK_4XU8_CLAMP ? OP_MIN : OP_AND, as_u32(lowerer, bytes), 255);
    return reduce_components(lowerer, OP_OR,
                             build_binary(lowerer, OP_SHIFT_LEFT, bytes, byte_shifts(lowerer, 0, 8)));
}

static Value lower_packed_dot(Lowerer *lowerer, Op op, TypeId type, const Value *operands) {
    if (targets_vulkan_1_3(lowerer->program))
        return build(lowerer, op, type, 0, operands, 2);
    Value left = unpack_bytes(lowerer, vector_type(scalar_of(type), 4), operands[0]);
    Value right = unpack_bytes(lowerer, vector_type(scalar_of(type), 4), operands[1]);
    return reduce_components(lowerer, OP_ADD, build_binary(lowerer, OP_MULTIPLY, left, right));
}

Value lower_numeric_builtin(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count) {
    Value first = operands[0];
    switch (op) {
    case OP_ABS: return scalar_of(type) == SCALAR_U32 ? first : build_unary(lowerer, op, type, first);
    case OP_ALL:
    case OP_ANY: return type_of(lowerer, first) == TYPE_BOOL ? first : build_unary(lowerer, op, type, first);
    case OP_CLAMP: return lower_clamp(lowerer, first, operands[1], operands[2]);
    case OP_SATURATE: return saturate(lowerer, first);
    case OP_SMOOTHSTEP: return lower_smoothstep(lowerer, type, first, operands[1], operands[2]);
    case OP_MIX:
    case OP_SELECT:
        return build_ternary(lowerer, op, first, operands[1], widen(lowerer, operands[2], width_of(type)));
    case OP_COUNT_LEADING_ZEROS: {
        Value bits = as_u32(lowerer, first);
        Value top = build_unary(lowerer, OP_FIRST_LEADING_BIT, type_of(lowerer, bits), bits);
        return build_binary(lowerer, OP_SUBTRACT, integer_constant(lowerer->pool, type, 31),
                            lower_conversion(lowerer, type, top));
    }
    case OP_COUNT_TRAILING_ZEROS: {
        Value bits = as_u32(lowerer, first);
        Value bottom = build_unary(lowerer, OP_FIRST_TRAILING_BIT, type_of(lowerer, bits), bits);
        return lower_conversion(lowerer, type, build_with_integer(lowerer, OP_MIN, bottom, 32));
    }
    case OP_EXTRACT_BITS:
    case OP_INSERT_BITS: return lower_bit_field(lowerer, op, type, operands, count);
    case OP_DOT:
        if (has_components_among(type, INTEGERS))
            return reduce_components(lowerer, OP_ADD, build_binary(lowerer, OP_MULTIPLY, first, operands[1]));
        return build(lowerer, op, type, 0, operands, count);
    case OP_DOT4I8_PACKED:
    case OP_DOT4U8_PACKED: return lower_packed_dot(lowerer, op, type, operands);
    case OP_PACK_4XI8:
    case OP_PACK_4XU8:
    case OP_PACK_4XI8_CLAMP:
    case OP_PACK_4XU8_CLAMP: return pack_bytes(lowerer, op, first);
    case OP_UNPACK_4XI8:
    case OP_UNPACK_4XU8: return unpack_bytes(lowerer, type, first);
    default: return build(lowerer, op, type, 0, operands, count);
    }
}
