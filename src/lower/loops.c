// A driver may assume that every loop ends, and drop bounds checks because of it. So a loop gets a 64-bit
// count of its passes, unless it steps a variable towards a limit in a way that cannot wrap. That proof also
// bounds the variable.

#include "build/operations.h"
#include "build/ranges.h"
#include "lower/lowerer.h"

// ---- Finding the counter in the source ----

static const Inst *source_inst(const Builder *builder, Value value) {
    return &builder->source[instruction_index(value)];
}

// The integer variable that a value is a load of, within the loop; or NO_VALUE.
static Value loaded_variable(const Builder *builder, uint32_t loop, Value value) {
    const Inst *inst = source_inst(builder, value);
    if (inst < builder->source + loop || inst->op != OP_LOAD ||
        (inst->type != TYPE_I32 && inst->type != TYPE_U32))
        return NO_VALUE;
    return source_inst(builder, inst->operands[0])->op == OP_VARIABLE && index_of(inst->operands[0]) < loop
               ? inst->operands[0]
               : NO_VALUE;
}

// The one store to the variable in the loop, if every pass makes it; else 0.
static uint32_t find_only_store(Builder *builder, uint32_t loop, Value variable) {
    const Inst *insts = builder->source;
    uint32_t continuing = insts[loop].next_marker;
    uint32_t end = insts[continuing].next_marker;
    const Local *local = source_local(builder, insts[index_of(variable)].local);
    uint32_t found = 0;
    spend_work(builder->context, (end - loop) / 4, "the analysis of loops");
    // A variable that is written once can only be written by the store that is sought.
    uint32_t first = local->write_count == 1 && local->last_write > continuing ? continuing : loop + 1;
    for (uint32_t at = first, depth = 0; at < end; at++) {
        const Inst *inst = &insts[at];
        depth += (uint32_t)opens_construct(inst->op) - ends_construct(inst->op);
        for (uint32_t i = 0; inst->op == OP_CALL && i < inst->count; i++)
            if (operands_of(&builder->module->code, inst)[i] == variable)
                return 0;
        if (inst->op != OP_STORE || inst->operands[0] != variable)
            continue;
        if (found || depth || (at < continuing && insts[continuing].behaviours & BEHAVES_CONTINUE))
            return 0;
        found = at;
    }
    return found;
}

// Matches `if a < b {} else { break; }` and its like, as the loop's first branch.
static const Inst *find_exit_test(Builder *builder, uint32_t loop, Counter *counter) {
    const Inst *test = &builder->source[loop + 1];
    while (!is_control(test->op))
        test++;
    if (test->op != OP_IF)
        return NULL;
    bool leaves_if_true = test[1].op == OP_BREAK && test[2].op == OP_ELSE;
    if ((!leaves_if_true && (test[1].op != OP_ELSE || test[2].op != OP_BREAK)) || test[3].op != OP_END_IF)
        return NULL;
    const Inst *comparison = source_inst(builder, test->operands[0]);
    for (; comparison->op == OP_NOT; leaves_if_true = !leaves_if_true) {
        spend_work(builder->context, 1, "the analysis of loops");
        comparison = source_inst(builder, comparison->operands[0]);
    }
    if (family_of(comparison->op) != FAMILY_ORDERING)
        return NULL;
    counter->leaves_if_true = test[1].op == OP_BREAK;
    counter->test = (uint32_t)(test - builder->source);
    counter->comparison = leaves_if_true ? negated(comparison->op) : (Op)comparison->op;
    return comparison;
}

