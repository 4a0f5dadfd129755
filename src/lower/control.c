// The source's control flow. A branch on a constant leaves no trace, and nothing that cannot be reached is
// visited.

#include "build/operations.h"
#include "legalize/switches.h"
#include "lower/stages.h"

static SourceConstruct *push_construct(Lowerer *lowerer, const Inst *marker) {
    Builder *builder = &lowerer->builder;
    SourceConstruct *construct = APPEND(builder->context, lowerer->control.constructs);
    *construct =
        (SourceConstruct){(Op)marker->op, .start = builder->position, .next_marker = marker->next_marker};
    return construct;
}

static SourceConstruct pop_construct(Control *control) {
    return control->constructs.items[--control->constructs.count];
}

// The innermost loop or switch, or null.
static SourceConstruct *breakable_construct(const Control *control) {
    for (uint32_t i = control->constructs.count; i--;)
        if (control->constructs.items[i].op != OP_IF)
            return &control->constructs.items[i];
    return NULL;
}

// ---- Leaving ----

// Returns whether the break that stands for a return leaves one of the source's loops or switches.
static bool note_break_for_return(const Control *control) {
    SourceConstruct *construct = breakable_construct(control);
    if (construct)
        construct->is_left_by_return = true;
    return construct != NULL;
}

static void lower_return(Lowerer *lowerer, Value result) {
    Builder *builder = &lowerer->builder;
    TypeId type = builder->routine.result;
    if (builder->routine.entry)
        return_from_entry_point(lowerer, result);
    else if (lowerer->control.exit.has_returned)
        return_by_break(builder, lowerer->control.exit, result, note_break_for_return(&lowerer->control));
    else
        terminate(builder, OP_RETURN, result || !type ? result : zero_constant(builder->pool, type));
}

static void lower_continue(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    SourceConstruct *construct = breakable_construct(&lowerer->control);
    if (construct->continues) {
        construct->is_left_by_continue = true;
        store(builder, construct->continues, bool_value(builder, true));
    } else {
        innermost_loop(&builder->nesting)->is_continued = true;
    }
    terminate(builder, construct->continues ? OP_BREAK : OP_CONTINUE, NO_VALUE);
}

// Just after a construct's end. Within another, an end that nothing reaches still leads on to that one's, so
// that every path through a continuing block, taken or not, arrives at its back edge.
static bool leave_construct(Lowerer *lowerer, const SourceConstruct *construct, bool is_left) {
    Builder *builder = &lowerer->builder;
    if (construct->is_left_by_return) {
        note_break_for_return(&lowerer->control);
        pass_on_return(builder, lowerer->control.exit, is_left);
    } else if (!is_left && !builder->nesting.depth) {
        terminate(builder, OP_UNREACHABLE, NO_VALUE);
    }
    return is_left;
}

// ---- Branches ----

// The innermost loop, if the `if` at this position is its counter's test; else null.
static SourceLoop *loop_tested_at(const Control *control, uint32_t position) {
    SourceLoop *loop = control->loops.count ? &LAST(control->loops) : NULL;
    return loop && loop->counter.test == position ? loop : NULL;
}

static bool lower_if(Lowerer *lowerer, const Inst *inst) {
    Builder *builder = &lowerer->builder;
    Value condition = lowered(lowerer, inst->operands[0]);
    const SourceLoop *loop = loop_tested_at(&lowerer->control, builder->position);
    if (loop)
        condition = lower_exit_test(lowerer, &loop->counter, condition);
    SourceConstruct *construct = push_construct(lowerer, inst);
    if (!is_constant(condition)) {
        open_frame(builder, OP_IF, condition);
        return true;
    }
    construct->is_folded = true;
    return construct->takes_first = !is_zero(builder->pool, condition);
}

// A language without continuing blocks repeats that block before each `continue`, and its `break if` must not
// land in a switch.
static bool continues_by_flag(const Lowerer *lowerer) {
    const Builder *builder = &lowerer->builder;
    if (!lowerer->control.loops.count ||
        !(avoids(builder->target, AVOID_CONTINUE_IN_SWITCH) ||
          (builder->target->keeps_variables && LAST(lowerer->control.loops).ends_with_test)))
        return false;
    return builder->source[construct_end(builder->source, builder->position)].behaviours & BEHAVES_CONTINUE;
}

static void lower_switch(Lowerer *lowerer, const Inst *inst) {
    Builder *builder = &lowerer->builder;
    Value selector = lowered(lowerer, inst->operands[0]);
    bool is_renumbered = has_avoided_selectors(builder, inst);
    Value continues = continues_by_flag(lowerer)
                          ? add_variable(builder, TYPE_BOOL, bool_value(builder, false), UNKNOWN_WRITES)
                          : NO_VALUE;
    SourceConstruct *construct = push_construct(lowerer, inst);
    construct->next_clause = is_renumbered;
    construct->continues = continues;
    if (continues)
        name_value(builder, continues, LITERAL_NAME("continues"));
    if (is_renumbered)
        open_numbered_switch(builder, inst, selector);
    else
        open_frame(builder, OP_SWITCH, selector);
}

// An `else`, or a clause of a switch.
static bool lower_branch(Lowerer *lowerer, const Inst *inst, bool is_reached) {
    Builder *builder = &lowerer->builder;
    SourceConstruct *construct = &LAST(lowerer->control.constructs);
    construct->next_marker = inst->next_marker;
    construct->is_left |= is_reached;
    if (construct->is_folded)
        return !construct->takes_first;
    spend_on_list(builder, inst->count);
    Value marker =
        construct->next_clause
            ? divide_frame(builder, OP_CASE, (Value[]){u32_value(builder, construct->next_clause++)}, 1)
            : divide_frame(builder, (Op)inst->op, operands_of(&builder->module->code, inst), inst->count);
    if (inst->op == OP_CASE)
        inst_at(builder, marker)->is_default = inst->is_default;
    return true;
}

