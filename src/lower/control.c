// Structured control flow: for the source's own, and for what lowering adds. A branch on a constant leaves no
// trace, and nothing that cannot be reached is visited.

#include "lower/lowerer.h"

// ---- Frames ----

static void start_scope(Lowerer *lowerer) {
    lowerer->scope_starts.items[lowerer->depth] = next_index(lowerer);
    lowerer->run++;
}

Frame *open_frame(Lowerer *lowerer, Op op, Value operand) {
    Frame *frame = APPEND(lowerer->context, lowerer->frames);
    *frame = (Frame){.op = (uint8_t)op,
                     .source_start = lowerer->position,
                     .start = next_index(lowerer),
                     .last_marker = next_index(lowerer),
                     .outer_loop = lowerer->loop};
    if (op == OP_IF && is_constant(operand)) {
        frame->is_folded = true;
        frame->takes_first = !is_zero(lowerer->pool, operand);
        return frame;
    }
    append(lowerer, op, TYPE_VOID, 0, &operand, operand != NO_VALUE);
    enforce_limit(lowerer->context, ++lowerer->depth, MAX_SPIRV_NESTING - 1,
                  lowerer->source[lowerer->position].offset, "nested branches and loops in the output");
    if (lowerer->scope_starts.count == lowerer->depth)
        PUSH(lowerer->context, lowerer->scope_starts, 0);
    start_scope(lowerer);
    if (op == OP_LOOP)
        lowerer->loop = lowerer->frames.count;
    return frame;
}

static Value link_marker(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count) {
    Frame *frame = &LAST(lowerer->frames);
    lowerer->routine.code.insts.items[frame->last_marker].extra = next_index(lowerer);
    frame->last_marker = next_index(lowerer);
    return append(lowerer, op, type, 0, operands, count);
}

void divide_frame(Lowerer *lowerer, Op op, const Value *operands, uint32_t count) {
    link_marker(lowerer, op, TYPE_VOID, operands, count);
    // Without a `continue`, the whole body dominates the continuing block.
    if (op != OP_CONTINUING || LAST(lowerer->frames).is_continued)
        start_scope(lowerer);
    lowerer->run++;
}

Value close_frame(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count) {
    Value end = link_marker(lowerer, op, type, operands, count);
    lowerer->scope_starts.items[lowerer->depth--] = UINT32_MAX;
    lowerer->loop = LAST(lowerer->frames).outer_loop;
    lowerer->frames.count--;
    lowerer->run++;
    return end;
}

void terminate(Lowerer *lowerer, Op op, Value operand) {
    append(lowerer, op, TYPE_VOID, 0, &operand, operand != NO_VALUE);
}

// ---- What lowering adds ----

bool begin_when(Lowerer *lowerer, Value condition) {
    if (is_constant(condition) && is_zero(lowerer->pool, condition))
        return false;
    open_frame(lowerer, OP_IF, condition);
    return true;
}

Value end_when(Lowerer *lowerer, Value result) {
    if (LAST(lowerer->frames).is_folded) {
        lowerer->frames.count--;
        return result;
    }
    divide_frame(lowerer, OP_ELSE, NULL, 0);
    if (!result)
        return close_frame(lowerer, OP_END_IF, TYPE_VOID, NULL, 0);
    TypeId type = type_of(lowerer, result);
    return close_frame(lowerer, OP_END_IF, type, (Value[]){result, zero_constant(lowerer->pool, type)}, 2);
}

Value begin_counting(Lowerer *lowerer, Value first, Value end) {
    Value variable = add_variable(lowerer, TYPE_U32, first, UINT32_MAX);
    open_frame(lowerer, OP_LOOP, NO_VALUE)->guard = variable;
    Value index = load(lowerer, variable);
    begin_when(lowerer, build_binary(lowerer, OP_GREATER_EQUAL, index, end));
    terminate(lowerer, OP_BREAK, NO_VALUE);
    end_when(lowerer, NO_VALUE);
    return index;
}

void end_counting(Lowerer *lowerer, Value index, Value step) {
    divide_frame(lowerer, OP_CONTINUING, NULL, 0);
    store(lowerer, LAST(lowerer->frames).guard, build_binary(lowerer, OP_ADD, index, step));
    close_frame(lowerer, OP_END_LOOP, TYPE_VOID, NULL, 0);
}

