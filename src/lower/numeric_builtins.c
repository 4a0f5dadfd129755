// Numeric builtins that a GPU lacks, or defines for fewer arguments than WGSL does.

#include "build/ranges.h"
#include "legalize/respell.h"
#include "lower/operations.h"

static bool is_always(Builder *builder, Op comparison, Value left, Value right) {
    if (!is_constant(left) || !is_constant(right))
        return false;
    Value holds = build_binary(builder, comparison, left, right);
    return !is_zero(builder->pool, build_unary(builder, OP_ALL, TYPE_BOOL, holds));
}

static Value lower_clamp(Builder *builder, Value value, Value low, Value high) {
    if (is_always(builder, OP_LESS_EQUAL, low, high))
        return build_ternary(builder, OP_CLAMP, value, low, high);
    return build_binary(builder, OP_MIN, build_binary(builder, OP_MAX, value, low), high);
}

static Value saturate(Builder *builder, Value value) {
    TypeId type = type_of(builder, value);
    return build_ternary(builder, OP_CLAMP, value, zero_constant(builder->pool, type),
                         real_constant(builder->pool, type, 1));
}

// WGSL also defines it for falling edges.
static Value lower_smoothstep(Builder *builder, TypeId type, Value low, Value high, Value x) {
    if (is_always(builder, OP_LESS, low, high))
        return build_ternary(builder, OP_SMOOTHSTEP, low, high, x);
    Value position = build_binary(builder, OP_SUBTRACT, x, low);
    Value t = build_binary(builder, OP_DIVIDE, position, build_binary(builder, OP_SUBTRACT, high, low));
    return build_ternary(builder, OP_SMOOTHSTEP, zero_constant(builder->pool, type),
                         real_constant(builder->pool, type, 1), t);
}

static Value lower_bit_field(Builder *builder, Op op, TypeId type, const Value *operands, uint32_t count) {
    Value clamped[4] = {operands[0], operands[1]};
    Value offset = build_with_integer(builder, OP_MIN, operands[count - 2], 32);
    Value length = operands[count - 1];
    if ((uint64_t)bound_of(builder, offset) + bound_of(builder, length) > 32)
        length = build_binary(builder, OP_MIN, length,
                              build_binary(builder, OP_SUBTRACT, u32_value(builder, 32), offset));
    clamped[count - 2] = offset;
    clamped[count - 1] = length;
    return build(builder, op, type, 0, clamped, count);
}

static Value lower_integer_packing(Builder *builder, Op op, Value bytes) {
    Pool *pool = builder->pool;
    if (op == OP_PACK_4XI8_CLAMP)
        bytes = build_ternary(builder, OP_CLAMP, bytes, integer_constant(pool, TYPE_VEC4I, -128),
                              integer_constant(pool, TYPE_VEC4I, 127));
    return pack_bytes(builder, build_with_integer(builder, op == OP_PACK_4XU8_CLAMP ? OP_MIN : OP_AND,
                                                  as_u32(builder, bytes), 255));
}

Value lower_numeric_builtin(Builder *builder, Op op, TypeId type, const Value *operands, uint32_t count) {
    Value first = operands[0];
    switch (op) {
    case OP_ABS: return is_signed_scalar(scalar_of(type)) ? build_unary(builder, op, type, first) : first;
    case OP_ALL:
    case OP_ANY: return type_of(builder, first) == TYPE_BOOL ? first : build_unary(builder, op, type, first);
    case OP_BITCAST: return reinterpret_in_steps(builder, type, first);
    case OP_CLAMP: return lower_clamp(builder, first, operands[1], operands[2]);
    case OP_SATURATE: return saturate(builder, first);
    case OP_SMOOTHSTEP: return lower_smoothstep(builder, type, first, operands[1], operands[2]);
    case OP_MIX:
    case OP_SELECT:
        return build_ternary(builder, op, first, operands[1], widen(builder, operands[2], width_of(type)));
    case OP_COUNT_LEADING_ZEROS: {
        if (builder->target->has_zero_counts)
            return build_unary(builder, op, type, first);
        Value bits = as_u32(builder, first);
        Value top = build_unary(builder, OP_FIRST_LEADING_BIT, type_of(builder, bits), bits);
        return build_binary(builder, OP_SUBTRACT, integer_constant(builder->pool, type, 31),
                            lower_conversion(builder, type, top));
    }
    case OP_COUNT_TRAILING_ZEROS: {
        if (builder->target->has_zero_counts)
            return build_unary(builder, op, type, first);
        Value bits = as_u32(builder, first);
        Value bottom = build_unary(builder, OP_FIRST_TRAILING_BIT, type_of(builder, bits), bits);
        return lower_conversion(builder, type, build_with_integer(builder, OP_MIN, bottom, 32));
    }
    case OP_EXTRACT_BITS:
    case OP_INSERT_BITS: return lower_bit_field(builder, op, type, operands, count);
    case OP_DOT:
        if (has_components_among(type, INTEGERS))
            return reduce_components(builder, OP_ADD, build_binary(builder, OP_MULTIPLY, first, operands[1]));
        return build(builder, op, type, 0, operands, count);
    case OP_DOT4I8_PACKED:
    case OP_DOT4U8_PACKED: return build_packed_dot(builder, op, type, operands);
    case OP_PACK_4XI8:
    case OP_PACK_4XU8:
    case OP_PACK_4XI8_CLAMP:
    case OP_PACK_4XU8_CLAMP: return lower_integer_packing(builder, op, first);
    case OP_UNPACK_4XI8:
    case OP_UNPACK_4XU8: return unpack_bytes(builder, type, first);
    default: return build(builder, op, type, 0, operands, count);
    }
}
