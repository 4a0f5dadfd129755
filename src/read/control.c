// Control flow. The merge instructions say where each construct ends, so blocks are read in the order of the
// text, and each branch is the next block, the end of the innermost construct, a `break` or a `continue`.

#include "read/control.h"

BasicBlock *block_in(Reader *reader, uint32_t at, uint32_t index) {
    const SpirvEntity *label = entity_in(reader, at, index);
    if (label->kind != ID_BLOCK || label->block->function != reader->function) {
        reader->at = at;
        refuse_invalid(reader, "it must name a block of its function");
    }
    return label->block;
}

Jump jump_to(const Reader *reader, const BasicBlock *target) {
    const OpenRegion *region = reader->region;
    if (target == region->end)
        return JUMP_ENDS;
    if (region->breakable && target == region->breakable->merge)
        return JUMP_BREAKS;
    if (region->loop && target == region->loop->continue_target)
        return JUMP_CONTINUES;
    return region->loop && target == region->loop->merge ? JUMP_LEAVES_LOOP : JUMP_ENTERS;
}

// ---- Leaving ----

// `value` is null if there is none.
static void add_return_of(Reader *reader, SpirvEntity *value) {
    if (!value != !reader->function->result)
        refuse_invalid(reader, "it does not fit its function's result");
    if (reader->region->loop)
        reader->region->loop->can_end = true;
    add_control(reader, OP_RETURN,
                value ? as_type(reader, value_of_entity(reader, value), reader->function->result)
                : reader->stage_frame ? gather_outputs(reader)
                                      : NO_VALUE);
}

// In place of a branch to a block that has nothing but phis and a return.
static void return_as_block_does(Reader *reader, const BasicBlock *from, const BasicBlock *block) {
    reader->at = block->last;
    SpirvEntity *value = opcode_at(reader, block->last) == SpvOpReturnValue ? own_entity(reader, 1) : NULL;
    for (uint32_t phi = next_phi(reader, block, 0); phi && from; phi = next_phi(reader, block, phi))
        if (value && reader->words[block->last + 1] == word_in(reader, phi, 2))
            value = phi_operand(reader, phi, from);
    add_return_of(reader, value);
}

// In WGSL, a discarded fragment goes on as a helper. That keeps control flow uniform, but a loop must still
// end.
static void read_kill(Reader *reader) {
    OpenRegion *loop = reader->region->loop;
    add_inst(reader, OP_DISCARD, TYPE_VOID, 0, NULL, 0);
    if (!loop || loop->is_continuing)
        return;
    loop->can_end = true;
    add_control(reader, OP_RETURN,
                reader->routine.result ? zero_constant(reader->pool, reader->routine.result) : NO_VALUE);
}

// From within a switch, it takes a flag that is tested after it.
static void leave_loop(Reader *reader) {
    OpenRegion *innermost = reader->region->breakable;
    Value *flag = &innermost->outermost_switch->leaves_loop;
    if (!*flag)
        *flag = add_variable_of(reader, TYPE_BOOL, LITERAL_NAME("leaves_loop"), IS_FRESH);
    add_store(reader, *flag, integer_constant(reader->pool, TYPE_BOOL, true));
    innermost->passes_break_on = true;
}

// Returns the target if it is the next block to read, and null if the text of the branch ends here.
static BasicBlock *take_branch(Reader *reader, const BasicBlock *from, BasicBlock *target) {
    OpenRegion *region = reader->region;
    Jump jump = jump_to(reader, target);
    if (region->breakable && region->breakable->only_returns && target == region->breakable->merge) {
        return_as_block_does(reader, from, target);
        return NULL;
    }
    if (from)
        store_phis(reader, from, target);
    target->reached_in = reader->serial;
    if (jump == JUMP_LEAVES_LOOP)
        leave_loop(reader);
    if (region->breakable && (jump == JUMP_LEAVES_LOOP || jump == JUMP_BREAKS)) {
        region->breakable->has_break = true;
        add_control(reader, OP_BREAK, NO_VALUE);
    } else if (jump == JUMP_CONTINUES) {
        region->loop->has_continue = true;
        add_control(reader, OP_CONTINUE, NO_VALUE);
    }
    return jump == JUMP_ENTERS ? target : NULL;
}

