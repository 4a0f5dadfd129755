// Statements other than loops.

#include "generator.h"

enum { MAX_NESTING = 3 };

static int random_depth(Generator *generator) {
    return (int)below(generator, 3);
}

Scope enter_block(Generator *generator, Block *block) {
    Scope outer = generator->scope;
    generator->scope.block = block;
    generator->scope.nesting++;
    return outer;
}

void generate_declaration(Generator *generator) {
    static const VariableKind kinds[] = {VAR, VAR, VAR, VAR, VAR, LET, LET, POINTER, POINTER, CONST};
    VariableKind kind = kinds[below(generator, COUNT(kinds))];
    const Type *type = random_type(generator);
    if (kind == POINTER) {
        Variable *pointer = generate_pointer(generator, type);
        if (pointer)
            add_declaration(generator, pointer);
        return;
    }
    Variable *variable = new_variable(generator, kind, type, FUNCTION);
    generator->latest_stage = kind == CONST ? CONST_STAGE : RUN_STAGE;
    if (kind != VAR || chance(generator, 70))
        variable->initializer = generate_expression(generator, type, random_depth(generator));
    generator->latest_stage = RUN_STAGE;
    add_declaration(generator, variable);
}

// Any scalar within `value`, as a u32.
static const Expression *digest(Generator *generator, const Expression *value) {
    Scalar scalar = cell_layout(value->type, below(generator, value->type->cells)).scalar;
    value = descend_to(generator, value, vector_type(scalar, 1), true, 0);
    if (scalar == F32) {
        value = make_binary(generator, MULTIPLY, value, make_literal(generator, value->type, (Cell){.f = 4}));
        value = make_unary(generator, CONVERT, vector_type(I32, 1), value);
    }
    return scalar == U32 ? value : make_unary(generator, CONVERT, vector_type(U32, 1), value);
}

// Multiplying by an odd number loses nothing, so a wrong value shows however early it was observed.
void observe(Generator *generator, const Expression *value) {
    const Expression *checksum = make_name(generator, generator->checksum);
    const Expression *scaled = with_number(generator, MULTIPLY, checksum, 31);
    const Expression *sum = make_binary(generator, ADD, digest(generator, value), scaled);
    add_statement(generator, (Statement){.kind = ASSIGN, .target = checksum, .value = sum});
}

void add_report(Generator *generator) {
    add_statement(generator, (Statement){.kind = ASSIGN,
                                         .target = make_name(generator, generator->report),
                                         .value = make_name(generator, generator->checksum)});
}

static void generate_observation(Generator *generator) {
    const Type *type = random_type(generator);
    observe(generator, generate_expression(generator, type, random_depth(generator)));
}

static bool has_compound_assignment(const Type *type, Operation operation) {
    if (type->shape == MATRIX)
        return operation <= MULTIPLY;
    return type->shape <= VECTOR && operation_rules[operation].scalars >> type->scalar & 1;
}

void generate_assignment(Generator *generator, const Expression *target) {
    const Type *type = target->type;
    Statement statement = {
        .kind = UPDATE, .target = target, .operation = (Operation)below(generator, LAST_COMPOUND + 1)};
    int depth = random_depth(generator);
    if (type->shape == SCALAR && is_integer(type) && chance(generator, 10)) {
        statement.operation = chance(generator, 50) ? ADD : SUBTRACT;
    } else if (has_compound_assignment(type, statement.operation) && chance(generator, 50)) {
        const Expression *right = generate_right_operand(generator, statement.operation, type, depth);
        statement.value = mend_right_operand(generator, statement.operation, right);
    } else {
        statement.kind = ASSIGN;
        statement.value = generate_expression(generator, type, depth);
        // A composite often finds only itself to copy, which tests little.
        if (statement.value->variable == target->variable)
            statement.value = generate_expression(generator, type, depth + 1);
    }
    add_statement(generator, statement);
    if (chance(generator, 25))
        observe(generator, target);
}

static void generate_any_assignment(Generator *generator) {
    const Type *type = random_type(generator);
    const Expression *target =
        generate_place(generator, type, &(PlaceNeeds){ANY_SPACE, .is_written = true}, 1);
    // A loop's counter is seldom changed, so that most loops stay provably finite.
    if (target && (target->variable != generator->scope.counter || chance(generator, 25)))
        generate_assignment(generator, target);
}

// WGSL lets an access out of bounds do several things, so its value goes where nothing is compared. Only
// the sanitizer watches it.
void add_stray_load(Generator *generator, const Expression *element) {
    const Type *scalar = vector_type(cell_layout(element->type, 0).scalar, 1);
    const Expression *value =
        make_unary(generator, CONVERT, vector_type(U32, 1), descend_to(generator, element, scalar, true, 0));
    add_statement(
        generator,
        (Statement){.kind = ASSIGN, .target = make_name(generator, generator->sink), .value = value});
}

static void generate_stray_access(Generator *generator) {
    const Expression *base = generate_read(generator, random_type(generator), 0);
    bool stores = !base || !base->type->element || chance(generator, 20);
    if (stores)
        base = make_name(generator, generator->target);
    const Type *index_type = random_integer_type(generator);
    const Expression *index =
        generate_nearly_below(generator, index_type, base->type->count, random_depth(generator) - 1);
    const Expression *element = make_index(generator, base, index, true);
    if (stores)
        add_statement(generator, (Statement){.kind = UPDATE, .target = element, .operation = ADD});
    add_stray_load(generator, element);
}

