// Integers of the shapes from which a compiler derives ranges, and then drops checks.

#include "generator.h"

static uint32_t bits_to_count_below(uint32_t limit) {
    uint32_t bits = 0;
    while (limit >> (bits + 1))
        bits++;
    return bits;
}

static const Expression *generate_seed(Generator *generator, const Type *type, int depth) {
    const Variable *counter = generator->scope.counter;
    if (counter && type->shape == SCALAR && generator->latest_stage == RUN_STAGE && chance(generator, 40)) {
        const Expression *name = make_name(generator, counter);
        return same_type(name->type, type) ? name : make_unary(generator, CONVERT, type, name);
    }
    return generate_expression(generator, type, depth);
}

// Below `limit` if the value is unsigned. If it is signed, most of these let it be negative.
static const Expression *limit_above(Generator *generator, const Expression *value, uint32_t limit) {
    uint32_t bits = bits_to_count_below(limit);
    switch (below(generator, bits ? 4 : 3)) {
    case 0: return with_number(generator, REMAINDER, value, limit);
    case 1: return with_number(generator, MIN, value, limit - 1);
    case 2: return with_number(generator, AND, value, limit - 1);
    default: return with_number(generator, SHIFT_RIGHT, value, 32 - bits);
    }
}

const Expression *generate_below(Generator *generator, const Type *type, uint32_t limit, int depth) {
    if (type->scalar == I32 && chance(generator, 30))
        return make_unary(generator, CONVERT, type,
                          generate_below(generator, vector_type(U32, type->count), limit, depth));
    const Expression *value = generate_seed(generator, type, depth);
    if (type->scalar == U32)
        return limit_above(generator, value, limit);
    switch (below(generator, 3)) {
    case 0: return make_unary(generator, ABS, type, with_number(generator, REMAINDER, value, limit));
    case 1: return with_number(generator, AND, value, limit - 1);
    default: {
        Expression clamp = {.type = type, .operation = CLAMP, .operands = {value}, .operand_count = 3};
        clamp.operands[1] = make_literal(generator, type, (Cell){0});
        clamp.operands[2] = make_literal(generator, type, (Cell){limit - 1});
        return make_operation(generator, clamp);
    }
    }
}

// One more step, which a range analysis has to follow.
static const Expression *disturb(Generator *generator, const Expression *value, uint32_t limit, int depth) {
    static const Operation steps[] = {ADD, ADD, SUBTRACT, SUBTRACT, MULTIPLY, DIVIDE,     REMAINDER,
                                      OR,  XOR, AND,      MAX,      MIN,      SHIFT_LEFT, SHIFT_RIGHT};
    static const Operation unary_steps[] = {
        ABS, COMPLEMENT, COUNT_ONE_BITS, FIRST_LEADING_BIT, FIRST_TRAILING_BIT, COUNT_TRAILING_ZEROS};
    const Type *type = value->type;
    if (chance(generator, 10))
        return make_unary(generator, unary_steps[below(generator, COUNT(unary_steps))], type, value);
    if (chance(generator, 10)) {
        Expression select = {
            .type = type, .operation = SELECT_WHOLE, .operands = {value}, .operand_count = 3};
        select.operands[1] = generate_nearly_below(generator, type, limit, 0);
        select.operands[2] = generate_expression(generator, vector_type(BOOL, 1), depth);
        return make_operation(generator, select);
    }
    Operation step = steps[below(generator, COUNT(steps))];
    if (step == SHIFT_LEFT || step == SHIFT_RIGHT || chance(generator, 60))
        return with_number(generator, step, value, 1 + below(generator, 2));
    const Expression *other = generate_below(generator, type, 1 + below(generator, limit + 1), 0);
    return chance(generator, 50) ? make_binary(generator, step, value, other)
                                 : make_binary(generator, step, other, value);
}

const Expression *generate_nearly_below(Generator *generator, const Type *type, uint32_t limit, int depth) {
    if (chance(generator, 10)) {
        const Type *other = vector_type(type->scalar == U32 ? I32 : U32, type->count);
        return make_unary(generator, CONVERT, type, generate_nearly_below(generator, other, limit, depth));
    }
    const Expression *value = generate_seed(generator, type, depth);
    if (!generator->scope.counter || chance(generator, 60)) {
        uint32_t loose_limit = limit + below(generator, 3) - 1;
        value = limit_above(generator, value, loose_limit ? loose_limit : 1);
    }
    while (chance(generator, 35))
        value = disturb(generator, value, limit, depth);
    return value;
}