// ---- Conditions ----

static bool is_jump_statement(const Reader *reader, const BasicBlock *target) {
    return jump_to(reader, target) != JUMP_ENTERS && jump_to(reader, target) != JUMP_ENDS;
}

// A null target stands for an empty branch.
static void read_branches(Reader *reader, const BasicBlock *from, Value condition,
                          BasicBlock *const *targets) {
    add_control(reader, OP_IF, condition);
    if (targets[0])
        read_branch(reader, from, targets[0]);
    add_control(reader, OP_ELSE, NO_VALUE);
    if (targets[1])
        read_branch(reader, from, targets[1]);
    add_control(reader, OP_END_IF, NO_VALUE);
}

// The last branch of a continuing block. Its phis are set on a condition, since they may be read after the
// loop.
static void read_break_if(Reader *reader, const BasicBlock *from, Value condition,
                          BasicBlock *const *targets) {
    OpenRegion *loop = reader->region;
    add_control(reader, OP_IF, condition);
    store_phis(reader, from, targets[0]);
    add_control(reader, OP_ELSE, NO_VALUE);
    store_phis(reader, from, targets[1]);
    add_control(reader, OP_END_IF, NO_VALUE);
    loop->exit_condition = targets[0] == loop->merge ? condition : add_not(reader, condition);
    loop->merge->reached_in = reader->serial;
}

// One without a merge block of its own. Returns the next block to read, or null.
static BasicBlock *read_plain_condition(Reader *reader, const BasicBlock *from, Value condition,
                                        BasicBlock **targets) {
    const OpenRegion *region = reader->region;
    uint32_t leaving = is_jump_statement(reader, targets[0]) ? 0 : 1;
    BasicBlock *staying = targets[!leaving];
    if (region == region->loop && region->is_continuing && region->nesting == reader->nesting &&
        targets[leaving] == region->merge && staying == region->header) {
        read_break_if(reader, from, condition, targets);
        return NULL;
    }
    bool is_guard = is_jump_statement(reader, targets[leaving]);
    targets[!leaving] = is_guard ? NULL : staying;
    read_branches(reader, from, condition, targets);
    return is_guard ? take_branch(reader, from, staying) : NULL;
}

// What the lone phi of the merge block is where the header leads straight to it: 0, 1, or else -1 if this is
// no && or ||. `truth` is the condition's on that way.
static int skipped_result(Reader *reader, const BasicBlock *header, Value condition, bool truth) {
    const BasicBlock *merge = reader->region->merge;
    uint32_t phi = next_phi(reader, merge, 0);
    if (!phi || next_phi(reader, merge, phi) || length_at(reader, phi) != 7 ||
        entity_in(reader, phi, 1)->type != TYPE_BOOL || is_early(reader, condition))
        return -1;
    const SpirvEntity *operand = phi_operand(reader, phi, header);
    if (operand->kind == ID_CONSTANT && raw_type(reader, operand->value) == TYPE_BOOL)
        return !is_zero(reader->pool, operand->value);
    if (operand == entity_in(reader, header->last, 1))
        return truth;
    const Inst *negation = raw_inst(reader, condition);
    return is_at_hand(reader, operand, ID_VALUE) && negation->op == OP_NOT &&
                   negation->operands[0] == operand->value
               ? !truth
               : -1;
}

