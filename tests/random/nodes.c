// Builds the tree, and keeps it free of what WGSL refuses before run time.

#include "generator.h"

Variable *new_variable(Generator *generator, VariableKind kind, const Type *type, Space space) {
    static const char letters[] = {
        [CONST] = 'c', [OVERRIDE] = 'o', [LET] = 'l', [VAR] = 'v', [POINTER] = 'p'};
    Variable *variable = scratch(sizeof *variable);
    *variable = (Variable){.name = scratch_text("%c%u", letters[kind], generator->name_count++),
                           .kind = kind,
                           .type = type,
                           .space = space,
                           .is_writable = kind >= VAR && space != UNIFORM,
                           .root = variable,
                           .cells = variable->room};
    return variable;
}

void bring_into_scope(Generator *generator, Variable *variable) {
    if (variable->kind <= OVERRIDE)
        initialize_variable(variable);
    *APPEND(generator->variables, generator->scope.variable_count) = variable;
}

Statement *add_statement(Generator *generator, Statement statement) {
    Block *block = generator->scope.block;
    Statement *added = scratch(sizeof *added);
    *added = statement;
    *(block->last ? &block->last->next : &block->first) = added;
    block->last = added;
    if (statement.target)
        note_write(generator, statement.target->variable);
    generator->function->cost++;
    return added;
}

void add_declaration(Generator *generator, Variable *variable) {
    add_statement(generator, (Statement){.kind = DECLARE, .variable = variable});
    bring_into_scope(generator, variable);
}

void note_write(Generator *generator, const Variable *variable) {
    generator->function->globals_written |= variable->root->global_bit;
}

const Expression *finish_expression(Generator *generator, Expression expression) {
    expression.cost += expression.kind != LITERAL;
    if (generator->function)
        generator->function->cost += expression.cost;
    for (uint32_t i = 0; i < expression.operand_count; i++) {
        const Expression *operand = expression.operands[i];
        expression.cost += operand->cost;
        if (operand->stage > expression.stage)
            expression.stage = operand->stage;
    }
    Expression *finished = scratch(sizeof *finished);
    *finished = expression;
    return finished;
}

const Expression *make_literal(Generator *generator, const Type *type, Cell cell) {
    if (type->shape == VECTOR)
        return make_unary(generator, CONSTRUCT, type, make_literal(generator, type->element, cell));
    return finish_expression(generator, (Expression){LITERAL, type, .literal = cell});
}

const Expression *make_name(Generator *generator, const Variable *variable) {
    if (generator->function)
        generator->function->globals_used |= variable->root->global_bit;
    Stage stage = variable->kind == CONST      ? CONST_STAGE
                  : variable->kind == OVERRIDE ? OVERRIDE_STAGE
                                               : RUN_STAGE;
    // Drivers are slow to compile accesses to shared memory.
    uint32_t cost = variable->space >= WORKGROUP ? 2 : 0;
    return finish_expression(generator,
                             (Expression){NAME, variable->type, stage, cost, .variable = variable});
}

const Expression *make_member(Generator *generator, const Expression *base, uint32_t member) {
    return finish_expression(generator,
                             (Expression){MEMBER, part_type(base->type, member), .variable = base->variable,
                                          .picks = {member}, .operands = {base}, .operand_count = 1});
}

// A `let` makes a value a run-time expression, which a compiler may still fold, but never refuse. Module
// scope and `const` can use no `let`, and get null.
static const Expression *defer_to_run_time(Generator *generator, const Expression *early) {
    if (generator->latest_stage != RUN_STAGE)
        return NULL;
    Variable *variable = new_variable(generator, LET, early->type, FUNCTION);
    variable->initializer = early;
    add_declaration(generator, variable);
    return make_name(generator, variable);
}

// With spec_constants, the compiler checks the defaults of overrides, and never sees their values.
static bool has_two_values(const Generator *generator, const Expression *expression) {
    return expression->stage == OVERRIDE_STAGE && generator->program->keeps_overrides;
}

static bool may_be_found_outside(const Generator *generator, const Expression *expression, uint32_t low,
                                 uint32_t high) {
    if (expression->stage == RUN_STAGE)
        return false;
    if (has_two_values(generator, expression))
        return true;
    Value value = evaluate_early(expression);
    for (uint32_t i = 0; i < value.type->cells; i++)
        if (value.cells[i].u < low || value.cells[i].u > high)
            return true;
    return false;
}

