// Takes constants apart into numbers, applies an operation, and interns the result.

#include "ir/evaluate.h"

#include <math.h>

static Value construct_constant(Pool *pool, TypeId type, const Value *operands, uint32_t count) {
    if (count == type_at(pool, type)->count)
        return composite_constant(pool, type, operands);
    Number numbers[4];
    for (uint32_t i = 0, filled = 0; i < count; i++)
        filled += unpack_constant(pool, operands[i], numbers + filled);
    return pack_constant(pool, type, numbers);
}

static Value swizzle_constant(Pool *pool, TypeId type, uint32_t pattern, const Value *operands) {
    Value parts[4] = {0};
    for (uint32_t i = 0; i < width_of(type); i++)
        parts[i] = constant_part(pool, operands[swizzle_component(pattern, i) / 4],
                                 swizzle_component(pattern, i) % 4);
    return composite_constant(pool, type, parts);
}

static Value convert_constant(Pool *pool, Value value, TypeId type, const char **problem);

static Value convert_parts(Pool *pool, Value value, TypeId type, const char **problem) {
    uint32_t count = type_at(pool, type)->count;
    Value few_parts[4] = {0};
    Words many_parts = {0};
    spend_work(pool->context, (uint64_t)count * 4, "converting constants");
    if (count > COUNT_OF(few_parts))
        RESERVE(pool->context, many_parts, count);
    Value *parts = many_parts.items ? many_parts.items : few_parts;
    uint32_t done = 0;
    while (done < count && (parts[done] = convert_constant(pool, constant_part(pool, value, done),
                                                           part_type(pool, type, done), problem)))
        done++;
    Value converted = done == count ? composite_constant(pool, type, parts) : NO_VALUE;
    RELEASE_ARRAY(pool->context, many_parts);
    return converted;
}

static Value convert_constant(Pool *pool, Value value, TypeId type, const char **problem) {
    Constant constant = *constant_at(pool, value);
    if (constant_at(pool, constant.converted)->type == type)
        return constant.converted;
    Value converted;
    if (!constant.number.bits) {
        converted = zero_constant(pool, type);
    } else if (is_scalar(type)) {
        Arithmetic arithmetic = {pool->context, scalar_of(type), NULL, pool->is_lenient};
        Number number = convert_number(&arithmetic, scalar_of(constant.type), constant.number);
        *problem = arithmetic.problem;
        converted = *problem ? NO_VALUE : scalar_constant(pool, type, number);
    } else {
        converted = convert_parts(pool, value, type, problem);
    }
    pool->constants.items[index_of(value)].converted = pool->is_lenient ? NO_VALUE : converted;
    return converted;
}

static Value split_constant(Pool *pool, Op op, TypeId type, const Lanes *operand, const char **problem) {
    Number halves[2][4];
    for (uint32_t i = 0; i < operand->count; i++) {
        int exponent = 0;
        double real = operand->at[i].real;
        if (!is_finite(real)) {
            *problem = format_text(pool->context, "'%s' is not defined for an infinity", op_name(op));
            return NO_VALUE;
        }
        halves[0][i] = real_number(op == OP_FREXP ? frexp(real, &exponent) : real - trunc(real));
        halves[1][i] = op == OP_FREXP ? integer_number(exponent) : real_number(trunc(real));
    }
    Value parts[2];
    for (uint32_t i = 0; i < 2; i++)
        parts[i] = pack_constant(pool, part_type(pool, type, i), halves[i]);
    return composite_constant(pool, type, parts);
}

// A scalar operand serves every component.
static void apply_componentwise(Arithmetic *arithmetic, Op op, const Lanes *operands, uint32_t count,
                                Number *result) {
    uint32_t lanes = count > 1 ? max_u32(operands[0].count, operands[1].count) : operands[0].count;
    for (uint32_t lane = 0; lane < lanes; lane++) {
        Number numbers[4] = {{0}};
        for (uint32_t i = 0; i < count; i++)
            numbers[i] = operands[i].at[operands[i].count > 1 ? lane : 0];
        result[lane] = apply_scalar(arithmetic, op, numbers);
    }
}

static Value evaluate_numbers(Pool *pool, Op op, TypeId type, const Value *operands, uint32_t count,
                              const char **problem) {
    Lanes lanes[4];
    lanes[0].count = lanes[1].count = 0;
    for (uint32_t i = 0; i < count; i++) {
        lanes[i].type = constant_at(pool, operands[i])->type;
        lanes[i].count = unpack_constant(pool, operands[i], lanes[i].at);
        spend_work(pool->context, (uint64_t)lanes[i].count * 12, "evaluating its constants");
    }
    TypeId first_type = constant_at(pool, operands[0])->type;
    if (has_constraint(op) && (*problem = check_constraint(pool, op, first_type, operands)) != NULL)
        return NO_VALUE;
    if (family_of(op) == FAMILY_SPLITTING)
        return split_constant(pool, op, type, lanes, problem);

    Arithmetic arithmetic = {pool->context, (Scalar)type_at(pool, first_type)->scalar, NULL,
                             pool->is_lenient};
    Number result[16];
    bool is_matrix_product = op == OP_MULTIPLY && lanes[0].count > 1 && lanes[1].count > 1 &&
                             (is_matrix(lanes[0].type) || is_matrix(lanes[1].type));
    if (has_trait(op, TRAIT_COMPONENTWISE) && !is_matrix_product) {
        apply_componentwise(&arithmetic, op, lanes, count, result);
    } else {
        memset(result, 0, sizeof result);
        if (is_in_families(op, FAMILY_BIT(PACKING) | FAMILY_BIT(UNPACKING)))
            apply_packing(&arithmetic, op, lanes, type, result);
        else
            apply_linear(&arithmetic, pool, op, lanes, result);
    }
    *problem = arithmetic.problem;
    return *problem ? NO_VALUE : pack_constant(pool, type, result);
}

static Value index_constant(Pool *pool, const Value *operands, const char **problem) {
    TypeId type = constant_at(pool, operands[0])->type;
    Value length = u32_constant(pool, type_at(pool, type)->count);
    *problem = check_constraint(pool, OP_INDEX, type, (Value[]){operands[1], length});
    return *problem ? NO_VALUE : constant_part(pool, operands[0], (uint32_t)integer_of(pool, operands[1]));
}

Value evaluate(Pool *pool, Op op, TypeId type, uint32_t extra, const Value *operands, uint32_t count,
               const char **problem) {
    switch (op) {
    case OP_CONVERT: return convert_constant(pool, operands[0], type, problem);
    case OP_CONSTRUCT: return construct_constant(pool, type, operands, count);
    case OP_SPLAT:
        return composite_constant(pool, type, (Value[]){operands[0], operands[0], operands[0], operands[0]});
    case OP_EXTRACT: return constant_part(pool, operands[0], extra);
    case OP_INDEX: return index_constant(pool, operands, problem);
    case OP_SWIZZLE: return swizzle_constant(pool, type, extra, operands);
    default: return evaluate_numbers(pool, op, type, operands, count, problem);
    }
}
