// Adds instructions to the routine at hand, and avoids adding those that it already has.

#include "lower/lowerer.h"

void count_instructions(Lowerer *lowerer, uint32_t count) {
    uint32_t offset = name_span(lowerer->module, lowerer->routine.name).offset;
    count += next_index(lowerer);
    enforce_limit(lowerer->context, lowerer->instruction_count + count,
                  MAX_OUTPUT_INSTRUCTIONS +
                      lowerer->module->source.length / SOURCE_BYTES_PER_EXTRA_INSTRUCTION,
                  offset, "instructions in the output");
    enforce_limit(lowerer->context, count, MAX_OUTPUT_INSTRUCTIONS, offset, "instructions in one function");
}

// At most half of the table is ever used. Then it starts again, so that it stays in the cache.
static void clear_recent(Lowerer *lowerer, uint32_t expected) {
    enum { MOST_SLOT_BITS = 13 };
    lowerer->recent.count = 0;
    EXTEND_ZEROED(lowerer->context, lowerer->recent,
                  1U << min_u32(bit_length(expected | 63) + 1, MOST_SLOT_BITS));
    lowerer->recent_room = lowerer->recent.count / 2;
}

void start_routine(Lowerer *lowerer, uint32_t source_count) {
    Context *context = lowerer->context;
    Routine *routine = &lowerer->routine;
    routine->code.insts.count = routine->code.lists.count = routine->variables.count = routine->names.count =
        0;
    routine->parameter_count = 0;
    count_instructions(lowerer, source_count);
    RESERVE(context, routine->code.insts, max_u32(source_count, 48));
    routine->code.insts.items[routine->code.insts.count++] = (Inst){.op = OP_REMOVED};

    lowerer->values.count = lowerer->scope_starts.count = lowerer->cells.count = 0;
    RESERVE(context, lowerer->values, source_count);
    lowerer->values.count = source_count;
    lowerer->values.items[0] = NO_VALUE;
    clear_recent(lowerer, source_count);
    PUSH(context, lowerer->scope_starts, 0);
    lowerer->position = 0;
    lowerer->shared = (Cell){.version = ++lowerer->last_version, .last_write = UINT32_MAX};
    lowerer->private_epoch++;
    lowerer->run++;
}

Value append(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands, uint32_t count) {
    Code *code = &lowerer->routine.code;
    if (UNLIKELY(code->insts.count == code->insts.capacity))
        count_instructions(lowerer, 0);
    append_inst(lowerer->context, code, op, type, extra, operands, count)->bound = UINT32_MAX;
    return make_value(VALUE_INSTRUCTION, code->insts.count - 1);
}

static inline bool is_same(const Code *code, const Inst *inst, Op op, TypeId type, uint32_t extra,
                           const Value *operands, uint32_t count) {
    if (inst->op != op || inst->extra != extra || inst->count != count || inst->type != type)
        return false;
    const Value *others = operands_of(code, inst);
    for (uint32_t i = 0; i < count; i++)
        if (others[i] != operands[i])
            return false;
    return true;
}

// Scopes close in the reverse order of their opening, so a slot whose scope has closed ends a search as an
// empty one does. What is found never depends on the hash.
Value reuse_or_append(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands,
                      uint32_t count) {
    uint32_t hash = ((uint32_t)op + (extra << 9)) * 0x85ebca6bU;
    for (uint32_t i = 0; i < count; i++)
        hash = (hash + operands[i]) * 0x9e3779b1U;
    const Code *code = &lowerer->routine.code;
    Stamp *slot;
    for (hash >>= 19; *(slot = &lowerer->recent.items[hash & (lowerer->recent.count - 1)]); hash++) {
        uint32_t index = *slot & STAMP_INDEX_MASK;
        if (!dominates(lowerer, *slot))
            break;
        if (is_same(code, &code->insts.items[index], op, type, extra, operands, count))
            return make_value(VALUE_INSTRUCTION, index);
        spend_work(lowerer->context, 1, "looking for equal values");
    }
    *slot = stamp_at(lowerer, code->insts.count);
    if (UNLIKELY(--lowerer->recent_room == 0))
        clear_recent(lowerer, lowerer->recent.count);
    return append(lowerer, op, type, extra, operands, count);
}

static bool can_fold(const Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (!is_constant(operands[i]))
            return false;
    return is_evaluable(op) && op != OP_INSERT && type != TYPE_U64 &&
           !has_flags(lowerer->pool, type, HAS_SUBGROUP_MATRIX);
}

Value build(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands, uint32_t count) {
    const char *problem = NULL;
    Value value = can_fold(lowerer, op, type, operands, count)
                      ? evaluate(lowerer->pool, op, type, extra, operands, count, &problem)
                      : NO_VALUE;
    if (!value)
        value = simplify(lowerer, op, type, extra, operands, count);
    if (!value)
        value = work_around(lowerer, op, type, operands, count);
    if (value)
        return value;
    uint32_t first_new = next_index(lowerer);
    value = reuse_or_append(lowerer, op, type, extra, operands, count);
    if (has_components_among(type, CONCRETE_INTEGERS) && index_of(value) == first_new)
        inst_at(lowerer, value)->bound = bound_of_result(lowerer, op, type, operands, count);
    return value;
}

void name_value(Lowerer *lowerer, Value value, Name name) {
    Routine *routine = &lowerer->routine;
    bool is_named = routine->names.count && LAST(routine->names).inst >= index_of(value);
    if (!lowerer->options->strip_names && tag_of(value) == VALUE_INSTRUCTION && !is_named)
        PUSH(lowerer->context, routine->names, ((NamedValue){name, index_of(value)}));
}
