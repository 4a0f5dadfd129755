// && and || without a branch, where that is cheaper.

#include "build/operations.h"

// Whether an operation is cheap, has no effect, and cannot fault or race.
static bool can_speculate(const Builder *builder, const Inst *inst) {
    switch (inst->op) {
    case OP_ELEMENT:
    case OP_INDEX: return builder->options->checks_bounds;
    case OP_LOAD: {
        Space space = space_behind(builder, inst->operands[0]);
        return !is_shared_space(space);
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
static bool is_worth_speculating(const Builder *builder, uint32_t first, uint32_t end) {
    enum { MOST_SPECULATED = 10 };
    for (uint32_t count = 0; first < end; first++) {
        const Inst *inst = &builder->routine.code.insts.items[first];
        count += inst->op != OP_LINE;
        if (count > MOST_SPECULATED || !can_speculate(builder, inst))
            return false;
    }
    return true;
}

Value close_short_circuit(Builder *builder, const Value *results) {
    Frame frame = LAST(builder->nesting.frames);
    Value end = close_frame(builder, OP_END_IF, TYPE_BOOL, results, 2);
    Inst *insts = builder->routine.code.insts.items;
    if (builder->target->keeps_short_circuits ||
        !is_worth_speculating(builder, frame.start + 1, index_of(end)))
        return end;
    insts[frame.start].op = insts[frame.last_marker].op = insts[index_of(end)].op = OP_REMOVED;
    // Not a logical operator, through which an undefined right side would spoil the result.
    return build_ternary(builder, OP_SELECT, results[1], results[0], insts[frame.start].operands[0]);
}
