// An upper bound for each integer value, found as it is built. It makes most bounds checks needless.

#include "build/ranges.h"
#include "build/operations.h"

static inline uint32_t extreme_of_constant(const Builder *builder, Value constant, bool wants_greatest) {
    const Constant *whole = constant_at(builder->pool, constant);
    if (is_scalar(whole->type))
        return (uint32_t)whole->number.bits;
    Number numbers[4];
    uint32_t extreme = wants_greatest ? 0 : UINT32_MAX;
    for (uint32_t i = unpack_constant(builder->pool, constant, numbers); i--;)
        extreme = wants_greatest ? max_u32(extreme, (uint32_t)numbers[i].bits)
                                 : min_u32(extreme, (uint32_t)numbers[i].bits);
    return extreme;
}

INTERNAL_INLINE uint32_t bound_of(const Builder *builder, Value value) {
    if (tag_of(value) == VALUE_INSTRUCTION)
        return inst_at(builder, value)->bound;
    return is_constant(value) ? extreme_of_constant(builder, value, true) : UINT32_MAX;
}

uint32_t floor_of(const Builder *builder, Value value) {
    return is_constant(value) ? extreme_of_constant(builder, value, false) : 0;
}

static uint32_t unless_wrapped(uint64_t bound) {
    return bound > UINT32_MAX ? UINT32_MAX : (uint32_t)bound;
}

static uint32_t bound_of_binary(const Builder *builder, Op op, TypeId type, const Value *operands) {
    uint32_t left = bound_of(builder, operands[0]);
    uint32_t right = bound_of(builder, operands[1]);
    bool is_natural = scalar_of(type) == SCALAR_U32 || (left | right) <= INT32_MAX;
    switch (op) {
    case OP_ADD: return unless_wrapped((uint64_t)left + right);
    case OP_SUBTRACT: return floor_of(builder, operands[0]) >= right ? left : UINT32_MAX;
    case OP_MULTIPLY: return unless_wrapped((uint64_t)left * right);
    case OP_DIVIDE: return is_natural ? left / max_u32(floor_of(builder, operands[1]), 1) : UINT32_MAX;
    case OP_REMAINDER: return is_natural ? min_u32(left, right - 1) : UINT32_MAX;
    case OP_AND: return min_u32(left, right);
    case OP_OR:
    case OP_XOR: return (uint32_t)(((uint64_t)1 << bit_length(left | right)) - 1);
    case OP_SHIFT_LEFT: return unless_wrapped((uint64_t)left << min_u32(right, 31));
    case OP_SHIFT_RIGHT: return is_natural ? left >> min_u32(floor_of(builder, operands[1]), 31) : UINT32_MAX;
    case OP_MIN: return is_natural ? min_u32(left, right) : UINT32_MAX;
    default:
        return is_natural                          ? max_u32(left, right)
               : min_u32(left, right) <= INT32_MAX ? INT32_MAX
                                                   : UINT32_MAX; // max
    }
}

uint32_t bound_of_result(const Builder *builder, Op op, TypeId type, const Value *operands, uint32_t count) {
    if (is_binary_arithmetic(op) || op == OP_MIN || op == OP_MAX)
        return bound_of_binary(builder, op, type, operands);
    uint32_t bound = 0;
    switch (op) {
    case OP_COUNT_ONE_BITS: return 32;
    case OP_CLAMP:
        return bound_of(builder, operands[1]) <= INT32_MAX ? bound_of(builder, operands[2]) : UINT32_MAX;
    case OP_SELECT:
    case OP_CONSTRUCT:
    case OP_SWIZZLE:
    case OP_INSERT:
        for (uint32_t i = 0; i < (op == OP_SELECT ? 2 : count); i++)
            bound = max_u32(bound, bound_of(builder, operands[i]));
        return bound;
    case OP_SPLAT:
    case OP_EXTRACT:
    case OP_INDEX:
    case OP_BITCAST:
        return has_components_among(type_of(builder, operands[0]), INTEGERS_32)
                   ? bound_of(builder, operands[0])
                   : UINT32_MAX;
    default: return UINT32_MAX;
    }
}

// A negative index is huge as unsigned, so one minimum serves both ends. A constant comes back as a u32, so
// that equal places have equal pointers; it is clamped even without robustness, since it must be valid.
Value clamp_index(Builder *builder, Value index, Value length) {
    if (is_constant(index))
        index = as_u32(builder, index);
    if (bound_of(builder, index) < max_u32(floor_of(builder, length), 1) ||
        (!builder->options->checks_bounds && !(is_constant(index) && is_constant(length))))
        return index;
    Value unsigned_index = as_u32(builder, index);
    return build_binary(builder, OP_MIN, unsigned_index, build_with_integer(builder, OP_SUBTRACT, length, 1));
}
