// An expression of a given type. Each way of making one may give null, and then another is tried.

#include <string.h>

#include "generator.h"

static const Expression *generate_literal(Generator *generator, const Type *type) {
    return make_literal(generator, type, random_cell(generator, type->scalar));
}

static const Expression *generate_constructor(Generator *generator, const Type *type, int depth) {
    if (type->shape == SCALAR)
        return generate_literal(generator, type);
    Expression constructor = {.type = type, .operation = CONSTRUCT};
    if (chance(generator, type->cells > 8 ? 40 : 8))
        return make_operation(generator, constructor);
    if (type->shape == VECTOR && chance(generator, 20))
        return make_unary(generator, CONSTRUCT, type, generate_expression(generator, type->element, depth));
    for (uint32_t filled = 0; filled < type->count; filled++) {
        const Type *part = part_type(type, filled);
        if (type->shape == VECTOR && filled + 2 <= type->count && chance(generator, 30)) {
            part = vector_type(type->scalar, 2);
            filled++;
        }
        bool is_plain = type->cells > 4 && chance(generator, 60);
        constructor.operands[constructor.operand_count++] =
            is_plain ? generate_constructor(generator, part, 0)
                     : generate_expression(generator, part, depth - 1);
    }
    return make_operation(generator, constructor);
}

const Expression *generate_right_operand(Generator *generator, Operation operation, const Type *left,
                                         int depth) {
    if (operation == SHIFT_LEFT || operation == SHIFT_RIGHT) {
        const Type *type = vector_type(U32, left->count);
        return chance(generator, 50) ? generate_nearly_below(generator, type, 32, depth - 1)
                                     : generate_expression(generator, type, depth);
    }
    if ((operation == DIVIDE || operation == REMAINDER) && chance(generator, 50))
        return generate_nearly_below(generator, left, 3, depth - 1);
    if (left->shape == MATRIX && operation == MULTIPLY)
        return generate_expression(generator, vector_type(F32, 1), depth);
    bool takes_scalar = left->shape == VECTOR && operation <= REMAINDER && chance(generator, 25);
    return generate_expression(generator, takes_scalar ? left->element : left, depth);
}

static Operation choose_operation(Generator *generator) {
    uint32_t total = 0;
    for (int i = 0; i < OPERATION_COUNT; i++)
        total += operation_rules[i].weight;
    uint32_t roll = below(generator, total);
    Operation operation = ADD;
    for (; roll >= operation_rules[operation].weight; operation++)
        roll -= operation_rules[operation].weight;
    return operation;
}

static const Type *signature_type(char letter, Scalar scalar, uint32_t width) {
    switch (letter) {
    case 'B': return vector_type(BOOL, width);
    case 'U': return vector_type(U32, width);
    case 'S': return vector_type(scalar, 1);
    case 'b': return vector_type(BOOL, 1);
    case 'u': return vector_type(U32, 1);
    default: return vector_type(scalar, width);
    }
}

static const Expression *generate_from_rule(Generator *generator, const Type *type, int depth) {
    Expression application = {.type = type};
    const OperationRule *rule;
    Scalar scalar;
    uint32_t width;
    do {
        application.operation = choose_operation(generator);
        rule = &operation_rules[application.operation];
        scalar = rule->signature[0] == 'B' ? random_type(generator)->scalar : type->scalar;
        width = strchr(rule->signature, 'V') ? 2 + below(generator, 3) : type->count;
    } while (!(rule->scalars >> scalar & 1) ||
             !same_type(signature_type(rule->signature[0], scalar, width), type));

    for (const char *letter = rule->signature + 1; *letter; letter++) {
        const Type *operand = signature_type(*letter, scalar, width);
        const Expression **slot = &application.operands[application.operand_count++];
        if (application.operand_count == 2 && (int)application.operation <= LAST_COMPOUND)
            *slot = generate_right_operand(generator, application.operation, type, depth - 1);
        else if (*letter == 'u')
            *slot = generate_nearly_below(generator, operand, 20, 0);
        else
            *slot = generate_expression(generator, operand, depth - 1);
    }
    // These are often the most negative number and -1.
    if ((application.operation == DIVIDE || application.operation == REMAINDER) && chance(generator, 15)) {
        application.operands[0] = with_number(generator, SHIFT_LEFT, application.operands[0], 31);
        application.operands[1] = with_number(generator, SHIFT_RIGHT, application.operands[1], 31);
    }
    // Arithmetic takes a scalar on the left too.
    if (application.operation <= REMAINDER && chance(generator, 20)) {
        const Expression *left = application.operands[0];
        application.operands[0] = application.operands[1];
        application.operands[1] = left;
    }
    return make_operation(generator, application);
}

static const Expression *generate_pair(Generator *generator, Operation operation, const Type *type,
                                       const Type *left, const Type *right, int depth) {
    Expression application = {.type = type, .operation = operation, .operand_count = 2};
    application.operands[0] = generate_expression(generator, left, depth - 1);
    application.operands[1] = generate_expression(generator, right, depth - 1);
    return make_operation(generator, application);
}

