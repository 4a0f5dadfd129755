// Makes types, and works out their memory layout.

#include "ir/type_pool.h"
#include "base/report.h"
#include "ir/ray_query.h"

static TypeId append_type(Pool *pool, Type type) {
    enforce_limit(pool->context, pool->types.count + 1, MAX_DISTINCT_ITEMS, NOWHERE, "distinct types");
    PUSH(pool->context, pool->types, type);
    return pool->types.count - 1;
}

static void derive_array_fields(const Pool *pool, Type *type, const Type *element) {
    uint32_t stride = stride_of(pool, type->element);
    type->scalar = element->scalar;
    type->size = stride * type->count;
    type->alignment = element->alignment;
    type->depth = element->depth + 1;
    type->flags |= element->flags | HAS_ARRAY | (stride % 16 ? HAS_TIGHT_LAYOUT : 0);
}

static void derive_fields(const Pool *pool, Type *type) {
    const Type *element = type_at(pool, type->element);
    type->alignment = 1;
    if ((type->kind == KIND_ARRAY || type->kind == KIND_BUFFER) && !type->count)
        type->flags =
            NOT_CONSTRUCTIBLE | (type->detail ? OVERRIDE_SIZED | NOT_HOST_SHAREABLE : RUNTIME_SIZED);
    switch (type->kind) {
    case KIND_ARRAY: derive_array_fields(pool, type, element); break;
    case KIND_ATOMIC:
        type->size = type->alignment = element->size;
        type->flags = NOT_CONSTRUCTIBLE | HAS_ATOMIC | (element->kind == KIND_VECTOR ? HAS_WIDE_ATOMIC : 0);
        break;
    case KIND_BUFFER:
        type->size = type->count;
        type->flags |= NOT_CONSTRUCTIBLE | NOT_PLAIN;
        break;
    case KIND_SUBGROUP_MATRIX:
        type->size = type->alignment = 4;
        type->flags = NOT_HOST_SHAREABLE | HAS_SUBGROUP_MATRIX | (element->flags & HAS_F16);
        break;
    case KIND_TEXTURE:
    case KIND_ACCELERATION_STRUCTURE: type->flags = HANDLE_FLAGS; break;
    case KIND_BINDING_ARRAY: type->flags = OPAQUE_FLAGS | (element->flags & IS_HANDLE); break;
    default: type->flags = OPAQUE_FLAGS;
    }
}

// A struct is only in the table if no shader declares it. If it is a builtin's result, its `element` is the
// argument's type.
static Slot *find_type(Pool *pool, const Type *key, uint32_t *hash) {
    uint32_t shape = (uint32_t)key->kind | (uint32_t)key->variant << 8 | (uint32_t)key->access << 16;
    uint64_t mixed = mix_hash(pool->context->hash_seed, pair_key(shape, key->element));
    *hash = finish_hash(mix_hash(mixed, pair_key(key->count, key->detail)));
    Slot *slot = first_slot(&pool->type_table, *hash);
    for (; slot->id; slot = next_slot(pool->context, &pool->type_table, slot)) {
        const Type *type = type_at(pool, slot->id);
        if (type->kind == key->kind && type->variant == key->variant && type->access == key->access &&
            type->element == key->element &&
            (key->kind == KIND_STRUCT || (type->count == key->count && type->detail == key->detail)))
            break;
    }
    return slot;
}

TypeId intern_type(Pool *pool, Type type) {
    uint32_t hash;
    Slot *slot = find_type(pool, &type, &hash);
    if (slot->id)
        return slot->id;
    if (type.kind == KIND_TEXTURE)
        type.scalar = (uint8_t)scalar_of(type.element);
    derive_fields(pool, &type);
    TypeId id = append_type(pool, type);
    fill_slot(pool->context, &pool->type_table, slot, hash, id);
    return id;
}

TypeId array_type(Pool *pool, TypeId element, uint32_t count) {
    return intern_type(pool, (Type){KIND_ARRAY, .element = element, .count = count});
}

TypeId pointer_type(Pool *pool, uint32_t space, TypeId store_type, uint32_t access) {
    return intern_type(pool, (Type){KIND_POINTER, .variant = (uint8_t)space, .access = (uint8_t)access,
                                    .element = store_type});
}

bool is_strictly_aligned(const Pool *pool, const Member *member) {
    return !is_aggregate(pool, member->type) || member->offset % 16 == 0;
}

uint64_t strict_uniform_end(const Pool *pool, const Member *member) {
    uint32_t size = type_at(pool, member->type)->size;
    return member->offset + (kind_of(pool, member->type) == KIND_STRUCT ? round_up(size, 16) : size);
}

TypeId add_struct_type(Pool *pool, Name name, StructOrigin origin, uint32_t first_member,
                       uint32_t alignment) {
    Type type = {KIND_STRUCT,
                 .variant = (uint8_t)origin,
                 .count = pool->members.count - first_member,
                 .detail = first_member,
                 .alignment = alignment,
                 .name = pool->names.count};
    uint64_t strict_end = 0;
    for (uint32_t i = first_member; i < pool->members.count; i++) {
        const Member *member = &pool->members.items[i];
        const Type *held = type_at(pool, member->type);
        type.flags |= held->flags;
        type.depth = (uint16_t)max_u32(type.depth, held->depth + 1U);
        if (member->offset < strict_end || !is_strictly_aligned(pool, member))
            type.flags |= HAS_TIGHT_LAYOUT;
        strict_end = strict_uniform_end(pool, member);
    }
    const Member *last = &LAST(pool->members);
    type.size = (uint32_t)round_up((uint64_t)last->offset + last->size, alignment);
    PUSH(pool->context, pool->names, name);
    return append_type(pool, type);
}

