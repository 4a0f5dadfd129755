#include "ir/pool.h"

// clang-format off
#define SCALAR_BYTES(scalar) \
    ((scalar) == SCALAR_F16 ? 2 : (scalar) == SCALAR_U64 ? 8 : (scalar) == SCALAR_I8 || (scalar) == SCALAR_U8 ? 1 : 4)
#define VECTOR_ALIGNMENT(scalar, width) (SCALAR_BYTES(scalar) * ((width) == 3 ? 4 : (width)))
#define SCALAR_TYPE_ROW(s, f) \
    [VECTOR_TYPE(s, 1)] = {KIND_SCALAR, s, .size = SCALAR_BYTES(s), .alignment = SCALAR_BYTES(s), .flags = (f)}
#define VECTOR_TYPE_ROW(s, n, f) \
    [VECTOR_TYPE(s, n)] = {KIND_VECTOR, s, .element = VECTOR_TYPE(s, 1), .count = (n), .size = SCALAR_BYTES(s) * (n), \
                           .alignment = VECTOR_ALIGNMENT(s, n), .flags = (f), .depth = 1}
#define MATRIX_TYPE_ROW(s, c, r, f) \
    [MATRIX_TYPE(s, c, r)] = {KIND_MATRIX, s, .element = VECTOR_TYPE(s, r), .count = (c), \
                              .size = VECTOR_ALIGNMENT(s, r) * (c), .alignment = VECTOR_ALIGNMENT(s, r), \
                              .flags = (f) | HAS_MATRIX | (VECTOR_ALIGNMENT(s, r) < 16 ? HAS_NARROW_MATRIX : 0), .depth = 2}
#define VECTORS(s, f) SCALAR_TYPE_ROW(s, f), VECTOR_TYPE_ROW(s, 2, f), VECTOR_TYPE_ROW(s, 3, f), VECTOR_TYPE_ROW(s, 4, f)
#define COLUMNS(s, c, f) MATRIX_TYPE_ROW(s, c, 2, f), MATRIX_TYPE_ROW(s, c, 3, f), MATRIX_TYPE_ROW(s, c, 4, f)
#define FLOAT_SHAPES(s, f) VECTORS(s, f), COLUMNS(s, 2, f), COLUMNS(s, 3, f), COLUMNS(s, 4, f)

enum { OPAQUE_FLAGS = NOT_PLAIN | NOT_CONSTRUCTIBLE | NOT_HOST_SHAREABLE };

static const Type fixed_types[FIXED_TYPE_COUNT] = {
    [TYPE_VOID] = {KIND_VOID, .alignment = 1, .flags = OPAQUE_FLAGS},
    [TYPE_SAMPLER] = {KIND_SAMPLER, .alignment = 1, .flags = OPAQUE_FLAGS},
    [TYPE_COMPARISON_SAMPLER] = {KIND_SAMPLER, .alignment = 1, .flags = OPAQUE_FLAGS},
    VECTORS(SCALAR_BOOL, NOT_HOST_SHAREABLE), VECTORS(SCALAR_I32, 0), VECTORS(SCALAR_U32, 0),
    FLOAT_SHAPES(SCALAR_F32, 0), FLOAT_SHAPES(SCALAR_F16, HAS_F16),
    SCALAR_TYPE_ROW(SCALAR_I8, OPAQUE_FLAGS), SCALAR_TYPE_ROW(SCALAR_U8, OPAQUE_FLAGS), SCALAR_TYPE_ROW(SCALAR_U64, 0),
    VECTORS(SCALAR_ABSTRACT_INT, IS_ABSTRACT), FLOAT_SHAPES(SCALAR_ABSTRACT_FLOAT, IS_ABSTRACT),
};
// clang-format on

enum { SPARE_TYPES = 24, SPARE_CONSTANTS = 24 };

void start_pool(Pool *pool, Context *context, uint32_t source_length) {
    *pool = (Pool){.context = context};
    RESERVE(context, pool->types, (uint32_t)FIXED_TYPE_COUNT + SPARE_TYPES);
    memcpy(pool->types.items, fixed_types, sizeof fixed_types);
    pool->types.count = FIXED_TYPE_COUNT;
    start_table(context, &pool->type_table, 15);
    uint32_t expected_constants = min_u32(31 + source_length / 256, 500);
    RESERVE(context, pool->constants, expected_constants);
    start_table(context, &pool->constant_table, expected_constants);
    RESERVE(context, pool->parts, expected_constants);
    RESERVE(context, pool->members, 8U);
    RESERVE(context, pool->names, 8U);
    pool->constants.items[pool->constants.count++] = (Constant){0};
    pool->parts.items[pool->parts.count++] = NO_VALUE;
}

void copy_pool(Pool *to, Context *context, const Pool *from) {
    *to = (Pool){.context = context};
    COPY_ARRAY(context, to->types, from->types, 8U);
    COPY_ARRAY(context, to->members, from->members, 1U);
    COPY_ARRAY(context, to->names, from->names, 1U);
    COPY_ARRAY(context, to->constants, from->constants, (uint32_t)SPARE_CONSTANTS);
    COPY_ARRAY(context, to->parts, from->parts, (uint32_t)SPARE_CONSTANTS);
    copy_table(context, &to->type_table, &from->type_table);
    copy_table(context, &to->constant_table, &from->constant_table);
}
