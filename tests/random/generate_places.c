// Parts of variables to read, write and point to, and calls whose pointers obey the alias rules.

#include "generator.h"

bool holds_type(const Type *outer, const Type *inner, bool through_vectors) {
    if (same_type(outer, inner))
        return true;
    if (outer->shape == SCALAR || (outer->shape == VECTOR && !through_vectors))
        return false;
    for (uint32_t i = 0; i < (outer->shape == STRUCT ? outer->count : 1); i++)
        if (holds_type(part_type(outer, i), inner, through_vectors))
            return true;
    return false;
}

const Expression *descend_to(Generator *generator, const Expression *base, const Type *type,
                             bool through_vectors, int depth) {
    while (!same_type(base->type, type)) {
        const Type *outer = base->type;
        uint32_t part = below(generator, outer->count);
        if (!holds_type(part_type(outer, part), type, through_vectors))
            continue;
        if (outer->shape == STRUCT || (outer->shape == VECTOR && chance(generator, 65))) {
            base = make_member(generator, base, part);
            continue;
        }
        const Type *index_type = random_integer_type(generator);
        const Expression *index = depth > 0 && chance(generator, 45)
                                      ? generate_below(generator, index_type, outer->count, depth - 1)
                                      : make_literal(generator, index_type, (Cell){part});
        base = make_index(generator, base, index, false);
    }
    return base;
}

// Null `needs` takes values as well as memory.
static bool will_do(const Generator *generator, const Variable *variable, const Type *type,
                    const PlaceNeeds *needs) {
    if (!holds_type(variable->type, type, !needs || !needs->is_pointed_to))
        return false;
    if (!needs)
        return generator->latest_stage == RUN_STAGE || (int)variable->kind <= (int)generator->latest_stage;
    for (size_t i = 0; i < COUNT(needs->excluded_roots); i++)
        if (needs->excluded_roots[i] == variable->root)
            return false;
    return variable->kind >= VAR && needs->spaces >> variable->space & 1 &&
           (variable->is_writable || !needs->is_written) &&
           !(variable->root->global_bit & needs->excluded_globals);
}

// Leans to the newest variables, so that loads meet the stores before them.
static const Variable *choose_variable(Generator *generator, const Type *type, const PlaceNeeds *needs) {
    const Variable *chosen = NULL;
    bool prefers_new = chance(generator, 40);
    uint32_t candidates = 0;
    for (size_t i = 0; i < generator->scope.variable_count; i++) {
        if (!will_do(generator, generator->variables[i], type, needs))
            continue;
        candidates++;
        if (below(generator, prefers_new && chosen ? 2 : candidates) == 0)
            chosen = generator->variables[i];
    }
    return chosen;
}

const Expression *generate_place(Generator *generator, const Type *type, const PlaceNeeds *needs, int depth) {
    const Variable *variable = choose_variable(generator, type, needs);
    if (!variable)
        return NULL;
    return descend_to(generator, make_name(generator, variable), type, !needs || !needs->is_pointed_to,
                      depth);
}

const Expression *generate_read(Generator *generator, const Type *type, int depth) {
    return generate_place(generator, type, NULL, depth);
}

Variable *generate_pointer(Generator *generator, const Type *type) {
    const Expression *place =
        generate_place(generator, type, &(PlaceNeeds){ANY_SPACE, .is_pointed_to = true}, 1);
    if (!place)
        return NULL;
    Variable *pointer = new_variable(generator, POINTER, type, place->variable->space);
    pointer->initializer = place;
    pointer->root = place->variable->root;
    pointer->is_writable = place->variable->is_writable;
    return pointer;
}

// Memory that a call writes through one name must not be reachable through another.
static const Expression *generate_pointer_argument(Generator *generator, const Expression *call, int depth) {
    const Function *callee = call->function;
    const Variable *parameter = callee->parameters[call->operand_count];
    PlaceNeeds needs = {.spaces = 1U << parameter->space,
                        .is_written = parameter->is_writable,
                        .is_pointed_to = true,
                        .excluded_globals =
                            parameter->is_writable ? callee->globals_used : callee->globals_written};
    for (uint32_t i = 0; i < call->operand_count; i++)
        if (callee->parameters[i]->kind == POINTER &&
            (parameter->is_writable || callee->parameters[i]->is_writable))
            needs.excluded_roots[i] = call->operands[i]->variable->root;
    const Expression *place = generate_place(generator, parameter->type, &needs, depth);
    if (!place && parameter->space == FUNCTION) {
        Variable *local = new_variable(generator, VAR, parameter->type, FUNCTION);
        add_declaration(generator, local);
        place = make_name(generator, local);
    }
    if (place && parameter->is_writable)
        note_write(generator, place->variable);
    return place;
}

static const Function *choose_callee(Generator *generator, const Type *result) {
    const Program *program = generator->program;
    uint32_t start = below(generator, program->function_count);
    for (size_t i = 0; i < program->function_count; i++) {
        const Function *callee = program->functions[(start + i) % program->function_count];
        bool fits = !result || (callee->result && holds_type(callee->result, result, true));
        if (fits && generator->function->cost + callee->cost / 2 < generator->cost_limit)
            return callee;
    }
    return NULL;
}

const Expression *generate_call(Generator *generator, const Type *result, int depth) {
    const Function *callee = generator->latest_stage == RUN_STAGE ? choose_callee(generator, result) : NULL;
    if (!callee)
        return NULL;
    Expression call = {CALL, callee->result, RUN_STAGE, callee->cost, .function = callee};
    for (; call.operand_count < callee->parameter_count; call.operand_count++) {
        const Variable *parameter = callee->parameters[call.operand_count];
        const Expression *argument = parameter->kind == POINTER
                                         ? generate_pointer_argument(generator, &call, depth)
                                         : generate_expression(generator, parameter->type, depth - 1);
        if (!argument)
            return NULL;
        call.operands[call.operand_count] = argument;
    }
    generator->function->globals_used |= callee->globals_used;
    generator->function->globals_written |= callee->globals_written;
    const Expression *value = finish_expression(generator, call);
    return result ? descend_to(generator, value, result, true, depth - 1) : value;
}
