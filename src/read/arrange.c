// Turns code as it was read into a routine that can be written, in two walks:
//
//   1. Backwards, to find what is live, with its first and last use. The innermost block around those two
//      holds all.
//   2. Forwards, to copy the code. A variable is declared at its first store if that comes before all its
//      other uses, and is a `let` if it has no other. A value that is used beyond its own block gets a
//      variable.

#include "read/code.h"

// Of an instruction as it was read.
typedef struct Standing {
    uint32_t block;          // in which it is declared
    uint32_t last_use;       // 0 unless it is live
    uint32_t anchor;         // its first use; then, the instruction at or before which it is declared
    uint32_t first_declared; // a list of those that are declared just before this one
    uint32_t next_declared;
    Value copy;   // in the routine; of a hoisted value, its variable
    bool is_read; // a variable, by live code
    bool is_written;
    bool is_rewritten;
    bool is_taken_apart;
    bool is_initialized; // by its anchor
    bool is_forwarded;   // its `copy` is its value
    bool is_hoisted;
} Standing;

// The `last_use` of what is live wherever it stands.
enum { USED_IN_PLACE = 1 };

typedef struct TextBlock {
    uint32_t parent;
    uint32_t end;            // the marker after it
    uint32_t sight;          // the last that sees its values: a continuing block sees those of the body
    uint32_t construct;      // the last block of the same
    uint32_t outermost_loop; // likewise, or 0
    uint32_t opening;        // of such a block: its construct's first marker
} TextBlock;

typedef struct Arrangement {
    Reader *reader;
    Inst *insts;
    ARRAY(Standing) standings;
    ARRAY(TextBlock) blocks;
    Words live;     // and all markers, from the last to the first
    Words declared; // variables and hoisted values, likewise
    Words markers;  // a stack, for the copy
    bool has_effects;
} Arrangement;

// What is no instruction, or is missing, has the first, which is unused. A branch would often be guessed
// wrong.
static inline Standing *standing_of(const Arrangement *arrangement, Value value) {
    return &arrangement->standings.items[index_of(value) * (tag_of(value) == VALUE_INSTRUCTION)];
}

// ---- What is live ----

static inline Standing *note_use_at(const Arrangement *arrangement, Value operand, uint32_t at) {
    Standing *standing = standing_of(arrangement, operand);
    standing->last_use = max_u32(standing->last_use, at);
    standing->anchor = at;
    return standing;
}

static inline void note_write(Standing *variable) {
    variable->is_rewritten |= variable->is_written;
    variable->is_written = true;
}

static void note_operands(Arrangement *arrangement, uint32_t at) {
    const Reader *reader = arrangement->reader;
    const Inst *inst = &arrangement->insts[at];
    const Value *operands = operands_of(&reader->code, inst);
    for (uint32_t i = 0; i < inst->count; i++) {
        note_use_at(arrangement, operands[i], inst->op == OP_END_IF ? USED_IN_PLACE : at);
        if (inst->op == OP_CALL && gives_pointer(raw_inst(reader, operands[i]))) {
            Standing *root = standing_of(arrangement, raw_inst(reader, operands[i])->root);
            root->is_read = true;
            note_write(root);
        }
    }
}

// Of one that has an effect, and is no marker.
static bool is_needed_for_itself(Arrangement *arrangement, const Inst *inst, bool is_in_loop) {
    const Reader *reader = arrangement->reader;
    Value root = inst->op == OP_STORE ? raw_root(reader, inst->operands[0]) : NO_VALUE;
    if (raw_inst(reader, root)->op == OP_VARIABLE) {
        Standing *variable = standing_of(arrangement, root);
        // In a loop, a load that comes before may still follow.
        if (!variable->is_read && !(is_in_loop && raw_inst(reader, root)->mode & IS_LOADED))
            return false;
        note_write(variable);
        return true;
    }
    bool is_needed = inst->op != OP_CALL || inst->has_effects;
    arrangement->has_effects |= is_needed && !is_control(inst->op);
    return is_needed;
}

