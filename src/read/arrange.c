// Turns code as it was read into a routine that can be written, in three walks:
//
//   1. Backwards, to find what is live.
//   2. Forwards, to find the innermost block that holds all uses of each variable and value.
//   3. Forwards, to copy the code. A variable is declared at its first store if that comes before all its
//   other
//      uses, and is a `let` if it has no other. A value that is used beyond its own block gets a variable.

#include "read/code.h"

// Of an instruction as it was read.
typedef struct Standing {
    uint32_t block;          // in which it is declared; 0 for a variable that is not used yet
    uint32_t anchor;         // the instruction at or before which it is declared
    uint32_t first_declared; // a list of those that are declared just before this one
    uint32_t next_declared;
    Value copy; // in the routine; of a hoisted value, its variable
    bool is_live;
    bool is_read;        // a variable, by live code
    bool is_initialized; // by its anchor
    bool is_rewritten;
    bool is_taken_apart;
    bool is_forwarded; // its `copy` is its value
    bool is_hoisted;
} Standing;

typedef struct TextBlock {
    uint32_t parent;
    uint32_t opening;        // the first marker of its construct
    uint32_t outermost_loop; // likewise, or 0
    bool is_open;
    bool is_visible; // a loop's body stays so in its continuing block
} TextBlock;

typedef struct Arrangement {
    Reader *reader;
    Inst *insts;
    ARRAY(Standing) standings;
    ARRAY(TextBlock) blocks;
    Words declared; // variables and hoisted values, in the order of their first uses
    Words markers;  // a stack
    bool has_effects;
} Arrangement;

static inline Standing *standing_of(const Arrangement *arrangement, Value value) {
    return &arrangement->standings.items[instruction_index(value)];
}

// ---- What is live ----

static bool is_needed_for_itself(Arrangement *arrangement, const Inst *inst, bool is_in_loop) {
    const Reader *reader = arrangement->reader;
    if (inst->op == OP_STORE) {
        Value root = raw_root(reader, inst->operands[0]);
        if (raw_inst(reader, root)->op == OP_VARIABLE) // in a loop, a load that comes before may still follow
            return standing_of(arrangement, root)->is_read ||
                   (is_in_loop && raw_inst(reader, root)->mode & IS_LOADED);
    }
    bool is_needed = inst->op == OP_CALL ? inst->has_effects : has_effect(inst->op);
    arrangement->has_effects |= is_needed && !is_control(inst->op);
    return is_needed;
}

// Links it to the next of its construct. An `if` or switch is live, with all its markers, if anything in it
// is.
static bool is_live_marker(Arrangement *arrangement, uint32_t at, uint32_t nearest_live) {
    Inst *insts = arrangement->insts;
    Standing *standings = arrangement->standings.items;
    if (ends_construct(insts[at].op)) {
        PUSH(arrangement->reader->context, arrangement->markers, at);
        if (insts[at].op == OP_END_IF && !standings[at].is_live)
            insts[at] = (Inst){.op = OP_END_IF};
        return standings[at].is_live || has_effect(insts[at].op);
    }
    insts[at].next_marker = LAST(arrangement->markers);
    LAST(arrangement->markers) = at;
    if (!opens_construct(insts[at].op))
        return false;
    arrangement->markers.count--;
    if (nearest_live > construct_end(insts, at))
        return false;
    for (uint32_t marker = at; !ends_construct(insts[marker].op); marker = insts[marker].next_marker)
        standings[insts[marker].next_marker].is_live = true;
    return true;
}

// What is no instruction, or is missing, marks the first, which is unused.
static inline void mark_operands_live(Arrangement *arrangement, const Inst *inst) {
    const Reader *reader = arrangement->reader;
    if (inst->count <= INLINE_OPERANDS && inst->op != OP_CALL) {
        Value root = raw_inst(reader, inst->operands[0])->root;
        standing_of(arrangement, inst->operands[0])->is_live = true;
        standing_of(arrangement, inst->operands[1])->is_live = true;
        standing_of(arrangement, inst->op == OP_LOAD ? root : NO_VALUE)->is_read = true;
        return;
    }
    const Value *operands = operands_of(&reader->code, inst);
    for (uint32_t i = 0; i < inst->count; i++) {
        standing_of(arrangement, operands[i])->is_live = true;
        if (inst->op == OP_CALL && gives_pointer(raw_inst(reader, operands[i])))
            standing_of(arrangement, raw_inst(reader, operands[i])->root)->is_read = true;
    }
}