// ---- The source's ----

// Within another construct, an end that nothing reaches still leads on to that one's: SPIR-V wants every path
// through a continuing block, taken or not, to arrive at its back edge.
static bool end_construct(Lowerer *lowerer, bool is_left) {
    if (!is_left && !lowerer->depth)
        terminate(lowerer, OP_UNREACHABLE, NO_VALUE);
    return is_left;
}

// Whether an operation is cheap, has no effect, and cannot fault or race.
static bool can_speculate(const Lowerer *lowerer, const Inst *inst) {
    switch (inst->op) {
    case OP_ELEMENT:
    case OP_INDEX: return is_robust(lowerer);
    case OP_LOAD: {
        uint32_t space = mode_of(lowerer, inst->operands[0]) & MODE_SPACE;
        return space != SPACE_STORAGE && space != SPACE_WORKGROUP;
    }
    case OP_ABS:
    case OP_MIN:
    case OP_MAX:
    case OP_ALL:
    case OP_ANY:
    case OP_SELECT:
    case OP_BITCAST:
    case OP_MEMBER:
    case OP_COPY:
    case OP_ELSE:
    case OP_REMOVED:
    case OP_LINE: return true;
    default: return is_evaluable(inst->op) && !is_builtin_op(inst->op);
    }
}

// A short right side of && or || is cheaper to compute than to branch around. Lines do not count, so that
// debug information changes no code.
static bool is_worth_speculating(const Lowerer *lowerer, uint32_t first, uint32_t end) {
    enum { MOST_SPECULATED = 10 };
    for (uint32_t count = 0; first < end; first++) {
        const Inst *inst = &lowerer->routine.code.insts.items[first];
        count += inst->op != OP_LINE;
        if (count > MOST_SPECULATED || !can_speculate(lowerer, inst))
            return false;
    }
    return true;
}

static Value close_short_circuit(Lowerer *lowerer, const Value *results) {
    Frame frame = LAST(lowerer->frames);
    Value end = close_frame(lowerer, OP_END_IF, TYPE_BOOL, results, 2);
    Inst *insts = lowerer->routine.code.insts.items;
    if (!is_worth_speculating(lowerer, frame.start + 1, index_of(end)))
        return end;
    insts[frame.start].op = insts[frame.last_marker].op = insts[index_of(end)].op = OP_REMOVED;
    // Not a logical operator, through which an undefined right side would spoil the result.
    return build_ternary(lowerer, OP_SELECT, results[1], results[0], insts[frame.start].operands[0]);
}

static bool lower_end_if(Lowerer *lowerer, const Inst *inst, bool is_reached) {
    Frame frame = LAST(lowerer->frames);
    Value *result = &lowerer->values.items[lowerer->position];
    if (frame.is_folded) {
        lowerer->frames.count--;
        *result = inst->count ? lowered(lowerer, inst->operands[!frame.takes_first]) : NO_VALUE;
        is_reached |= frame.is_left;
    } else if (inst->count) {
        Value results[] = {lowered(lowerer, inst->operands[0]), NO_VALUE};
        results[1] = lowered(lowerer, inst->operands[1]);
        *result = close_short_circuit(lowerer, results);
    } else {
        close_frame(lowerer, OP_END_IF, TYPE_VOID, NULL, 0);
        is_reached = end_construct(lowerer, is_reached || frame.is_left);
    }
    if (lowerer->loop && lowerer->frames.items[lowerer->loop - 1].counter.test == frame.source_start)
        prove_finite(lowerer, &lowerer->frames.items[lowerer->loop - 1]);
    return is_reached;
}

static void lower_loop_start(Lowerer *lowerer, const Inst *inst) {
    Counter counter = find_counter(lowerer, lowerer->position);
    // If the loop turns out to be finite, nothing reads the guard, and it goes with the other dead code.
    Value guard = lowerer->options->disable_loop_bounding
                      ? NO_VALUE
                      : add_variable(lowerer, TYPE_VEC2U,
                                     integer_constant(lowerer->pool, TYPE_VEC2U, UINT32_MAX), UINT32_MAX);
    Frame *frame = open_frame(lowerer, OP_LOOP, NO_VALUE);
    frame->source_next = inst->extra;
    frame->counter = counter;
    frame->guard = guard;
}