// For a matrix, or a vector of floats.
static const Expression *generate_linear_algebra(Generator *generator, const Type *type, int depth) {
    uint32_t terms = 2 + below(generator, 2);
    if (type->shape == VECTOR) {
        if (chance(generator, 50))
            return generate_pair(generator, PRODUCT, type, matrix_type(terms, type->count),
                                 vector_type(F32, terms), depth);
        return generate_pair(generator, PRODUCT, type, vector_type(F32, terms),
                             matrix_type(type->count, terms), depth);
    }
    uint32_t rows = type->element->count;
    switch (below(generator, 5)) {
    case 0:
        return generate_pair(generator, PRODUCT, type, matrix_type(terms, rows),
                             matrix_type(type->count, terms), depth);
    case 1: return generate_pair(generator, MULTIPLY, type, vector_type(F32, 1), type, depth);
    case 2: return generate_pair(generator, ADD, type, type, type, depth);
    case 3: return generate_pair(generator, SUBTRACT, type, type, type, depth);
    default:
        return make_unary(generator, TRANSPOSE, type,
                          generate_expression(generator, matrix_type(rows, type->count), depth - 1));
    }
}

static const Expression *generate_operation(Generator *generator, const Type *type, int depth) {
    if (type->shape == MATRIX || (type->shape == VECTOR && type->scalar == F32 && chance(generator, 15)))
        return generate_linear_algebra(generator, type, depth);
    return type->shape <= VECTOR ? generate_from_rule(generator, type, depth) : NULL;
}

static const Expression *generate_conversion(Generator *generator, const Type *type, int depth) {
    if (type->shape > VECTOR)
        return NULL;
    const Type *from = vector_type((Scalar)below(generator, 4), type->count);
    const Expression *operand = generate_expression(generator, from, depth - 1);
    if (is_integer(from) && type->scalar == F32)
        operand = with_number(generator, REMAINDER, operand, 9);
    bool casts = is_integer(from) && is_integer(type) && chance(generator, 30);
    return make_unary(generator, casts ? BITCAST : CONVERT, type, operand);
}

static const Expression *generate_swizzle(Generator *generator, const Type *type, int depth) {
    const Type *from = random_type(generator);
    if (from->shape != VECTOR || from->scalar != type->scalar)
        from = vector_type(type->scalar, 2 + below(generator, 3));
    Expression swizzle = {SWIZZLE, type, .operands = {generate_expression(generator, from, depth - 1)},
                          .operand_count = 1};
    for (uint32_t i = 0; i < type->count; i++)
        swizzle.picks[i] = below(generator, from->count);
    return finish_expression(generator, swizzle);
}

// A part of a larger value.
static const Expression *generate_extraction(Generator *generator, const Type *type, int depth) {
    const Type *outer = random_type(generator);
    if (!same_type(outer, type) && holds_type(outer, type, true))
        return descend_to(generator, generate_expression(generator, outer, depth - 1), type, true, depth - 1);
    return type->shape == VECTOR ? generate_swizzle(generator, type, depth) : NULL;
}

static const Expression *generate_array_length(Generator *generator, const Type *type) {
    for (size_t i = 0; i < generator->scope.variable_count; i++) {
        const Variable *variable = generator->variables[i];
        if (variable->type->is_runtime_sized && type == vector_type(U32, 1) &&
            generator->latest_stage == RUN_STAGE)
            return finish_expression(generator, (Expression){ARRAY_LENGTH, type,
                                                             .operands = {make_name(generator, variable)},
                                                             .operand_count = 1});
    }
    return NULL;
}

// The same text again, whose value may have changed since: bait for the reuse of equal values.
static const Expression *repeat_earlier(Generator *generator, const Type *type) {
    for (size_t i = generator->scope.seen_count; i-- > 0;) {
        const Expression *earlier = generator->seen[i];
        if (same_type(earlier->type, type) && earlier->stage <= generator->latest_stage &&
            earlier->cost < 40 && chance(generator, 35)) {
            generator->function->cost += earlier->cost;
            return earlier;
        }
    }
    return NULL;
}

static const Expression *try_expression(Generator *generator, const Type *type, int depth) {
    uint32_t roll = below(generator, depth > 0 ? 100 : 35);
    if (roll < 26)
        return generate_read(generator, type, depth);
    if (roll < 31)
        return depth > 0 && type->shape == SCALAR ? NULL : generate_constructor(generator, type, depth);
    if (roll < 35)
        return type->shape == SCALAR ? generate_literal(generator, type) : NULL;
    if (roll < 42)
        return repeat_earlier(generator, type);
    if (roll < 54)
        return generate_call(generator, type, depth);
    if (roll < 60)
        return generate_conversion(generator, type, depth);
    if (roll < 66)
        return generate_extraction(generator, type, depth);
    return roll < 67 ? generate_array_length(generator, type) : generate_operation(generator, type, depth);
}

const Expression *generate_expression(Generator *generator, const Type *type, int depth) {
    const Expression *expression = use_temporary(generator, type, depth);
    while (!expression)
        expression = try_expression(generator, type, depth);
    if (generator->function && expression->stage == RUN_STAGE)
        *APPEND(generator->seen, generator->scope.seen_count) = expression;
    return expression;
}

const Expression *generate_condition(Generator *generator) {
    return generate_expression(generator, vector_type(BOOL, 1), 1 + (int)below(generator, 2));
}
