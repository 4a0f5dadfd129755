// A driver may assume that every loop ends, and drop bounds checks because of it. So a loop gets a 64-bit
// count of its passes, unless it steps a variable towards a limit in a way that cannot wrap. That proof also
// bounds the variable.

#include "lower/lowerer.h"

// ---- Finding the counter in the source ----

static const Inst *source_inst(const Lowerer *lowerer, Value value) {
    return &lowerer->source[instruction_index(value)];
}

// The integer variable that a value is a load of, within the loop; or NO_VALUE.
static Value loaded_variable(const Lowerer *lowerer, uint32_t loop, Value value) {
    const Inst *inst = source_inst(lowerer, value);
    if (inst < lowerer->source + loop || inst->op != OP_LOAD ||
        (inst->type != TYPE_I32 && inst->type != TYPE_U32))
        return NO_VALUE;
    return source_inst(lowerer, inst->operands[0])->op == OP_VARIABLE && index_of(inst->operands[0]) < loop
               ? inst->operands[0]
               : NO_VALUE;
}

// The one store to the variable in the loop, if every pass makes it; else 0.
static uint32_t find_only_store(Lowerer *lowerer, uint32_t loop, Value variable) {
    const Inst *insts = lowerer->source;
    uint32_t continuing = insts[loop].extra;
    uint32_t end = insts[continuing].extra;
    const Local *local =
        &lowerer->module->locals.items[lowerer->function->locals.first + insts[index_of(variable)].extra];
    uint32_t found = 0;
    spend_work(lowerer->context, (end - loop) / 4, "the analysis of loops");
    // A variable that is written once can only be written by the store that is sought.
    uint32_t first = local->write_count == 1 && local->last_write > continuing ? continuing : loop + 1;
    for (uint32_t at = first, depth = 0; at < end; at++) {
        const Inst *inst = &insts[at];
        depth += (uint32_t)opens_construct(inst->op) - ends_construct(inst->op);
        for (uint32_t i = 0; inst->op == OP_CALL && i < inst->count; i++)
            if (operands_of(&lowerer->module->code, inst)[i] == variable)
                return 0;
        if (inst->op != OP_STORE || inst->operands[0] != variable)
            continue;
        if (found || depth || (at < continuing && insts[continuing].mode & BEHAVES_CONTINUE))
            return 0;
        found = at;
    }
    return found;
}

// Matches `if a < b {} else { break; }` and its like, as the loop's first branch.
static const Inst *find_exit_test(Lowerer *lowerer, uint32_t loop, Counter *counter) {
    const Inst *test = &lowerer->source[loop + 1];
    while (test->op < OP_IF)
        test++;
    if (test->op != OP_IF)
        return NULL;
    bool leaves_if_true = test[1].op == OP_BREAK && test[2].op == OP_ELSE;
    if ((!leaves_if_true && (test[1].op != OP_ELSE || test[2].op != OP_BREAK)) || test[3].op != OP_END_IF)
        return NULL;
    const Inst *comparison = source_inst(lowerer, test->operands[0]);
    for (; comparison->op == OP_NOT; leaves_if_true = !leaves_if_true) {
        spend_work(lowerer->context, 1, "the analysis of loops");
        comparison = source_inst(lowerer, comparison->operands[0]);
    }
    if (comparison->op < OP_LESS || comparison->op > OP_GREATER_EQUAL)
        return NULL;
    counter->test = (uint32_t)(test - lowerer->source);
    counter->comparison = (uint8_t)(leaves_if_true ? negated(comparison->op) : comparison->op);
    return comparison;
}

Counter find_counter(Lowerer *lowerer, uint32_t loop) {
    Counter counter = {0};
    const Inst *comparison = find_exit_test(lowerer, loop, &counter);
    for (uint32_t side = 0; comparison && side < 2; side++) {
        Value variable = loaded_variable(lowerer, loop, comparison->operands[side]);
        counter.store = variable ? find_only_store(lowerer, loop, variable) : 0;
        if (counter.store < counter.test)
            continue;
        const Inst *update = source_inst(lowerer, lowerer->source[counter.store].operands[1]);
        counter.step = update->operands[1];
        bool is_invariant = tag_of(counter.step) != VALUE_INSTRUCTION || index_of(counter.step) < loop;
        if (update->op > OP_SHIFT_RIGHT || !is_invariant ||
            loaded_variable(lowerer, loop, update->operands[0]) != variable)
            continue;
        counter.op = update->op;
        counter.load = comparison->operands[side];
        counter.limit = comparison->operands[!side];
        counter.comparison = side ? (uint8_t)mirrored(counter.comparison) : counter.comparison;
        counter.initial = known_contents(lowerer, lowered(lowerer, variable));
        return counter;
    }
    return (Counter){0};
}

// ---- The proof ----

typedef struct Interval {
    int64_t least;
    int64_t greatest;
} Interval;

static Interval interval_of(const Lowerer *lowerer, Value value, TypeId type) {
    if (is_constant(value))
        return (Interval){integer_of(lowerer->pool, value), integer_of(lowerer->pool, value)};
    uint32_t bound = value ? bound_of(lowerer, value) : UINT32_MAX;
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

void prove_finite(Lowerer *lowerer, Frame *loop) {
    const Counter *counter = &loop->counter;
    Value variable = lowered(lowerer, source_inst(lowerer, counter->load)->operands[0]);
    Value current = lowered(lowerer, counter->load);
    Value step = lowered(lowerer, counter->step);
    TypeId type = type_of(lowerer, current);
    cell_of(lowerer, variable)->stable_until = counter->store;
    Interval limit = interval_of(lowerer, lowered(lowerer, counter->limit), type);
    Interval initial = interval_of(lowerer, counter->initial, type);
    bool rises = counter->comparison <= OP_LESS_EQUAL;
    Interval during = rises ? (Interval){initial.least, limit.greatest - (counter->comparison == OP_LESS)}
                            : (Interval){limit.least + (counter->comparison == OP_GREATER), initial.greatest};
    loop->is_finite =
        is_constant(step) && steps_without_wrapping((Op)counter->op, integer_of(lowerer->pool, step), rises,
                                                    during, interval_of(lowerer, NO_VALUE, type));
    // Only what is built from here on reads the bound, and all of that comes after the test.
    if (loop->is_finite && during.least >= 0 && during.greatest >= 0 && op_of(lowerer, current) == OP_LOAD &&
        index_of(current) > loop->start)
        inst_at(lowerer, current)->bound = (uint32_t)during.greatest;
}

// ---- The guard ----

// The guard starts as all ones, since some drivers hang on one that counts up. The high word falls whenever
// the low one is zero.
Value count_pass(Lowerer *lowerer, Value guard) {
    Pool *pool = lowerer->pool;
    Value left = load(lowerer, guard);
    Value low = build(lowerer, OP_SWIZZLE, TYPE_VEC2U, 0, &left, 1);
    Value only_low = pack_constant(pool, TYPE_VEC2U, (Number[]){integer_number(1), integer_number(0)});
    Value step = build_ternary(lowerer, OP_SELECT, only_low, integer_constant(pool, TYPE_VEC2U, 1),
                               build_with_integer(lowerer, OP_EQUAL, low, 0));
    left = build_binary(lowerer, OP_SUBTRACT, left, step);
    store(lowerer, guard, left);
    return build_with_integer(lowerer, OP_EQUAL, build_extract(lowerer, left, 1), 0);
}