static Frame *breakable_frame(const Lowerer *lowerer) {
    Frame *frame = &LAST(lowerer->frames);
    while (frame->op == OP_IF)
        frame--;
    return frame;
}

// Invocations that return at different places may not meet again in the caller. So the body stands in a
// switch with one clause, and a return is a break: through each loop and switch on its way, by a flag.
void begin_single_exit(Lowerer *lowerer) {
    TypeId result = lowerer->routine.result;
    lowerer->has_returned =
        add_variable(lowerer, TYPE_BOOL, zero_constant(lowerer->pool, TYPE_BOOL), UINT32_MAX);
    lowerer->returned =
        result ? add_variable(lowerer, result, zero_constant(lowerer->pool, result), UINT32_MAX) : NO_VALUE;
    open_frame(lowerer, OP_SWITCH, u32_value(lowerer, 0))->source_next = lowerer->values.count;
    divide_frame(lowerer, OP_CASE, NULL, 0);
    LAST(lowerer->routine.code.insts).mode = MODE_DEFAULT;
}

void end_single_exit(Lowerer *lowerer) {
    close_frame(lowerer, OP_END_SWITCH, TYPE_VOID, NULL, 0);
    terminate(lowerer, OP_RETURN, lowerer->returned ? load(lowerer, lowerer->returned) : NO_VALUE);
    lowerer->has_returned = NO_VALUE;
}

static void break_towards_exit(Lowerer *lowerer) {
    breakable_frame(lowerer)->is_left_by_return = true;
    terminate(lowerer, OP_BREAK, NO_VALUE);
}

// Just after a loop or switch that a return has left. `is_left` says whether anything else has.
static bool pass_on_return(Lowerer *lowerer, bool is_left) {
    if (is_left)
        begin_when(lowerer, load_directly(lowerer, lowerer->has_returned));
    break_towards_exit(lowerer);
    if (is_left)
        end_when(lowerer, NO_VALUE);
    return is_left;
}

static void lower_return(Lowerer *lowerer, Value result) {
    if (lowerer->routine.entry) {
        return_from_entry_point(lowerer, result);
    } else if (lowerer->has_returned) {
        if (result)
            store(lowerer, lowerer->returned, result);
        if (breakable_frame(lowerer) != lowerer->frames.items)
            store(lowerer, lowerer->has_returned, integer_constant(lowerer->pool, TYPE_BOOL, true));
        break_towards_exit(lowerer);
    } else {
        terminate(lowerer, OP_RETURN,
                  result || !lowerer->routine.result ? result
                                                     : zero_constant(lowerer->pool, lowerer->routine.result));
    }
}

static bool lower_loop_end(Lowerer *lowerer, const Inst *inst, bool is_reached) {
    Frame frame = LAST(lowerer->frames);
    Value leaves = is_reached && inst->count ? lowered(lowerer, inst->operands[0]) : NO_VALUE;
    if (is_reached && frame.guard && !frame.is_finite) {
        Value is_spent = count_pass(lowerer, frame.guard);
        leaves = leaves ? build_binary(lowerer, OP_OR, leaves, is_spent) : is_spent;
    }
    close_frame(lowerer, OP_END_LOOP, TYPE_VOID, &leaves, leaves != NO_VALUE);
    if (frame.is_left_by_return)
        return pass_on_return(lowerer, (frame.is_left || leaves) && inst->mode & BEHAVES_NEXT);
    if (!end_construct(lowerer, frame.is_left || leaves))
        return false;
    if (!(inst->mode & BEHAVES_NEXT)) // only the guard leads here, and the source has nothing to go on with
        lower_return(lowerer, NO_VALUE);
    return inst->mode & BEHAVES_NEXT;
}

static const Inst *next_marker(const Lowerer *lowerer, const Inst *marker) {
    return &lowerer->source[marker->extra];
}