// Returns the block before the marker, which is linked to the next of its construct.
static uint32_t pass_marker(Arrangement *arrangement, uint32_t at, uint32_t current) {
    Inst *marker = &arrangement->insts[at];
    TextBlock block = arrangement->blocks.items[current];
    uint32_t next = arrangement->blocks.count;
    if (ends_construct(marker->op))
        block = (TextBlock){current, .construct = next, .outermost_loop = block.outermost_loop};
    else
        marker->next_marker = block.end;
    if (marker->op == OP_END_LOOP && !block.outermost_loop)
        block.outermost_loop = next;
    if (opens_construct(marker->op)) {
        arrangement->blocks.items[block.construct].opening = at;
        return block.parent;
    }
    block.sight = marker->op == OP_CONTINUING ? block.end : at;
    block.end = at;
    PUSH(arrangement->reader->context, arrangement->blocks, block);
    return next;
}

// An `if` or switch is live, with all its markers, if anything in it is.
static bool is_live_marker(Arrangement *arrangement, uint32_t at, uint32_t nearest_live) {
    Inst *insts = arrangement->insts;
    Standing *standings = arrangement->standings.items;
    if (insts[at].op == OP_END_IF && !standings[at].last_use)
        insts[at] = (Inst){.op = OP_END_IF};
    if (!opens_construct(insts[at].op))
        return insts[at].op == OP_END_LOOP;
    if (nearest_live > construct_end(insts, at))
        return false;
    for (uint32_t marker = at; !ends_construct(insts[marker].op);) {
        marker = insts[marker].next_marker;
        standings[marker].last_use = max_u32(standings[marker].last_use, USED_IN_PLACE);
    }
    return true;
}

static void find_live_code(Arrangement *arrangement) {
    const Reader *reader = arrangement->reader;
    uint32_t *live = arrangement->live.items;
    uint32_t nearest_live = UINT32_MAX;
    uint32_t block = 0;
    PUSH(reader->context, arrangement->blocks, ((TextBlock){.end = UINT32_MAX, .sight = UINT32_MAX}));
    for (uint32_t at = reader->code.insts.count - 1; at > reader->routine.parameter_count; at--) {
        const Inst *inst = &arrangement->insts[at];
        Standing *standing = &arrangement->standings.items[at];
        if (!standing->last_use && !has_trait(inst->op, TRAIT_EFFECT | TRAIT_CONTROL))
            continue;
        const TextBlock *own = &arrangement->blocks.items[block];
        standing->block = block;
        standing->is_hoisted = standing->last_use > own->sight && !gives_pointer(inst);
        if (standing->is_hoisted || inst->op == OP_VARIABLE)
            PUSH(reader->context, arrangement->declared, at);
        if (inst->op == OP_VARIABLE) // it is declared elsewhere
            continue;
        *live++ = at;
        if (family_of(inst->op) == FAMILY_MARKER) {
            block = pass_marker(arrangement, at, block);
            if (is_live_marker(arrangement, at, nearest_live))
                standing->last_use = USED_IN_PLACE;
        } else if (has_effect(inst->op) && is_needed_for_itself(arrangement, inst, own->outermost_loop)) {
            standing->last_use = max_u32(standing->last_use, USED_IN_PLACE);
        }
        if (!standing->last_use)
            continue;
        nearest_live = at;
        if (inst->count > INLINE_OPERANDS || inst->op == OP_CALL || inst->op == OP_END_IF) {
            note_operands(arrangement, at);
            continue;
        }
        note_use_at(arrangement, inst->operands[0], at)->is_taken_apart |= is_pointer_step(inst->op);
        note_use_at(arrangement, inst->operands[1], at);
        arrangement->standings.items[inst->extra * (inst->op == OP_LOAD)].is_read = true;
    }
    for (uint32_t at = reader->routine.parameter_count; at; at--) {
        arrangement->standings.items[at].last_use = USED_IN_PLACE;
        *live++ = at;
    }
    arrangement->live.count = (uint32_t)(live - arrangement->live.items);
}

// Returns whether a store was kept for a load that has turned out to be dead.
static bool forget_dead_loads(Arrangement *arrangement) {
    bool is_changed = false;
    for (uint32_t i = 0; i < arrangement->declared.count; i++) {
        Inst *variable = &arrangement->insts[arrangement->declared.items[i]];
        if (variable->op == OP_VARIABLE && variable->mode & IS_LOADED &&
            !arrangement->standings.items[arrangement->declared.items[i]].is_read) {
            variable->mode &= (PointerMode)~IS_LOADED;
            is_changed = true;
        }
    }
    return is_changed;
}

// ---- Where each is declared ----