static void find_live_code(Arrangement *arrangement) {
    const Reader *reader = arrangement->reader;
    uint32_t nearest_live = UINT32_MAX;
    uint32_t loops = 0;
    for (uint32_t at = reader->code.insts.count - 1; at > reader->routine.parameter_count; at--) {
        const Inst *inst = &arrangement->insts[at];
        Standing *standing = &arrangement->standings.items[at];
        if (!standing->is_live && is_evaluable(inst->op))
            continue;
        if (family_of(inst->op) == FAMILY_MARKER) {
            loops += (uint32_t)(inst->op == OP_END_LOOP) - (inst->op == OP_LOOP);
            standing->is_live = is_live_marker(arrangement, at, nearest_live);
        } else if (has_effect(inst->op)) {
            standing->is_live |= is_needed_for_itself(arrangement, inst, loops > 0);
        }
        if (inst->op == OP_VARIABLE && standing->is_live)
            PUSH(reader->context, arrangement->declared, at);
        if (inst->op == OP_VARIABLE || inst->op == OP_REMOVED)
            standing->is_live = false; // a variable is declared elsewhere
        if (!standing->is_live)
            continue;
        nearest_live = at;
        mark_operands_live(arrangement, inst);
    }
}

// Returns whether a store was kept for a load that has turned out to be dead.
static bool forget_dead_loads(Arrangement *arrangement) {
    bool is_changed = false;
    for (uint32_t i = 0; i < arrangement->declared.count; i++) {
        Inst *variable = &arrangement->insts[arrangement->declared.items[i]];
        if (variable->mode & IS_LOADED &&
            !arrangement->standings.items[arrangement->declared.items[i]].is_read) {
            variable->mode &= (PointerMode)~IS_LOADED;
            is_changed = true;
        }
    }
    return is_changed;
}

// ---- Where each is declared ----

static void widen_to_here(Arrangement *arrangement, Standing *standing, bool is_variable) {
    for (const TextBlock *block; block = &arrangement->blocks.items[standing->block],
                                 !(is_variable ? block->is_open : block->is_visible);) {
        spend_on_reading(arrangement->reader, 1);
        standing->anchor = block->opening;
        standing->block = block->parent;
        standing->is_initialized = false;
    }
}

static void note_use_in_block(Arrangement *arrangement, uint32_t at, uint32_t block, Value operand) {
    const Inst *user = &arrangement->insts[at];
    const Inst *used = raw_inst(arrangement->reader, operand);
    Standing *standing = standing_of(arrangement, operand);
    bool may_write = user->op == OP_STORE || user->op == OP_CALL;
    if (is_pointer_step(used->op)) {
        standing_of(arrangement, used->root)->is_rewritten |= may_write;
    } else if (used->op == OP_VARIABLE) {
        bool is_first = !standing->block;
        if (is_first) {
            *standing =
                (Standing){block, at, .is_read = standing->is_read, .is_initialized = user->op == OP_STORE};
            PUSH(arrangement->reader->context, arrangement->declared, index_of(operand));
        }
        standing->is_rewritten |= may_write && !(is_first && standing->is_initialized);
        standing->is_taken_apart |= is_pointer_step(user->op);
        widen_to_here(arrangement, standing, true);
    } else if (!arrangement->blocks.items[standing->block].is_visible && user->op != OP_END_IF) {
        if (!standing->is_hoisted)
            PUSH(arrangement->reader->context, arrangement->declared, index_of(operand));
        standing->is_hoisted = true;
        widen_to_here(arrangement, standing, false);
    }
}

// Returns the block that follows the marker.
static uint32_t pass_marker(Arrangement *arrangement, uint32_t at, uint32_t current) {
    Op op = (Op)arrangement->insts[at].op;
    TextBlock *blocks = arrangement->blocks.items;
    TextBlock next = {current, at, blocks[current].outermost_loop, true, true};
    if (op == OP_LOOP && !next.outermost_loop)
        next.outermost_loop = at;
    if (!opens_construct(op)) {
        next = blocks[current];
        blocks[current].is_open = false;
        blocks[current].is_visible = op == OP_CONTINUING;
    }
    if (op == OP_CONTINUING)
        PUSH(arrangement->reader->context, arrangement->markers, current);
    if (op == OP_END_LOOP)
        blocks[arrangement->markers.items[--arrangement->markers.count]].is_visible = false;
    if (ends_construct(op))
        return next.parent;
    PUSH(arrangement->reader->context, arrangement->blocks, next);
    return arrangement->blocks.count - 1;
}