// Some drivers fail on a switch whose selectors lie far apart as unsigned numbers, such as -1 and 0.
static bool has_distant_selectors(const Lowerer *lowerer, const Inst *start) {
    uint32_t least = UINT32_MAX;
    uint32_t greatest = 0;
    for (const Inst *clause = start; (clause = next_marker(lowerer, clause))->op == OP_CASE;) {
        for (uint32_t i = 0; i < clause->count && !(clause->mode & MODE_DEFAULT); i++) {
            uint32_t selector = bound_of(lowerer, operands_of(&lowerer->module->code, clause)[i]);
            least = min_u32(least, selector);
            greatest = max_u32(greatest, selector);
        }
    }
    return greatest > least && greatest - least > UINT16_MAX;
}

// The number, from 1, of the clause that lists the selector; else 0.
static Value number_of_clause(Lowerer *lowerer, const Inst *start, Value selector) {
    Value found = u32_value(lowerer, 0);
    uint32_t number = 1;
    for (const Inst *clause = start; (clause = next_marker(lowerer, clause))->op == OP_CASE; number++) {
        for (uint32_t i = 0; i < clause->count && !(clause->mode & MODE_DEFAULT); i++) {
            Value matches =
                build_binary(lowerer, OP_EQUAL, selector, operands_of(&lowerer->module->code, clause)[i]);
            found = build_ternary(lowerer, OP_SELECT, found, u32_value(lowerer, number), matches);
        }
    }
    return found;
}

static void lower_switch(Lowerer *lowerer, const Inst *inst) {
    Value selector = lowered(lowerer, inst->operands[0]);
    bool is_renumbered = has_distant_selectors(lowerer, inst);
    Frame *frame =
        open_frame(lowerer, OP_SWITCH, is_renumbered ? number_of_clause(lowerer, inst, selector) : selector);
    frame->source_next = inst->extra;
    frame->last_case = is_renumbered;
}

static bool lower_divider(Lowerer *lowerer, const Inst *inst, bool is_reached) {
    Frame *frame = &LAST(lowerer->frames);
    frame->source_next = inst->extra;
    if (inst->op == OP_CONTINUING) {
        divide_frame(lowerer, OP_CONTINUING, NULL, 0);
        return is_reached || frame->is_continued;
    }
    frame->is_left |= is_reached;
    if (frame->is_folded)
        return !frame->takes_first;
    spend_on_list(lowerer, inst->count);
    if (frame->last_case)
        divide_frame(lowerer, OP_CASE, (Value[]){u32_value(lowerer, frame->last_case++)}, 1);
    else
        divide_frame(lowerer, (Op)inst->op, operands_of(&lowerer->module->code, inst), inst->count);
    LAST(lowerer->routine.code.insts).mode = inst->mode;
    return true;
}

bool lower_control(Lowerer *lowerer, const Inst *inst, bool is_reached) {
    switch (inst->op) {
    case OP_IF: {
        Frame *frame = open_frame(lowerer, OP_IF, lowered(lowerer, inst->operands[0]));
        frame->source_next = inst->extra;
        return !frame->is_folded || frame->takes_first;
    }
    case OP_SWITCH: lower_switch(lowerer, inst); return false;
    case OP_LOOP: lower_loop_start(lowerer, inst); return true;
    case OP_END_IF: return lower_end_if(lowerer, inst, is_reached);
    case OP_END_LOOP: return lower_loop_end(lowerer, inst, is_reached);
    case OP_END_SWITCH: {
        Frame frame = LAST(lowerer->frames);
        close_frame(lowerer, OP_END_SWITCH, TYPE_VOID, NULL, 0);
        return (frame.is_left_by_return ? pass_on_return : end_construct)(lowerer,
                                                                          is_reached || frame.is_left);
    }
    case OP_BREAK:
        breakable_frame(lowerer)->is_left = true;
        terminate(lowerer, OP_BREAK, NO_VALUE);
        return false;
    case OP_CONTINUE:
        lowerer->frames.items[lowerer->loop - 1].is_continued = true;
        terminate(lowerer, OP_CONTINUE, NO_VALUE);
        return false;
    case OP_RETURN: lower_return(lowerer, lowered(lowerer, inst->operands[0])); return false;
    default: return lower_divider(lowerer, inst, is_reached);
    }
}
