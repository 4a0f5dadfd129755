// Counted loops, written in each of WGSL's forms. A body may disturb the count; if the loop then runs
// too long, the interpreter turns the program down.

#include "generator.h"

typedef struct Count {
    Variable *counter;
    const Expression *goes_on;
    Statement step;
    uint32_t high; // about the greatest value that the counter takes
} Count;

static uint32_t choose_start(Generator *generator) {
    static const uint32_t near_wrapping[] = {0x7ffffffc, 0x80000002, 0xfffffffc, 0xffffffff};
    return chance(generator, 15) ? near_wrapping[below(generator, COUNT(near_wrapping))]
                                 : below(generator, 5);
}

static const Expression *generate_bound(Generator *generator, const Type *type, uint32_t number) {
    if (chance(generator, 60))
        return make_literal(generator, type, (Cell){number});
    const Expression *offset = generate_below(generator, type, 2 + below(generator, 4), 0);
    return number > 5 ? with_number(generator, ADD, offset, number - 1) : offset;
}

static const Expression *generate_test(Generator *generator, const Expression *counter,
                                       const Expression *bound, bool rises) {
    if (bound->kind == LITERAL && chance(generator, 10))
        return make_binary(generator, NOT_EQUAL, counter, bound);
    Operation less = chance(generator, 65) ? LESS : LESS_OR_EQUAL;
    Operation greater = less == LESS ? GREATER : GREATER_OR_EQUAL;
    // A count that goes the wrong way can still end, by wrapping around.
    rises ^= chance(generator, 6);
    const Expression *test = chance(generator, 80)
                                 ? make_binary(generator, rises ? less : greater, counter, bound)
                                 : make_binary(generator, rises ? greater : less, bound, counter);
    return chance(generator, 10) ? make_binary(generator, AND_THEN, test, generate_condition(generator))
                                 : test;
}

static Statement generate_step(Generator *generator, const Expression *counter, bool rises, bool scales) {
    Statement step = {.kind = UPDATE, .target = counter, .operation = rises ? ADD : SUBTRACT};
    uint32_t amount = 1 + below(generator, 3);
    if (scales && chance(generator, 50)) {
        step.operation = rises ? SHIFT_LEFT : SHIFT_RIGHT;
    } else if (scales) {
        step.operation = rises ? MULTIPLY : DIVIDE;
    } else if (chance(generator, 10)) {
        step.operation = rises ? SUBTRACT : ADD;
        amount = 0 - amount;
    } else if (chance(generator, 70)) {
        return step;
    }
    const Expression *stepped = with_number(generator, step.operation, counter, amount);
    step.kind = chance(generator, 40) ? ASSIGN : UPDATE;
    step.value = step.kind == ASSIGN ? stepped : stepped->operands[1];
    return step;
}

static Count generate_count(Generator *generator) {
    const Type *type = random_integer_type(generator);
    bool rises = chance(generator, 75);
    bool scales = chance(generator, 15);
    uint32_t low = chance(generator, 50) ? scales : choose_start(generator);
    uint32_t high = low + below(generator, scales ? 10 : 6);
    Count count = {.counter = new_variable(generator, VAR, type, FUNCTION), .high = high};
    count.counter->initializer = generate_bound(generator, type, rises ? low : high);
    const Expression *name = make_name(generator, count.counter);
    count.goes_on =
        generate_test(generator, name, generate_bound(generator, type, rises ? high : low), rises);
    count.step = generate_step(generator, name, rises, scales);
    return count;
}

static Scope enter_body(Generator *generator, Statement *loop, const Count *count) {
    Scope outer = enter_block(generator, &loop->body);
    generator->scope.may_break = generator->scope.may_continue = true;
    generator->scope.counter = count->counter;
    return outer;
}

// Indexes an array that is just long enough for the counter, or just too short.
static void probe_counter(Generator *generator, const Count *count) {
    uint32_t length = count->high % 8 + below(generator, 2);
    Variable *array =
        new_variable(generator, VAR, array_type(count->counter->type, length ? length : 1, false), FUNCTION);
    add_statement(generator, (Statement){.kind = DECLARE, .variable = array});
    const Expression *counter = make_name(generator, count->counter);
    add_stray_load(generator, make_index(generator, make_name(generator, array), counter, true));
}

static void generate_body(Generator *generator, const Count *count) {
    generate_statements(generator, below(generator, 3));
    if (chance(generator, 40))
        probe_counter(generator, count);
    generate_statements(generator, 1 + below(generator, 2));
}

static void generate_for(Generator *generator, const Count *count) {
    bool declares = chance(generator, 85);
    if (!declares)
        add_declaration(generator, count->counter);
    Statement *loop = add_statement(
        generator,
        (Statement){.kind = FOR, .variable = declares ? count->counter : NULL, .value = count->goes_on});
    Scope outer = enter_block(generator, &loop->other);
    add_statement(generator, count->step);
    generator->scope = outer;
    enter_body(generator, loop, count);
    if (declares)
        bring_into_scope(generator, count->counter);
    generate_body(generator, count);
    generator->scope = outer;
}

static void generate_while(Generator *generator, const Count *count) {
    add_declaration(generator, count->counter);
    Statement *loop = add_statement(generator, (Statement){.kind = WHILE, .value = count->goes_on});
    Scope outer = enter_body(generator, loop, count);
    bool steps_first = chance(generator, 50);
    generator->scope.may_continue = steps_first;
    if (!steps_first)
        generate_body(generator, count);
    add_statement(generator, count->step);
    if (steps_first)
        generate_body(generator, count);
    generator->scope = outer;
}

static void add_exit(Generator *generator, const Expression *condition, bool when) {
    Statement *exit = add_statement(generator, (Statement){.kind = IF, .value = condition});
    Scope outer = enter_block(generator, when ? &exit->body : &exit->other);
    add_statement(generator, (Statement){.kind = BREAK});
    generator->scope = outer;
}

static void generate_plain_loop(Generator *generator, const Count *count) {
    add_declaration(generator, count->counter);
    const Expression *stops = make_unary(generator, NOT, count->goes_on->type, count->goes_on);
    bool breaks_last = chance(generator, 50);
    Statement *loop =
        add_statement(generator, (Statement){.kind = LOOP, .value = breaks_last ? stops : NULL});
    Scope outer = enter_body(generator, loop, count);
    if (!breaks_last) {
        bool is_negated = chance(generator, 50);
        add_exit(generator, is_negated ? stops : count->goes_on, is_negated);
    }
    // The continuing block may use only the declarations that no `continue` can skip.
    if (chance(generator, 50))
        generate_declaration(generator);
    if (generator->favors_temporaries && chance(generator, 50)) {
        generator->scope.may_continue = false;
        generate_temporaries(generator);
        generator->scope.may_continue = true;
    }
    Scope before_continues = generator->scope;
    generate_body(generator, count);
    generator->scope = before_continues;
    enter_block(generator, &loop->other);
    generator->scope.may_break = generator->scope.may_continue = generator->scope.may_return = false;
    generate_statements(generator, below(generator, 3));
    add_statement(generator, count->step);
    generator->scope = outer;
}

void generate_loop(Generator *generator) {
    static void (*const forms[])(Generator *, const Count *) = {
        generate_for, generate_for, generate_for, generate_while, generate_plain_loop, generate_plain_loop};
    Count count = generate_count(generator);
    forms[below(generator, COUNT(forms))](generator, &count);
}
