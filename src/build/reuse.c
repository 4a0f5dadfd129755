// The instructions that can be reused, in a hash table with linear probing.

#include "build/builder.h"

enum { MOST_SLOT_BITS = 13 };

// At most half of the table is ever used. Then it starts again, so that it stays in the cache.
void clear_reuse(Builder *builder, uint32_t expected_count) {
    builder->reuse.recent.count = 0;
    EXTEND_ZEROED(builder->context, builder->reuse.recent,
                  1U << min_u32(bit_length(expected_count | 63) + 1, MOST_SLOT_BITS));
    builder->reuse.room = builder->reuse.recent.count / 2;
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
Value reuse_or_append(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands,
                      uint32_t count) {
    if (builder->target->keeps_variables)
        return append(builder, op, type, extra, operands, count);
    uint32_t hash = ((uint32_t)op + (extra << 9)) * 0x85ebca6bU;
    for (uint32_t i = 0; i < count; i++)
        hash = (hash + operands[i]) * 0x9e3779b1U;
    const Code *code = &builder->routine.code;
    Stamp *slot;
    for (hash >>= 32 - MOST_SLOT_BITS;
         *(slot = &builder->reuse.recent.items[hash & (builder->reuse.recent.count - 1)]); hash++) {
        uint32_t index = *slot & STAMP_INDEX_MASK;
        if (!dominates(&builder->nesting, *slot))
            break;
        if (is_same(code, &code->insts.items[index], op, type, extra, operands, count))
            return make_value(VALUE_INSTRUCTION, index);
        spend_work(builder->context, 1, "looking for equal values");
    }
    *slot = stamp_at(&builder->nesting, code->insts.count);
    if (UNLIKELY(--builder->reuse.room == 0))
        clear_reuse(builder, builder->reuse.recent.count);
    return append(builder, op, type, extra, operands, count);
}
