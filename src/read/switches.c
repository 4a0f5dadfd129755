// Switches. No clause of WGSL's falls through, so cases that do share one, in which each but the last has an
// `if`.

#include "ir/evaluate.h"
#include "read/control.h"

typedef struct SwitchCase {
    BasicBlock *block;
    uint32_t first_literal; // a list of operands, through `next_literals`
    uint32_t falls_to;      // 1 + a case, or 0
    bool is_fallen_to;
    bool is_default;
} SwitchCase;

typedef struct OpenSwitch {
    const BasicBlock *header;
    Value selector;
    SwitchCase *cases;
    uint32_t count;
    uint32_t *next_literals;
} OpenSwitch;

enum { SWITCH_DEFAULT = 2, SWITCH_LITERALS = 3 };

// ---- Finding the cases ----

static SwitchCase *case_at(Reader *reader, OpenSwitch *open, uint32_t operand) {
    BasicBlock *block = block_in(reader, open->header->last, operand);
    if (block->heads_case_of != open) {
        block->heads_case_of = open;
        block->case_index = open->count;
        open->cases[open->count++] = (SwitchCase){.block = block};
    }
    return &open->cases[block->case_index];
}

// Follows the case's own blocks, and steps over the constructs among them.
static void find_fall_through(Reader *reader, OpenSwitch *open, SwitchCase *from) {
    const BasicBlock *block = jump_to(reader, from->block) == JUMP_ENTERS ? from->block : NULL;
    for (uint32_t steps = 0; block && steps < reader->function->block_count; steps++) {
        uint32_t at = block->merge ? block->merge : block->last;
        uint32_t opcode = opcode_at(reader, at);
        uint32_t first = opcode == SpvOpBranchConditional ? 2 : 1;
        uint32_t end = block->merge || opcode == SpvOpBranch ? 2 : opcode == SpvOpBranchConditional ? 4 : 0;
        spend_on_reading(reader, 4);
        block = NULL;
        for (uint32_t i = first; i < end; i++) {
            const BasicBlock *target = block_in(reader, at, i);
            if (jump_to(reader, target) != JUMP_ENTERS)
                continue;
            if (target->heads_case_of != open) {
                block = target;
                continue;
            }
            if (open->cases[target->case_index].is_fallen_to)
                refuse_invalid(reader, "two cases fall through to the same one");
            from->falls_to = 1 + target->case_index;
            open->cases[target->case_index].is_fallen_to = true;
            return;
        }
    }
}

static OpenSwitch *find_cases(Reader *reader, const BasicBlock *header) {
    uint32_t length = length_at(reader, header->last);
    OpenSwitch *open = NEW_ZEROED(reader->context, OpenSwitch, 1);
    *open = (OpenSwitch){header, own_value(reader, 1),
                         .cases = NEW_ARRAY(reader->context, SwitchCase, length / 2 + 1)};
    open->next_literals = NEW_ARRAY(reader->context, uint32_t, length);
    TypeId type = raw_type(reader, open->selector);
    if (type != TYPE_I32 && type != TYPE_U32)
        refuse_invalid(reader, "its selector must be an integer");
    spend_on_reading(reader, (uint64_t)length * 8);
    for (uint32_t i = SWITCH_LITERALS; i < length; i += 2)
        case_at(reader, open, i + 1);
    case_at(reader, open, SWITCH_DEFAULT)->is_default = true;
    for (uint32_t i = length - 2; i >= SWITCH_LITERALS; i -= 2) {
        SwitchCase *owner = case_at(reader, open, i + 1);
        open->next_literals[i] = owner->first_literal;
        owner->first_literal = i;
    }
    for (uint32_t i = 0; i < open->count; i++)
        find_fall_through(reader, open, &open->cases[i]);
    return open;
}

// ---- Clauses ----

static const SwitchCase *next_in_clause(const OpenSwitch *open, const SwitchCase *own) {
    return own->falls_to ? &open->cases[own->falls_to - 1] : NULL;
}

// Adds to the reader's `parts`: those of the cases from `first` up to `end`. Returns whether one is the
// default.
static bool gather_selectors(Reader *reader, const OpenSwitch *open, const SwitchCase *first,
                             const SwitchCase *end) {
    TypeId type = raw_type(reader, open->selector);
    bool has_default = false;
    for (; first != end; first = next_in_clause(open, first)) {
        has_default |= first->is_default;
        for (uint32_t i = first->first_literal; i; i = open->next_literals[i]) {
            Value selector = scalar_constant(
                reader->pool, type, decode_number(scalar_of(type), reader->words[open->header->last + i]));
            gather_part(reader, selector);
        }
    }
    return has_default;
}

