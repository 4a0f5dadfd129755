// Making constants in a pool, and taking them apart.

#ifndef TINGE_IR_CONSTANT_H
#define TINGE_IR_CONSTANT_H

#include "ir/type_pool.h"

static inline const Constant *constant_at(const Pool *pool, Value constant) {
    return &pool->constants.items[index_of(constant)];
}

static inline int64_t integer_of(const Pool *pool, Value constant) {
    return constant_at(pool, constant)->number.integer;
}

// All its bits are: -0.0 is not.
static inline bool is_zero(const Pool *pool, Value constant) {
    return constant_at(pool, constant)->number.bits == 0;
}

// For a composite type, the number must be zero.
INTERNAL Value scalar_constant(Pool *pool, TypeId type, Number number);
// One part for each member, element, column or component. `parts` must not lie in the pool.
INTERNAL Value composite_constant(Pool *pool, TypeId type, const Value *parts);
// A scalar, or a vector with this in each component.
INTERNAL Value splat_constant(Pool *pool, TypeId type, Number number);
INTERNAL Value constant_part(Pool *pool, Value composite, uint32_t index);

static inline Value zero_constant(Pool *pool, TypeId type) {
    return scalar_constant(pool, type, (Number){0});
}

static inline Value integer_constant(Pool *pool, TypeId type, int64_t integer) {
    return splat_constant(pool, type, (Number){.integer = integer});
}

static inline Value real_constant(Pool *pool, TypeId type, double real) {
    return splat_constant(pool, type, (Number){.real = real});
}

static inline Value u32_constant(Pool *pool, uint32_t integer) {
    return scalar_constant(pool, TYPE_U32, (Number){.integer = integer});
}

// Writes out the scalars of a scalar, vector or matrix, column by column, and returns their count.
INTERNAL uint32_t unpack_constant(const Pool *pool, Value value, Number *numbers);
INTERNAL Value pack_constant(Pool *pool, TypeId id, const Number *numbers);

#endif