// Blocks 0 and 1 are both the routine's own.
static void find_blocks(Arrangement *arrangement) {
    Reader *reader = arrangement->reader;
    arrangement->blocks.count = arrangement->declared.count = 0;
    for (uint32_t i = 0; i < 2; i++)
        PUSH(reader->context, arrangement->blocks, ((TextBlock){.is_open = true, .is_visible = true}));
    for (uint32_t at = reader->routine.parameter_count + 1, block = 1; at < reader->code.insts.count; at++) {
        const Inst *inst = &arrangement->insts[at];
        if (!arrangement->standings.items[at].is_live)
            continue;
        const Value *operands = operands_of(&reader->code, inst);
        bool needs_notes = !is_evaluable(inst->op) || arrangement->blocks.count > 2; // else all is in sight
        for (uint32_t i = 0; needs_notes && i < inst->count; i++)
            if (instruction_index(operands[i]))
                note_use_in_block(arrangement, at, block, operands[i]);
        if (family_of(inst->op) == FAMILY_MARKER)
            block = pass_marker(arrangement, at, block);
        arrangement->standings.items[at].block = block;
    }
}

// The variable that an instruction gives its first value, or null.
static inline Standing *initialized_at(const Arrangement *arrangement, uint32_t at) {
    if (arrangement->insts[at].op != OP_STORE)
        return NULL;
    Standing *variable = standing_of(arrangement, arrangement->insts[at].operands[0]);
    return variable->is_initialized && variable->anchor == at ? variable : NULL;
}

static void anchor_declarations(Arrangement *arrangement) {
    Standing *standings = arrangement->standings.items;
    for (uint32_t i = arrangement->declared.count; i--;) {
        uint32_t at = arrangement->declared.items[i];
        Standing *standing = &standings[at];
        if (standing->is_initialized)
            continue;
        uint32_t loop = arrangement->blocks.items[standing->block].outermost_loop;
        uint32_t anchor = loop && !standing->is_hoisted && !(arrangement->insts[at].mode & IS_FRESH)
                              ? loop
                              : standing->anchor;
        if (arrangement->insts[anchor].op == OP_LOOP && initialized_at(arrangement, anchor - 1))
            anchor--; // that is for the head of a `for`
        standing->next_declared = standings[anchor].first_declared;
        standings[anchor].first_declared = at;
    }
}

// ---- The copy ----

static Value put_inst(Arrangement *arrangement, Op op, TypeId type, const Value *operands, uint32_t count) {
    Code *code = &arrangement->reader->routine.code;
    append_inst(arrangement->reader->context, code, op, type, 0, operands, count);
    return make_value(VALUE_INSTRUCTION, code->insts.count - 1);
}

static inline void pass_name_on(Arrangement *arrangement, const Inst *from, Value to) {
    Reader *reader = arrangement->reader;
    if ((from->op == OP_VARIABLE || from->op == OP_PARAMETER || from->op == OP_LET) && from->local)
        PUSH(reader->context, reader->routine.names,
             ((NamedValue){reader->names.items[from->local - 1], index_of(to)}));
}

static Value put_variable(Arrangement *arrangement, const Inst *from, Value initial, Access access) {
    Value variable = put_inst(arrangement, OP_VARIABLE, from->type, &initial, initial != NO_VALUE);
    Inst *inst = &LAST(arrangement->reader->routine.code.insts);
    inst->mode = pointer_mode(SPACE_FUNCTION, access);
    inst->root = variable;
    pass_name_on(arrangement, from, variable);
    return variable;
}

static inline Value copied_operand(Arrangement *arrangement, Value operand) {
    const Standing *standing = standing_of(arrangement, operand);
    if (UNLIKELY(standing->is_hoisted))
        return put_inst(arrangement, OP_LOAD, raw_type(arrangement->reader, operand), &standing->copy, 1);
    Value copy = standing->copy;
    return tag_of(operand) == VALUE_INSTRUCTION ? copy : operand;
}

// A variable without a name, that only carries one value, needs no declaration.
static void put_initialized(Arrangement *arrangement, const Inst *store, Standing *standing) {
    const Inst *variable = raw_inst(arrangement->reader, store->operands[0]);
    Value value = copied_operand(arrangement, store->operands[1]);
    standing->is_forwarded =
        !variable->local && standing->is_read && !standing->is_rewritten && !standing->is_taken_apart &&
        !(variable->mode & IS_COMPUTED_WITH && is_early(arrangement->reader, store->operands[1]));
    standing->copy = standing->is_forwarded
                         ? value
                         : put_variable(arrangement, variable, value,
                                        standing->is_rewritten ? ACCESS_READ_WRITE : ACCESS_READ);
}