static bool lower_end_if(Lowerer *lowerer, const Inst *inst, bool is_reached) {
    Builder *builder = &lowerer->builder;
    SourceConstruct construct = pop_construct(&lowerer->control);
    Value *result = &lowerer->values.items[builder->position];
    if (construct.is_folded) {
        *result = inst->count ? lowered(lowerer, inst->operands[!construct.takes_first]) : NO_VALUE;
        is_reached |= construct.is_left;
    } else if (inst->count) {
        Value results[] = {lowered(lowerer, inst->operands[0]), NO_VALUE};
        results[1] = lowered(lowerer, inst->operands[1]);
        *result = close_short_circuit(builder, results);
    } else {
        close_frame(builder, OP_END_IF, TYPE_VOID, NULL, 0);
        is_reached = leave_construct(lowerer, &construct, is_reached || construct.is_left);
    }
    SourceLoop *loop = loop_tested_at(&lowerer->control, construct.start);
    if (loop)
        loop->is_finite = prove_finite(lowerer, &loop->counter);
    return is_reached;
}

static bool lower_end_switch(Lowerer *lowerer, bool is_reached) {
    Builder *builder = &lowerer->builder;
    SourceConstruct construct = pop_construct(&lowerer->control);
    bool is_left = is_reached || construct.is_left;
    close_frame(builder, OP_END_SWITCH, TYPE_VOID, NULL, 0);
    leave_construct(lowerer, &construct, is_left || construct.is_left_by_continue);
    if (construct.is_left_by_continue) {
        begin_when(builder,
                   is_left ? load_directly(builder, construct.continues) : bool_value(builder, true));
        lower_continue(lowerer);
        end_when(builder, NO_VALUE);
    }
    return is_left;
}

// ---- Loops ----

static void lower_loop(Lowerer *lowerer, const Inst *inst) {
    Builder *builder = &lowerer->builder;
    SourceLoop loop = {.counter = find_counter(lowerer, builder->position)};
    if (builder->options->bounds_loops)
        loop.guard = add_guard(builder);
    loop.ends_with_test = builder->source[construct_end(builder->source, builder->position)].count > 0;
    push_construct(lowerer, inst);
    open_frame(builder, OP_LOOP, NO_VALUE);
    if (loop.guard && builder->target->keeps_variables) {
        name_value(builder, loop.guard, LITERAL_NAME("passes_left"));
        loop.count = append(builder, OP_COUNT_PASS, TYPE_VOID, 0, &loop.guard, 1);
    }
    PUSH(builder->context, lowerer->control.loops, loop);
}

static bool lower_continuing(Lowerer *lowerer, const Inst *inst, bool is_reached) {
    Builder *builder = &lowerer->builder;
    LAST(lowerer->control.constructs).next_marker = inst->next_marker;
    divide_frame(builder, OP_CONTINUING, NULL, 0);
    return is_reached || innermost_loop(&builder->nesting)->is_continued;
}

static bool lower_end_loop(Lowerer *lowerer, const Inst *inst, bool is_reached) {
    Builder *builder = &lowerer->builder;
    SourceConstruct construct = pop_construct(&lowerer->control);
    const SourceLoop *loop = &lowerer->control.loops.items[--lowerer->control.loops.count];
    Value leaves = is_reached && inst->count ? lowered(lowerer, inst->operands[0]) : NO_VALUE;
    if (loop->count && loop->is_finite) {
        inst_at(builder, loop->count)->op = OP_REMOVED;
    } else if (loop->count) {
        construct.is_left = true;
    } else if (is_reached && loop->guard && !loop->is_finite) {
        Value is_spent = count_pass(builder, loop->guard);
        leaves = leaves ? build_binary(builder, OP_OR, leaves, is_spent) : is_spent;
    }
    close_frame(builder, OP_END_LOOP, TYPE_VOID, &leaves, leaves != NO_VALUE);
    bool is_left = construct.is_left || leaves;
    if (!is_left || inst->behaviours & BEHAVES_NEXT)
        return leave_construct(lowerer, &construct, is_left);
    // Only the guard leads here, and the source has nothing to go on with.
    if (construct.is_left_by_return)
        return leave_construct(lowerer, &construct, false);
    lower_return(lowerer, NO_VALUE);
    return false;
}

bool lower_control(Lowerer *lowerer, const Inst *inst, bool is_reached) {
    Builder *builder = &lowerer->builder;
    switch (inst->op) {
    case OP_IF: return lower_if(lowerer, inst);
    case OP_END_IF: return lower_end_if(lowerer, inst, is_reached);
    case OP_SWITCH: lower_switch(lowerer, inst); return false;
    case OP_END_SWITCH: return lower_end_switch(lowerer, is_reached);
    case OP_LOOP: lower_loop(lowerer, inst); return true;
    case OP_CONTINUING: return lower_continuing(lowerer, inst, is_reached);
    case OP_END_LOOP: return lower_end_loop(lowerer, inst, is_reached);
    case OP_BREAK:
        breakable_construct(&lowerer->control)->is_left = true;
        terminate(builder, OP_BREAK, NO_VALUE);
        return false;
    case OP_CONTINUE: lower_continue(lowerer); return false;
    case OP_RETURN: lower_return(lowerer, lowered(lowerer, inst->operands[0])); return false;
    default: return lower_branch(lowerer, inst, is_reached);
    }
}
