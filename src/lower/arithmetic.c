// Operators and conversions whose result WGSL defines where a GPU's instruction does not.

#include "lower/lowerer.h"

// x / 0 is x, and x % 0 is 0: both are what dividing by 1 gives. So is the most negative i32 over -1.
static Value safe_divisor(Lowerer *lowerer, Value dividend, Value divisor) {
    TypeId type = type_of(lowerer, divisor);
    bool may_be_zero = floor_of(lowerer, divisor) == 0;
    if (scalar_of(type) == SCALAR_U32 || bound_of(lowerer, divisor) <= INT32_MAX)
        return may_be_zero ? build_with_integer(lowerer, OP_MAX, divisor, 1) : divisor;
    Value is_bad = build_with_integer(lowerer, OP_EQUAL, divisor, 0);
    if (bound_of(lowerer, dividend) > INT32_MAX) {
        Value is_least = build_with_integer(lowerer, OP_EQUAL, dividend, INT32_MIN);
        Value is_minus_one = build_with_integer(lowerer, OP_EQUAL, divisor, -1);
        is_bad = build_binary(lowerer, OP_OR, is_bad, build_binary(lowerer, OP_AND, is_least, is_minus_one));
    }
    return build_ternary(lowerer, OP_SELECT, divisor, integer_constant(lowerer->pool, type, 1), is_bad);
}

static Value lower_integer_division(Lowerer *lowerer, Op op, Value dividend, Value divisor) {
    divisor = safe_divisor(lowerer, dividend, divisor);
    bool may_be_negative = scalar_of(type_of(lowerer, divisor)) == SCALAR_I32 &&
                           (bound_of(lowerer, dividend) | bound_of(lowerer, divisor)) > INT32_MAX;
    if (op == OP_DIVIDE || !may_be_negative)
        return build_binary(lowerer, op, dividend, divisor);
    // Vulkan leaves the remainder of negative operands undefined.
    Value quotient = build_binary(lowerer, OP_DIVIDE, dividend, divisor);
    return build_binary(lowerer, OP_SUBTRACT, dividend,
                        build_binary(lowerer, OP_MULTIPLY, quotient, divisor));
}

// Applies an operation to each column of one or two matrices.
static Value map_columns(Lowerer *lowerer, Op op, TypeId type, const Value *matrices, uint32_t count) {
    Type matrix = *type_at(lowerer->pool, type);
    Value columns[4];
    for (uint32_t column = 0; column < matrix.count; column++) {
        Value operands[2];
        for (uint32_t i = 0; i < count; i++)
            operands[i] = build_extract(lowerer, matrices[i], column);
        columns[column] = build(lowerer, op, matrix.element, 0, operands, count);
    }
    return build(lowerer, OP_CONSTRUCT, type, 0, columns, matrix.count);
}

// Mesa's drivers crash on a product of two transposed matrices that are not square, also with a scalar factor
// in between. So the transposition is done last, which gives the same numbers.
static Value multiply_then_transpose(Lowerer *lowerer, TypeId type, Value left, Value right) {
    const Type *matrix = type_at(lowerer->pool, type);
    TypeId transposed = matrix_type(matrix->scalar, width_of(matrix->element), matrix->count);
    Value factors[] = {inst_at(lowerer, left)->operands[0], right};
    if (is_matrix(type_of(lowerer, right))) {
        factors[1] = factors[0];
        factors[0] = inst_at(lowerer, right)->operands[0];
    }
    return build_unary(lowerer, OP_TRANSPOSE, type, build(lowerer, OP_MULTIPLY, transposed, 0, factors, 2));
}

static Value lower_float_product(Lowerer *lowerer, TypeId type, Value left, Value right) {
    bool swaps = !is_scalar(type) && is_scalar(type_of(lowerer, left));
    Value factors[] = {swaps ? right : left, swaps ? left : right};
    if (is_matrix(type) && op_of(lowerer, factors[0]) == OP_TRANSPOSE &&
        (op_of(lowerer, factors[1]) == OP_TRANSPOSE || is_scalar(type_of(lowerer, factors[1]))))
        return multiply_then_transpose(lowerer, type, factors[0], factors[1]);
    return build(lowerer, OP_MULTIPLY, type, 0, factors, 2);
}

Value lower_arithmetic(Lowerer *lowerer, Op op, TypeId type, Value left, Value right) {
    bool is_integer = has_components_among(type, INTEGERS);
    if (op == OP_MULTIPLY && !is_integer)
        return lower_float_product(lowerer, type, left, right);
    if (is_matrix(type))
        return map_columns(lowerer, op, type, (Value[]){left, right}, 2);
    if (is_vector(type)) {
        left = widen(lowerer, left, width_of(type));
        right = widen(lowerer, right, width_of(type));
    }
    if (is_integer && (op == OP_DIVIDE || op == OP_REMAINDER))
        return lower_integer_division(lowerer, op, left, right);
    if (op >= OP_SHIFT_LEFT && bound_of(lowerer, right) > 31)
        right = build_with_integer(lowerer, OP_AND, right, 31);
    return build(lowerer, op, type, 0, (Value[]){left, right}, 2);
}

Value lower_conversion(Lowerer *lowerer, TypeId type, Value value) {
    Pool *pool = lowerer->pool;
    TypeId from = type_of(lowerer, value);
    if (from == type)
        return value;
    if (is_matrix(type))
        return map_columns(lowerer, OP_CONVERT, type, &value, 1);
    if (scalar_of(type) == SCALAR_BOOL)
        return build_binary(lowerer, OP_NOT_EQUAL, value, zero_constant(pool, from));
    bool gives_integer = has_components_among(type, INTEGERS);
    if (scalar_of(from) == SCALAR_BOOL)
        return build_ternary(lowerer, OP_SELECT, zero_constant(pool, type),
                             gives_integer ? integer_constant(pool, type, 1) : real_constant(pool, type, 1),
                             value);
    if (gives_integer && has_components_among(from, INTEGERS))
        return build_unary(lowerer, OP_BITCAST, type, value);
    if (gives_integer) {
        double least;
        double greatest;
        convertible_range(scalar_of(from), scalar_of(type), &least, &greatest);
        value = build_ternary(lowerer, OP_CLAMP, value, real_constant(pool, from, least),
                              real_constant(pool, from, greatest));
    }
    return build_unary(lowerer, OP_CONVERT, type, value);
}
