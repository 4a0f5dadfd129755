// A phi is a variable, which each branch to its block sets. Nothing else writes it, so it is loaded where it
// is used.

#include "read/control.h"

uint32_t next_phi(Reader *reader, const BasicBlock *block, uint32_t at) {
    for (at = at ? at + length_at(reader, at) : block->first; at < block->last; at += length_at(reader, at)) {
        uint32_t opcode = opcode_at(reader, at);
        spend_on_reading(reader, 1);
        if (opcode == SpvOpPhi)
            return at;
        if (opcode != SpvOpLine && opcode != SpvOpNoLine &&
            (opcode != SpvOpExtInst || entity_in(reader, at, 3)->kind != ID_IGNORED_SET))
            break;
    }
    return 0;
}

SpirvEntity *phi_operand(Reader *reader, uint32_t phi, const BasicBlock *from) {
    spend_on_reading(reader, length_at(reader, phi) / 4);
    for (uint32_t i = 4; i < length_at(reader, phi); i += 2)
        if (reader->words[phi + i] == from->label)
            return entity_in(reader, phi, i - 1);
    reader->at = phi;
    refuse_invalid(reader, "it has no value for a block that leads to it");
}

Value load_phi(Reader *reader, SpirvEntity *phi) {
    if (index_of(phi->loaded) < reader->run_start)
        phi->loaded = add_load(reader, phi->value);
    return phi->loaded;
}

SpirvEntity *declared_phi(Reader *reader, const char *fallback_name) {
    SpirvEntity *phi = own_entity(reader, 2);
    if (is_at_hand(reader, phi, ID_PHI) && phi->at == reader->at)
        return phi;
    TypeId type = type_of_entity(reader, own_entity(reader, 1));
    if (has_flags(reader->pool, type, NOT_CONSTRUCTIBLE))
        refuse_invalid(reader, "its type has no values");
    define_entity(reader, 2, ID_PHI);
    phi->routine = reader->serial;
    phi->loaded = NO_VALUE;
    phi->value =
        add_variable_of(reader, type, name_or(identifier_from(reader, phi->name), fallback_name), IS_FRESH);
    return phi;
}

// ---- The counter of a loop ----

// The phi that each pass raises or lowers by a constant, and the OpIAdd or its like that does so.
typedef struct LoopCounter {
    uint32_t phi;
    uint32_t step;
} LoopCounter;

// The first instruction in the range that is of one of these opcodes, and has two operands and this id at
// `index`.
static uint32_t find_binary(Reader *reader, Range range, Range opcodes, uint32_t index, uint32_t id) {
    spend_on_reading(reader, (range.end - range.first) / 4);
    for (uint32_t at = range.first; at < range.end; at += length_at(reader, at))
        if (opcode_at(reader, at) - opcodes.first < opcodes.end - opcodes.first &&
            length_at(reader, at) == 5 && reader->words[at + index] == id)
            return at;
    return 0;
}

// Of several, the one that is compared first. In a long loop, its step must stand in the block that branches
// back.
static LoopCounter find_loop_counter(Reader *reader, const BasicBlock *header) {
    enum { LONGEST_SEARCH = 1024 };
    const Range sums = {SpvOpIAdd, SpvOpFSub + 1};
    const Range comparisons = {SpvOpIEqual, SpvOpFUnordGreaterThanEqual + 1};
    const BasicBlock *latch = block_in(reader, header->merge, 2);
    bool is_short = latch->last - header->first < LONGEST_SEARCH;
    LoopCounter found = {0};
    uint32_t first_test = UINT32_MAX;
    for (uint32_t phi = next_phi(reader, header, 0); phi; phi = next_phi(reader, header, phi)) {
        const uint32_t *words = reader->words + phi;
        if (length_at(reader, phi) != 7 || (words[4] != latch->label && words[6] != latch->label))
            continue;
        uint32_t step = find_binary(reader, (Range){is_short ? header->first : latch->first, latch->last},
                                    sums, 2, words[words[4] == latch->label ? 3 : 5]);
        if (!step || reader->words[step + 3] != words[2] || entity_in(reader, step, 4)->kind != ID_CONSTANT)
            continue;
        uint32_t test = find_binary(reader, (Range){header->first, is_short ? latch->last : header->last},
                                    comparisons, 3, words[2]) -
                        1;
        if (test <= first_test) {
            first_test = test;
            found = (LoopCounter){phi, step};
        }
    }
    return found;
}

// Computed anew, so that it needs nothing of the body and can stand in the head of a `for`.
static void step_counter(Reader *reader, OpenRegion *loop, LoopCounter counter) {
    if (!loop->is_continuing && !loop->has_continue && loop->nesting == reader->nesting) {
        add_control(reader, OP_CONTINUING, NO_VALUE);
        loop->is_continuing = true;
    }
    reader->at = counter.phi;
    Value variable = declared_phi(reader, "")->value;
    reader->at = counter.step;
    TypeId type = raw_type(reader, variable);
    add_store(reader, variable,
              as_type(reader, read_operation(reader, opcode_at(reader, counter.step), type, 3), type));
}

// ---- Branches ----

static bool is_undefined(const Reader *reader, const SpirvEntity *value) {
    return value->kind == ID_CONSTANT && opcode_at(reader, value->at) == SpvOpUndef;
}

// All values are found before any phi is set, since one may be another's. A counter comes last.
void store_phis(Reader *reader, const BasicBlock *from, const BasicBlock *target) {
    uint32_t first = next_phi(reader, target, 0);
    if (!first)
        return;
    bool is_header = target->merge && opcode_at(reader, target->merge) == SpvOpLoopMerge;
    OpenRegion *loop = reader->region->loop;
    LoopCounter counter = is_header ? find_loop_counter(reader, target) : (LoopCounter){0};
    bool steps = counter.phi && loop && loop->header == target && from == loop->continue_target;
    uint32_t base = reader->parts.count;
    Value last[2] = {NO_VALUE};
    for (uint32_t at = first; at; at = next_phi(reader, target, at)) {
        reader->at = at;
        const SpirvEntity *phi = declared_phi(reader, at == counter.phi ? "i" : "");
        SpirvEntity *operand = phi_operand(reader, at, from);
        if (operand == phi || (is_undefined(reader, operand) && !is_header) || (steps && at == counter.phi))
            continue;
        Value store[] = {phi->value,
                         as_type(reader, value_of_entity(reader, operand), raw_type(reader, phi->value))};
        if (at == counter.phi)
            memcpy(last, store, sizeof last);
        else
            append_words(reader->context, &reader->parts, store, 2);
    }
    for (uint32_t i = base; i < reader->parts.count; i += 2)
        add_store(reader, reader->parts.items[i], reader->parts.items[i + 1]);
    reader->parts.count = base;
    reader->run_start = reader->code.insts.count;
    if (steps)
        step_counter(reader, loop, counter);
    else if (last[0])
        add_store(reader, last[0], last[1]);
    reader->run_start = reader->code.insts.count;
}