static void generate_evaluation(Generator *generator) {
    const Expression *value = chance(generator, 85)
                                  ? generate_call(generator, NULL, 1)
                                  : generate_expression(generator, random_type(generator), 2);
    if (!value)
        return;
    add_statement(generator, (Statement){.kind = EVALUATE, .value = value});
    for (uint32_t i = 0; value->kind == CALL && i < value->operand_count; i++)
        if (value->function->parameters[i]->is_writable && chance(generator, 60))
            observe(generator, value->operands[i]);
}

static bool wants_returns(const Generator *generator) {
    return generator->favors_returns && !generator->is_entry_point && generator->scope.may_return;
}

void generate_jump(Generator *generator) {
    const Scope *scope = &generator->scope;
    bool returns = wants_returns(generator) && chance(generator, 60);
    if (!returns && scope->may_continue && chance(generator, 40)) {
        add_statement(generator, (Statement){.kind = CONTINUE});
    } else if (!returns && scope->may_break && chance(generator, 65)) {
        add_statement(generator, (Statement){.kind = BREAK});
    } else if (scope->may_return && chance(generator, generator->is_entry_point ? 25 : 90)) {
        const Type *result = generator->function->result;
        const Expression *value = result ? generate_expression(generator, result, 1) : NULL;
        if (generator->is_entry_point)
            add_report(generator);
        add_statement(generator, (Statement){.kind = RETURN, .value = value});
    }
}

static void generate_branch(Generator *generator, Block *block, bool may_break) {
    Scope outer = enter_block(generator, block);
    generator->scope.may_break |= may_break;
    generate_statements(generator, below(generator, 4));
    if (chance(generator, wants_returns(generator) ? 55 : 35)) {
        generate_jump(generator);
        if (chance(generator, 10))
            generate_statements(generator, 1);
    }
    generator->scope = outer;
}

static void generate_if(Generator *generator) {
    Statement *statement =
        add_statement(generator, (Statement){.kind = IF, .value = generate_condition(generator)});
    generate_branch(generator, &statement->body, false);
    if (chance(generator, 20)) {
        Scope outer = enter_block(generator, &statement->other);
        generate_if(generator);
        generator->scope = outer;
    } else if (chance(generator, 45)) {
        generate_branch(generator, &statement->other, false);
    }
}

static void generate_switch(Generator *generator) {
    const Type *type = random_integer_type(generator);
    const Expression *selector = generate_nearly_below(generator, type, 4, 1);
    // Selectors that span more than 65535 take another path through the compiler.
    static const uint32_t spacings[] = {1, 1, 1, 1, 0xffff, 0x10000, 0x10000000, UINT32_MAX};
    uint32_t spacing = spacings[below(generator, COUNT(spacings))];
    if (spacing != 1)
        selector = with_number(generator, MULTIPLY, selector, spacing);
    Statement *statement = add_statement(generator, (Statement){.kind = SWITCH, .value = selector});
    Scope outer = generator->scope;
    generator->scope.block = &statement->body;
    uint32_t clause_count = 1 + below(generator, 3);
    uint32_t default_clause = below(generator, clause_count);
    uint32_t next_value = 0 - below(generator, 2);
    for (uint32_t i = 0; i < clause_count; i++) {
        Statement *clause =
            add_statement(generator, (Statement){.kind = CLAUSE, .is_default = i == default_clause});
        size_t selector_count = clause->is_default ? below(generator, 2) : 1 + below(generator, 2);
        while (clause->selector_count < selector_count)
            clause->selectors[clause->selector_count++] =
                make_literal(generator, type, (Cell){spacing * next_value++});
        generate_branch(generator, &clause->body, true);
    }
    generator->scope = outer;
}

static void generate_statement(Generator *generator) {
    uint32_t roll = below(generator, generator->scope.nesting <= MAX_NESTING ? 100 : 72);
    if (wants_returns(generator) && generator->scope.nesting <= MAX_NESTING && chance(generator, 45))
        roll = 72 + below(generator, 28); // a construct
    else if (generator->favors_returns && generator->is_entry_point && chance(generator, 25))
        roll = 55; // a call
    if (generator->favors_temporaries && chance(generator, 30))
        generate_temporaries(generator);
    else if (roll < 13)
        generate_declaration(generator);
    else if (roll < 45)
        generate_any_assignment(generator);
    else if (roll < 55)
        generate_observation(generator);
    else if (roll < 64)
        generate_evaluation(generator);
    else if (roll < 72)
        generate_stray_access(generator);
    else if (roll < 84)
        generate_if(generator);
    else if (roll < 88)
        generate_switch(generator);
    else if (roll < 89)
        generate_branch(generator, &add_statement(generator, (Statement){.kind = COMPOUND})->body, false);
    else
        generate_loop(generator);
}

void generate_statements(Generator *generator, uint32_t count) {
    for (uint32_t i = 0; i < count && generator->function->cost < generator->cost_limit; i++)
        generate_statement(generator);
}