static void link_copied_marker(Arrangement *arrangement, uint32_t at) {
    Inst *insts = arrangement->reader->routine.code.insts.items;
    if (!opens_construct(insts[at].op))
        insts[arrangement->markers.items[--arrangement->markers.count]].next_marker = at;
    if (!ends_construct(insts[at].op))
        PUSH(arrangement->reader->context, arrangement->markers, at);
}

static Value put_copy(Arrangement *arrangement, const Inst *from) {
    Reader *reader = arrangement->reader;
    Code *code = &reader->routine.code;
    Value first;
    Value second = NO_VALUE;
    if (from->count > INLINE_OPERANDS) {
        first = append_words(reader->context, &code->lists, operands_of(&reader->code, from), from->count);
        for (uint32_t i = first; i < code->lists.count; i++)
            code->lists.items[i] = copied_operand(arrangement, code->lists.items[i]);
    } else {
        first = copied_operand(arrangement, from->operands[0]);
        second = copied_operand(arrangement, from->operands[1]);
    }
    Inst *inst = APPEND(reader->context, code->insts);
    *inst = *from;
    inst->operands[0] = first;
    inst->operands[1] = second;
    inst->mode = from->mode & (FIRST_FREE_MODE_BIT - 1);
    if (is_pointer_step(from->op) && instruction_index(from->root)) {
        inst->root = standing_of(arrangement, from->root)->copy;
        inst->mode = code->insts.items[index_of(inst->root)].mode;
    }
    Value copy = make_value(VALUE_INSTRUCTION, code->insts.count - 1);
    if (family_of(from->op) == FAMILY_MARKER)
        link_copied_marker(arrangement, index_of(copy));
    pass_name_on(arrangement, from, copy);
    return copy;
}

static void copy_instruction(Arrangement *arrangement, uint32_t at) {
    const Inst *inst = &arrangement->insts[at];
    Standing *standings = arrangement->standings.items;
    for (uint32_t next = standings[at].first_declared; next; next = standings[next].next_declared)
        standings[next].copy =
            put_variable(arrangement, &arrangement->insts[next], NO_VALUE, ACCESS_READ_WRITE);
    Standing *initialized = initialized_at(arrangement, at);
    if (initialized) {
        put_initialized(arrangement, inst, initialized);
        return;
    }
    bool is_forwarded = inst->op == OP_LOAD && standing_of(arrangement, inst->operands[0])->is_forwarded;
    Value copy = is_forwarded || (inst->op == OP_LET && standings[at].is_hoisted)
                     ? copied_operand(arrangement, inst->operands[0])
                     : put_copy(arrangement, inst);
    if (standings[at].is_hoisted)
        put_inst(arrangement, OP_STORE, TYPE_VOID, (Value[]){standings[at].copy, copy}, 2);
    else
        standings[at].copy = copy;
}

bool arrange_routine(Reader *reader) {
    enum { MOST_ROUNDS = 3 };
    Routine *routine = &reader->routine;
    if (!reader->arrangement)
        reader->arrangement = NEW_ZEROED(reader->context, Arrangement, 1);
    Arrangement *arrangement = reader->arrangement;
    uint32_t count = reader->code.insts.count;
    arrangement->reader = reader;
    arrangement->insts = reader->code.insts.items;
    arrangement->has_effects = false;
    for (uint32_t round = 0; !round || (round < MOST_ROUNDS && forget_dead_loads(arrangement)); round++) {
        arrangement->standings.count = arrangement->declared.count = 0;
        EXTEND_ZEROED(reader->context, arrangement->standings, count);
        find_live_code(arrangement);
    }
    find_blocks(arrangement);
    anchor_declarations(arrangement);

    routine->code.insts.count = routine->code.lists.count = routine->names.count = routine->uses.count = 0;
    RESERVE(reader->context, routine->code.insts, count);
    routine->code.insts.items[routine->code.insts.count++] = (Inst){.op = OP_REMOVED};
    for (uint32_t at = 1; at < count; at++)
        if (at <= routine->parameter_count || arrangement->standings.items[at].is_live)
            copy_instruction(arrangement, at);
    RESERVE(reader->context, routine->uses, routine->code.insts.count);
    memset(routine->uses.items, LIVE, routine->code.insts.count);
    return arrangement->has_effects;
}
