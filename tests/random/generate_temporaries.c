// Locals that are used once or twice, soon after something may have changed what they read. A minifier moves
// their initializers, and lets later locals take their places.

#include "generator.h"

const Expression *use_temporary(Generator *generator, const Type *type, int depth) {
    for (size_t i = generator->scope.temporary_count; i-- > 0 && generator->latest_stage == RUN_STAGE;) {
        Temporary *temporary = &generator->temporaries[i];
        if (!temporary->uses_left || !holds_type(temporary->variable->type, type, true) ||
            chance(generator, 50))
            continue;
        temporary->uses_left--;
        return descend_to(generator, make_name(generator, temporary->variable), type, true, depth);
    }
    return NULL;
}

static Variable *generate_temporary(Generator *generator) {
    const Type *type = random_type(generator);
    Variable *variable = chance(generator, 15) ? generate_pointer(generator, type) : NULL;
    if (variable)
        return variable;
    variable = new_variable(generator, chance(generator, 80) ? LET : VAR, type, FUNCTION);
    if (chance(generator, 35))
        variable->initializer = generate_call(generator, type, 1);
    if (!variable->initializer)
        variable->initializer = generate_expression(generator, type, (int)below(generator, 3));
    return variable;
}

// Null if the search meets none.
static const Variable *find_writable(Generator *generator, const Expression *expression) {
    while (expression->operand_count)
        expression = expression->operands[below(generator, expression->operand_count)];
    const Variable *variable = expression->variable;
    return variable && variable->is_writable && !variable->type->is_runtime_sized ? variable : NULL;
}

static void disturb(Generator *generator, const Variable *temporary) {
    const Variable *source = chance(generator, 50) ? find_writable(generator, temporary->initializer) : NULL;
    if (source)
        generate_assignment(generator, make_name(generator, source));
    else if (chance(generator, 50))
        generate_statements(generator, 1);
}

static const Expression *add_let(Generator *generator, const Expression *value) {
    Variable *variable = new_variable(generator, LET, value->type, FUNCTION);
    variable->initializer = value;
    add_statement(generator, (Statement){.kind = DECLARE, .variable = variable});
    return make_name(generator, variable);
}

// Only control flow stands between a call and the use of its result, which may be skipped.
static void generate_skipped_use(Generator *generator) {
    const Expression *condition = add_let(generator, generate_condition(generator));
    const Expression *call = generate_call(generator, NULL, 0);
    if (!call || !call->type)
        return;
    const Expression *result = add_let(generator, call);
    bool jumps = chance(generator, 50);
    Scope outer =
        enter_block(generator, &add_statement(generator, (Statement){.kind = IF, .value = condition})->body);
    if (jumps) {
        generate_jump(generator);
        generator->scope = outer;
    }
    observe(generator, add_let(generator, result));
    if (!jumps)
        generator->scope = outer;
}

void generate_temporaries(Generator *generator) {
    if (chance(generator, 20))
        generate_skipped_use(generator);
    size_t first = generator->scope.temporary_count;
    for (uint32_t i = 1 + below(generator, 3); i > 0; i--) {
        Variable *variable = generate_temporary(generator);
        add_statement(generator, (Statement){.kind = DECLARE, .variable = variable});
        *APPEND(generator->temporaries, generator->scope.temporary_count) =
            (Temporary){variable, chance(generator, 70) ? 1 : 2};
        disturb(generator, variable);
    }
    // The rest wait for any later expression, perhaps within a loop or a branch.
    for (size_t i = generator->scope.temporary_count; i-- > first;) {
        Temporary *temporary = &generator->temporaries[i];
        while (temporary->uses_left && chance(generator, 50)) {
            temporary->uses_left--;
            const Expression *name = make_name(generator, temporary->variable);
            if (temporary->variable->kind == POINTER && temporary->variable->is_writable)
                generate_assignment(generator, name);
            else
                observe(generator, name);
        }
    }
}