static void find_block_for(Arrangement *arrangement, Standing *standing) {
    const TextBlock *blocks = arrangement->blocks.items;
    if (!standing->is_hoisted) {
        standing->block = arrangement->standings.items[standing->anchor].block;
        standing->is_initialized = arrangement->insts[standing->anchor].op == OP_STORE;
    }
    for (const TextBlock *block; block = &blocks[standing->block],
                                 standing->last_use > (standing->is_hoisted ? block->sight : block->end);) {
        spend_on_reading(arrangement->reader, 1);
        standing->anchor = blocks[block->construct].opening;
        standing->block = block->parent;
        standing->is_initialized = false;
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
    const TextBlock *blocks = arrangement->blocks.items;
    for (uint32_t i = 0; i < arrangement->declared.count; i++)
        find_block_for(arrangement, &standings[arrangement->declared.items[i]]);
    for (uint32_t i = 0; i < arrangement->declared.count; i++) {
        uint32_t at = arrangement->declared.items[i];
        Standing *standing = &standings[at];
        if (standing->is_initialized)
            continue;
        uint32_t loop = blocks[standing->block].outermost_loop;
        uint32_t anchor = loop && !standing->is_hoisted && !(arrangement->insts[at].mode & IS_FRESH)
                              ? blocks[loop].opening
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
    return standing->copy | operand * (tag_of(operand) != VALUE_INSTRUCTION);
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
    if (is_pointer_step(from->op) && tag_of(from->root) == VALUE_INSTRUCTION) {
        inst->root = standing_of(arrangement, from->root)->copy;
        inst->mode |= code->insts.items[index_of(inst->root)].mode;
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
    bool is_forwarded = standing_of(arrangement, inst->operands[0] * (inst->op == OP_LOAD))->is_forwarded;
    Value copy = is_forwarded || (inst->op == OP_LET && standings[at].is_hoisted)
                     ? copied_operand(arrangement, inst->operands[0])
                     : put_copy(arrangement, inst);
    if (standings[at].is_hoisted)
        put_inst(arrangement, OP_STORE, TYPE_VOID, (Value[]){standings[at].copy, copy}, 2);
    else
        standings[at].copy = copy;
}

static void start_arrangement(Reader *reader) {
    Context *context = reader->context;
    Arrangement *arrangement = reader->arrangement = NEW_ZEROED(context, Arrangement, 1);
    arrangement->reader = reader;
    START_ARRAY(context, arrangement->standings, 128);
    START_ARRAY(context, reader->routine.code.insts, 160);
    START_ARRAY(context, arrangement->live, 128);
    START_ARRAY(context, arrangement->blocks, 16);
    START_ARRAY(context, arrangement->declared, 32);
    START_ARRAY(context, arrangement->markers, 16);
    START_ARRAY(context, reader->routine.uses, 128);
    START_ARRAY(context, reader->routine.code.lists, 64);
    START_ARRAY(context, reader->routine.names, 16);
}

bool arrange_routine(Reader *reader) {
    enum { MOST_ROUNDS = 3 };
    Routine *routine = &reader->routine;
    if (!reader->arrangement)
        start_arrangement(reader);
    Arrangement *arrangement = reader->arrangement;
    uint32_t count = reader->code.insts.count;
    arrangement->insts = reader->code.insts.items;
    arrangement->has_effects = false;
    arrangement->live.count = 0;
    RESERVE(reader->context, arrangement->live, count);
    for (uint32_t round = 0; !round || (round < MOST_ROUNDS && forget_dead_loads(arrangement)); round++) {
        arrangement->standings.count = arrangement->declared.count = arrangement->blocks.count = 0;
        EXTEND_ZEROED(reader->context, arrangement->standings, count);
        find_live_code(arrangement);
    }
    anchor_declarations(arrangement);

    routine->code.insts.count = routine->code.lists.count = routine->names.count = routine->uses.count = 0;
    RESERVE(reader->context, routine->code.insts, count);
    routine->code.insts.items[routine->code.insts.count++] = (Inst){.op = OP_REMOVED};
    for (uint32_t next = arrangement->live.count; next--;)
        if (arrangement->standings.items[arrangement->live.items[next]].last_use)
            copy_instruction(arrangement, arrangement->live.items[next]);
    RESERVE(reader->context, routine->uses, routine->code.insts.count);
    memset(routine->uses.items, LIVE, routine->code.insts.count);
    return arrangement->has_effects;
}
