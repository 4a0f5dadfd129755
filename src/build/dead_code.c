// One walk from the last instruction to the first finds those that matter: what has an effect, and all that
// that uses. A store to a local variable matters only if the variable is read afterwards.

#include "build/builder.h"

static bool is_needed_store(const Builder *builder, const Inst *inst, bool is_in_loop) {
    Value root = root_behind(builder, inst->operands[0]);
    if (!is_result_of(builder, root, OP_VARIABLE))
        return true;
    // In a loop, a read that comes before the store may still follow it.
    return builder->routine.uses.items[index_of(root)] || (is_in_loop && was_read(builder, root));
}

static bool must_stay(const Inst *inst) {
    return inst->op == OP_CALL ? inst->has_effects : has_effect(inst->op);
}

// An `if` or switch stays, with all its markers, if anything within it does.
static bool keep_branching(const Builder *builder, uint32_t start, uint32_t nearest_live) {
    const Inst *insts = builder->routine.code.insts.items;
    if (nearest_live > construct_end(insts, start))
        return false;
    for (uint32_t marker = start; !ends_construct(insts[marker].op);) {
        marker = insts[marker].next_marker;
        builder->routine.uses.items[marker] |= LIVE;
    }
    return true;
}

// At once, since the steps to a pointer may have been taken before a store that its user reads.
static inline void mark_root(const Code *code, uint32_t operand, uint8_t *uses) {
    const Inst *inst = &code->insts.items[operand];
    uses[instruction_index(inst->root) & -(uint32_t)is_pointer_step(inst->op)] |= LIVE;
}

// What is no instruction, or is missing, marks the first, which is unused.
static inline void mark_operands(const Code *code, const Inst *inst, uint8_t *uses) {
    if (inst->count > INLINE_OPERANDS || inst->op == OP_CALL) {
        for (uint32_t i = 0; i < inst->count; i++) {
            uses[instruction_index(operands_of(code, inst)[i])] |= LIVE | READ;
            if (inst->op == OP_CALL)
                mark_root(code, instruction_index(operands_of(code, inst)[i]), uses);
        }
        return;
    }
    // Ops come in no pattern, so a table says how the first operand's use differs from a read.
    static const uint8_t differences[OP_COUNT] = {
        [OP_MEMBER] = READ, [OP_ELEMENT] = READ, [OP_COPY] = COPIED};
    uint32_t first = instruction_index(inst->operands[0]);
    uses[first] |= (uint8_t)((LIVE | READ) ^ differences[inst->op]);
    uses[instruction_index(inst->operands[1])] |= LIVE | READ;
    if (inst->op == OP_LOAD)
        mark_root(code, first, uses);
}

void mark_live_code(Builder *builder) {
    Routine *routine = &builder->routine;
    routine->uses.count = 0;
    EXTEND_ZEROED(builder->context, routine->uses, next_index(builder));
    uint8_t *uses = routine->uses.items;
    const Code code = routine->code; // a copy, which the stores to `uses` cannot change
    uint32_t nearest_live = UINT32_MAX;
    uint32_t loops = 0;
    for (uint32_t at = next_index(builder) - 1; at; at--) {
        const Inst *inst = &code.insts.items[at];
        if (!uses[at]) {
            if (is_evaluable(inst->op))
                continue;
            loops += (uint32_t)(inst->op == OP_END_LOOP) - (inst->op == OP_LOOP);
            bool is_needed = inst->op == OP_STORE ? is_needed_store(builder, inst, loops > 0)
                             : inst->op == OP_IF || inst->op == OP_SWITCH
                                 ? keep_branching(builder, at, nearest_live)
                                 : must_stay(inst);
            if (!is_needed)
                continue;
            uses[at] = LIVE;
        }
        if (inst->op == OP_CALL)
            PUSH(builder->context, routine->callees, inst->callee);
        nearest_live = inst->op == OP_VARIABLE || inst->op == OP_COPY ? nearest_live : at;
        mark_operands(&code, inst, uses);
    }
}