TypeId result_struct_type(Pool *pool, StructOrigin origin, TypeId argument) {
    uint32_t hash;
    Slot *slot =
        find_type(pool, &(Type){KIND_STRUCT, .variant = (uint8_t)origin, .element = argument}, &hash);
    if (slot->id)
        return slot->id;
    Scalar scalar = scalar_of(argument);
    Member first = {LITERAL_NAME("fract"), .type = argument, .size = type_at(pool, argument)->size};
    Member second = {LITERAL_NAME("whole"), .type = argument};
    Name name = LITERAL_NAME("__modf_result");
    if (origin == STRUCT_FREXP) {
        Scalar exponent = scalar == SCALAR_ABSTRACT_FLOAT ? SCALAR_ABSTRACT_INT : SCALAR_I32;
        second = (Member){LITERAL_NAME("exp"), .type = vector_type(exponent, width_of(argument))};
        name = LITERAL_NAME("__frexp_result");
    } else if (origin == STRUCT_EXCHANGE) {
        first.name = LITERAL_NAME("old_value");
        second = (Member){LITERAL_NAME("exchanged"), .type = TYPE_BOOL};
        name = LITERAL_NAME("__atomic_compare_exchange_result");
    }
    second.offset = (uint32_t)round_up(first.size, type_at(pool, second.type)->alignment);
    second.size = type_at(pool, second.type)->size;
    uint32_t alignment = max_u32(type_at(pool, argument)->alignment, type_at(pool, second.type)->alignment);
    PUSH(pool->context, pool->members, first);
    PUSH(pool->context, pool->members, second);
    TypeId result = add_struct_type(pool, name, origin, pool->members.count - 2, alignment);
    pool->types.items[result].element = argument;
    pool->types.items[result].scalar = (uint8_t)scalar;
    fill_slot(pool->context, &pool->type_table, slot, hash, result);
    return result;
}

#define FIELD_ROW(name, text, id) {{text, sizeof(text) - 1}, .type = (id)},

TypeId ray_struct_type(Pool *pool, StructOrigin origin) {
    static const Member ray[] = {RAY_FIELDS(FIELD_ROW){.type = TYPE_VOID}};
    static const Member hit[] = {HIT_FIELDS(FIELD_ROW){.type = TYPE_VOID}};
    static const Member progress[] = {PROGRESS_FIELDS(FIELD_ROW){.type = TYPE_VOID}};
    uint32_t hash;
    Slot *slot = find_type(pool, &(Type){KIND_STRUCT, .variant = (uint8_t)origin}, &hash);
    if (slot->id)
        return slot->id;
    uint32_t first = pool->members.count;
    uint32_t alignment = 1;
    uint32_t end = 0;
    for (const Member *row = origin == STRUCT_RAY   ? ray
                             : origin == STRUCT_HIT ? hit
                                                    : progress;
         row->type; row++) {
        const Type *type = type_at(pool, row->type);
        uint32_t offset = (uint32_t)round_up(end, type->alignment);
        PUSH(pool->context, pool->members, ((Member){row->name, row->type, offset, .size = type->size}));
        end = offset + type->size;
        alignment = max_u32(alignment, type->alignment);
    }
    Name name = origin == STRUCT_RAY   ? LITERAL_NAME("RayDesc")
                : origin == STRUCT_HIT ? LITERAL_NAME("RayIntersection")
                                       : LITERAL_NAME("RayProgress");
    TypeId id = add_struct_type(pool, name, origin, first, alignment);
    fill_slot(pool->context, &pool->type_table, slot, hash, id);
    return id;
}

TypeId with_scalar(Pool *pool, TypeId type, Scalar scalar) {
    if (is_scalar_or_vector(type))
        return vector_type(scalar, width_of(type));
    Type shape = *type_at(pool, type);
    if (shape.kind == KIND_MATRIX)
        return matrix_type(scalar, shape.count, width_of(shape.element));
    spend_work(pool->context, 4, "converting constants");
    TypeId element = with_scalar(pool, shape.element, scalar);
    if (shape.kind == KIND_STRUCT)
        return result_struct_type(pool, (StructOrigin)shape.variant, element);
    return array_type(pool, element, shape.count);
}

TypeId runtime_array_in(const Pool *pool, TypeId type, uint32_t *offset) {
    *offset = 0;
    if (!has_flags(pool, type, RUNTIME_SIZED) || kind_of(pool, type) == KIND_BUFFER)
        return TYPE_VOID;
    if (kind_of(pool, type) != KIND_STRUCT)
        return type;
    const Member *last = member_at(pool, type, type_at(pool, type)->count - 1);
    *offset = last->offset;
    return last->type;
}

uint64_t least_size(const Pool *pool, TypeId type) {
    uint32_t offset;
    TypeId array = runtime_array_in(pool, type, &offset);
    return array ? (uint64_t)offset + stride_of(pool, type_at(pool, array)->element)
                 : type_at(pool, type)->size;
}