Counter find_counter(Lowerer *lowerer, uint32_t loop) {
    Builder *builder = &lowerer->builder;
    Counter counter = {0};
    const Inst *comparison = find_exit_test(builder, loop, &counter);
    for (uint32_t side = 0; comparison && side < 2; side++) {
        Value variable = loaded_variable(builder, loop, comparison->operands[side]);
        counter.store = variable ? find_only_store(builder, loop, variable) : 0;
        if (counter.store < counter.test)
            continue;
        const Inst *update = source_inst(builder, builder->source[counter.store].operands[1]);
        counter.step = update->operands[1];
        bool is_invariant = tag_of(counter.step) != VALUE_INSTRUCTION || index_of(counter.step) < loop;
        if (!is_binary_arithmetic(update->op) || !is_invariant ||
            loaded_variable(builder, loop, update->operands[0]) != variable)
            continue;
        counter.op = (Op)update->op;
        counter.load = comparison->operands[side];
        counter.limit = comparison->operands[!side];
        counter.comparison = side ? mirrored(counter.comparison) : counter.comparison;
        counter.initial = known_contents(builder, lowered(lowerer, variable));
        return counter;
    }
    return (Counter){0};
}

// ---- The proof ----

typedef struct Interval {
    int64_t least;
    int64_t greatest;
} Interval;

static Interval interval_of(const Builder *builder, Value value, TypeId type) {
    if (is_constant(value))
        return (Interval){integer_of(builder->pool, value), integer_of(builder->pool, value)};
    uint32_t bound = value ? bound_of(builder, value) : UINT32_MAX;
    return type == TYPE_U32 || bound <= INT32_MAX ? (Interval){0, bound} : (Interval){INT32_MIN, INT32_MAX};
}

// Whether each step moves a variable within `during` strictly towards its limit, and stays within `whole`.
static bool steps_without_wrapping(Op op, int64_t step, bool rises, Interval during, Interval whole) {
    int64_t factor =
        op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT ? (step > 0 && step < 31 ? (int64_t)1 << step : 0) : step;
    if (op == OP_ADD || op == OP_SUBTRACT) {
        int64_t change = op == OP_ADD ? step : -step;
        return rises ? change > 0 && during.greatest + change <= whole.greatest
                     : change < 0 && during.least + change >= whole.least;
    }
    if (op == OP_MULTIPLY || op == OP_SHIFT_LEFT)
        return rises && factor > 1 && during.least > 0 && during.greatest <= whole.greatest / factor;
    return (op == OP_DIVIDE || op == OP_SHIFT_RIGHT) && !rises && factor > 1 && during.least > 0;
}

static bool should_rise(const Counter *counter) {
    return counter->comparison == OP_LESS || counter->comparison == OP_LESS_EQUAL;
}

// What the variable holds after the test, if it only moves towards its limit.
static Interval interval_in_body(Lowerer *lowerer, const Counter *counter, TypeId type) {
    Interval limit = interval_of(&lowerer->builder, lowered(lowerer, counter->limit), type);
    Interval initial = interval_of(&lowerer->builder, counter->initial, type);
    return should_rise(counter)
               ? (Interval){initial.least, limit.greatest - (counter->comparison == OP_LESS)}
               : (Interval){limit.least + (counter->comparison == OP_GREATER), initial.greatest};
}

static bool reaches_limit(Lowerer *lowerer, const Counter *counter, TypeId type) {
    Builder *builder = &lowerer->builder;
    Value step = lowered(lowerer, counter->step);
    return is_constant(step) &&
           steps_without_wrapping(counter->op, integer_of(builder->pool, step), should_rise(counter),
                                  interval_in_body(lowerer, counter, type),
                                  interval_of(builder, NO_VALUE, type));
}

bool prove_finite(Lowerer *lowerer, const Counter *counter) {
    Builder *builder = &lowerer->builder;
    Value variable = lowered(lowerer, source_inst(builder, counter->load)->operands[0]);
    Value current = lowered(lowerer, counter->load);
    TypeId type = type_of(builder, current);
    note_stable_until(builder, variable, counter->store);
    if (!reaches_limit(lowerer, counter, type))
        return false;
    Interval during = interval_in_body(lowerer, counter, type);
    Interval initial = interval_of(builder, counter->initial, type);
    if (avoids(builder->target, AVOID_DEAD_OVERRUNS) && initial.greatest > during.greatest)
        during.greatest = initial.greatest;
    if (avoids(builder->target, AVOID_DEAD_OVERRUNS) && initial.least < during.least)
        during.least = initial.least;
    // Only what is built from here on reads the bound, and all of that comes after the test.
    if (during.least >= 0 && during.greatest >= 0 && is_result_of(builder, current, OP_LOAD) &&
        index_of(current) > innermost_loop(&builder->nesting)->start)
        inst_at(builder, current)->bound = (uint32_t)during.greatest;
    return true;
}

