// A tree walker that follows the specification's wording, and shares nothing with the compiler.

#include <string.h>

#include "program.h"

enum { MAX_STEPS = 2000 };

typedef enum Outcome { GOES_ON, BREAKS, CONTINUES, RETURNS } Outcome;

typedef struct Machine {
    uint32_t steps;
    bool is_unsettled;
    Value returned;
} Machine;

static Value evaluate(Machine *machine, const Expression *expression);
static Outcome run_block(Machine *machine, const Block *block);

static Value load(const Type *type, const Cell *cells) {
    Value value = {.type = type};
    memcpy(value.cells, cells, type->cells * sizeof(Cell));
    return value;
}

static void store(Cell *cells, Value value) {
    memcpy(cells, value.cells, value.type->cells * sizeof(Cell));
}

// Where an INDEX or MEMBER starts within its base.
static uint32_t start_within_base(Machine *machine, const Expression *access) {
    const Type *base = access->operands[0]->type;
    if (access->kind == MEMBER)
        return part_start(base, access->picks[0]);
    uint32_t index = evaluate(machine, access->operands[1]).cells[0].u;
    if (index < base->count)
        return part_start(base, index);
    machine->is_unsettled |= !access->may_stray;
    return 0;
}

static Cell *locate(Machine *machine, const Expression *place) {
    if (place->kind == NAME)
        return place->variable->cells;
    Cell *base = locate(machine, place->operands[0]);
    return base + start_within_base(machine, place);
}

// Every argument is evaluated before any parameter is set, since an argument may call the same function.
static Value call(Machine *machine, const Expression *expression) {
    const Function *function = expression->function;
    Value values[MAX_OPERANDS];
    Cell *places[MAX_OPERANDS] = {0};
    for (size_t i = 0; i < function->parameter_count; i++) {
        if (function->parameters[i]->kind == POINTER)
            places[i] = locate(machine, expression->operands[i]);
        else
            values[i] = evaluate(machine, expression->operands[i]);
    }
    for (size_t i = 0; i < function->parameter_count; i++) {
        if (places[i])
            function->parameters[i]->cells = places[i];
        else
            store(function->parameters[i]->cells, values[i]);
    }
    run_block(machine, &function->body);
    machine->returned.type = function->result;
    return machine->returned;
}

static Value apply(Machine *machine, const Expression *expression) {
    Operation operation = expression->operation;
    Value operands[MAX_OPERANDS];
    for (uint32_t i = 0; i < expression->operand_count; i++) {
        operands[i] = evaluate(machine, expression->operands[i]);
        if ((operation == AND_THEN || operation == OR_ELSE) &&
            operands[i].cells[0].u == (operation == OR_ELSE))
            return operands[i];
    }
    return apply_operation(operation, expression->type, operands, expression->operand_count,
                           &machine->is_unsettled);
}

static Value evaluate(Machine *machine, const Expression *expression) {
    if (expression->variable)
        return load(expression->type, locate(machine, expression));
    Value result = {.type = expression->type};
    switch (expression->kind) {
    case CALL: return call(machine, expression);
    case APPLY: return apply(machine, expression);
    case LITERAL: result.cells[0] = expression->literal; return result;
    case ARRAY_LENGTH: result.cells[0].u = expression->operands[0]->type->count; return result;
    default: break;
    }
    Value base = evaluate(machine, expression->operands[0]);
    if (expression->kind != SWIZZLE)
        return load(expression->type, base.cells + start_within_base(machine, expression));
    for (uint32_t i = 0; i < expression->type->count; i++)
        result.cells[i] = base.cells[expression->picks[i]];
    return result;
}

static void declare(Machine *machine, Variable *variable) {
    if (variable->kind == POINTER)
        variable->cells = locate(machine, variable->initializer);
    else if (variable->input)
        store(variable->cells, *variable->input);
    else if (variable->initializer)
        store(variable->cells, evaluate(machine, variable->initializer));
    else
        store(variable->cells, (Value){.type = variable->type});
}

static void assign(Machine *machine, const Statement *statement) {
    const Type *type = statement->target->type;
    Cell *place = locate(machine, statement->target);
    Value operands[] = {load(type, place), {type, {{1}}}};
    if (statement->value)
        operands[1] = evaluate(machine, statement->value);
    if (statement->kind == UPDATE)
        operands[1] = apply_operation(statement->operation, type, operands, 2, &machine->is_unsettled);
    store(place, operands[1]);
}

static bool holds(Machine *machine, const Expression *condition) {
    return evaluate(machine, condition).cells[0].u;
}

static Outcome run_switch(Machine *machine, const Statement *statement) {
    uint32_t selector = evaluate(machine, statement->value).cells[0].u;
    const Statement *chosen = NULL;
    for (const Statement *clause = statement->body.first; clause; clause = clause->next) {
        if (clause->is_default && !chosen)
            chosen = clause;
        for (size_t i = 0; i < clause->selector_count; i++)
            if (clause->selectors[i]->literal.u == selector)
                chosen = clause;
    }
    Outcome outcome = chosen ? run_block(machine, &chosen->body) : GOES_ON;
    return outcome == BREAKS ? GOES_ON : outcome;
}

static Outcome run_loop(Machine *machine, const Statement *statement) {
    if (statement->variable)
        declare(machine, statement->variable);
    bool tests_first = statement->kind != LOOP;
    while (!machine->is_unsettled && (!tests_first || holds(machine, statement->value))) {
        machine->is_unsettled |= ++machine->steps > MAX_STEPS;
        Outcome outcome = run_block(machine, &statement->body);
        if (outcome == RETURNS)
            return RETURNS;
        if (outcome == BREAKS)
            break;
        run_block(machine, &statement->other);
        if (!tests_first && statement->value && holds(machine, statement->value))
            break;
    }
    return GOES_ON;
}

static Outcome run_statement(Machine *machine, const Statement *statement) {
    switch (statement->kind) {
    case DECLARE: declare(machine, statement->variable); return GOES_ON;
    case ASSIGN:
    case UPDATE: assign(machine, statement); return GOES_ON;
    case EVALUATE: evaluate(machine, statement->value); return GOES_ON;
    case COMPOUND: return run_block(machine, &statement->body);
    case IF:
        return run_block(machine, holds(machine, statement->value) ? &statement->body : &statement->other);
    case SWITCH: return run_switch(machine, statement);
    case BREAK: return BREAKS;
    case CONTINUE: return CONTINUES;
    case RETURN:
        if (statement->value)
            machine->returned = evaluate(machine, statement->value);
        return RETURNS;
    default: return run_loop(machine, statement);
    }
}

static Outcome run_block(Machine *machine, const Block *block) {
    Outcome outcome = GOES_ON;
    for (const Statement *statement = block->first; statement && outcome == GOES_ON;
         statement = statement->next)
        outcome = run_statement(machine, statement);
    return outcome;
}

bool interpret(const Program *program) {
    Machine machine = {0};
    for (size_t i = 0; i < program->global_count; i++)
        declare(&machine, program->globals[i]);
    run_block(&machine, &program->functions[program->function_count - 1]->body);
    return !machine.is_unsettled;
}

Value evaluate_early(const Expression *expression) {
    return evaluate(&(Machine){0}, expression);
}

void initialize_variable(Variable *variable) {
    declare(&(Machine){0}, variable);
}
