// Operators and conversions whose result WGSL defines where a GPU's instruction does not.

#include "build/pointers.h"
#include "build/ranges.h"
#include "legalize/respell.h"
#include "lower/operations.h"

// Of an integer of any width, read as signed.
static bool may_be_negative(const Builder *builder, Value value) {
    return has_components_among(type_of(builder, value), WIDE_NUMBERS) ||
           bound_of(builder, value) > INT32_MAX;
}

// x / 0 is x, and x % 0 is 0: both are what dividing by 1 gives. So is the most negative number over -1.
static Value safe_divisor(Builder *builder, Value dividend, Value divisor) {
    TypeId type = type_of(builder, divisor);
    bool is_wide = has_components_among(type, WIDE_NUMBERS);
    bool may_be_zero = is_wide || floor_of(builder, divisor) == 0;
    if (!is_signed_scalar(scalar_of(type)) || !may_be_negative(builder, divisor))
        return may_be_zero ? build_with_integer(builder, OP_MAX, divisor, 1) : divisor;
    Value is_bad = build_with_integer(builder, OP_EQUAL, divisor, 0);
    if (may_be_negative(builder, dividend)) {
        Value is_least = build_with_integer(builder, OP_EQUAL, dividend, is_wide ? INT64_MIN : INT32_MIN);
        Value is_minus_one = build_with_integer(builder, OP_EQUAL, divisor, -1);
        is_bad = build_binary(builder, OP_OR, is_bad, build_binary(builder, OP_AND, is_least, is_minus_one));
    }
    return build_ternary(builder, OP_SELECT, divisor, integer_constant(builder->pool, type, 1), is_bad);
}

// Whether a division of i32 takes more than the operator.
static bool needs_guard(const Builder *builder, Op op, Value dividend, Value divisor) {
    if (!floor_of(builder, divisor) || (bound_of(builder, divisor) > INT32_MAX && !is_constant(divisor)))
        return true;
    bool has_signs = may_be_negative(builder, dividend) || may_be_negative(builder, divisor);
    return bound_of(builder, divisor) == UINT32_MAX ||
           (op == OP_REMAINDER && has_signs && !builder->target->has_signed_remainder);
}

static Value lower_integer_division(Builder *builder, Op op, Value dividend, Value divisor) {
    TypeId type = type_of(builder, divisor);
    if (builder->target->calls_helpers && scalar_of(type) == SCALAR_I32 &&
        !(is_constant(dividend) && is_constant(divisor)) && needs_guard(builder, op, dividend, divisor))
        return reuse_or_append(builder, op == OP_DIVIDE ? OP_SAFE_DIVIDE : OP_SAFE_REMAINDER, type, 0,
                               (Value[]){dividend, divisor}, 2);
    divisor = safe_divisor(builder, dividend, divisor);
    if (op == OP_DIVIDE || !is_signed_scalar(scalar_of(type)) || builder->target->has_signed_remainder ||
        !(may_be_negative(builder, dividend) || may_be_negative(builder, divisor)))
        return build_binary(builder, op, dividend, divisor);
    Value quotient = build_binary(builder, OP_DIVIDE, dividend, divisor);
    return build_binary(builder, OP_SUBTRACT, dividend,
                        build_binary(builder, OP_MULTIPLY, quotient, divisor));
}

static Value lower_float_product(Builder *builder, TypeId type, Value left, Value right) {
    bool swaps = !is_scalar(type) && is_scalar(type_of(builder, left));
    Value factors[] = {swaps ? right : left, swaps ? left : right};
    return is_matrix(type) ? build_matrix_product(builder, type, factors)
                           : build(builder, OP_MULTIPLY, type, 0, factors, 2);
}

static Value lower_arithmetic(Builder *builder, Op op, TypeId type, Value left, Value right) {
    bool is_integer = has_components_among(type, INTEGERS);
    if (op == OP_MULTIPLY && !is_integer)
        return lower_float_product(builder, type, left, right);
    if (is_matrix(type))
        return build_on_matrices(builder, op, type, (Value[]){left, right}, 2);
    if (is_vector(type)) {
        left = widen(builder, left, width_of(type));
        right = widen(builder, right, width_of(type));
    }
    if (is_integer && (op == OP_DIVIDE || op == OP_REMAINDER))
        return lower_integer_division(builder, op, left, right);
    if (family_of(op) == FAMILY_SHIFT && bound_of(builder, right) >= scalar_bits(scalar_of(type)))
        right = build_with_integer(builder, OP_AND, right, scalar_bits(scalar_of(type)) - 1);
    return build(builder, op, type, 0, (Value[]){left, right}, 2);
}

// The width changes first, by the operand's sign.
static Value convert_integers(Builder *builder, TypeId type, Value value) {
    Scalar from = scalar_of(type_of(builder, value));
    Scalar resized = integer_scalar(scalar_bits(scalar_of(type)), is_signed_scalar(from));
    if (resized != from)
        value = build_unary(builder, OP_CONVERT, vector_type(resized, width_of(type)), value);
    return reinterpret_as(builder, type, value);
}

Value lower_conversion(Builder *builder, TypeId type, Value value) {
    Pool *pool = builder->pool;
    TypeId from = type_of(builder, value);
    if (from == type)
        return value;
    if (is_matrix(type))
        return build_on_matrices(builder, OP_CONVERT, type, &value, 1);
    if (scalar_of(type) == SCALAR_BOOL)
        return build_binary(builder, OP_NOT_EQUAL, value, zero_constant(pool, from));
    bool gives_integer = has_components_among(type, INTEGERS);
    if (scalar_of(from) == SCALAR_BOOL)
        return build_ternary(builder, OP_SELECT, zero_constant(pool, type),
                             gives_integer ? integer_constant(pool, type, 1) : real_constant(pool, type, 1),
                             value);
    if (gives_integer && has_components_among(from, INTEGERS))
        return convert_integers(builder, type, value);
    if (gives_integer) {
        double least;
        double greatest;
        convertible_range(scalar_of(from), scalar_of(type), &least, &greatest);
        value = build_ternary(builder, OP_CLAMP, value, real_constant(pool, from, least),
                              real_constant(pool, from, greatest));
    }
    return build_unary(builder, OP_CONVERT, type, value);
}

Value lower_operation(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands,
                      uint32_t count) {
    if (is_binary_arithmetic(op))
        return lower_arithmetic(builder, op, type, operands[0], operands[1]);
    if (op == OP_CONVERT)
        return lower_conversion(builder, type, operands[0]);
    if (op == OP_INDEX)
        return index_value(builder, operands[0], operands[1]);
    if (is_builtin_op(op))
        return lower_numeric_builtin(builder, op, type, operands, count);
    return build(builder, op, type, extra, operands, count);
}