// ---- Tests that drivers miscount ----

// Whether the counter steps away from its limit, or may wrap on a way that is all constants.
static bool invites_miscounting(Lowerer *lowerer, const Counter *counter, TypeId type) {
    Value step = lowered(lowerer, counter->step);
    if (!is_constant(step) || (counter->op != OP_ADD && counter->op != OP_SUBTRACT))
        return false;
    bool rises = (counter->op == OP_ADD) == ((int32_t)integer_of(lowerer->builder.pool, step) > 0);
    bool is_known = is_constant(counter->initial) && is_constant(lowered(lowerer, counter->limit));
    return (is_known || rises != should_rise(counter)) && !reaches_limit(lowerer, counter, type);
}

Value lower_exit_test(Lowerer *lowerer, const Counter *counter, Value condition) {
    Builder *builder = &lowerer->builder;
    Value current = lowered(lowerer, counter->load);
    Value limit = lowered(lowerer, counter->limit);
    Op comparison = counter->comparison;
    if (avoids(builder->target, AVOID_WRAPPING_COUNTERS) && !is_constant(condition) &&
        invites_miscounting(lowerer, counter, type_of(builder, current))) {
        Op extreme = comparison == OP_LESS || comparison == OP_GREATER_EQUAL ? OP_MIN : OP_MAX;
        bool is_strict = comparison == OP_LESS || comparison == OP_GREATER;
        return build_binary(builder, is_strict != counter->leaves_if_true ? OP_NOT_EQUAL : OP_EQUAL,
                            build_binary(builder, extreme, current, limit), limit);
    }
    // A driver that knows an upper bound of the limit, as of an invocation's id, may take that for the limit.
    if (comparison != OP_GREATER_EQUAL || is_constant(limit) ||
        !avoids(builder->target, AVOID_INCLUSIVE_COUNTDOWNS))
        return condition;
    Value is_above = build_binary(builder, OP_GREATER, current, limit);
    Value goes_on = build_binary(builder, OP_OR, is_above, build_binary(builder, OP_EQUAL, current, limit));
    return counter->leaves_if_true ? build_unary(builder, OP_NOT, TYPE_BOOL, goes_on) : goes_on;
}

// ---- The guard ----

// It counts down, since some drivers hang on one that counts up. If the loop turns out to be finite, nothing
// reads it, and it goes with the other dead code.
Value add_guard(Builder *builder) {
    return add_variable(builder, TYPE_VEC2U, integer_constant(builder->pool, TYPE_VEC2U, UINT32_MAX),
                        UNKNOWN_WRITES);
}

// The high word falls whenever the low one is zero.
Value count_pass(Builder *builder, Value guard) {
    Pool *pool = builder->pool;
    Value left = load(builder, guard);
    Value low = build(builder, OP_SWIZZLE, TYPE_VEC2U, 0, &left, 1);
    Value only_low = pack_constant(pool, TYPE_VEC2U, (Number[]){integer_number(1), integer_number(0)});
    Value step = build_ternary(builder, OP_SELECT, only_low, integer_constant(pool, TYPE_VEC2U, 1),
                               build_with_integer(builder, OP_EQUAL, low, 0));
    left = build_binary(builder, OP_SUBTRACT, left, step);
    store(builder, guard, left);
    return build_with_integer(builder, OP_EQUAL, build_extract(builder, left, 1), 0);
}
