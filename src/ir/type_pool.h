// Making types in a pool, and asking about them and their memory layout.

#ifndef TINGE_IR_TYPE_POOL_H
#define TINGE_IR_TYPE_POOL_H

#include "ir/pool.h"

// The address holds until the next type is made.
static inline const Type *type_at(const Pool *pool, TypeId type) {
    return &pool->types.items[type];
}

static inline TypeKind kind_of(const Pool *pool, TypeId type) {
    return (TypeKind)type_at(pool, type)->kind;
}

static inline bool has_flags(const Pool *pool, TypeId type, uint32_t flags) {
    return (type_at(pool, type)->flags & flags) != 0;
}

static inline const Member *member_at(const Pool *pool, TypeId structure, uint32_t index) {
    return &pool->members.items[type_at(pool, structure)->detail + index];
}

// A member's, element's, column's or component's type.
static inline TypeId part_type(const Pool *pool, TypeId composite, uint32_t index) {
    const Type *type = type_at(pool, composite);
    return type->kind == KIND_STRUCT ? pool->members.items[type->detail + index].type : type->element;
}

static inline bool is_aggregate(const Pool *pool, TypeId type) {
    return kind_of(pool, type) == KIND_STRUCT || kind_of(pool, type) == KIND_ARRAY;
}

static inline bool is_handle(const Pool *pool, TypeId type) {
    return has_flags(pool, type, IS_HANDLE);
}

static inline bool is_texture_among(const Pool *pool, TypeId type, uint32_t kinds) {
    return kind_of(pool, type) == KIND_TEXTURE && is_among(type_at(pool, type)->variant, kinds);
}

// The type of each resource that is bound to a variable.
static inline TypeId bound_type(const Pool *pool, TypeId type) {
    return kind_of(pool, type) == KIND_BINDING_ARRAY ? type_at(pool, type)->element : type;
}

// The bytes from one element, column or component to the next.
static inline uint32_t stride_of(const Pool *pool, TypeId element) {
    const Type *type = type_at(pool, element);
    return (uint32_t)round_up(type->size, type->alignment);
}

// Whether a member is a vec3, and the next lies where its fourth component would be.
static inline bool is_crowded_vec3(const Pool *pool, TypeId structure, uint32_t index) {
    const Member *member = member_at(pool, structure, index);
    return is_vec3(member->type) && index + 1 < type_at(pool, structure)->count &&
           member[1].offset < member->offset + stride_of(pool, member->type);
}

// Takes the fields up to `detail`, and works out the rest. Not for structs.
INTERNAL TypeId intern_type(Pool *pool, Type type);
INTERNAL TypeId array_type(Pool *pool, TypeId element, uint32_t count);
INTERNAL TypeId pointer_type(Pool *pool, uint32_t space, TypeId store_type, uint32_t access);
// Of the members from `first_member` to the last, whose offsets are set.
INTERNAL TypeId add_struct_type(Pool *pool, Name name, StructOrigin origin, uint32_t first_member,
                                uint32_t alignment);
// What frexp, modf or atomicCompareExchangeWeak returns for this argument type.
INTERNAL TypeId result_struct_type(Pool *pool, StructOrigin origin, TypeId argument);
// The same shape with another scalar: for all that can be abstract.
INTERNAL TypeId with_scalar(Pool *pool, TypeId type, Scalar scalar);
// The runtime-sized array that a type is or ends with, and its offset; or TYPE_VOID.
INTERNAL TypeId runtime_array_in(const Pool *pool, TypeId type, uint32_t *offset);
// The size with one element in a runtime-sized array: the specification's MinTypeSize.
INTERNAL uint64_t least_size(const Pool *pool, TypeId type);
// Where the next member may start at the earliest without uniform_buffer_standard_layout, and whether this
// one lies well.
INTERNAL uint64_t strict_uniform_end(const Pool *pool, const Member *member);
INTERNAL bool is_strictly_aligned(const Pool *pool, const Member *member);

#endif
