#include "ir/pool.h"

// clang-format off
#define VECTOR_ALIGNMENT(bytes, width) ((bytes) * ((width) == 3 ? 4 : (width)))
#define SCALAR_TYPE_ROW(s, b, f) [VECTOR_TYPE(s, 1)] = {KIND_SCALAR, s, .size = (b), .alignment = (b), .flags = (f)}
#define VECTOR_TYPE_ROW(s, b, f, n) \
    [VECTOR_TYPE(s, n)] = {KIND_VECTOR, s, .element = VECTOR_TYPE(s, 1), .count = (n), .size = (b) * (n), \
                           .alignment = VECTOR_ALIGNMENT(b, n), .flags = (f), .depth = 1}
#define MATRIX_TYPE_ROW(s, b, f, c, r) \
    [MATRIX_TYPE(s, c, r)] = {KIND_MATRIX, s, .element = VECTOR_TYPE(s, r), .count = (c), \
                              .size = VECTOR_ALIGNMENT(b, r) * (c), .alignment = VECTOR_ALIGNMENT(b, r), .depth = 2, \
                              .flags = (f) | HAS_MATRIX | (VECTOR_ALIGNMENT(b, r) < 16 ? HAS_NARROW_MATRIX : 0)}
#define VECTORS(s, b, f) \
    SCALAR_TYPE_ROW(s, b, f), VECTOR_TYPE_ROW(s, b, f, 2), VECTOR_TYPE_ROW(s, b, f, 3), \
    VECTOR_TYPE_ROW(s, b, f, 4)
#define COLUMNS(s, b, f, c) MATRIX_TYPE_ROW(s, b, f, c, 2), MATRIX_TYPE_ROW(s, b, f, c, 3), MATRIX_TYPE_ROW(s, b, f, c, 4)
#define MATRICES(s, b, f) COLUMNS(s, b, f, 2), COLUMNS(s, b, f, 3), COLUMNS(s, b, f, 4)

#define WHOLE_SHAPES(c, name, text, traits, bits, bytes, flags) VECTORS(SCALAR_##name, bytes, flags),
#define FLOAT_SHAPES(c, name, text, traits, bits, bytes, flags, ...) \
    VECTORS(SCALAR_##name, bytes, flags), MATRICES(SCALAR_##name, bytes, flags),
#define OPAQUE_TYPE_ROW(name, kind, f) [TYPE_##name] = {kind, .alignment = 1, .flags = (f)},

static const Type fixed_types[FIXED_TYPE_COUNT] = {
    [TYPE_VOID] = {KIND_VOID, .alignment = 1, .flags = OPAQUE_FLAGS},
    WHOLE_SCALARS(WHOLE_SHAPES, 0) FLOAT_SCALARS(FLOAT_SHAPES, 0) OPAQUE_TYPES(OPAQUE_TYPE_ROW)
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
    start_table(context, &pool->constant_table, 4 * expected_constants);
    RESERVE(context, pool->parts, expected_constants);
    START_ARRAY(context, pool->members, 8);
    START_ARRAY(context, pool->names, 8);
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