// `enters` is the condition on which the right side is evaluated.
static void read_short_circuit(Reader *reader, const BasicBlock *header, BasicBlock *right, Value enters,
                               bool is_or) {
    BasicBlock *merge = reader->region->merge;
    Value results[2];
    results[!is_or] = integer_constant(reader->pool, TYPE_BOOL, is_or);
    add_control(reader, OP_IF, is_or ? add_not(reader, enters) : enters);
    if (is_or)
        add_control(reader, OP_ELSE, NO_VALUE);
    read_branch(reader, header, right);
    reader->at = next_phi(reader, merge, 0);
    SpirvEntity *phi = own_entity(reader, 2);
    results[is_or] = add_load(reader, declared_phi(reader, "")->value);
    if (!is_or)
        add_control(reader, OP_ELSE, NO_VALUE);
    phi->value = add_control(reader, OP_END_IF, NO_VALUE);
    phi->kind = ID_VALUE;
    *raw_inst(reader, phi->value) =
        (Inst){OP_END_IF, 2, .type = TYPE_BOOL, .operands = {results[0], results[1]}};
    merge->reached_in = reader->serial;
}

static void read_selection_construct(Reader *reader, const BasicBlock *header, Value condition,
                                     BasicBlock *const *targets) {
    const BasicBlock *merge = reader->region->merge;
    bool skips_if_true = targets[0] == merge;
    int skipped = skips_if_true != (targets[1] == merge)
                      ? skipped_result(reader, header, condition, skips_if_true)
                      : -1;
    if (skipped >= 0)
        read_short_circuit(reader, header, targets[skips_if_true],
                           skips_if_true ? add_not(reader, condition) : condition, skipped);
    else if (targets[0] == targets[1])
        read_branches(reader, header, integer_constant(reader->pool, TYPE_BOOL, true),
                      (BasicBlock *[]){targets[0], NULL});
    else
        read_branches(reader, header, condition, targets);
}

// ---- Blocks ----

// Once its construct is closed. Returns the next block to read, or null.
static BasicBlock *go_on_at(Reader *reader, BasicBlock *merge) {
    return merge->reached_in == reader->serial ? take_branch(reader, NULL, merge) : NULL;
}

static Value read_condition(Reader *reader, BasicBlock **targets) {
    targets[0] = block_in(reader, reader->at, 2);
    targets[1] = block_in(reader, reader->at, 3);
    return as_type(reader, own_value(reader, 1), TYPE_BOOL);
}

// Leaves the reader at its terminator.
static NOINLINE void read_instructions_of(Reader *reader, BasicBlock *block) {
    if (block->read_in == reader->serial)
        refuse_invalid(reader, "control flow must be structured, but a block is entered twice");
    block->read_in = reader->serial;
    spend_on_reading(reader, block->last - block->first);
    for (uint32_t at = block->first; at < (block->merge ? block->merge : block->last);
         at += length_at(reader, at)) {
        reader->at = at;
        read_instruction(reader);
    }
    reader->at = block->last;
}

// A thousand `else if` recurse through here, so its frame is kept small.
static NOINLINE BasicBlock *read_merged_branch(Reader *reader, BasicBlock *header) {
    read_instructions_of(reader, header);
    OpenRegion *outer = reader->region;
    BasicBlock *merge = block_in(reader, header->merge, 1);
    OpenRegion *region = reader->region = NEW_ZEROED(reader->context, OpenRegion, 1);
    region->breakable = outer->breakable;
    region->loop = outer->loop;
    region->end = region->merge = merge;
    if (opcode_at(reader, header->last) == SpvOpSwitch) {
        read_switch(reader, header, region);
    } else if (opcode_at(reader, header->last) != SpvOpBranchConditional) {
        refuse_invalid(reader, "it cannot follow an OpSelectionMerge");
    } else {
        BasicBlock *targets[2];
        Value condition = read_condition(reader, targets);
        read_selection_construct(reader, header, condition, targets);
    }
    reader->region = outer;
    return go_on_at(reader, merge);
}

