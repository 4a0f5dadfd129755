// Operations on whole matrices.

#include "legalize/respell.h"

Value build_on_matrices(Builder *builder, Op op, TypeId type, const Value *matrices, uint32_t count) {
    if (builder->target->has_matrix_sums)
        return build(builder, op, type, 0, matrices, count);
    Type matrix = *type_at(builder->pool, type);
    Value columns[4];
    for (uint32_t column = 0; column < matrix.count; column++) {
        Value operands[2];
        for (uint32_t i = 0; i < count; i++)
            operands[i] = build_extract(builder, matrices[i], column);
        columns[column] = build(builder, op, matrix.element, 0, operands, count);
    }
    return build(builder, OP_CONSTRUCT, type, 0, columns, matrix.count);
}

// Two transposed matrices, or one and a scalar. Transposing last gives the same numbers.
static Value multiply_then_transpose(Builder *builder, TypeId type, Value left, Value right) {
    const Type *matrix = type_at(builder->pool, type);
    TypeId transposed = matrix_type(matrix->scalar, width_of(matrix->element), matrix->count);
    Value factors[] = {inst_at(builder, left)->operands[0], right};
    if (is_matrix(type_of(builder, right))) {
        factors[1] = factors[0];
        factors[0] = inst_at(builder, right)->operands[0];
    }
    return build_unary(builder, OP_TRANSPOSE, type, build(builder, OP_MULTIPLY, transposed, 0, factors, 2));
}

Value build_matrix_product(Builder *builder, TypeId type, const Value *factors) {
    if (is_result_of(builder, factors[0], OP_TRANSPOSE) &&
        avoids(builder->target, AVOID_TRANSPOSED_PRODUCTS) &&
        (is_result_of(builder, factors[1], OP_TRANSPOSE) || is_scalar(type_of(builder, factors[1]))))
        return multiply_then_transpose(builder, type, factors[0], factors[1]);
    return build(builder, OP_MULTIPLY, type, 0, factors, 2);
}