// Whether the case runs, given whether the one before it did, which may be NO_VALUE. The default runs unless
// a later case is chosen.
static Value runs_case(Reader *reader, const OpenSwitch *open, const SwitchCase *own, Value before) {
    uint32_t base = reader->parts.count;
    const SwitchCase *next = next_in_clause(open, own);
    gather_selectors(reader, open, own->is_default ? next : own, own->is_default ? NULL : next);
    Value runs = own->is_default ? NO_VALUE : before;
    for (uint32_t i = base; i < reader->parts.count; i++) {
        Value test = add_binary(reader, own->is_default ? OP_NOT_EQUAL : OP_EQUAL, open->selector,
                                reader->parts.items[i]);
        runs = runs ? add_binary(reader, own->is_default ? OP_AND : OP_OR, runs, test) : test;
    }
    reader->parts.count = base;
    return runs;
}

static void add_clause_marker(Reader *reader, const OpenSwitch *open, const SwitchCase *first) {
    uint32_t base = reader->parts.count;
    bool is_default = gather_selectors(reader, open, first, NULL);
    uint32_t count = is_default ? 0 : reader->parts.count - base;
    enforce_limit(reader->context, count, MAX_CASE_SELECTORS, NOWHERE, "case selectors in a switch");
    reader->parts.count = base;
    Value marker = add_inst(reader, OP_CASE, TYPE_VOID, 0, count ? reader->parts.items + base : NULL, count);
    raw_inst(reader, marker)->is_default = is_default;
    reader->run_start = reader->code.insts.count;
}

// Returns the number of its cases.
static uint32_t read_clause(Reader *reader, const OpenSwitch *open, const SwitchCase *own) {
    OpenRegion *region = reader->region;
    uint32_t count = 1;
    add_clause_marker(reader, open, own);
    for (Value runs = NO_VALUE; own->falls_to; own = next_in_clause(open, own), count++) {
        runs = runs_case(reader, open, own, runs);
        region->end = next_in_clause(open, own)->block;
        add_control(reader, OP_IF, runs);
        read_branch(reader, own->is_fallen_to ? NULL : open->header, own->block);
        add_control(reader, OP_ELSE, NO_VALUE);
        add_control(reader, OP_END_IF, NO_VALUE);
    }
    region->end = region->merge;
    read_branch(reader, own->is_fallen_to ? NULL : open->header, own->block);
    return count;
}

// ---- The whole ----

static bool does_nothing_but_return(Reader *reader, const BasicBlock *block) {
    for (uint32_t at = block->first; at < block->last; at += length_at(reader, at)) {
        spend_on_reading(reader, 1);
        if (opcode_at(reader, at) != SpvOpPhi && opcode_at(reader, at) != SpvOpLine &&
            opcode_at(reader, at) != SpvOpNoLine)
            return false;
    }
    return opcode_at(reader, block->last) == SpvOpReturn ||
           opcode_at(reader, block->last) == SpvOpReturnValue;
}

void read_switch(Reader *reader, BasicBlock *header, OpenRegion *region) {
    OpenRegion *outer = region->breakable;
    region->breakable = region;
    region->outermost_switch = outer && outer != region->loop ? outer->outermost_switch : region;
    const OpenSwitch *open = find_cases(reader, header);
    region->only_returns = open->count == 1 && !outer && does_nothing_but_return(reader, region->merge);
    for (uint32_t i = 0; i < open->count; i++)
        if (open->cases[i].is_fallen_to)
            store_phis(reader, header, open->cases[i].block);
    Value start = add_control(reader, OP_SWITCH, open->selector);
    uint32_t count = 0;
    for (uint32_t i = 0; i < open->count; i++)
        count += open->cases[i].is_fallen_to ? 0 : read_clause(reader, open, &open->cases[i]);
    reader->at = header->last;
    if (count != open->count)
        refuse_invalid(reader, "its cases fall through in a circle");
    Value end = add_control(reader, OP_END_SWITCH, NO_VALUE);
    if (open->count == 1 && !region->has_break) {
        Inst *first = raw_inst(reader, start);
        first[0] = first[1] = (Inst){.op = OP_REMOVED};
        reader->code.insts.count = index_of(end);
        reader->run_start = index_of(end);
    }
    if (region->passes_break_on && outer) {
        add_conditional_break(reader, add_load(reader, region->outermost_switch->leaves_loop));
        outer->has_break = true;
        outer->passes_break_on = outer != region->loop;
    }
}