// Of a block that starts no selection. Returns the next block to read, or null.
static BasicBlock *read_plain_block(Reader *reader, BasicBlock *block) {
    read_instructions_of(reader, block);
    BasicBlock *targets[2];
    switch (opcode_at(reader, block->last)) {
    case SpvOpBranch: return take_branch(reader, block, block_in(reader, block->last, 1));
    case SpvOpBranchConditional: {
        Value condition = read_condition(reader, targets);
        return targets[0] == targets[1] ? take_branch(reader, block, targets[0])
                                        : read_plain_condition(reader, block, condition, targets);
    }
    case SpvOpSwitch: refuse_invalid(reader, "it needs an OpSelectionMerge");
    case SpvOpReturn: add_return_of(reader, NULL); break;
    case SpvOpReturnValue: add_return_of(reader, own_entity(reader, 1)); break;
    case SpvOpUnreachable: break;
    default: read_kill(reader);
    }
    return NULL;
}

// ---- Loops ----

static void read_blocks(Reader *reader, BasicBlock *block);

// Whether the code from here on is no more than one assignment.
static bool is_lone_update(Reader *reader, uint32_t first) {
    uint32_t effects = 0;
    for (uint32_t at = first; at < reader->code.insts.count && effects < 2; at++) {
        Op op = (Op)reader->code.insts.items[at].op;
        effects += op == OP_STORE ? 1 : has_effect(op) || is_control(op) ? 2 : 0;
    }
    return effects == 1;
}

// If nothing says `continue`, it can end the body. Only an update that fits the head of a `for` is then set
// apart.
static void read_continue_construct(Reader *reader, OpenRegion *loop) {
    loop->is_continuing = loop->has_continue;
    Value divider = add_control(reader, loop->is_continuing ? OP_CONTINUING : OP_REMOVED, NO_VALUE);
    loop->end = loop->header;
    if (loop->continue_target != loop->header && loop->continue_target->reached_in == reader->serial)
        read_blocks(reader, loop->continue_target);
    if (!loop->is_continuing && is_lone_update(reader, index_of(divider)))
        raw_inst(reader, divider)->op = OP_CONTINUING;
    else if (!loop->is_continuing)
        add_control(reader, OP_CONTINUING, NO_VALUE);
}

static NOINLINE BasicBlock *read_loop(Reader *reader, BasicBlock *header) {
    OpenRegion *outer = reader->region;
    OpenRegion loop = {&loop, &loop, .merge = block_in(reader, header->merge, 1), .header = header};
    loop.end = loop.continue_target = block_in(reader, header->merge, 2);
    add_control(reader, OP_LOOP, NO_VALUE);
    loop.nesting = reader->nesting;
    reader->region = &loop;
    read_blocks(reader, read_plain_block(reader, header));
    if (!loop.is_continuing)
        read_continue_construct(reader, &loop);
    if (!loop.exit_condition && !loop.has_break && !loop.can_end) // WGSL wants a way out
        loop.exit_condition = zero_constant(reader->pool, TYPE_BOOL);
    add_control(reader, OP_END_LOOP, loop.exit_condition);
    reader->region = outer;
    if (outer->loop)
        outer->loop->can_end |= loop.can_end;
    return go_on_at(reader, loop.merge);
}

static void read_blocks(Reader *reader, BasicBlock *block) {
    while (block)
        block = !block->merge                                       ? read_plain_block(reader, block)
                : opcode_at(reader, block->merge) == SpvOpLoopMerge ? read_loop(reader, block)
                                                                    : read_merged_branch(reader, block);
}

void read_branch(Reader *reader, const BasicBlock *from, BasicBlock *target) {
    read_blocks(reader, take_branch(reader, from, target));
}

void read_body(Reader *reader) {
    OpenRegion whole = {0};
    reader->region = &whole;
    read_blocks(reader, block_in(reader, reader->function->body, 1));
    if (LAST(reader->code.insts).op != OP_RETURN)
        add_control(reader, OP_UNREACHABLE, NO_VALUE);
    reader->region = NULL;
}
