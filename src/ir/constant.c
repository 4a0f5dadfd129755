// Interns constants. A composite that is all zero lists no parts, so a huge zeroed array costs nothing.

#include "ir/constant.h"

static NOINLINE Value add_constant(Pool *pool, Slot *slot, uint32_t hash, TypeId type, Number number) {
    uint32_t id = pool->constants.count;
    PUSH(pool->context, pool->constants, ((Constant){type, NO_VALUE, number}));
    fill_first_slot(pool->context, &pool->constant_table, slot, hash, id);
    return make_value(VALUE_CONSTANT, id);
}

Value scalar_constant(Pool *pool, TypeId type, Number number) {
    uint32_t hash = hash_pair(pool->context->hash_seed, number.bits, type);
    Slot *slot = first_slot(&pool->constant_table, hash);
    for (; slot->id; slot = next_slot(pool->context, &pool->constant_table, slot)) {
        const Constant *constant = &pool->constants.items[slot->id];
        if (constant->number.bits == number.bits && constant->type == type)
            return make_value(VALUE_CONSTANT, bring_forward(&pool->constant_table, slot));
    }
    return add_constant(pool, slot, hash, type, number);
}

Value composite_constant(Pool *pool, TypeId type, const Value *parts) {
    uint32_t count = type_at(pool, type)->count;
    uint64_t mixed = pool->context->hash_seed + type;
    uint64_t any_bits = 0;
    for (uint32_t i = 0; i < count; i++) {
        mixed = mix_hash(mixed, parts[i]);
        any_bits |= constant_at(pool, parts[i])->number.bits;
    }
    if (!any_bits)
        return zero_constant(pool, type);
    uint32_t hash = finish_hash(mixed);
    Slot *slot = first_slot(&pool->constant_table, hash);
    for (; slot->id; slot = next_slot(pool->context, &pool->constant_table, slot)) {
        const Constant *constant = &pool->constants.items[slot->id];
        if (slot->hash == hash && constant->type == type && constant->number.bits &&
            !memcmp(pool->parts.items + constant->number.bits, parts, count * sizeof *parts))
            return make_value(VALUE_CONSTANT, slot->id);
    }
    Number first_part = {.bits = append_words(pool->context, &pool->parts, parts, count)};
    return add_constant(pool, slot, hash, type, first_part);
}

Value splat_constant(Pool *pool, TypeId type, Number number) {
    Value scalar = scalar_constant(pool, scalar_type(scalar_of(type)), number);
    return width_of(type) == 1 ? scalar
                               : composite_constant(pool, type, (Value[]){scalar, scalar, scalar, scalar});
}

Value constant_part(Pool *pool, Value composite, uint32_t index) {
    const Constant *constant = constant_at(pool, composite);
    if (!constant->number.bits)
        return zero_constant(pool, part_type(pool, constant->type, index));
    return pool->parts.items[constant->number.bits + index];
}

uint32_t unpack_constant(const Pool *pool, Value value, Number *numbers) {
    const Constant *constant = constant_at(pool, value);
    const Type *type = type_at(pool, constant->type);
    if (type->kind == KIND_SCALAR) {
        numbers[0] = constant->number;
        return 1;
    }
    uint32_t rows = width_of(type->element);
    const Value *parts = pool->parts.items + constant->number.bits;
    if (!constant->number.bits)
        memset(numbers, 0, sizeof(Number) * type->count * rows);
    else if (rows == 1)
        for (uint32_t i = 0; i < type->count; i++)
            numbers[i] = constant_at(pool, parts[i])->number;
    else
        for (uint32_t i = 0; i < type->count; i++)
            unpack_constant(pool, parts[i], numbers + (size_t)i * rows);
    return type->count * rows;
}

Value pack_constant(Pool *pool, TypeId id, const Number *numbers) {
    if (is_scalar(id))
        return scalar_constant(pool, id, numbers[0]);
    TypeId element = type_at(pool, id)->element;
    Value parts[4] = {0};
    for (uint32_t i = 0, count = type_at(pool, id)->count; i < count; i++)
        parts[i] = pack_constant(pool, element, numbers + (size_t)i * width_of(element));
    return composite_constant(pool, id, parts);
}