static const Expression *keep_within(Generator *generator, const Expression *operand, uint32_t low,
                                     uint32_t high) {
    if (!may_be_found_outside(generator, operand, low, high))
        return operand;
    const Expression *deferred = defer_to_run_time(generator, operand);
    return deferred ? deferred : make_literal(generator, operand->type, (Cell){low});
}

const Expression *make_index(Generator *generator, const Expression *base, const Expression *index,
                             bool may_stray) {
    index = keep_within(generator, index, 0, base->type->count - 1);
    return finish_expression(generator, (Expression){INDEX, base->type->element, .variable = base->variable,
                                                     .may_stray = may_stray, .operands = {base, index},
                                                     .operand_count = 2});
}

const Expression *mend_right_operand(Generator *generator, Operation operation, const Expression *right) {
    if (operation == DIVIDE || operation == REMAINDER)
        return keep_within(generator, right, 1, UINT32_MAX);
    if (operation == SHIFT_LEFT || operation == SHIFT_RIGHT)
        return keep_within(generator, right, 0, 31);
    return right;
}

static bool are_both_early(const Expression *const *pair) {
    return pair[0]->stage != RUN_STAGE && pair[1]->stage != RUN_STAGE;
}

static bool may_cross(const Generator *generator, const Expression *const *bounds) {
    if (has_two_values(generator, bounds[0]) || has_two_values(generator, bounds[1]))
        return true;
    const Value values[] = {evaluate_early(bounds[0]), evaluate_early(bounds[1])};
    Value crossed = apply_operation(GREATER, vector_type(BOOL, values[0].type->count), values, 2, NULL);
    return apply_operation(ANY, vector_type(BOOL, 1), &crossed, 1, NULL).cells[0].u;
}

// The rules on the last two operands, where both are known early. Caution here only costs some folding.
static void mend_last_pair(Generator *generator, Operation operation, const Expression **pair) {
    if (!are_both_early(pair))
        return;
    if (operation == DIVIDE || operation == REMAINDER)
        pair[1] = keep_within(generator, pair[1], 1, UINT32_MAX - 1);
    if (operation == SHIFT_LEFT)
        pair[1] =
            keep_within(generator, pair[1], 0, may_be_found_outside(generator, pair[0], 0, 255) ? 0 : 23);
    if (operation == EXTRACT_BITS || operation == INSERT_BITS) {
        pair[0] = keep_within(generator, pair[0], 0, 20);
        pair[1] = keep_within(generator, pair[1], 0, 12);
    }
    if (operation == CLAMP && may_cross(generator, pair)) {
        const Expression *deferred = defer_to_run_time(generator, pair[1]);
        pair[1] = deferred ? deferred : pair[0];
    }
}

const Expression *make_operation(Generator *generator, Expression application) {
    application.kind = APPLY;
    if (application.operand_count >= 2) {
        const Expression **pair = &application.operands[application.operand_count - 2];
        pair[1] = mend_right_operand(generator, application.operation, pair[1]);
        mend_last_pair(generator, application.operation, pair);
    }
    return finish_expression(generator, application);
}

const Expression *make_unary(Generator *generator, Operation operation, const Type *type,
                             const Expression *operand) {
    return make_operation(
        generator,
        (Expression){.type = type, .operation = operation, .operands = {operand}, .operand_count = 1});
}

const Expression *make_binary(Generator *generator, Operation operation, const Expression *left,
                              const Expression *right) {
    bool compares = operation_rules[operation].signature[0] == 'B';
    const Type *type = compares ? vector_type(BOOL, left->type->count) : left->type;
    return make_operation(
        generator,
        (Expression){.type = type, .operation = operation, .operands = {left, right}, .operand_count = 2});
}

const Expression *with_number(Generator *generator, Operation operation, const Expression *left,
                              uint32_t number) {
    bool shifts = operation == SHIFT_LEFT || operation == SHIFT_RIGHT;
    const Type *type = shifts ? vector_type(U32, left->type->count) : left->type;
    return make_binary(generator, operation, left, make_literal(generator, type, (Cell){number}));
}
