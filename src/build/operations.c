// Adds an operation, unless it can be folded, simplified or found again.

#include "build/operations.h"
#include "build/ranges.h"

static bool can_fold(const Builder *builder, Op op, TypeId type, const Value *operands, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (!is_constant(operands[i]))
            return false;
    return is_evaluable(op) && op != OP_INSERT && !has_flags(builder->pool, type, HAS_SUBGROUP_MATRIX);
}

Value build(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands, uint32_t count) {
    const char *problem = NULL;
    Value value = can_fold(builder, op, type, operands, count)
                      ? evaluate(builder->pool, op, type, extra, operands, count, &problem)
                      : NO_VALUE;
    if (!value)
        value = simplify(builder, op, type, extra, operands, count);
    if (!value && has_components_among(type, builder->respelled[op]))
        value = builder->respell(builder, op, type, operands, count);
    if (value)
        return value;
    uint32_t first_new = next_index(builder);
    value = reuse_or_append(builder, op, type, extra, operands, count);
    if (has_components_among(type, INTEGERS_32) && index_of(value) == first_new)
        inst_at(builder, value)->bound = bound_of_result(builder, op, type, operands, count);
    return value;
}
